#pragma once

#include "core/traffic/driver.h"

namespace muster {

/// Appends the ground that people who heed traffic do not step onto while the vehicle comes: its
/// way over the next seconds, and the carriageway beside that. `driver` is null if it has none.
void addGroundBefore(const MovingVehicle& vehicle, const Driver* driver, const RoadNetwork& network,
                     double grip, std::vector<OrientedBox>& ground);

/// The crossings that people may not set out on at this time.
std::vector<OrientedBox> closedCrosswalks(const Street& street, const SignalClock& clock);

/// Whether they are off the road, and walk towards it.
bool isAtKerb(const Pedestrian& pedestrian, const RoadNetwork& network);

} // namespace muster
