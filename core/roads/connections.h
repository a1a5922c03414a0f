#pragma once

#include "core/roads/road_network.h"

namespace muster {

/// Fills in `Lane::next`: as is usual for each junction's shape, and then as the scenario's
/// connections say.
void connectLanes(RoadNetwork& network, const Scenario& scenario);

/// Whether the bend from the end of one lane to the start of another is more than a car can steer.
bool isTooTightBetween(const RoadNetwork& network, std::uint32_t from, std::uint32_t to);

/// The two lanes, on either side of a junction, that a connection's ends lie on.
std::optional<std::array<std::uint32_t, 2>> lanesJoinedBy(const Segment& ends,
                                                          const RoadNetwork& network);

/// The element that allows or bans the way from one lane to another.
Element connectionBetween(const RoadNetwork& network, std::uint32_t from, std::uint32_t to,
                          bool allowed);

} // namespace muster
