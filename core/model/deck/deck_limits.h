#pragma once

namespace muster::limits {

constexpr int ships = 1;
/// Windlasses and winches.
constexpr int deckMachines = 24;
constexpr int crew = 20;
/// All that belongs to a ship or a quay.
constexpr int deckParts = 500;
/// Of the box round a ship's decks.
constexpr double deckArea = 30'000;
constexpr int windRows = 1000;
/// The log has a bit for each.
constexpr int drillSteps = 64;

} // namespace muster::limits
