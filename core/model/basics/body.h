#pragma once

/// The size of a person, in metres.
namespace muster::body {

/// People are discs, and routes lead only through gaps that take a whole adult.
constexpr double radius = 0.2;
/// Bodies up to this size turn their shoulders, and go wherever an adult does.
constexpr double largestNimbleRadius = 0.3;
constexpr double largestRadius = 0.45;
/// They turn their shoulders to a wall, so they come closer to it than to each other.
constexpr double wallRadius = 0.15;
/// They react to others within this distance.
constexpr double awareness = 1.5;

} // namespace muster::body
