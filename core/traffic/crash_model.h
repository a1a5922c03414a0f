#pragma once

/// The constants of the crash model, in metres and seconds. docs/models/vehicles.md explains them.
namespace muster::crash {

/// Vehicles that are near nothing move in ticks, and the others in steps.
constexpr double tickTime = 0.01;
constexpr int stepsPerTick = 10;
constexpr double stepTime = tickTime / stepsPerTick;
/// A step is divided until nothing closes by more than this in one part.
constexpr double longestStride = 0.025;

constexpr double particleSpacing = 0.1;
/// How deep it can be crushed: shares of the length at each end, and of the width at each side.
constexpr double endDepthShare = 0.43;
constexpr double deepestEnd = 2.2;
constexpr double sideDepthShare = 0.38;
/// How far along its track a particle can go, and how far the rigid core reaches out to meet it.
constexpr double longestTravel = 0.97;
constexpr double coreReach = 0.06;

/// The share of the crush that stays, before the part that a bumper takes without harm.
constexpr double residualShare = 0.76;
/// How far a dent drags the body beside it along: between an end's rails, outside them, in a side.
constexpr double beamTieLength = 0.38, cornerTieLength = 0.18, sideTieLength = 0.27;
/// How far a spring gives before it yields. This alone makes the rebound from a wall.
constexpr double elasticGive = 0.016;
/// Two vehicles rebound less the deeper they overlap, and from here on not at all.
constexpr double deadOverlap = 1.55;
constexpr double springBackSpeed = 3;
/// A dent that is this close to something does not spring back.
constexpr double contactMargin = 0.01;

constexpr double bodyFriction = 0.525, railFriction = 0.25;
/// The share of it that is lost where a corner rides along a panel at 45 degrees.
constexpr double slantRelief = 0.25;
/// Where an end has been bitten into; and the share of that work which deepens the dent.
constexpr double interlockFriction = 5, deepeningShare = 0.475;

/// Finer than usual, to see whether a result depends on the discretisation.
struct Resolution {
    int stepDivisor = 1;
    double spacing = particleSpacing;
};

} // namespace muster::crash
