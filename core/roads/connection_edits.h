#pragma once

#include "core/model/patch.h"
#include "core/roads/road_network.h"

namespace muster {

/// The network as its roads alone make it, with the connections that are usual for each junction.
/// Its lanes have the same indices as those of the whole scenario's.
RoadNetwork networkOfRoadsAlone(const Scenario& scenario);

/// Bans the way from one lane to another if it is open, and opens it if it is not. It leaves one
/// connection element for the two lanes, or none if the junction is then as is usual.
Patch connectionToggled(const Scenario& scenario, const RoadNetwork& network, std::uint32_t from,
                        std::uint32_t to);

/// Where a connection element is drawn: along its lanes, or straight if it joins none.
Polyline courseOfConnection(const Segment& ends, const RoadNetwork& network);

} // namespace muster
