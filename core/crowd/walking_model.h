#pragma once

#include "core/model/settings.h"

/// The constants of the walking model, in metres and seconds. docs/models/walking.md explains them.
namespace muster::walking {

constexpr double stepTime = 0.05;

constexpr float personalSpace = 0.3F;
constexpr float pushFromBehind = 0.12F;
constexpr float pushFromAhead = 0.9F;
/// Below 1, so that nobody walks backwards out of a crush, but only to let someone past.
constexpr float mostPushBack = 0.97F;

constexpr float oncomingSteer = 2.2F;
constexpr float keepRightBias = 0.2F;
constexpr float keepRightWidth = 0.3F;

/// Walkers fan out towards the emptier side. Shortest routes all touch the inside of a corner, so
/// without this a bend would pass one file of people however wide it is.
constexpr float fanGain = 8.5F;
constexpr float fanLimit = 1.7F;

/// It fades towards a wall, and among oncoming people, whose lanes it would break up.
constexpr float fanPerClearance = 0.9F;
constexpr float fanLossPerOpposition = 5;

constexpr double wallSteer = 0.4;
constexpr double wallSteerRange = 0.25;

/// With less room than this, someone is pressed against a wall.
constexpr float pressedClearance = 0.18F;

constexpr float wedgedDistance = 0.5F;

constexpr double inFileSteer = 0.25;

/// Walkers sidestep someone who stands and waits, or else squeeze past them at this speed.
constexpr float squeezeSpeed = 0.3F;
constexpr float sidestepWidth = 0.6F;
constexpr float sidestepSharpness = 20;
constexpr float sidestepGain = 1.2F;

/// Two who have stood face to face for this long, at less than this speed, turn their shoulders and
/// squeeze past each other.
constexpr float patience = 3;
constexpr float stalledSpeed = 0.15F;
constexpr float stallFading = 0.25F;

constexpr double swayDeviation = 0.1;
constexpr double swayTime = 1;

constexpr double turnTime = 0.1;
/// Someone ahead is in the way if their bodies would overlap by more than this.
constexpr float brushingOverlap = 0.05F;
constexpr float creepSpeed = 0.03F;

constexpr double driveTime = 0.15;

constexpr float topSpeedFactor = 1.3F;

constexpr float contactStiffness = 120;
constexpr float contactDamping = 3;

/// Up a ramp, people lose this share of their speed for each unit of its gradient. Beyond the
/// steepest, it is walked like a stair.
constexpr double lossPerGradient = 1.5;
constexpr double steepestRamp = 0.35;
/// Lets someone who cannot take steps, and has been pushed onto them, get off again.
constexpr double slowestOnFlights = 0.02;

/// Above this density, people make for the nearest part of a door.
constexpr float crowded = 1.2F;
/// People press on from this far before a bottleneck to this far beyond it.
constexpr double pressingReach = 1.8;
constexpr double releaseReach = 2.5;
/// A bottleneck that is ahead of its capacity slows those within this distance.
constexpr double meterReach = 0.7;
/// Of someone who lets others go first. It is not zero, so that nobody can wait for ever.
constexpr float deferringSpeed = 0.02F;
/// The most that a metre of width passes under `measured`, in people per second.
constexpr double measuredFlow = 2.05;
/// The same on a stair: 20 people a minute for each foot (Fruin, 1971).
constexpr double measuredStairFlow = 1.09;

/// For each metre beyond an exit.
constexpr float speedRegained = 1.0F;

/// Stands for the width of a passage where there is no wall opposite.
constexpr float openGround = 3;
/// The share of an even crowd round someone that is missing when they touch a wall.
constexpr float hiddenBesideWall = 0.47F;

/// At density d, people keep the share `lead (1 - d / jam) / (1 + bend d²)` of their free speed.
constexpr float crowdingJam = 5.7F;
constexpr float crowdingBend = 0.08F;
/// Crowding alone slows nobody below this. It sets the flow out of a queue.
constexpr float crowdedSpeed = 0.335F;
/// Whoever is slower than this, by nature or in smoke, is slower in a queue in proportion.
constexpr float slowestAdult = 0.97F;

struct Profile {
    /// How long a walker takes to cover the gap to the one ahead.
    float timeGap;
    /// The same in single file, and the widths of a passage between which one gives way to the
    /// other.
    float timeGapInFile;
    float fileWidth, openWidth;
    float crowdingLead;
    /// At a bottleneck their time gap is shorter by this factor. If it is above 1, crowding does
    /// not slow them there.
    float pressing;
};

constexpr Profile profileOf(CrowdProfile profile) {
    return profile == CrowdProfile::Design ? Profile{0.41F, 1, 0.91F, 1.5F, 1.39F, 1.2F}
                                           : Profile{0.25F, 1, 0.65F, 0.81F, 1.12F, 2.2F};
}

} // namespace muster::walking
