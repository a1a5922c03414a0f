#pragma once

#include "core/roads/road_surface.h"
#include "core/roads/street.h"

#include <map>

namespace muster {

/// What is painted along the lanes.
struct RoadMarkings {
    std::vector<Points> solidLines, dashedLines, arrowHeads;
    /// Their coloured surfaces: each a middle line and a width.
    std::vector<std::pair<Polyline, double>> cycleLanes;
};

constexpr double dashLength = 3;
constexpr double dashGap = 4;

/// The shapes of the roads on one layer: bridges above 0, and tunnels below.
struct RoadLayer {
    RoadSurface surface;
    RoadMarkings markings;
    /// From lane to lane through its junctions.
    std::vector<Points> turningPaths;
    /// The parapets of bridges, and the walls of tunnels.
    std::vector<Points> edges;
};

/// By number.
std::map<int, RoadLayer> roadLayersOf(const Street& street, const Scenario& scenario);

} // namespace muster
