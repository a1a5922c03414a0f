#pragma once

#include "core/roads/turn_lane.h"

namespace muster {

/// Splits and widens the road, takes along what lies on it, clears trees and poles from the new
/// lanes, and connects them. Throws InputError if that would change which roads meet, or leave a
/// stop line on no lane.
Patch builtTurnLane(const TurnLane& lane, const Scenario& scenario, const RoadNetwork& network);

} // namespace muster
