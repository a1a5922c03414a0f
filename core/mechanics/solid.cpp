#include "core/mechanics/solid.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/ties.h"

namespace muster {
namespace {

/// The sums of the triangles that its edges make with the origin: twice the area, and twelve times
/// its second moment. Both are negative for a clockwise outline.
std::pair<double, double> momentsOf(const Points& outline) {
    std::pair<double, double> sums;
    for (const auto& [a, b] : polygonEdges(outline)) {
        sums.first += cross(a, b);
        sums.second += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b));
    }
    return sums;
}

} // namespace

Solid Solid::of(const Element& looseBody) {
    const LooseBody& details = *looseBody.as<LooseBody>();
    RigidBody body{details.mass,
                   details.mass * std::pow(looseBody.halfWidth(), 2) / 2,
                   centreOf(looseBody),
                   details.velocity,
                   0,
                   details.spin * radiansPerDegree};
    Solid solid = disc(body, looseBody.halfWidth());
    if (looseBody.is<LooseBlock>()) {
        constexpr double thickestSkin = 0.005;
        Points outline = translated(looseBody.points, Vec2{} - body.position);
        outline.erase(std::ranges::unique(outline).begin(), outline.end());
        outline.resize(outline.size() - (outline.front() == outline.back() ? 1 : 0));
        const auto [area, moment] = momentsOf(outline);
        body.inertia = details.mass * moment / (6 * area);
        solid = polygon(
            body, outline,
            std::min(thickestSkin, std::abs(area) / polylineLength(closedLine(outline)) / 5));
    }
    solid.friction = details.friction;
    solid.restitution = details.restitution;
    return solid;
}

Solid Solid::disc(const RigidBody& body, double radius) {
    return {.body = body, .skin = radius, .corners = {body.position}, .reach = radius};
}

Solid Solid::polygon(const RigidBody& body, const Points& outline, double skin) {
    const std::vector<Segment> edges = polygonEdges(outline);
    const double inwards = std::copysign(skin, momentsOf(outline).first);
    Solid solid{.body = body, .shape = outline, .skin = skin, .corners = outline};
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Vec2 before = leftOf(edges[(i + edges.size() - 1) % edges.size()].direction());
        const Vec2 after = leftOf(edges[i].direction());
        solid.shape[i] =
            outline[i] + (before + after) * inwards / std::max(0.01, 1 + dot(before, after));
        solid.reach = std::max(solid.reach, length(solid.shape[i]) + skin);
    }
    solid.move({}, 0);
    return solid;
}

void Solid::move(Vec2 offset, double turn) {
    body.move(offset, turn);
    std::ranges::transform(shape, corners.begin(),
                           [this](Vec2 point) { return body.toWorld(point); });
}

} // namespace muster
