#include "core/navigation/way_graph.h"

#include "core/geometry/clusters.h"

namespace muster {

WayGraph::WayGraph(const WayGraph& other, const Site& site, const WalkGrid& grid)
    : site_(site), grid_(grid), numbers_(other.numbers_), firstPlaces_(other.firstPlaces_),
      places_(other.places_), gates_(other.gates_), links_(other.links_),
      firstLinks_(other.firstLinks_) {}

WayGraph::WayGraph(const Site& site, const WalkGrid& grid, const Task& task)
    : site_(site), grid_(grid), numbers_(grid.tiles().cellCount()) {
    const auto blocks =
        static_cast<CellIndex>(numbers_.size() / TileMap::cellsPerTile * blocksPerTile);
    for (CellIndex block = 0; block < blocks; ++block) {
        task.throwIfCancelled();
        firstPlaces_.push_back(static_cast<std::uint32_t>(places_.size()));
        divide(block);
    }
    firstPlaces_.push_back(static_cast<std::uint32_t>(places_.size()));
    std::vector<Joint> joints;
    for (CellIndex block = blocksPerTile; block < blocks; ++block) {
        findJoints(block, joints);
    }
    Clusters rooms(places_.size());
    for (const Joint& joint : joints) {
        if (joint.line == none) {
            rooms.join(joint.from, joint.to);
        }
    }
    for (std::uint32_t place = 0; place < places_.size(); ++place) {
        places_[place].room = rooms.groupOf(place);
    }
    addShortCuts(joints);
    link(joints);
}

std::array<CellIndex, std::size_t{WayGraph::blockSide} * WayGraph::blockSide>
WayGraph::cellsOfBlock(CellIndex block) {
    const CellIndex first = block / blocksPerTile * TileMap::cellsPerTile +
                            block / 2 % 2 * (TileMap::cellsPerTile / 2) + block % 2 * blockSide;
    std::array<CellIndex, std::size_t{blockSide} * blockSide> cells{};
    for (CellIndex i = 0; i < cells.size(); ++i) {
        cells[i] = first + i / blockSide * TileMap::tileSide + i % blockSide;
    }
    return cells;
}

std::uint32_t WayGraph::lineBetween(CellIndex cell, CellIndex next) const {
    if (!grid_[cell].nearLine) {
        return none;
    }
    if (grid_[next].ground == WalkGrid::Ground::Mouth) {
        return grid_.mouths().at(next).line;
    }
    const Segment step{grid_.tiles().coordOf(cell).centre(), grid_.tiles().coordOf(next).centre()};
    for (const std::uint32_t index : site_.lineGrid.around(step.a)) {
        // A centre that lies on the door counts as being to its right.
        if (const Line& line = site_.lines[index];
            line.role == Line::Role::Door && line.spans(step.at(0.5)) &&
            (line.pastBy(step.a) > 1e-6) != (line.pastBy(step.b) > 1e-6)) {
            return index;
        }
    }
    return none;
}

void WayGraph::divide(CellIndex block) {
    const auto all = cellsOfBlock(block);
    const bool isPlain = std::ranges::all_of(all, [this](CellIndex cell) {
        return grid_[cell].zone != WalkGrid::noZone && !grid_[cell].nearLine;
    });
    std::uint8_t number = 0;
    std::vector<CellIndex> cells;
    for (const CellIndex seed : all) {
        if (grid_[seed].zone == WalkGrid::noZone || numbers_[seed] != 0) {
            continue;
        }
        ++number;
        if (isPlain) {
            cells.assign(all.begin(), all.end());
        } else {
            cells.assign(1, seed);
        }
        for (const CellIndex cell : cells) {
            numbers_[cell] = number;
        }
        for (std::size_t done = 0; !isPlain && done < cells.size(); ++done) {
            for (const CellIndex next : grid_.tiles().neighboursOf(cells[done])) {
                if (numbers_[next] == 0 && blockOf(next) == block &&
                    grid_[next].zone != WalkGrid::noZone &&
                    lineBetween(cells[done], next) == none) {
                    numbers_[next] = number;
                    cells.push_back(next);
                }
            }
        }
        addPlace(cells);
    }
}

void WayGraph::addPlace(const std::vector<CellIndex>& cells) {
    constexpr int roomyCm = 50;
    const auto withinTile = [](CellIndex cell) {
        const CellIndex row = cell / TileMap::tileSide;
        return Vec2{static_cast<double>(cell % TileMap::tileSide),
                    static_cast<double>(row % TileMap::tileSide)};
    };
    Vec2 sum;
    for (const CellIndex cell : cells) {
        sum = sum + withinTile(cell);
    }
    const Vec2 middle = sum / static_cast<double>(cells.size());
    const CellIndex best = std::ranges::min(cells, {}, [&](CellIndex cell) {
        return squaredLength(withinTile(cell) - middle) +
               4 * std::max(0, roomyCm - grid_[cell].clearanceCm);
    });
    const Vec2 centre = grid_.tiles().coordOf(best).centre();
    const std::uint32_t sheet = site_.sheetAt(centre);
    places_.push_back({best, centre - site_.sheets[sheet].offset, sheet});
}

/// Appends those that start in the block, in order.
void WayGraph::findJoints(CellIndex block, std::vector<Joint>& joints) const {
    const auto first = std::ssize(joints);
    for (const CellIndex cell : cellsOfBlock(block)) {
        const bool isAtRim =
            (cell + 1) % blockSide < 2 || (cell / TileMap::tileSide + 1) % blockSide < 2;
        if (numbers_[cell] == 0 || (!isAtRim && !grid_[cell].nearLine)) {
            continue;
        }
        const std::array<CellIndex, 4> beside = grid_.tiles().neighboursOf(cell);
        const std::array<CellIndex, 4> beyond = grid_.neighboursOf(cell);
        for (std::size_t side = 0; side < beside.size(); ++side) {
            Joint joint{placeOf(cell), placeOf(beyond[side]), none};
            if (grid_[beyond[side]].ground == WalkGrid::Ground::Threshold) {
                joint.line = grid_.thresholds().at(beyond[side]);
            } else if (joint.to == none || joint.to == joint.from) {
                continue;
            } else {
                joint.line = lineBetween(cell, beside[side]);
            }
            if (std::find(joints.begin() + first, joints.end(), joint) == joints.end()) {
                joints.push_back(joint);
            }
        }
    }
    std::sort(joints.begin() + first, joints.end());
}

/// Diagonals, so that distances are true to within 8 %.
void WayGraph::addShortCuts(std::vector<Joint>& joints) const {
    const auto from = [&joints](std::uint32_t place) {
        return std::ranges::equal_range(joints, place, {}, &Joint::from);
    };
    std::vector<Joint> cuts;
    for (const Joint& first : joints) {
        for (const Joint& second : first.line == none ? from(first.to) : from(none)) {
            if (second.line != none || second.to <= first.from) {
                continue;
            }
            const Segment way{positionOf(first.from), positionOf(second.to)};
            constexpr double longestDiagonal = 1.75 * blockSide * cellSize;
            if (way.length() < longestDiagonal && grid_.isClear(way, body::radius) &&
                std::ranges::none_of(site_.lineGrid.around(way.at(0.5)),
                                     [this](std::uint32_t line) {
                                         return site_.lines[line].role != Line::Role::Counter;
                                     })) {
                cuts.push_back({first.from, second.to, none});
                cuts.push_back({second.to, first.from, none});
            }
        }
    }
    joints.insert(joints.end(), cuts.begin(), cuts.end());
    std::ranges::sort(joints);
    joints.erase(std::ranges::unique(joints).begin(), joints.end());
}

void WayGraph::link(const std::vector<Joint>& joints) {
    std::map<std::array<std::uint32_t, 3>, std::uint32_t> gateOf;
    firstLinks_.resize(places_.size() + 1);
    for (const auto& [from, to, line] : joints) {
        Place& place = places_[from];
        const Vec2 end =
            to != none
                ? places_[to].inPlan
                : Segment{site_.lines[line].ends.a - site_.sheets[site_.lines[line].sheet].offset,
                          site_.lines[line].ends.b - site_.sheets[site_.lines[line].sheet].offset}
                      .closestTo(place.inPlan);
        Link& link = links_.emplace_back(
            Link{to, line, none, static_cast<float>(distance(place.inPlan, end) + 1e-3)});
        if (const std::uint32_t toRoom = to != none ? places_[to].room : none;
            toRoom != place.room) {
            const auto [known, isNew] =
                gateOf.try_emplace({line, place.room, toRoom}, gates_.size());
            link.gate = known->second;
            if (isNew) {
                gates_.push_back({line, place.room, toRoom});
            }
        }
        place.bordersOnExit = place.bordersOnExit || to == none;
        ++firstLinks_[from + 1];
    }
    std::partial_sum(firstLinks_.begin(), firstLinks_.end(), firstLinks_.begin());
    for (Gate& gate : gates_) {
        const Line& line = site_.lines[gate.line];
        if (const auto back =
                gateOf.find({line.isMouth() ? line.twin : gate.line, gate.toRoom, gate.fromRoom});
            back != gateOf.end()) {
            gate.reverse = back->second;
        }
    }
}

std::uint32_t WayGraph::placeAt(Vec2 position) const {
    const std::uint32_t place = placeOf(grid_.tiles().indexOf(CellCoord::containing(position)));
    return place != none ? place : placeOf(grid_.groundAt(position));
}

std::vector<CellIndex> WayGraph::cellsOf(std::uint32_t place) const {
    std::vector<CellIndex> cells;
    std::ranges::copy_if(cellsOfBlock(blockOf(places_[place].cell)), std::back_inserter(cells),
                         [&](CellIndex cell) { return placeOf(cell) == place; });
    return cells;
}

std::vector<std::uint32_t> WayGraph::placesAround(std::uint32_t place, double reach) const {
    const Box& sheet = site_.sheets[places_[place].sheet].bounds;
    const Vec2 centre = positionOf(place);
    const CellCoord low = CellCoord::containing(
        {std::max(sheet.min.x, centre.x - reach), std::max(sheet.min.y, centre.y - reach)});
    const CellCoord high = CellCoord::containing(
        {std::min(sheet.max.x, centre.x + reach), std::min(sheet.max.y, centre.y + reach)});
    std::vector<std::uint32_t> found;
    for (int y = low.y & -blockSide; y <= high.y; y += blockSide) {
        for (int x = low.x & -blockSide; x <= high.x; x += blockSide) {
            const CellIndex block = blockOf(grid_.tiles().indexOf({x, y}));
            for (std::uint32_t other = firstPlaces_[block]; other < firstPlaces_[block + 1];
                 ++other) {
                if (places_[other].sheet == places_[place].sheet &&
                    distance(places_[other].inPlan, places_[place].inPlan) <= reach) {
                    found.push_back(other);
                }
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace muster
