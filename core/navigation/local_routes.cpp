#include "core/navigation/local_routes.h"

namespace muster {

Vec2 LocalRoute::directionAt(CellIndex cell) const {
    const auto found = std::ranges::find(numbers_, cell / TileMap::cellsPerTile);
    if (found == numbers_.end()) {
        return {};
    }
    const auto [east, north] =
        tiles_[static_cast<std::size_t>(found - numbers_.begin())][cell % TileMap::cellsPerTile];
    return RouteCell{east, north}.direction();
}

LocalRoute LocalRoutes::march(std::uint32_t place) {
    constexpr double reach = 6;
    if (!march_) {
        march_.emplace(Terrain{site_, grid_, clearAir_}, Gait{false, Gait::Steps::Disregards});
    }
    for (const CellIndex cell : graph_.cellsOf(place)) {
        march_->startAt(cell, 0, {.east = 1});
    }
    march_->march({}, reach);

    LocalRoute route;
    const auto put = [&route](CellIndex cell, const RouteCell& way) {
        const auto tile = static_cast<std::size_t>(
            std::ranges::find(route.numbers_, cell / TileMap::cellsPerTile) -
            route.numbers_.begin());
        if (tile == route.numbers_.size()) {
            route.numbers_.push_back(cell / TileMap::cellsPerTile);
            route.tiles_.emplace_back();
        }
        route.tiles_[tile][cell % TileMap::cellsPerTile] = {way.east, way.north};
    };
    for (const CellIndex cell : march_->settled()) {
        if (graph_.placeOf(cell) != place) {
            put(cell, march_->routes()[cell]);
        }
    }
    march_->clear();
    return route;
}

} // namespace muster
