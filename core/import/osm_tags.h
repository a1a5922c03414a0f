#pragma once

#include "core/import/osm_map.h"
#include "core/model/kinds/road.h"

namespace muster {

/// A way that cars may use, or several that carry on from each other with the same lanes.
struct MappedRoad {
    Road road;
    /// For a one-way road, in the direction of travel.
    std::vector<OsmMap::Id> nodes;
    bool isRoundabout = false;
    /// Higher for a more important class of road.
    int rank = 0;
    /// Its two directions have different limits, of which it has the lower.
    bool hasTwoLimits = false;

    /// Nothing if it is no road for cars.
    static std::optional<MappedRoad> of(const OsmMap::Way& way);
};

/// The arrows on each lane for cars, from left to right, such as "through;right". `alongTheWay` is
/// for traffic in the order of the way's own nodes.
QStringList turnArrowsOf(const OsmMap::Tags& tags, bool alongTheWay);

} // namespace muster
