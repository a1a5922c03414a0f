#include "core/crowd/vicinity.h"

#include "core/crowd/walking_model.h"
#include "core/navigation/sight.h"

namespace muster {
namespace {

/// No point of a cell is farther from its centre.
constexpr double cellReach = 0.071;

Vicinity::Edge edgeOf(const Segment& segment) {
    return {static_cast<float>(segment.a.x), static_cast<float>(segment.a.y),
            static_cast<float>(segment.b.x), static_cast<float>(segment.b.y)};
}

void findWalls(Vicinity& vicinity, const Site& site) {
    const Vec2 centre = vicinity.cell.centre();
    const std::optional<Vec2> nearest = site.walls.closestTo(centre);
    const double clearance = nearest ? distance(centre, *nearest) : Site::wallReach;
    const Vec2 away = unit(centre - nearest.value_or(centre));
    const double contending = std::min(clearance + 2 * cellReach, Site::wallReach + cellReach);
    double opposite = body::awareness * body::awareness;
    for (const std::uint32_t index : site.sightBlockers.around(centre)) {
        const Vec2 way = site.sightBlockers[index].closestTo(centre) - centre;
        const double squared = squaredLength(way);
        if (squared <= contending * contending) {
            vicinity.walls.add(index);
        }
        // Within 60° of straight across.
        if (const double across = dot(way, away); across > 0 && 4 * across * across > squared) {
            opposite = std::min(opposite, squared);
        }
    }
    vicinity.passage = opposite < body::awareness * body::awareness
                           ? static_cast<float>(clearance + std::sqrt(opposite))
                           : walking::openGround;

    // Whoever is behind one is a shoulder beyond it.
    constexpr double hiding = body::awareness - body::wallRadius + cellReach;
    for (const std::uint32_t index : site.partitions.around(centre)) {
        if (squaredLength(site.partitions[index].closestTo(centre) - centre) < hiding * hiding) {
            vicinity.blockers.add(edgeOf(site.partitions[index]));
        }
    }
}

void findLines(Vicinity& vicinity, const Site& site) {
    const Vec2 centre = vicinity.cell.centre();
    for (const std::uint32_t index : site.lineGrid.around(centre)) {
        const bool isNear = site.lines[index].ends.distanceTo(centre) < Site::wallReach;
        vicinity.isAtLine = vicinity.isAtLine || isNear;
        vicinity.isAtExit = vicinity.isAtExit || (isNear && site.lines[index].isExit());
    }
    for (const std::uint32_t index : site.mouthGrid.around(centre)) {
        const Line& mouth = site.lines[index];
        if (!mouth.isMouth() || mouth.isShut || mouth.pastBy(centre) > cellReach) {
            continue;
        }
        const double inset = std::min(0.5, body::wallRadius / mouth.ends.length());
        const Vec2 nearest =
            mouth.ends.at(std::clamp(mouth.ends.shareOf(centre), inset, 1 - inset));
        if (distance(centre, nearest) < body::awareness &&
            isInSight(site.sightBlockers, centre, nearest)) {
            vicinity.mouths.add(index);
        }
    }
}

} // namespace

Vicinity Vicinity::of(CellCoord cell, const Site& site, std::uint32_t sheet) {
    Vicinity vicinity;
    vicinity.cell = cell;
    const auto& [level, offset, bounds, slope] = site.sheets[sheet];
    findWalls(vicinity, site);
    findLines(vicinity, site);
    if (!slope) {
        return vicinity;
    }
    for (const OrientedBox& run : slope->shape.runs) {
        if (run.contains(cell.centre() - offset)) {
            vicinity.uphillX = static_cast<float>(run.forward.x);
            vicinity.uphillY = static_cast<float>(run.forward.y);
        }
    }
    return vicinity;
}

std::optional<Vec2> Vicinity::closestWall(Vec2 point, const Site& site) const {
    if (walls.overflows()) {
        return site.walls.closestTo(point);
    }
    std::optional<Vec2> closest;
    double least = Site::wallReach * Site::wallReach;
    for (const std::uint32_t index : walls.values()) {
        const Vec2 candidate = site.walls[index].closestTo(point);
        if (const double squared = squaredLength(candidate - point); squared < least) {
            least = squared;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace muster
