#pragma once

#include "core/model/kinds/vehicle.h"
#include "core/model/scenario.h"

/// Staged crashes that others have measured, and scenes of our own.
namespace muster::crashes {

Element vehicleAt(const QString& id, Vec2 position, double heading, double speed,
                  VehicleClass vehicleClass = VehicleClass::Car);

/// NHTSA test 10146: a 2018 Toyota Camry into a rigid barrier.
Scenario camryBarrier();

/// One of the RICSAC collisions, with what was measured on each of its two cars.
struct StagedCollision {

    Scenario scenario;
    std::array<double, 2> deltaV{};
    std::array<double, 2> yawRate{};
};
std::vector<StagedCollision> ricsac();

Scenario intoPole(double offset, double speed);
Scenario intoWallEnd(double offset, double speed);
Scenario intoWall(double speed, double heading, double thickness,
                  VehicleClass vehicleClass = VehicleClass::Car);
/// A car into a truck's side, a car into a car's side, and two cars head-on with half overlap.
Scenario carAndTruck();
Scenario sideImpact();
Scenario offsetHeadOn();
/// A braking car, and someone who stands right before it.
Scenario pedestrian(double speed);

/// Reflected in the x axis.
Scenario mirrored(Scenario scenario);

} // namespace muster::crashes
