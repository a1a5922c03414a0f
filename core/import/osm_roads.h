#pragma once

#include "core/import/osm_map.h"
#include "core/model/element.h"
#include "core/model/kinds/road.h"
#include "core/model/settings.h"

namespace muster {

/// One or more ways that carry on from each other with the same lanes.
struct MappedRoad {
    Road road;
    std::vector<OsmMap::Id> nodes;
    bool isRoundabout = false;
    /// A bridge or a tunnel, which does not meet what it crosses.
    bool isOffTheGround = false;
};

/// The ways that cars may use, one-way ones in the direction of travel.
std::vector<MappedRoad> roadsOf(const OsmMap& map, Skipped& skipped);

struct SideOfTheRoad {
    TrafficSide side = TrafficSide::Right;
    /// A sentence that says how it is known.
    QString reason;

    static SideOfTheRoad of(const OsmMap& map, const std::vector<MappedRoad>& roads);
};

} // namespace muster
