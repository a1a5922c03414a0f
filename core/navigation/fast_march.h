#pragma once

#include "core/navigation/route_map.h"

#include <queue>

namespace muster {

/// Solves the eikonal equation outwards from the cells that it is started at. Times are in cells.
class FastMarch {
public:
    /// Whether ground near a wall costs more than its length.
    enum class Walls : std::uint8_t { Shunned, Disregarded };

    FastMarch(const Terrain& terrain, const Gait& gait, Walls walls = Walls::Shunned);

    /// Does nothing if the cell has a route already, or has no room for the gait.
    void startAt(CellIndex cell, double metres, const RouteCell& route);
    /// Gives a route to each cell within this many metres, tolls included, that has none yet.
    void march(const Task& task, double reach = Box::far);

    [[nodiscard]] RouteMap& routes() { return routes_; }
    /// With the tolls; infinite where there is no route.
    [[nodiscard]] double metresFrom(CellIndex cell) const { return settledTime(cell) * cellSize; }
    /// The cells that a march of limited reach has given a route.
    [[nodiscard]] const std::vector<CellIndex>& settled() const { return settled_; }
    /// Undoes a march of limited reach, in a time that depends only on its size.
    void clear();

private:
    static constexpr float unreached = std::numeric_limits<float>::infinity();

    [[nodiscard]] float settledTime(CellIndex cell) const {
        return routes_[cell].leadsOut() ? times_[cell] : unreached;
    }
    [[nodiscard]] bool hasRoomAt(CellIndex cell) const;
    void settle(CellIndex cell);
    void updateAround(CellIndex settled);

    Terrain terrain_;
    const WalkGrid& grid_;
    Gait gait_;
    RouteMap routes_;
    std::vector<float> times_;
    std::array<float, 256> costs_{};
    std::vector<CellIndex> sources_, settled_;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> front_;
};

} // namespace muster
