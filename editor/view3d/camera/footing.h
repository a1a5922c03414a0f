#pragma once

#include "core/geometry/box_grid.h"
#include "core/geometry/region.h"
#include "core/geometry/vec3.h"

#include <optional>
#include <span>

namespace muster::view3d {

/// Something solid between two heights: a point, a line or a polygon, grown by a margin.
struct Block {
    Points outline;
    double margin = 0;
    double low = 0, high = 0;
};

/// A plane that can be stood on.
struct Tread {
    PolygonWithHoles area;
    Vec3 anchor;
    /// The rise for a metre along x and along y.
    Vec2 slope{};

    [[nodiscard]] double heightAt(Vec2 point) const {
        return anchor.z + dot(slope, point - anchor.flat());
    }
};

/// Where the walking camera can go.
class Footing {
public:
    Footing() = default;
    Footing(std::vector<Block> blocks, std::vector<Tread> treads);

    /// Slides along what is in the way, and stops at an edge.
    [[nodiscard]] Vec3 walk(Vec3 feet, Vec2 move, std::span<const Block> moving) const;
    /// The nearest free spot, on a floor that is not much higher.
    [[nodiscard]] std::optional<Vec3> placeNear(Vec3 wish, std::span<const Block> moving) const;
    /// The highest that is at most a step above the point, if there is room to stand on it.
    [[nodiscard]] std::optional<double> floorUnder(Vec3 point) const;
    /// How much of a line of sight lies before the first block.
    [[nodiscard]] double clearShare(Vec3 from, Vec3 to) const;

private:
    /// What would take a body at that spot out of the block that it is deepest in.
    [[nodiscard]] Vec2 pushAt(Vec3 feet, std::span<const Block> moving) const;

    std::vector<Block> blocks_;
    std::vector<Tread> treads_;
    BoxGrid blockGrid_;
    std::vector<Box> treadBounds_;
};

} // namespace muster::view3d
