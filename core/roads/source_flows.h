#pragma once

#include "core/roads/road_network.h"

namespace muster {

/// The part of a traffic source's flow that takes one turn or makes for one destination.
struct SourceFlow {
    std::vector<Leg> legs;
    /// Vehicles an hour.
    double flow = 0;
    /// Its destination, or else the end of its last leg.
    Vec2 goal;
};

/// Leaves out what has no share, and what has no way to go.
std::vector<SourceFlow> flowsFrom(const Element& source, const RoadNetwork& network);

/// A point on a leg's kerb lane, just short of its end.
Vec2 nearEndOf(const RoadNetwork& network, Leg leg);

/// A line to draw along legs, from the point beside `start`. It keeps to lanes that are connected.
Polyline lineThrough(const RoadNetwork& network, const std::vector<Leg>& legs, Vec2 start);

} // namespace muster
