#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>

/// The constants of how people choose their way, in metres and seconds. docs/models/wayfinding.md
/// explains them, and tells those with a source from our own.
namespace muster::wayfinding {

constexpr std::uint32_t stepsPerThought = 10;
constexpr std::uint32_t thoughtsPerLookAtQueues = 4;
constexpr std::uint32_t stepsPerLookAtQueues = stepsPerThought * thoughtsPerLookAtQueues;

/// Another way has to save this much time and this share of the wait, and each change of mind
/// raises that by a factor. So changes are few, and come to an end.
constexpr double leastSaving = 2;
constexpr double shareOfWaitToSave = 0.08;
constexpr double reluctancePerChange = 1.6;
/// Someone who has not yet set off has nothing to give up.
constexpr double savingAtTheStart = 0.5;
/// For each person per square metre above one that they would have to push out through.
constexpr double savingPerDensity = 1.5;
constexpr double commitment = 8;
/// Whoever joins a queue goes to its back, behind those who are up to this much farther from it.
constexpr double depthOfAQueue = 2;
/// Someone who comes the other way through a bottleneck costs as much as this many who go along.
constexpr double costOfCounterflow = 2;
/// A queue shows from this far.
constexpr double sightOfQueues = 60;
/// People judge the pace of a queue over about this long, and as no less than this share of the
/// bottleneck's capacity.
constexpr double memoryOfPace = 12;
constexpr double slowestQueue = 0.25;

/// Whoever has turned back tells those within this distance why, for this long.
constexpr double earshot = 2.5;
constexpr double lifeOfNews = 120;
/// Whoever knows no way out tries the doors again this often.
constexpr double retry = 30;

/// For each encounter (Xie and others, 2012; Galea and others, 2014).
constexpr double noticesStaticSign = 0.38;
constexpr double noticesFlashingSign = 0.77;
constexpr double followsStaticSign = 0.97;
/// Out of view for this long, a sign is met anew.
constexpr double encounterGap = 10;

/// The share of unfamiliar occupants who go along with others, by whether they know the way they
/// came in.
constexpr double followersAmongTheLost = 0.7;
constexpr double followersAmongTheSure = 0.25;
/// To an unfamiliar occupant, the way to an exit seems this share of its length: if it is the one
/// that they came in by, if they go along with others and someone makes for it, and by whim.
constexpr Vec2 lureOfTheEntrance{0.5, 1};
constexpr double lureOfOthers = 0.6;
constexpr Vec2 whimForAnExit{0.9, 1.1};
/// How long someone searches before they fall back on the way they came in.
constexpr double hope = 30;
/// What makes a searcher keep to corridors and to their level, in metres. They trust a corridor
/// more if a sign has sent them along it.
constexpr double reluctanceAtDoors = 10;
constexpr double reluctanceAtDoorsAfterASign = 45;
constexpr double reluctanceAtStairs = 40;

/// Whoever is this far ahead of the middle of their family slows down, and this far aside closes
/// up.
constexpr double familySlack = 0.8;
constexpr double slowestForFamily = 0.15;
/// Beside a wall, or above this density, they keep more of their speed.
constexpr double roomToWait = 1.5;
constexpr double slowestInTheWay = 0.7;

} // namespace muster::wayfinding
