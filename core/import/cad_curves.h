#pragma once

#include "core/geometry/vec2.h"

/// The curves of CAD files as lines of short pieces, whatever their unit.

namespace muster {

/// `centre + major cos t + minor sin t`, anticlockwise in t. With equal ends it is whole.
Points ellipticArc(Vec2 centre, Vec2 major, Vec2 minor, double fromRadians, double toRadians);

/// Adds the way to `end`. The bulge is the tangent of a quarter of its arc, positive anticlockwise.
void appendBulge(Points& line, Vec2 end, double bulge);

struct Spline {
    std::size_t degree = 3;
    Points controls;
    std::vector<double> weights;
    std::vector<double> knots;

    /// Empty if its parts do not fit together.
    [[nodiscard]] Points line() const;
};

/// For a spline that has only its fit points. CAD programs differ on it, so this is only close.
Points splineThrough(Points points, bool isClosed);

/// A stretch of a line that follows a circle.
struct CircularArc {
    Vec2 centre;
    /// Indices into the line's points.
    std::size_t first = 0, last = 0;
    double radius = 0;
    double degrees = 0;
};

std::vector<CircularArc> arcsIn(const Points& line);

} // namespace muster
