#include "core/crowd/wall_contact.h"

#include "core/crowd/walking_model.h"
#include "core/model/basics/body.h"

namespace muster {

std::optional<Vec2> pushedClear(const SegmentGrid& walls, Vec2 position) {
    constexpr int mostPushes = 4;
    constexpr double slack = 1e-3;
    for (int i = 0; i < mostPushes; ++i) {
        const std::optional<Vec2> wall = walls.closestTo(position);
        if (!wall || distance(*wall, position) > body::wallRadius - slack) {
            return position;
        }
        position = *wall + unit(position - *wall) * body::wallRadius;
    }
    return std::nullopt;
}

Vec2 slideAlongWalls(const SegmentGrid& walls, const Segment& move) {
    // A stride shorter than the distance kept from walls cannot pass through one.
    constexpr double longestStride = 0.1;
    const int strides = static_cast<int>(move.length() / longestStride) + 1;
    const Vec2 stride = (move.b - move.a) / strides;
    Vec2 position = move.a;
    for (int i = 0; i < strides; ++i) {
        const std::optional<Vec2> clear = pushedClear(walls, position + stride);
        if (!clear || distance(*clear, position) > 1.2 * longestStride) {
            break;
        }
        position = *clear;
    }
    return position;
}

double steerFromWall(Vec2 fromWall, Vec2 route, double radius) {
    const double away = length(fromWall) - std::max(0.0, radius - body::radius);
    const double urgency =
        std::clamp(1 - (away - body::wallRadius) / walking::wallSteerRange, 0.0, 1.0);
    return walking::wallSteer * urgency * dot(unit(fromWall), leftOf(route));
}

Vec2 directionOver(const Segment& exit, Vec2 position) {
    const Vec2 normal = leftOf(exit.direction());
    const double inset = std::min(0.5, body::radius / exit.length());
    const Vec2 gate = exit.at(std::clamp(exit.shareOf(position), inset, 1 - inset));
    const double beyond = dot(position - exit.a, normal) > 0 ? -body::radius : body::radius;
    const double share = exit.shareOf(position);
    // From beside a free-standing exit, go to its mouth first, or the line would be missed.
    return unit(gate + normal * (share < 0 || share > 1 ? -beyond / 2 : beyond) - position);
}

} // namespace muster
