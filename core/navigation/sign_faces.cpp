#include "core/navigation/sign_faces.h"

#include "core/geometry/box_grid.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"

namespace muster {
namespace {

/// A sign that is said to be on a wall finds one this far away.
constexpr double mountingReach = 0.5;
constexpr double standOff = 0.03;

struct WallEdge {
    Segment middle;
    double halfWidth = 0;

    [[nodiscard]] double gapTo(Vec2 point) const { return middle.distanceTo(point) - halfWidth; }
};

/// On the very middle of a wall, with nothing to tell its side, it shows on both.
Points normalsOn(const WallEdge& wall, Vec2 position, const Sign& sign) {
    const Vec2 normal = leftOf(wall.middle.direction());
    const double side = dot(normal, sign.facing ? unitAt(*sign.facing) : position - wall.middle.a);
    return std::abs(side) < 0.01 ? Points{normal, normal * -1}
                                 : Points{normal * std::copysign(1.0, side)};
}

Points normalsInTheOpen(const Sign& sign) {
    const Vec2 front = unitAt(sign.facing.value_or(sign.heading));
    if (!sign.facing) {
        return {front, leftOf(front), front * -1, leftOf(front) * -1};
    }
    return sign.mount == Mount::OnWall ? Points{front} : Points{front, front * -1};
}

} // namespace

std::vector<SignFace> signFacesOf(const Scenario& level) {
    if (!level.has<Sign>()) {
        return {};
    }
    std::vector<WallEdge> walls;
    std::vector<Box> bounds;
    for (const Element& element : level.elements) {
        for (const Segment& edge : element.is<Wall>() || element.is<Obstacle>()
                                       ? element.edges()
                                       : std::vector<Segment>{}) {
            walls.push_back({edge, element.halfWidth()});
            bounds.push_back(
                Box::around({edge.a, edge.b}).grown(element.halfWidth() + mountingReach));
        }
    }
    constexpr double cellWidth = 20;
    const BoxGrid grid(std::move(bounds), cellWidth);

    std::vector<SignFace> faces;
    for (const std::uint32_t index : level.indicesOf<Sign>()) {
        const Sign& sign = *level.elements[index].as<Sign>();
        const Vec2 position = level.elements[index].points.front();
        const std::vector<std::uint32_t> near = grid.overlapping({position, position});
        const auto nearest = std::ranges::min_element(
            near, {}, [&](std::uint32_t wall) { return walls[wall].gapTo(position); });
        if (nearest == near.end() ||
            walls[*nearest].gapTo(position) >
                (sign.mount == Mount::OnWall ? mountingReach : standOff / 2)) {
            for (const Vec2 normal : normalsInTheOpen(sign)) {
                faces.push_back({index, sign, position, normal});
            }
            continue;
        }
        const WallEdge& wall = walls[*nearest];
        for (const Vec2 normal : normalsOn(wall, position, sign)) {
            faces.push_back({index, sign,
                             wall.middle.closestTo(position) + normal * (wall.halfWidth + standOff),
                             sign.facing ? unitAt(*sign.facing) : normal});
        }
    }
    return faces;
}

} // namespace muster
