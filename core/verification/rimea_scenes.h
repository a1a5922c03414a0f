#pragma once

#include "core/verification/sketch.h"

/// The set-ups of RiMEA 4.1.1 that IMO does not have.
namespace muster::guidelines {

Scenario filledCorridor(double density, double width, CrowdProfile profile);
Scenario threeStoreys();
Scenario twoExitsInOneWall();
/// From a room 10 m square through a "neck" that starts at x = 10, to a goal some way beyond it.
Scenario throughANeck(double width, double length, double toGoal, CrowdProfile profile);
Scenario twoRoomsInARow(CrowdProfile profile);
/// From a room 10 m square to a stair 3 m high, which starts at x = 12.
Scenario roomAndStair(bool isUpwards, double width, double going, CrowdProfile profile);
Scenario stairsOrLevel(StairUse use);
Scenario wideBend();
Scenario wideStraight(double length);
Scenario singleFile(double peoplePerMetre, CrowdProfile profile);
/// Not a test of the guideline, but the kind of experiment that its test 12d cites.
Scenario bottleneck(double width, CrowdProfile profile);

} // namespace muster::guidelines
