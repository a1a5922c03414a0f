#pragma once

#include "core/navigation/smoke_field.h"

namespace muster {

/// All that a step needs to know of a cell, in one word.
struct RouteCell {
    static constexpr float directionScale = 127;
    /// Stands in `exit` where the route ends in a refuge.
    static constexpr std::uint16_t refuge = 1023;

    /// The direction of the quickest way out; zero where there is none.
    std::int8_t east = 0;
    std::int8_t north = 0;
    /// From anywhere in the cell, no wall is closer than this many decimetres.
    std::uint16_t clearanceDm : 4 = 0;
    std::uint16_t nearLine : 1 = 0;
    /// On the exit: walk straight over it.
    std::uint16_t atExit : 1 = 0;
    /// Where the route ends, counting the site's exits in order.
    std::uint16_t exit : 10 = 0;

    [[nodiscard]] bool leadsOut() const { return east != 0 || north != 0; }
    [[nodiscard]] Vec2 direction() const {
        return Vec2{static_cast<double>(east), static_cast<double>(north)} / directionScale;
    }

    void point(Vec2 way) {
        const Vec2 scaled = unit(way) * directionScale;
        east = static_cast<std::int8_t>(scaled.x + std::copysign(0.5, scaled.x));
        north = static_cast<std::int8_t>(scaled.y + std::copysign(0.5, scaled.y));
    }
};

/// By `CellIndex`.
using RouteMap = std::vector<RouteCell>;

/// What sets some people's routes apart from others'.
struct Gait {
    enum class Steps : std::uint8_t { Takes, Avoids, Cannot, Disregards };

    bool shunsTraffic = true;
    Steps steps = Steps::Takes;
    /// Zero for those who go wherever an adult does.
    double radius = 0;

    /// They cannot go everywhere that the grid has ground.
    [[nodiscard]] bool isRestricted() const { return steps == Steps::Cannot || radius > 0; }
    bool operator==(const Gait&) const = default;
};

/// The ground as it is at one moment.
struct Terrain {
    const Site& site;
    const WalkGrid& grid;
    const SmokeField& smoke;

    /// What a metre costs in a cell beyond its length, in metres.
    [[nodiscard]] float tollAt(CellIndex index, const Gait& gait) const {
        // People go this far out of their way to spare a metre among vehicles.
        constexpr float ofTraffic = 15;
        // A metre of stair in plan takes about as long as two on the level.
        constexpr float ofSteps = 1;
        constexpr float ofShunnedSteps = 100;
        const WalkGrid::Cell& cell = grid[index];
        return smoke.tollAt(index) + (cell.inTraffic && gait.shunsTraffic ? ofTraffic : 0) +
               (!cell.onSteps || gait.steps == Gait::Steps::Disregards ? 0
                : gait.steps == Gait::Steps::Takes                     ? ofSteps
                                                                       : ofShunnedSteps);
    }
};

/// The indices in `Site::lines` of the exits, which `RouteCell::exit` counts.
std::vector<std::uint32_t> exitLinesOf(const Site& site);

/// The quickest routes to one of `Site::lines`, or else to any exit. Routes to one exit never lead
/// over another. Where a shut door or the gait cuts it off, they lead to any exit; and for those
/// who cannot take steps, where none is in reach, to a refuge.
RouteMap findRoutes(const Terrain& terrain, std::optional<std::uint32_t> exitLine, const Gait& gait,
                    const Task& task);

/// By `CellIndex`: the shortest walk to any exit, in plan. Infinite where there is none, and too
/// near a wall to walk.
std::vector<float> distancesToExits(const Site& site, const WalkGrid& grid, const Task& task);

} // namespace muster
