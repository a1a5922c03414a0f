#pragma once

#include "core/roads/road_network.h"

namespace muster {

/// The ground that roads cover, as polygons that abut or overlap.
struct RoadSurface {
    /// With the footways.
    std::vector<Points> paved;
    /// From kerb to kerb, with the medians.
    std::vector<Points> carriageways;
    std::vector<Points> medians;

    static RoadSurface of(const RoadNetwork& network);
};

/// A step up from the carriageway, which lies to its left.
struct Kerb {
    Segment line;
    double height = 0;
};

/// Those on the ground: beside footways, and round medians.
std::vector<Kerb> kerbsOf(const RoadNetwork& network);

/// The outline of all that lies this near beside the line.
Points bandAlong(const Polyline& centre, double halfWidth);

/// From kerb to kerb, and from mouth to mouth.
Points carriagewayOf(const Junction& junction, const RoadNetwork& network);

/// How far to the left of a link's centre its two directions part.
double dividerOffset(const RoadNetwork& network, const Link& link);

} // namespace muster
