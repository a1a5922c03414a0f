#pragma once

#include "core/navigation/fast_march.h"
#include "core/navigation/place_memo.h"
#include "core/navigation/way_graph.h"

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
    /// `shared` serves until a door changes.
    LocalRoutes(const Site& site, const WalkGrid& grid, const WayGraph& graph,
                PlaceMemo<LocalRoute>* shared = nullptr)
        : site_(site), grid_(grid), graph_(graph),
          known_(shared != nullptr ? shared : &own_.emplace()) {}

    std::shared_ptr<const LocalRoute> towards(std::uint32_t place) {
        return known_->at(place, [&] { return march(place); });
    }
    /// After a door has opened or closed.
    void forget() { known_ = &own_.emplace(); }

private:
    LocalRoute march(std::uint32_t place);

    const Site& site_;
    const WalkGrid& grid_;
    const WayGraph& graph_;
    /// Tolls would shorten their reach, and the graph heeds them already.
    SmokeField clearAir_;
    std::optional<FastMarch> march_;
    std::optional<PlaceMemo<LocalRoute>> own_;
    PlaceMemo<LocalRoute>* known_;
};

} // namespace muster
