#include "core/navigation/walk_grid.h"

#include "core/model/basics/body.h"
#include "core/text.h"

#include <deque>

namespace muster {
namespace {

/// Just over half a cell's diagonal: the cells this close to a curve join up along it.
constexpr double halfDiagonal = 0.075;

void requireWithinLimit(double area) {
    if (area > limits::walkableArea) {
        throw InputError(Text::tr("People can reach more than %1 m² of ground, which is the limit. "
                                  "Draw a floor to bound it.")
                             .arg(plainNumber(limits::walkableArea)));
    }
}

} // namespace

WalkGrid::WalkGrid(const Site& site, const Task& task)
    : tiles_(site.bounds), cells_(tiles_.cellCount()), exits_(1) {
    for (const StartArea& start : site.starts) {
        double covered = 0;
        for (const CellSpan& span : start.cells) {
            covered += (span.last - span.first + 1) * cellSize * cellSize;
        }
        requireWithinLimit(covered);
        for (const CellSpan& span : start.cells) {
            task.throwIfCancelled();
            for (int x = span.first; x <= span.last; ++x) {
                const CellIndex cell = reach(site, {x, span.row});
                if (cells_[cell].ground == Ground::Open && cells_[cell].zone == noZone) {
                    flood(site, cell, task);
                }
            }
        }
    }
    for (auto& [cell, mouth] : mouths_) {
        mouth.twin = tiles_.indexOf(
            CellCoord::containing(tiles_.coordOf(cell).centre() + site.lines[mouth.line].shift));
    }
    for (const Sheet& sheet : site.sheets) {
        if (sheet.slope) {
            markSlope(sheet);
        }
    }
    for (const CellSpan& span : site.trafficCells) {
        for (int x = span.first; x <= span.last; ++x) {
            if (const CellIndex cell = tiles_.indexOf({x, span.row}); TileMap::isPresent(cell)) {
                cells_[cell].inTraffic = true;
            }
        }
    }
}

CellIndex WalkGrid::reach(const Site& site, CellCoord coord) {
    if (const CellIndex cell = tiles_.indexOf(coord); TileMap::isPresent(cell)) {
        return cell;
    }
    requireWithinLimit(area());
    const CellIndex first = tiles_.addTileAt(coord);
    cells_.resize(tiles_.cellCount());
    for (CellIndex cell = first; cell < cells_.size(); ++cell) {
        classify(site, cell);
    }
    return tiles_.indexOf(coord);
}

template <class Visit>
void WalkGrid::forCellsIn(const Box& area, Visit visit) {
    const CellCoord low = CellCoord::containing(area.min);
    const CellCoord high = CellCoord::containing(area.max);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (const CellIndex cell = tiles_.indexOf({x, y}); TileMap::isPresent(cell)) {
                visit(cell);
            }
        }
    }
}

void WalkGrid::markSlope(const Sheet& sheet) {
    forCellsIn(sheet.bounds, [&](CellIndex cell) {
        const Vec2 inPlan = tiles_.coordOf(cell).centre() - sheet.offset;
        cells_[cell].nearLine = true;
        cells_[cell].onSteps =
            !sheet.slope->isStepFree &&
            std::ranges::any_of(sheet.slope->shape.runs,
                                [inPlan](const OrientedBox& run) { return run.contains(inPlan); });
    });
}

void WalkGrid::revise(const Site& site, const Box& area) {
    forCellsIn(area.grown(body::awareness), [&](CellIndex cell) { classify(site, cell); });
}

bool WalkGrid::fits(const Site& site, CellIndex cell, double radius) const {
    const double clearance = cells_[cell].clearanceCm / 100.0;
    if (clearance >= radius || clearance < radius - halfDiagonal - 0.01) {
        return clearance >= radius;
    }
    const Vec2 centre = tiles_.coordOf(cell).centre();
    const Vec2 wall = site.sightBlockers.closestTo(centre).value_or(centre);
    const double roomy = radius - 1e-3;
    return distance(centre, wall) >= roomy ||
           (distance(centre, wall) >= radius - halfDiagonal &&
            site.walls.clearanceAt(wall + unit(centre - wall) * radius) >= roomy);
}

bool WalkGrid::isClear(const Segment& way, double clearance) const {
    const double length = way.length();
    const Vec2 direction = way.direction();
    for (double done = 0;;) {
        const Cell& cell = cells_[tiles_.indexOf(
            CellCoord::containing(way.a + direction * std::min(done, length)))];
        const double spare = cell.clearanceCm / 100.0 - clearance;
        if (!cell.isOnRoutes() || spare < 0 || done >= length) {
            return cell.isOnRoutes() && spare >= 0;
        }
        // Exits and mouths are only a cell or two deep.
        done += cell.nearLine ? cellSize : std::clamp(spare, cellSize, Site::wallReach);
    }
}

void WalkGrid::classify(const Site& site, CellIndex index) {
    Cell& cell = cells_[index];
    const double clearance = site.sightBlockers.clearanceAt(tiles_.coordOf(index).centre());
    cell.clearanceCm = static_cast<std::uint8_t>(clearance * 100);
    cell.ground = clearance <= halfDiagonal         ? Ground::Blocked
                  : fits(site, index, body::radius) ? Ground::Open
                                                    : Ground::Fringe;
    if (cell.ground != Ground::Blocked) {
        meetLines(site, index);
    }
}

void WalkGrid::meetLines(const Site& site, CellIndex index) {
    constexpr double mouthDepth = 2 * halfDiagonal;
    Cell& cell = cells_[index];
    const Vec2 centre = tiles_.coordOf(index).centre();
    for (const std::uint32_t lineIndex : site.mouthGrid.around(centre)) {
        const Line& line = site.lines[lineIndex];
        const double away = line.isMouth() ? line.ends.distanceTo(centre) : Box::far;
        cell.nearLine = cell.nearLine || away < body::awareness;
        cell.atMouth = cell.atMouth || away < mouthDepth;
        // A centre on the line itself belongs to the flight.
        const double edge = site.sheets[line.sheet].slope ? 1e-6 : -1e-6;
        if (away < mouthDepth && line.pastBy(centre) > edge && line.spans(centre)) {
            cell.ground = Ground::Mouth;
            mouths_.try_emplace(index, MouthCell{lineIndex});
            return;
        }
    }
    const bool open = cell.ground == Ground::Open;
    for (const std::uint32_t lineIndex : site.lineGrid.around(centre)) {
        const Line& line = site.lines[lineIndex];
        const Vec2 onLine = line.ends.closestTo(centre);
        const double away = distance(centre, onLine);
        cell.nearLine = cell.nearLine || away < Site::wallReach;
        if (line.isExit() && !line.isShut && away <= (cell.atMouth ? mouthDepth : halfDiagonal) &&
            cell.ground != Ground::Threshold) {
            // Routes that aimed at the very end of a free-standing exit would lead past it.
            const double fromEnds =
                std::min(distance(onLine, line.ends.a), distance(onLine, line.ends.b));
            const bool isWayOut = open && line.passable &&
                                  fromEnds >= body::radius - halfDiagonal &&
                                  site.walls.clearanceAt(onLine) >= body::wallRadius - 1e-3;
            cell.ground = isWayOut ? Ground::Threshold : Ground::Fringe;
            if (isWayOut) {
                thresholds_.emplace(index, lineIndex);
            }
        }
    }
}

std::array<CellIndex, 4> WalkGrid::neighboursAtMouth(CellIndex cell) const {
    std::array<CellIndex, 4> neighbours = tiles_.neighboursOf(cell);
    for (CellIndex& next : neighbours) {
        next = cells_[next].ground == Ground::Mouth ? mouths_.at(next).twin : next;
    }
    return neighbours;
}

void WalkGrid::flood(const Site& site, CellIndex seed, const Task& task) {
    if (exits_.size() > std::numeric_limits<Zone>::max()) {
        throw InputError(
            Text::tr("People start in more than %1 separate spaces, which is the limit.")
                .arg(std::numeric_limits<Zone>::max()));
    }
    const auto zone = static_cast<Zone>(exits_.size());
    std::vector<std::uint32_t>& exits = exits_.emplace_back();
    cells_[seed].zone = zone;
    for (std::deque<CellIndex> pending{seed}; !pending.empty(); pending.pop_back()) {
        const CellIndex cell = pending.back();
        const std::array<CellIndex, 4> neighbours = tiles_.neighboursOf(cell);
        for (std::size_t side = 0; side < neighbours.size(); ++side) {
            CellIndex next = neighbours[side];
            if (!TileMap::isPresent(next)) {
                task.throwIfCancelled();
                const CellCoord at = tiles_.coordOf(cell);
                next = reach(site, {at.x + TileMap::sides[side].x, at.y + TileMap::sides[side].y});
            }
            if (cells_[next].ground == Ground::Mouth) {
                const Vec2 there =
                    tiles_.coordOf(next).centre() + site.lines[mouths_.at(next).line].shift;
                next = reach(site, CellCoord::containing(there));
            }
            if (cells_[next].ground == Ground::Open && cells_[next].zone == noZone) {
                cells_[next].zone = zone;
                pending.push_front(next);
            } else if (cells_[next].ground == Ground::Threshold) {
                exits.push_back(thresholds_.at(next));
            }
        }
    }
    std::ranges::sort(exits);
    exits.erase(std::ranges::unique(exits).begin(), exits.end());
}

CellIndex WalkGrid::groundAt(Vec2 position) const {
    const CellCoord at = CellCoord::containing(position);
    CellIndex nearest = 0;
    double least = Box::far;
    for (int y = at.y - 1; y <= at.y + 1; ++y) {
        for (int x = at.x - 1; x <= at.x + 1; ++x) {
            const CellIndex cell = tiles_.indexOf({x, y});
            const double squared = squaredLength(CellCoord{x, y}.centre() - position);
            if (cells_[cell].zone != noZone && squared < least) {
                nearest = cell;
                least = squared;
            }
        }
    }
    return nearest;
}

} // namespace muster
