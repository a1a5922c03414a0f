#pragma once

#include "core/geometry/box.h"
#include "editor/view3d/mesh/mesh.h"

#include <QByteArray>
#include <QSize>

namespace muster::view3d {

/// How far a shadow reaches for each metre of height.
constexpr Vec2 shadowReach{-0.52, 0.44};

/// Where the sun's ray through a point meets the height 0.
constexpr Vec2 groundUnderSun(Vec3 point) {
    return point.flat() + shadowReach * point.z;
}

/// The shadows of all that stands still, worked out once: for each ray of the sun, the height of
/// the first thing that it meets.
struct SunMap {
    /// Where the rays meet the height 0, relative to the mesh's origin.
    Vec2 corner;
    double cellWidth = 1;
    QSize size;
    /// Four half floats a cell: its height and those of three neighbours, so that one look-up gives
    /// a soft edge.
    QByteArray cells;

    /// It covers what lies over `area` between two heights.
    static SunMap of(const Mesh& mesh, const Box& area, double low, double high);
};

} // namespace muster::view3d
