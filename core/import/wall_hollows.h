#pragma once

#include "core/geometry/box_grid.h"
#include "core/import/line_cells.h"

namespace muster {

/// The sealed cells between wall lines that have room for a person, but are the inside of a wall
/// or a pier. A cell that could be a corridor is never one.
struct Hollows {
    std::vector<Region> regions;
    /// By the same indices.
    BoxGrid grid;

    static Hollows of(const std::vector<Segment>& lines, const Task& task);

    [[nodiscard]] bool contains(Vec2 point) const;
};

} // namespace muster
