#pragma once

#include "core/model/kinds/vehicle.h"
#include "core/roads/road_network.h"

namespace muster {

bool isOnRoundabout(const RoadNetwork& network, const Junction& junction);

/// The legs that can be taken at the end of one, from any of its lanes.
std::vector<Leg> legsAfter(const RoadNetwork& network, Leg leg);

/// How far a driver turns from the end of one leg to the start of another, in radians to the left.
double turnBetween(const RoadNetwork& network, Leg from, Leg to);

/// `Straight`, `Left` or `Right`.
Route wayOf(double turn);

/// Each of these starts with `start`, and goes on as straight as it can until the roads end.
/// It is empty if there is no such way. A roundabout counts as one junction.
std::vector<Leg> legsTurning(const RoadNetwork& network, Leg start, Route way);
/// By the quickest way at the speed limits.
std::vector<Leg> legsTo(const RoadNetwork& network, const LanePlace& start, const LanePlace& goal);

/// To another leg, or else to any end of the roads, by the quickest way that does not take a third.
std::vector<Leg> legsAvoiding(const RoadNetwork& network, Leg start, std::optional<Leg> goal,
                              Leg shunned);

} // namespace muster
