#pragma once

#include "core/navigation/fast_march.h"
#include "core/navigation/way_graph.h"

#include <memory>
#include <unordered_map>

namespace muster {

/// The shortest ways to one place from a few metres round it.
class LocalRoute {
public:
    /// Zero out of reach, and in the place itself.
    [[nodiscard]] Vec2 directionAt(CellIndex cell) const;

private:
    friend class LocalRoutes;

    using Tile = std::array<std::array<std::int8_t, 2>, TileMap::cellsPerTile>;

    std::vector<CellIndex> numbers_;
    std::vector<Tile> tiles_;
};

/// Works out each local route when it is first asked for, and keeps many at hand.
class LocalRoutes {
public:
    LocalRoutes(const Site& site, const WalkGrid& grid, const WayGraph& graph)
        : site_(site), grid_(grid), graph_(graph) {}

    std::shared_ptr<const LocalRoute> towards(std::uint32_t place);
    /// After a door has opened or closed.
    void forget() { known_.clear(); }

private:
    const Site& site_;
    const WalkGrid& grid_;
    const WayGraph& graph_;
    /// Tolls would shorten their reach, and the graph heeds them already.
    SmokeField clearAir_;
    std::optional<FastMarch> march_;
    std::unordered_map<std::uint32_t, std::shared_ptr<const LocalRoute>> known_;
};

} // namespace muster
