#include "core/import/opendrive_line.h"

#include "core/geometry/polygon.h"

namespace muster::opendrive {
namespace {

constexpr double longestStep = 0.5;

/// The direction is known exactly everywhere, and Simpson's rule adds it up.
Points spiralOf(const Geometry& piece, int steps) {
    const auto directionAt = [&piece](double s) {
        const double curvature =
            std::lerp(piece.startCurvature, piece.endCurvature, s / piece.length / 2);
        return unitAt(curvature * s / radiansPerDegree);
    };
    const double step = piece.length / steps;
    Points points(1);
    for (int i = 0; i < steps; ++i) {
        points.push_back(points.back() +
                         (directionAt(i * step) + directionAt((i + 0.5) * step) * 4 +
                          directionAt((i + 1) * step)) *
                             (step / 6));
    }
    return points;
}

/// Its length is measured along the curve, so how far ahead it gets must be integrated.
Points poly3Of(const Geometry& piece, int steps) {
    const double step = piece.length / steps;
    const auto gainAt = [&](double u) { return step / std::hypot(1.0, piece.v.slopeAt(u)); };
    Points points{{0, piece.v.at(0)}};
    for (int i = 0; i < steps; ++i) {
        const double u = points.back().x;
        const double first = gainAt(u);
        const double second = gainAt(u + first / 2);
        const double third = gainAt(u + second / 2);
        const double next = u + (first + 2 * second + 2 * third + gainAt(u + third)) / 6;
        points.push_back({next, piece.v.at(next)});
    }
    return points;
}

Points paramPoly3Of(const Geometry& piece, int steps) {
    Points points;
    for (int i = 0; i <= steps; ++i) {
        const double parameter = piece.lastParameter * i / steps;
        points.push_back({piece.u.at(parameter), piece.v.at(parameter)});
    }
    return points;
}

Points pointsOf(const Geometry& piece) {
    const int steps = static_cast<int>(std::ceil(piece.length / longestStep));
    Points points = piece.shape == Geometry::Shape::Spiral  ? spiralOf(piece, steps)
                    : piece.shape == Geometry::Shape::Poly3 ? poly3Of(piece, steps)
                                                            : paramPoly3Of(piece, steps);
    const Vec2 forward = unitAt(piece.heading / radiansPerDegree);
    for (Vec2& point : points) {
        point = piece.start + turned(point, forward);
    }
    return points;
}

} // namespace

ReferenceLine::ReferenceLine(const RoadRecord& road, const Map& map) {
    constexpr double widestGap = 2, shortestPiece = 1e-6;
    for (const Geometry& piece : road.geometries) {
        if (piece.length < shortestPiece) {
            continue;
        }
        const Polyline line(pointsOf(piece));
        if (!(std::abs(line.length() - piece.length) < widestGap + piece.length / 4) ||
            distance(line.points().front(), piece.start) > limits::extent) {
            map.fail(piece.line,
                     Text::tr("this curve does not have the length that the file states"));
        }
        if (points_.empty()) {
            points_.push_back(line.points().front());
            s_.push_back(0);
        } else if (distance(points_.back(), line.points().front()) > widestGap) {
            map.fail(
                piece.line,
                Text::tr("this piece of road \"%1\" does not start where the one before it ends")
                    .arg(road.id.left(40)));
        }
        const double start = s_.back();
        for (std::size_t i = 1; i < line.points().size(); ++i) {
            points_.push_back(line.points()[i]);
            s_.push_back(start + piece.length * line.alongOf(i) / line.length());
        }
    }
    if (points_.empty()) {
        points_.push_back(road.geometries.front().start);
        s_.push_back(0);
    }
}

Vec2 ReferenceLine::at(double s) const {
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(s_, s) - s_.begin());
    return next == 0           ? points_.front()
           : next == s_.size() ? points_.back()
                               : lerp(points_[next - 1], points_[next],
                                      (s - s_[next - 1]) / (s_[next] - s_[next - 1]));
}

Pose ReferenceLine::poseAt(double s) const {
    s = std::clamp(s, 0.0, s_.back());
    return {at(s), unit(at(s + longestStep / 2) - at(s - longestStep / 2))};
}

Vec2 ReferenceLine::at(double s, double t) const {
    const Pose pose = poseAt(s);
    return pose.position + leftOf(pose.forward) * t;
}

Points ReferenceLine::between(double from, double to) const {
    // A very short edge would have no reliable direction.
    constexpr double sliver = 0.2;
    Points line{at(from)};
    for (auto s = std::ranges::upper_bound(s_, from + sliver); s != s_.end() && *s < to - sliver;
         ++s) {
        line.push_back(points_[static_cast<std::size_t>(s - s_.begin())]);
    }
    line.push_back(at(to));
    line = thinned(line, 0.01);
    for (Vec2& point : line) {
        point = rounded(point, 3);
    }
    return line;
}

} // namespace muster::opendrive
