#pragma once

#include "core/analysis/verification/sketch.h"

/// The set-ups of the tests of RiMEA and of IMO MSC.1/Circ.1533. docs/verification.md describes
/// each.
namespace muster::guidelines {

Scenario corridor(double speed);
/// 10 m along its slope, with a counter at its far end.
Scenario stair(bool isUpwards, double speed);
Scenario filledCorridor(double density, double width, CrowdProfile profile);
Scenario exitFlow();
Scenario delays();
Scenario corner();
Scenario speedsOfAType();
Scenario threeStoreys();
Scenario counterflow(int oncoming);
Scenario largeRoom(bool withHalfTheExits);
Scenario cabins();
Scenario twoExitsInOneWall();
Scenario twoRoomsInARow();
Scenario jamAtAStair();
Scenario stairsOrLevel(StairUse use);
Scenario wideBend();
Scenario wideStraight(double length);
Scenario singleFile(double peoplePerMetre, CrowdProfile profile);
Scenario bottleneck(double width, CrowdProfile profile);

} // namespace muster::guidelines
