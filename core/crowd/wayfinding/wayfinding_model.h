#pragma once

#include "core/model/settings.h"

/// The constants of how people choose their way, in metres and seconds. docs/wayfinding.md
/// explains them, and tells those with a source from our own.
namespace muster::wayfinding {

constexpr std::uint32_t stepsPerThought = 10;
constexpr std::uint32_t thoughtsPerLookAtQueues = 8;
/// Routes follow the smoke at most this often.
constexpr std::uint32_t thoughtsPerLookAtSmoke = 10;

/// What people expect a door to pass, per metre of its width, and a stair of that.
constexpr double expectedFlow(CrowdProfile profile) {
    return profile == CrowdProfile::Design ? 1.15 : 1.9;
}
constexpr double stairShareOfFlow = 0.7;
/// Another way has to save this share of the wait, and a time of each person's own on top.
constexpr double shareOfWaitToSave = 0.3;
/// That time is short for some, and long for those who tend to stay with their first choice.
constexpr double shareOfImpatient = 0.45;
constexpr Vec2 shortPatience{3, 15};
constexpr Vec2 longPatience{70, 120};
constexpr double commitment = 15;
/// Whoever joins a queue goes to its back, behind those who are up to this much farther from its
/// gate.
constexpr float depthOfAQueue = 8;
constexpr float tooNearToPass = 3.5F;
constexpr double waitAtADesertedGate = 10;

/// For each encounter (Xie and others, 2012; Galea and others, 2014).
constexpr double noticesStaticSign = 0.38;
constexpr double noticesFlashingSign = 0.77;
constexpr double followsStaticSign = 0.97;
/// Out of view for this long, a sign is met anew.
constexpr double encounterGap = 10;

/// The share of strangers who go along with others, by whether they know the way they came in.
constexpr double followersAmongTheLost = 0.7;
constexpr double followersAmongTheSure = 0.25;
constexpr double reachOfFollowing = 8;
/// How long someone searches before they fall back on the way they came in.
constexpr double hope = 30;

/// What makes a searcher keep to corridors and to their level, in metres.
constexpr double reluctanceAtDoors = 6;
constexpr double reluctanceAtStairs = 40;

/// Whoever is this far ahead of the middle of their family slows down, and this far aside closes
/// up.
constexpr double familySlack = 0.8;
constexpr double slowestForFamily = 0.15;

} // namespace muster::wayfinding
