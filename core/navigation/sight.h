#pragma once

#include "core/geometry/segment_grid.h"

namespace muster {

/// Nobody makes out an exit or the lie of the floor from farther away.
constexpr double farthestSight = 30;

/// How far one sees along a unit vector, up to `most`. The grid must reach `body::awareness`.
double sightAlong(const SegmentGrid& screens, Vec2 from, Vec2 direction, double most);

inline bool isInSight(const SegmentGrid& screens, Vec2 from, Vec2 to) {
    const double apart = distance(from, to);
    return sightAlong(screens, from, unit(to - from), apart) >= apart;
}

} // namespace muster
