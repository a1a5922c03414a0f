#pragma once

#include "core/import/skipped.h"
#include "core/roads/road_network.h"

#include <map>
#include <set>

namespace muster {

/// For some lanes of a network, all the lanes that a map says they lead to.
using LaneChoices = std::map<std::uint32_t, std::set<std::uint32_t>>;

/// Adds a connection for each difference between the choices and the network's own.
void addConnections(Scenario& scenario, const RoadNetwork& network, const LaneChoices& choices,
                    Skipped& skipped);

} // namespace muster
