#include "core/analysis/maps/density_gauge.h"

namespace muster {
namespace {

/// Within the first distance all count in full, and from the second not at all.
constexpr double fullReach = 0.9;
constexpr double farthest = 1.5;
constexpr double toTiles = cellSize / DensityGauge::cellWidth;

Vec2 centreOf(CellCoord coord) {
    return coord.centre() / toTiles;
}

/// Nobody is counted beyond an exit, so the ground there is not either.
SegmentGrid wallsOf(const Site& site) {
    std::vector<Segment> walls = site.walls.segments();
    for (const Line& line : site.lines) {
        if (line.isExit()) {
            walls.push_back(line.ends);
        }
    }
    return {std::move(walls), farthest};
}

} // namespace

DensityGauge::DensityGauge(const Scenario& scenario, const Task& task)
    : site_(Site::of(scenario, task)), walls_(wallsOf(site_)),
      tiles_({site_.bounds.grown(2 * farthest).min * toTiles,
              site_.bounds.grown(2 * farthest).max * toTiles}),
      cells_(tiles_.cellCount()) {

    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (const double weight =
                    (farthest - std::hypot(x, y) * cellWidth) / (farthest - fullReach);
                weight > 0) {
                neighbours_.push_back({{x, y}, static_cast<float>(std::min(1.0, weight))});
            }
        }
    }
    std::ranges::stable_sort(neighbours_, {}, [](const Neighbour& each) {
        return std::hypot(each.offset.x, each.offset.y);
    });
}

CellIndex DensityGauge::reachCell(CellCoord coord) {
    if (!TileMap::isPresent(tiles_.indexOf(coord))) {
        tiles_.addTileAt(coord);
        cells_.resize(tiles_.cellCount());
    }
    return tiles_.indexOf(coord);
}

CellIndex DensityGauge::surveyed(CellCoord coord) {
    const CellIndex index = reachCell(coord);
    if (cells_[index].floor > 0) {
        return index;
    }
    Cell& cell = cells_[index];
    const Vec2 centre = centreOf(coord);
    std::vector<Segment> near;
    for (const std::uint32_t wall : walls_.around(centre)) {
        if (walls_[wall].distanceTo(centre) < farthest) {
            near.push_back(walls_[wall]);
        }
    }
    cell.isByAWall = walls_.clearanceAt(centre) < cellWidth;
    for (std::size_t i = 0; i < neighbours_.size(); ++i) {
        const auto [offset, weight] = neighbours_[i];
        const Segment ray{centre, centreOf({coord.x + offset.x, coord.y + offset.y})};
        if (i == 0 || std::ranges::none_of(near, [&ray](const Segment& wall) {
                return wall.metBy(ray).has_value();
            })) {
            cell.inSight.set(i);
            cell.floor += weight * static_cast<float>(cellWidth * cellWidth);
        }
    }
    return index;
}

/// One whose centre is on their side of any wall.
CellCoord DensityGauge::coordOf(const PersonState& person) {
    const auto offset = offsets_.find(person.level);
    const Vec2 place =
        person.position - site_.origin + (offset != offsets_.end() ? offset->second : Vec2{});
    const Vec2 spot{std::clamp(place.x, site_.bounds.min.x, site_.bounds.max.x),
                    std::clamp(place.y, site_.bounds.min.y, site_.bounds.max.y)};
    const CellCoord own = CellCoord::containing(spot * toTiles);
    const CellIndex index = surveyed(own);
    const std::optional<Vec2> wall =
        cells_[index].isByAWall ? walls_.closestTo(spot) : std::nullopt;
    constexpr double clearance = 0.75 * cellWidth;
    return wall && distance(*wall, spot) < clearance
               ? CellCoord::containing((*wall + unit(spot - *wall) * clearance) * toTiles)
               : own;
}

const std::vector<CellIndex>& DensityGauge::measure(std::span<const PersonState> people) {
    for (const CellIndex cell : touched_) {
        cells_[cell].people = 0;
    }
    touched_.clear();
    for (const PersonState& person : people) {
        const CellCoord coord = coordOf(person);
        const CellIndex own = surveyed(coord);
        const std::bitset<mostNeighbours> inSight = cells_[own].inSight;
        for (std::size_t i = 0; i < neighbours_.size(); ++i) {
            if (inSight[i]) {
                const auto [offset, weight] = neighbours_[i];
                const CellCoord at{coord.x + offset.x, coord.y + offset.y};
                CellIndex cell = tiles_.indexOf(at);
                if (cells_[cell].people == 0) {
                    cell = touched_.emplace_back(surveyed(at));
                }
                cells_[cell].people += weight;
            }
        }
    }
    return touched_;
}

void DensityGauge::forCellsBeside(const PersonState& person,
                                  const std::function<void(CellIndex)>& visit) {
    constexpr std::size_t nearest = 37;
    const CellCoord coord = coordOf(person);
    const std::bitset<mostNeighbours>& inSight = cells_[tiles_.indexOf(coord)].inSight;
    for (std::size_t i = 0; i < nearest; ++i) {
        if (inSight[i]) {
            visit(tiles_.indexOf(
                {coord.x + neighbours_[i].offset.x, coord.y + neighbours_[i].offset.y}));
        }
    }
}

std::pair<int, Vec2> DensityGauge::placeOf(CellIndex cell) const {
    const Vec2 centre = centreOf(tiles_.coordOf(cell));
    const Surface& surface = site_.surfaces[site_.surfaceAt(centre)];
    return {surface.level, centre - surface.offset + site_.origin};
}

HeatMap DensityGauge::mapOf(std::span<const CellIndex> cells,
                            const std::function<float(CellIndex)>& valueAt) const {
    return HeatMap::of(cellWidth, [&](const HeatMap::Visit& visit) {
        for (const CellIndex cell : cells) {
            if (const float value = valueAt(cell); value > 0) {
                const auto [level, place] = placeOf(cell);
                visit(level, place, value);
            }
        }
    });
}

} // namespace muster
