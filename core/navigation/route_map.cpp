#include "core/navigation/route_map.h"

#include "core/navigation/fast_march.h"

namespace muster {
namespace {

using Ground = WalkGrid::Ground;

static_assert(sizeof(RouteCell) == 4 && limits::exits <= RouteCell::refuge);

/// Leads the cells beside the routed ones back to them. The fringe takes no part in the march,
/// or it would carry routes through gaps that nobody fits.
void extendByOneCell(const WalkGrid& grid, RouteMap& routes) {
    std::vector<std::pair<CellIndex, RouteCell>> added;
    for (CellIndex cell = TileMap::cellsPerTile; cell < routes.size(); ++cell) {
        if (routes[cell].leadsOut() || grid[cell].ground == Ground::Blocked ||
            grid[cell].ground == Ground::Mouth) {
            continue;
        }
        RouteCell route;
        Vec2 onwards;
        Vec2 inwards;
        const std::array<CellIndex, 4> neighbours = grid.neighboursOf(cell);
        for (std::size_t side = 0; side < neighbours.size(); ++side) {
            if (const RouteCell& next = routes[neighbours[side]]; next.leadsOut()) {
                const Vec2 towards{static_cast<double>(TileMap::sides[side].x),
                                   static_cast<double>(TileMap::sides[side].y)};
                onwards = onwards + (next.atExit != 0 ? towards : unit(next.direction()));
                inwards = inwards + towards;
                route.exit = next.exit;
            }
        }
        route.point(unit(onwards) + unit(inwards) * 0.6);
        if (route.leadsOut()) {
            added.emplace_back(cell, route);
        }
    }
    for (const auto& [cell, route] : added) {
        routes[cell] = route;
    }
}

void startAtExits(FastMarch& march, const Terrain& terrain, std::optional<std::uint32_t> exitLine) {
    const std::vector<std::uint32_t> exits = exitLinesOf(terrain.site);
    for (const auto& [cell, line] : terrain.grid.thresholds()) {
        if (const Segment& ends = terrain.site.lines[line].ends; exitLine.value_or(line) == line) {
            RouteCell route{.atExit = 1};
            route.exit =
                static_cast<std::uint16_t>(std::ranges::lower_bound(exits, line) - exits.begin());
            route.point(leftOf(ends.direction()));
            march.startAt(cell, ends.distanceTo(terrain.grid.tiles().coordOf(cell).centre()),
                          route);
        }
    }
}

/// The nearer to a refuge's middle, the better, so that the first to come leave room at its edge.
void startAtRefuges(FastMarch& march, const Terrain& terrain) {
    for (const RefugeArea& refuge : terrain.site.refuges) {
        const Vec2 middle = Box::around(refuge.outline).centre();
        for (const CellSpan& span : refuge.cells) {
            for (CellCoord at{span.first, span.row}; at.x <= span.last; ++at.x) {
                if (const CellIndex cell = terrain.grid.tiles().indexOf(at);
                    terrain.grid[cell].zone != WalkGrid::noZone) {
                    RouteCell route{.exit = RouteCell::refuge};
                    route.point(middle - at.centre() + Vec2{1e-3, 0});
                    march.startAt(cell, distance(middle, at.centre()) / 2, route);
                }
            }
        }
    }
}

/// Someone whose centre is short of a mouth may stand in a cell whose centre is past it.
void fillMouths(const Terrain& terrain, RouteMap& routes) {
    for (const auto& [cell, mouth] : terrain.grid.mouths()) {
        routes[cell] = routes[mouth.twin];
        if (routes[cell].atExit != 0) {
            routes[cell].atExit = 0;
            routes[cell].point(leftOf(terrain.site.lines[mouth.line].ends.direction()));
        }
    }
}

} // namespace

std::vector<std::uint32_t> exitLinesOf(const Site& site) {
    std::vector<std::uint32_t> exits;
    for (std::uint32_t line = 0; line < site.lines.size(); ++line) {
        if (site.lines[line].isExit()) {
            exits.push_back(line);
        }
    }
    return exits;
}

RouteMap findRoutes(const Terrain& terrain, std::optional<std::uint32_t> exitLine, const Gait& gait,
                    const Task& task) {
    const WalkGrid& grid = terrain.grid;
    FastMarch march(terrain, gait);
    startAtExits(march, terrain, exitLine);
    march.march(task);
    if (exitLine &&
        (gait.isRestricted() || std::ranges::any_of(terrain.site.lines, &Line::isShut))) {
        startAtExits(march, terrain, std::nullopt);
        march.march(task);
    }
    if (gait.steps == Gait::Steps::Cannot) {
        startAtRefuges(march, terrain);
        march.march(task);
    }
    RouteMap routes = std::move(march.routes());
    const int fringe = gait.radius > 0 ? static_cast<int>(gait.radius / cellSize) + 2 : 2;
    for (int i = 0; i < fringe; ++i) {
        extendByOneCell(grid, routes);
    }
    fillMouths(terrain, routes);
    constexpr int halfDiagonalCm = 8;
    for (CellIndex cell = 0; cell < routes.size(); ++cell) {
        routes[cell].clearanceDm =
            static_cast<std::uint16_t>(std::max(0, grid[cell].clearanceCm - halfDiagonalCm) / 10);
        routes[cell].nearLine = grid[cell].nearLine ? 1 : 0;
    }
    return routes;
}

std::vector<float> distancesToExits(const Site& site, const WalkGrid& grid, const Task& task) {
    const SmokeField clearAir;
    const Terrain terrain{site, grid, clearAir};
    FastMarch march(terrain, {false, Gait::Steps::Disregards}, FastMarch::Walls::Disregarded);
    startAtExits(march, terrain, std::nullopt);
    march.march(task);
    std::vector<float> metres(grid.tiles().cellCount());
    for (CellIndex cell = 0; cell < metres.size(); ++cell) {
        metres[cell] = static_cast<float>(march.metresFrom(cell));
    }
    return metres;
}

} // namespace muster
