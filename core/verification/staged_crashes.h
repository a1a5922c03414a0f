#pragma once

#include "core/model/kinds/vehicle.h"
#include "core/model/scenario.h"

/// Crashes that others have staged and measured. docs/models/verification.md names the sources.
namespace muster::crashes {

/// NHTSA test 10146: a 2018 Toyota Camry into a rigid barrier.
Scenario camryBarrier();

/// One of the twelve RICSAC collisions.
struct StagedCollision {
    struct Car {
        double speed = 0;
        /// The mean of two published corrections. Nothing where the sensors failed.
        std::optional<double> deltaV{};
        double yawRate = 0;
        double deepestCrush = 0;
        /// If it rolled to a stop, and that was surveyed.
        std::optional<Vec2> rest{};
    };

    int number = 0;
    /// With its rest positions and crush profiles as evidence, if it has rest positions.
    Scenario scenario;
    std::array<Car, 2> cars{};
    /// No constant was fitted to it.
    bool isHeldOut = false;
};
std::vector<StagedCollision> ricsac();

/// The IIHS small-overlap test: 25 % of a car's width into a rounded edge, at 64 km/h.
Scenario smallOverlap(double mass);

/// One of NHTSA's tests with a crabbed trolley into a car's side.
struct SideTest {
    int number = 0;
    Scenario scenario;
    double deepestCrush = 0;
};
std::vector<SideTest> sideBarrierTests();

} // namespace muster::crashes
