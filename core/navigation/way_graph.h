#pragma once

#include "core/navigation/walk_grid.h"

#include <span>

namespace muster {

/// The walkable ground in pieces of at most 1.6 m across, and how they join. It is small enough
/// for each person to search. It is built with every door open.
class WayGraph {
public:
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    struct Place {
        /// A cell in its middle, and that cell's centre in plan.
        CellIndex cell = 0;
        Vec2 inPlan;
        std::uint32_t sheet = 0;
        /// Places that join without a door or a mouth between them share one.
        std::uint32_t room = 0;
        bool bordersOnExit = false;
    };

    /// A way out of a room, in one direction: a door, a mouth or an exit.
    struct Gate {
        std::uint32_t line = 0;
        std::uint32_t fromRoom = 0;
        /// `none` for an exit, as is `reverse`.
        std::uint32_t toRoom = none;
        std::uint32_t reverse = none;
    };

    struct Link {
        /// `none` over an exit.
        std::uint32_t to = none;
        /// What it crosses, if anything. A door that can be walked round is no gate.
        std::uint32_t line = none;
        std::uint32_t gate = none;
        float metres = 0;
    };

    WayGraph(const Site& site, const WalkGrid& grid, const Task& task);
    /// A copy, for copies of the site and the grid that it was built on.
    WayGraph(const WayGraph& other, const Site& site, const WalkGrid& grid);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] const std::vector<Gate>& gates() const { return gates_; }
    [[nodiscard]] std::span<const Link> linksOf(std::uint32_t place) const {
        return std::span(links_).subspan(firstLinks_[place],
                                         firstLinks_[place + 1] - firstLinks_[place]);
    }
    [[nodiscard]] bool isShut(const Link& link) const {
        return link.line != none && site_.lines[link.line].isShut;
    }
    [[nodiscard]] Vec2 positionOf(std::uint32_t place) const {
        return places_[place].inPlan + site_.sheets[places_[place].sheet].offset;
    }

    [[nodiscard]] std::uint32_t placeOf(CellIndex cell) const {
        return numbers_[cell] == 0 ? none : firstPlaces_[blockOf(cell)] + numbers_[cell] - 1;
    }
    /// That of someone who stands here; `none` in a nook with no ground beside it.
    [[nodiscard]] std::uint32_t placeAt(Vec2 position) const;
    [[nodiscard]] std::vector<CellIndex> cellsOf(std::uint32_t place) const;
    /// Those on a place's sheet that lie within reach of it, ascending.
    [[nodiscard]] std::vector<std::uint32_t> placesAround(std::uint32_t place, double reach) const;

private:
    static constexpr int blockSide = TileMap::tileSide / 2;
    static constexpr CellIndex blocksPerTile = 4;

    struct Joint {
        std::uint32_t from, to, line;
        auto operator<=>(const Joint&) const = default;
    };

    static CellIndex blockOf(CellIndex cell) {
        return cell / TileMap::cellsPerTile * blocksPerTile +
               cell / (TileMap::cellsPerTile / 2) % 2 * 2 + cell / blockSide % 2;
    }
    static std::array<CellIndex, std::size_t{blockSide} * blockSide> cellsOfBlock(CellIndex block);

    /// The door, mouth or exit between two neighbouring cells.
    [[nodiscard]] std::uint32_t lineBetween(CellIndex cell, CellIndex next) const;
    void divide(CellIndex block);
    void addPlace(const std::vector<CellIndex>& cells);
    void findJoints(CellIndex block, std::vector<Joint>& joints) const;
    void addShortCuts(std::vector<Joint>& joints) const;
    void link(const std::vector<Joint>& joints);

    const Site& site_;
    const WalkGrid& grid_;
    /// By cell: which of its block's places it belongs to, from 1.
    std::vector<std::uint8_t> numbers_;
    /// By block, and then one more.
    std::vector<std::uint32_t> firstPlaces_;
    std::vector<Place> places_;
    std::vector<Gate> gates_;
    std::vector<Link> links_;
    std::vector<std::uint32_t> firstLinks_;
};

} // namespace muster
