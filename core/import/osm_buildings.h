#pragma once

#include "core/import/osm_map.h"
#include "core/roads/road_network.h"

namespace muster {

struct MappedBuildings {
    std::vector<Points> outlines;
    /// Where a guessed width takes a road into a building, the building gives way.
    int cutBack = 0;

    /// Those whose middle is in `area`.
    static MappedBuildings of(const OsmMap& map, const RoadNetwork& network, const Box& area,
                              const Task& task);
};

} // namespace muster
