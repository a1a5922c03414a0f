#include "core/import/wall_hollows.h"

#include "core/model/basics/body.h"

namespace muster {
namespace {

/// The widths of the narrowest corridor, of a wall in an old building, and of a pier.
constexpr double narrowestPassage = 0.75;
constexpr double thickestMasonry = 2.2;
constexpr double widestPier = 3.5;
/// What stands alone in a narrower cell is a room within its walls, and no pier.
constexpr double narrowestHall = 1.5;

double lengthOfSides(const Cell& cell, const std::predicate<Cell::Side> auto& counts) {
    double sum = 0;
    for (const Cell::Side& side : cell.sides) {
        sum += counts(side) ? side.length : 0;
    }
    return sum;
}

double perimeterOf(const Cell& cell) {
    return lengthOfSides(cell, [](const Cell::Side& /*side*/) { return true; });
}

double meanWidthOf(const Cell& cell) {
    return 2 * cell.area / perimeterOf(cell);
}

Region regionOf(const Cell& cell) {
    return cell.sides.size() <= 4 ? Region::of(cell.shape) : Region::of(cell.shape).repaired();
}

/// It may be a little wider where two walls meet.
bool isNarrowerThan(double width, const Cell& cell) {
    // No circle in a convex shape is more than twice its mean width across.
    const bool isSimple = cell.sides.size() <= 4;
    return meanWidthOf(cell) < width / (isSimple ? 2 : 4) ||
           (meanWidthOf(cell) < width &&
            regionOf(cell).grown(-width / 2).area() <=
                std::clamp(0.03 * (cell.area - 4 * width * width), 0.0, width * width));
}

} // namespace

Hollows Hollows::of(const std::vector<Segment>& lines, const Task& task) {
    const std::vector<Cell> cells = cellsBetween(lines, task);
    std::vector<bool> isSlim;
    std::vector<double> meanWidths;
    double roundSlimCells = 0;
    for (const Cell& cell : cells) {
        task.throwIfCancelled();
        isSlim.push_back(isNarrowerThan(narrowestPassage, cell));
        meanWidths.push_back(meanWidthOf(cell));
        roundSlimCells += isSlim.back() ? perimeterOf(cell) : 0;
    }
    Box plan;
    double drawn = 0;
    for (const Segment& line : lines) {
        plan.include(Box::around({line.a, line.b}));
        drawn += line.length();
    }
    const bool showsBothFaces = roundSlimCells > 0.4 * drawn;

    Hollows hollows;
    std::vector<Box> boxes;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        task.throwIfCancelled();
        const Cell& cell = cells[index];
        const std::optional<std::uint32_t> holder = cell.sides.front().neighbour;
        const bool isLone = cell.isAlone && cell.shape.holes.empty() &&
                            cell.area < 0.02 * plan.size().x * plan.size().y &&
                            (!holder || meanWidths[*holder] > narrowestHall);
        // A corridor lies between walls, and a wall between rooms.
        const bool isBetweenWalls = lengthOfSides(cell, [&](const Cell::Side& side) {
                                        return side.neighbour && isSlim[*side.neighbour];
                                    }) > perimeterOf(cell) / 2;
        const double width = meanWidths[index];
        if (width > 0.18 &&
            (isSlim[index] || (isLone && isNarrowerThan(widestPier, cell)) ||
             (showsBothFaces && !isBetweenWalls && isNarrowerThan(thickestMasonry, cell)))) {
            if (Region region = regionOf(cell);
                width > 2 * body::wallRadius || region.grown(-body::wallRadius).area() > 0) {
                hollows.regions.push_back(std::move(region));
                boxes.push_back(Box::around(cell.shape.outline));
            }
        }
    }
    hollows.grid = BoxGrid(std::move(boxes), 8);
    return hollows;
}

bool Hollows::contains(Vec2 point) const {
    return std::ranges::any_of(grid.overlapping({point, point}),
                               [&](std::uint32_t index) { return regions[index].contains(point); });
}

} // namespace muster
