#include "editor/view3d/camera/footing.h"

#include "core/geometry/polygon.h"

namespace muster::view3d {
namespace {

constexpr double walkerRadius = 0.22;
constexpr double highestStep = 0.4;
constexpr double headroom = 1.75;
constexpr double slack = 1e-4;

Vec2 pushOutOf(const Block& block, Vec3 feet) {
    const Vec2 at = feet.flat();
    if (block.high < feet.z + highestStep / 2 || block.low > feet.z + headroom) {
        return {};
    }
    Vec2 closest = block.outline.front();
    for (const Segment& edge : polygonEdges(block.outline)) {
        closest = edge.distanceTo(at) < distance(at, closest) ? edge.closestTo(at) : closest;
    }
    const double side = block.outline.size() > 2 && polygonContains(block.outline, at) ? -1 : 1;
    const double depth = block.margin + walkerRadius - side * distance(at, closest);
    return (at == closest ? Vec2{1, 0} : unit(at - closest)) * (side * std::max(0.0, depth));
}

} // namespace

Footing::Footing(std::vector<Block> blocks, std::vector<Tread> treads)
    : blocks_(std::move(blocks)), treads_(std::move(treads)) {
    constexpr double cellWidth = 20;
    std::vector<Box> bounds(blocks_.size());
    std::ranges::transform(blocks_, bounds.begin(), [](const Block& block) {
        return Box::around(block.outline).grown(block.margin + walkerRadius);
    });
    blockGrid_ = BoxGrid(std::move(bounds), cellWidth);
    for (const Tread& tread : treads_) {
        treadBounds_.push_back(Box::around(tread.area.outline));
    }
}

Vec2 Footing::pushAt(Vec3 feet, std::span<const Block> moving) const {
    Vec2 deepest;
    const auto meet = [&](const Block& block) {
        deepest = std::ranges::max(deepest, pushOutOf(block, feet), {},
                                   [](Vec2 push) { return squaredLength(push); });
    };
    for (const std::uint32_t index : blockGrid_.overlapping({feet.flat(), feet.flat()})) {
        meet(blocks_[index]);
    }
    std::ranges::for_each(moving, meet);
    return deepest;
}

std::optional<double> Footing::floorUnder(Vec3 point) const {
    double floor = -Box::far;
    double ceiling = Box::far;
    const auto holds = [&](const Points& ring) { return polygonContains(ring, point.flat()); };
    for (std::size_t i = 0; i < treads_.size(); ++i) {
        if (treadBounds_[i].contains(point.flat()) && holds(treads_[i].area.outline) &&
            std::ranges::none_of(treads_[i].area.holes, holds)) {
            const double height = treads_[i].heightAt(point.flat());
            if (height <= point.z + highestStep) {
                floor = std::max(floor, height);
            } else {
                ceiling = std::min(ceiling, height);
            }
        }
    }
    return floor > -Box::far && ceiling - floor > headroom ? std::optional(floor) : std::nullopt;
}

Vec3 Footing::walk(Vec3 feet, Vec2 move, std::span<const Block> moving) const {
    // Strides are shorter than the body is wide, so that none passes through a thin wall.
    const int strides = static_cast<int>(std::ceil(length(move) / (walkerRadius / 3)));
    for (int stride = 0; stride < strides; ++stride) {
        Vec3 next = feet + raised(move / strides, 0);
        const Vec2 push = pushAt(next, moving);
        next = next + raised(unit(push) * std::min(length(push), walkerRadius / 2), 0);
        const std::optional<double> floor = floorUnder(next);
        if (!floor || *floor < feet.z - highestStep ||
            length(pushAt(next, moving)) > length(pushAt(feet, moving)) + slack) {
            break;
        }
        feet = raised(next.flat(), *floor);
    }
    return feet;
}

std::optional<Vec3> Footing::placeNear(Vec3 wish, std::span<const Block> moving) const {
    constexpr int tries = 3000;
    constexpr double goldenAngle = 137.508;
    // First on that floor, and then on any below.
    for (const double deepest : {1.5, Box::far}) {
        for (int i = 0; i < tries; ++i) {
            const Vec2 at =
                wish.flat() + unitAt(goldenAngle * i) * (0.15 * std::sqrt(i) + i / 80.0);
            const std::optional<double> floor = floorUnder(raised(at, wish.z));
            if (floor && wish.z - *floor < deepest &&
                pushAt(raised(at, *floor), moving) == Vec2{}) {
                return raised(at, *floor);
            }
        }
    }
    return std::nullopt;
}

double Footing::clearShare(Vec3 from, Vec3 to) const {
    const Segment line{from.flat(), to.flat()};
    double clear = 1;
    for (const std::uint32_t index : blockGrid_.overlapping(Box::around({line.a, line.b}))) {
        const Block& block = blocks_[index];
        for (const Segment& edge : polygonEdges(block.outline)) {
            const double share = edge.metBy(line).value_or(1);
            const double height = std::lerp(from.z, to.z, share);
            if (share < 1 && height > block.low && height < block.high) {
                clear = std::min(clear, share - (block.margin + walkerRadius) / line.length());
            }
        }
    }
    return std::max(0.0, clear);
}

} // namespace muster::view3d
