#pragma once

#include "core/import/osm_tags.h"
#include "core/model/settings.h"

#include <set>

namespace muster {

/// The ways that cars may use, joined where they carry on from each other.
std::vector<MappedRoad> roadsOf(const OsmMap& map, Skipped& skipped);

/// The nodes that roads on different layers share.
std::set<OsmMap::Id> nodesBetweenLayers(const std::vector<MappedRoad>& roads);

struct SideOfTheRoad {
    TrafficSide side = TrafficSide::Right;
    /// A sentence that says how it is known.
    QString reason;

    static SideOfTheRoad of(const OsmMap& map, const std::vector<MappedRoad>& roads);
};

} // namespace muster
