#pragma once

#include "core/analysis/maps/heat_map.h"
#include "core/analysis/maps/tile_map.h"
#include "core/systems/crowd/frame_reader.h"

#include <bitset>

namespace muster {

/// Measures the density at each spot as the people near it over the floor near it. Only what is in
/// sight counts, so a corridor reads true, and no crowd shows through a wall. One thread at a time
/// may use it.
class DensityGauge {
public:
    static constexpr double cellWidth = 0.25;

    DensityGauge(const Scenario& scenario, const Task& task);

    /// Returns the cells that have anyone near. It adds cells as it meets new ground.
    const std::vector<CellIndex>& measure(std::span<const PersonState> people);
    /// As last measured.
    [[nodiscard]] float densityAt(CellIndex cell) const {
        return cells_[cell].people / cells_[cell].floor;
    }
    [[nodiscard]] std::size_t cellCount() const { return cells_.size(); }
    /// Those within half a metre or so of someone who has been measured.
    void forCellsBeside(const PersonState& person, const std::function<void(CellIndex)>& visit);

    /// The level of a cell, and its centre in the scenario's coordinates.
    [[nodiscard]] std::pair<int, Vec2> placeOf(CellIndex cell) const;
    [[nodiscard]] HeatMap mapOf(std::span<const CellIndex> cells,
                                const std::function<float(CellIndex)>& valueAt) const;

private:
    static constexpr int reach = 5;
    static constexpr std::size_t mostNeighbours = 128;

    struct Neighbour {
        CellCoord offset;
        float weight = 0;
    };
    struct Cell {
        /// By neighbour.
        std::bitset<mostNeighbours> inSight;
        /// Weighted, in m². It is 0 until the cell has been surveyed.
        float floor = 0;
        float people = 0;
        bool isByAWall = false;
    };

    CellIndex reachCell(CellCoord coord);
    CellIndex surveyed(CellCoord coord);
    CellCoord coordOf(const PersonState& person);

    Site site_;
    SegmentGrid walls_;
    /// Its cells stand for ours, which are wider.
    TileMap tiles_;
    std::map<int, Vec2> offsets_ = site_.levelOffsets();
    /// The nearest first.
    std::vector<Neighbour> neighbours_;
    std::vector<Cell> cells_;
    std::vector<CellIndex> touched_;
};

} // namespace muster
