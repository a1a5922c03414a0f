#pragma once

#include "core/model/kinds/vehicle.h"
#include "core/model/scenario.h"

/// Crash scenes of our own.
namespace muster::crashes {

/// It lasts 5 s.
Scenario sceneOf(std::vector<Element> elements);
Element vehicleAt(const QString& id, Vec2 position, double heading, double speed,
                  VehicleClass vehicleClass = VehicleClass::Car);

Scenario intoPole(double offset, double speed);
Scenario intoWallEnd(double offset, double speed);
Scenario intoWall(double speed, double heading, double thickness,
                  VehicleClass vehicleClass = VehicleClass::Car);
/// A car into a truck's side, a car into a car's side, and two cars head-on with half overlap.
Scenario carAndTruck();
Scenario sideImpact();
Scenario offsetHeadOn();
/// A braking vehicle, and someone who stands right before it.
Scenario pedestrian(double speed, VehicleClass vehicleClass = VehicleClass::Car);
/// A car of 1,400 kg at 105 km/h and 20 degrees, as in TRL report LR502.
Scenario intoRail(double deflection);

/// Reflected in the x axis.
Scenario mirrored(Scenario scenario);

} // namespace muster::crashes
