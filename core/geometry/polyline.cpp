#include "core/geometry/polyline.h"

namespace muster {
namespace {

/// An edge much shorter than its neighbours would have no reliable direction.
constexpr double sliver = 0.01;

} // namespace

Polyline::Polyline(const Points& points) {
    for (const Vec2 point : points) {
        append(point);
    }
}

void Polyline::append(Vec2 point) {
    constexpr double shortestEdge = 1e-4;
    const double step = points_.empty() ? 0 : distance(points_.back(), point);
    if (points_.empty() || step > shortestEdge) {
        along_.push_back(length() + step);
        points_.push_back(point);
    }
}

void Polyline::append(const Polyline& other) {
    for (const Vec2 point : other.points_) {
        append(point);
    }
}

std::size_t Polyline::edgeAt(double along) const {
    return static_cast<std::size_t>(std::upper_bound(along_.begin() + 1, along_.end() - 1, along) -
                                    along_.begin()) -
           1;
}

Vec2 Polyline::at(double along) const {
    if (points_.size() < 2) {
        return points_.front();
    }
    const std::size_t edge = edgeAt(along);
    return lerp(points_[edge], points_[edge + 1],
                (along - along_[edge]) / (along_[edge + 1] - along_[edge]));
}

Vec2 Polyline::directionAt(double along, double halfChord) const {
    return unit(at(along + halfChord) - at(along - halfChord));
}

Polyline::Foot Polyline::footOf(Vec2 point, double from, double to) const {
    if (points_.size() < 2) {
        return {0, distance(point, points_.front())};
    }
    Foot foot;
    double least = Box::far;
    std::size_t edge = edgeAt(from);
    do {
        const Vec2 way = (points_[edge + 1] - points_[edge]) / (along_[edge + 1] - along_[edge]);
        const Vec2 offset = point - points_[edge];
        const double along = std::clamp(std::clamp(along_[edge] + dot(offset, way), from, to),
                                        along_[edge], along_[edge + 1]);
        if (const double squared = squaredLength(offset - way * (along - along_[edge]));
            squared < least) {
            least = squared;
            foot = {along, cross(way, offset)};
        }
    } while (++edge + 1 < points_.size() && along_[edge] < to);
    return {foot.along, std::copysign(std::sqrt(least), foot.aside)};
}

std::vector<double> Polyline::crossingsOf(const Segment& segment) const {
    std::vector<double> found;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        if (const std::optional<double> share = segment.metBy({points_[i - 1], points_[i]})) {
            const double along = std::lerp(along_[i - 1], along_[i], *share);
            if (found.empty() || along > found.back() + 1e-3) {
                found.push_back(along);
            }
        }
    }
    return found;
}

Polyline Polyline::slice(double from, double to) const {
    Polyline part({at(from)});
    for (auto next = std::ranges::upper_bound(along_, from + sliver);
         next != along_.end() && *next < to - sliver; ++next) {
        part.append(points_[static_cast<std::size_t>(next - along_.begin())]);
    }
    part.append(at(to));
    return part;
}

Polyline Polyline::reversed() const {
    return Polyline(Points(points_.rbegin(), points_.rend()));
}

Polyline Polyline::shiftedLeft(double offset) const {
    Polyline shifted;
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const Vec2 before = i == 0 ? Vec2{} : unit(points_[i] - points_[i - 1]);
        const Vec2 after = i + 1 == points_.size() ? Vec2{} : unit(points_[i + 1] - points_[i]);
        const Vec2 way = unit(before + after);
        const double mitre = std::max({0.5, dot(way, before), dot(way, after)});
        const Vec2 point = points_[i] + leftOf(way) * (offset / mitre);
        // Inside a bend that is tighter than the offset, the line would run backwards.
        while (i + 1 == points_.size() && shifted.points_.size() > 1 &&
               dot(point - shifted.points_.back(), before) < sliver) {
            shifted.points_.pop_back();
            shifted.along_.pop_back();
        }
        if (i == 0 || i + 1 == points_.size() ||
            dot(point - shifted.points_.back(), before) >
                std::min(sliver, (along_[i] - along_[i - 1]) / 2)) {
            shifted.append(point);
        }
    }
    return shifted;
}

} // namespace muster
