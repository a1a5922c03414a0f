#pragma once

#include "core/import/lane_choices.h"
#include "core/import/osm_tags.h"

namespace muster {

/// Where the lanes lead, by the map's one-way roads, turn restrictions and turn lanes. `roads` has
/// the source of each of the network's elements.
LaneChoices turnsOf(const OsmMap& map, const std::vector<const MappedRoad*>& roads,
                    const RoadNetwork& network, Skipped& skipped, const Task& task);

} // namespace muster
