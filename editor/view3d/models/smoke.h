#pragma once

#include "editor/view3d/scene/instant.h"

#include <QImage>

namespace muster::view3d {

/// What lies between an eye and all round it, on its own level.
struct SmokeAround {
    /// It holds distances up to this.
    static constexpr double reach = 64;

    /// The share of light that gets through. A column is a bearing, from -180 degrees, and a row is
    /// the root of a distance in plan. Null in clear air.
    QImage clearness{};
    /// The height at which it ends.
    double top = 0;
};

/// Smoke at the height of the eye is returned. Other smoke is seen from outside, and goes to the
/// veil.
SmokeAround addSmoke(Mesh& veil, const Instant& instant, Vec3 eye);

} // namespace muster::view3d
