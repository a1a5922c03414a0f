#pragma once

#include "core/roads/road_network.h"

namespace muster {

/// What a traffic study takes for one junction: a whole roundabout, or junctions that lie too close
/// for a queue between them.
struct Intersections {
    struct Intersection {
        /// Those that lead out of it.
        std::vector<Junction::Arm> arms;
    };

    std::vector<Intersection> all;
    /// An index into `all`.
    std::vector<std::uint32_t> ofJunctions;

    static Intersections of(const RoadNetwork& network);
    static bool liesWithinOne(const Link& link);
};

} // namespace muster
