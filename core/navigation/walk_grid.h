#pragma once

#include "core/navigation/tile_map.h"

#include <map>

namespace muster {

/// The cells that the people of a site can reach, found by flooding out from where they start.
/// It depends on no seed.
class WalkGrid {
public:
    enum class Ground : std::uint8_t {
        /// On a wall. These cells form an unbroken band, so that nothing spreads across one.
        Blocked,
        /// Too close to a wall for a route, but people can be pushed here.
        Fringe,
        Open,
        /// On an exit, at a spot where a person fits through.
        Threshold,
        /// Just past the end of a sheet. It stands for the cell at the same spot of the next one.
        Mouth,
    };

    /// Connected open cells, numbered from 1.
    using Zone = std::uint16_t;
    static constexpr Zone noZone = 0;

    struct Cell {
        Zone zone = noZone;
        /// From the centre to the closest wall, rounded down, up to `body::awareness`.
        std::uint8_t clearanceCm = 0;
        Ground ground : 3 = Ground::Blocked;
        /// Or on a flight, or within sight of one through its mouth.
        bool nearLine : 1 = false;
        bool atMouth : 1 = false;
        bool inTraffic : 1 = false;
        /// Or on a ramp that is too steep for wheels.
        bool onSteps : 1 = false;

        [[nodiscard]] bool isOnRoutes() const { return zone != noZone && ground == Ground::Open; }
    };

    struct MouthCell {
        std::uint32_t line = 0;
        CellIndex twin = 0;
    };

    /// Throws InputError if people can reach more ground than the limit.
    WalkGrid(const Site& site, const Task& task);

    [[nodiscard]] const TileMap& tiles() const { return tiles_; }
    [[nodiscard]] const Cell& operator[](CellIndex cell) const { return cells_[cell]; }
    [[nodiscard]] double area() const {
        return static_cast<double>(cells_.size()) * cellSize * cellSize;
    }

    /// Each threshold cell, with the index of its exit in `Site::lines`.
    [[nodiscard]] const std::map<CellIndex, std::uint32_t>& thresholds() const {
        return thresholds_;
    }
    [[nodiscard]] const std::map<CellIndex, MouthCell>& mouths() const { return mouths_; }

    /// As `TileMap` gives them, but on to the next sheet at a mouth.
    [[nodiscard]] std::array<CellIndex, 4> neighboursOf(CellIndex cell) const {
        return cells_[cell].atMouth ? neighboursAtMouth(cell) : tiles_.neighboursOf(cell);
    }

    /// Whether a body fits within half a diagonal of the cell's centre. So a gap of its width is
    /// open however it lies on the grid, and one that stops its shoulders never is.
    [[nodiscard]] bool fits(const Site& site, CellIndex cell, double radius) const;
    /// Whether all of a way within one sheet is open ground with about this much room.
    [[nodiscard]] bool isClear(const Segment& way, double clearance) const;

    /// Takes in that a door within the box has opened or closed. Zones stay as they are with all
    /// doors open.
    void revise(const Site& site, const Box& area);

    /// The nearest cell with a zone to a person who stands here. It is absent if there is none.
    [[nodiscard]] CellIndex groundAt(Vec2 position) const;
    /// The zone of a person who stands here; `noZone` in a slot too narrow to walk in.
    [[nodiscard]] Zone zoneAt(Vec2 position) const { return cells_[groundAt(position)].zone; }
    /// The exits that border on a zone, as indices in `Site::lines`.
    [[nodiscard]] const std::vector<std::uint32_t>& exitsOf(Zone zone) const {
        return exits_[zone];
    }

private:
    CellIndex reach(const Site& site, CellCoord coord);
    void classify(const Site& site, CellIndex index);
    void meetLines(const Site& site, CellIndex index);
    void markSlope(const Sheet& sheet);
    [[nodiscard]] std::array<CellIndex, 4> neighboursAtMouth(CellIndex cell) const;
    template <class Visit>
    void forCellsIn(const Box& area, Visit visit);
    void flood(const Site& site, CellIndex seed, const Task& task);

    TileMap tiles_;
    std::vector<Cell> cells_;
    std::map<CellIndex, std::uint32_t> thresholds_;
    std::map<CellIndex, MouthCell> mouths_;
    std::vector<std::vector<std::uint32_t>> exits_;
};

} // namespace muster
