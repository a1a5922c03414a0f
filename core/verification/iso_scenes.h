#pragma once

#include "core/verification/sketch.h"

/// The set-ups of ISO 20414:2020 that neither IMO nor RiMEA has.
namespace muster::guidelines {

Scenario turnedCorridor(double degrees);
Scenario evenlySpread();
/// The 24 who follow come first in the list of people.
Scenario rampBehind(bool isWheelchair);
/// With exits "1" and "2", 12 m from the end wall. The "walker" is the first person.
Scenario facingExits(Vec2 walker);
Scenario steepStair(bool isUpwards, double width);
Scenario threeZones(double density);
/// The five of the group come first in the list of people.
Scenario groupWithASlowMember();
Scenario smokyCorridor(double speed, double extinction);

} // namespace muster::guidelines
