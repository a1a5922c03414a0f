#pragma once

#include "core/geometry/region.h"
#include "core/geometry/segment.h"
#include "core/task.h"

#include <cstdint>

namespace muster {

/// A piece of the plane that lines enclose and none divides.
struct Cell {
    struct Side {
        double length = 0;
        /// The index of the cell beyond it, if there is one.
        std::optional<std::uint32_t> neighbour;
    };

    /// A ring may touch itself.
    PolygonWithHoles shape;
    double area = 0;
    /// Its outline touches no other line.
    bool isAlone = false;
    std::vector<Side> sides{};
};

/// Lines meet if they come within 2 mm. GEOS is several times slower on a large drawing, and
/// does not tell which cells are neighbours.
std::vector<Cell> cellsBetween(const std::vector<Segment>& lines, const Task& task);

} // namespace muster
