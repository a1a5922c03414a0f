#include "core/import/cad_curves.h"

#include "core/geometry/affine.h"
#include "core/geometry/curves.h"
#include "core/geometry/polygon.h"

#include <algorithm>
#include <optional>

namespace muster {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
/// A chord then strays by 0.06 % of the radius.
constexpr double widestStep = 4 * radiansPerDegree;

int stepsFor(double radians) {
    return std::max(1, static_cast<int>(std::ceil(std::abs(radians) / widestStep)));
}

/// De Boor's algorithm, within the knot span that starts at `span`.
Vec2 pointOf(const Spline& spline, std::size_t span, double t) {
    const std::size_t degree = spline.degree;
    std::vector<std::pair<Vec2, double>> blend;
    blend.reserve(degree + 1);
    for (std::size_t i = span - degree; i <= span; ++i) {
        blend.emplace_back(spline.controls[i] * spline.weights[i], spline.weights[i]);
    }
    for (std::size_t round = 1; round <= degree; ++round) {
        for (std::size_t i = degree; i >= round; --i) {
            const double from = spline.knots[span - degree + i];
            const double share = (t - from) / (spline.knots[span + 1 + i - round] - from);
            blend[i] = {lerp(blend[i - 1].first, blend[i].first, share),
                        std::lerp(blend[i - 1].second, blend[i].second, share)};
        }
    }
    return blend.back().first / blend.back().second;
}

std::optional<CircularArc> arcThrough(const Points& line, std::size_t first, std::size_t last) {
    const Vec2 middle = line[(first + last) / 2] - line[first];
    const Vec2 end = line[last] - line[first];
    const Vec2 toCentre = leftOf(end * squaredLength(middle) - middle * squaredLength(end)) /
                          (2 * cross(end, middle));
    CircularArc arc{line[first] + toCentre, first, last, length(toCentre)};
    for (std::size_t i = first + 1; i <= last; ++i) {
        constexpr double roughness = 0.04;
        if (!(std::abs(distance(line[i], arc.centre) / arc.radius - 1) < roughness)) {
            return std::nullopt;
        }
        arc.degrees += std::abs(radiansBetween(line[i - 1] - arc.centre, line[i] - arc.centre)) /
                       radiansPerDegree;
    }
    return arc;
}

} // namespace

Points ellipticArc(Vec2 centre, Vec2 major, Vec2 minor, double fromRadians, double toRadians) {
    double sweep = std::fmod(toRadians - fromRadians, fullTurn);
    sweep += sweep < 1e-5 ? fullTurn : 0;
    const int steps = stepsFor(sweep);
    Points line;
    for (int i = 0; i <= steps; ++i) {
        const double t = fromRadians + sweep * i / steps;
        line.push_back(centre + major * std::cos(t) + minor * std::sin(t));
    }
    line.back() = sweep > fullTurn - 1e-5 ? line.front() : line.back();
    return line;
}

void appendBulge(Points& line, Vec2 end, double bulge) {
    const Vec2 start = line.back();
    if (std::abs(bulge) > 1e-6 && start != end) {
        const double sweep = 4 * std::atan(bulge);
        const Vec2 centre =
            lerp(start, end, 0.5) + leftOf(end - start) * ((1 - bulge * bulge) / (4 * bulge));
        const int steps = stepsFor(sweep);
        for (int i = 1; i < steps; ++i) {
            line.push_back(centre +
                           turned(start - centre, unitAt(sweep * i / steps / radiansPerDegree)));
        }
    }
    line.push_back(end);
}

Points Spline::line() const {
    constexpr std::size_t highestDegree = 25;
    if (degree < 1 || degree > highestDegree || controls.size() <= degree ||
        knots.size() != controls.size() + degree + 1 || !std::ranges::is_sorted(knots) ||
        std::ranges::min(weights) <= 0) {
        return {};
    }
    const int steps = degree == 1 ? 1 : 12;
    Points points;
    for (std::size_t span = degree; span < controls.size(); ++span) {
        for (int i = points.empty() ? 0 : 1; i <= steps && knots[span] < knots[span + 1]; ++i) {
            points.push_back(
                pointOf(*this, span, std::lerp(knots[span], knots[span + 1], 1.0 * i / steps)));
        }
    }
    return points;
}

Points splineThrough(Points points, bool isClosed) {
    if (isClosed && points.front() != points.back()) {
        points.push_back(points.front());
    }
    // The curve is cut into pieces by length, so it is made at a size that needs few of them.
    const double scale =
        4 * static_cast<double>(points.size()) / std::max(polylineLength(points), 1e-9);
    const Affine toWorkSize =
        Affine::scaling({scale, scale}).after(Affine::moving(points.front() * -1));
    return toWorkSize.inverse()(curveThrough(toWorkSize(points)).points());
}

std::vector<CircularArc> arcsIn(const Points& line) {
    constexpr double sharpestBend = 32 * radiansPerDegree;
    constexpr std::size_t fewestPieces = 3;
    std::vector<CircularArc> arcs;
    std::size_t first = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (i + 1 < line.size() &&
            std::abs(radiansBetween(line[i] - line[i - 1], line[i + 1] - line[i])) < sharpestBend) {
            continue;
        }
        if (const auto arc =
                i - first >= fewestPieces ? arcThrough(line, first, i) : std::nullopt) {
            arcs.push_back(*arc);
        }
        first = i;
    }
    return arcs;
}

} // namespace muster
