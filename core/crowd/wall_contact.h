#pragma once

#include "core/geometry/segment_grid.h"

namespace muster {

/// Where a person ends who tries this move: it slides along walls, and never crosses one or ends
/// within a shoulder of one.
Vec2 slideAlongWalls(const SegmentGrid& walls, const Segment& move);

/// The nearest spot that is a shoulder from all walls, if there is one close by.
std::optional<Vec2> pushedClear(const SegmentGrid& walls, Vec2 position);

/// The urge to the left that keeps a walker off the closest wall. It never brakes.
double steerFromWall(Vec2 fromWall, Vec2 route, double radius);

/// The direction that takes someone who stands beside an exit over it.
Vec2 directionOver(const Segment& exit, Vec2 position);

} // namespace muster
