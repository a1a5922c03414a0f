#pragma once

#include "core/geometry/triangulation.h"
#include "core/routing/bottlenecks.h"

#include <ranges>

namespace muster::routing {

/// Ground that some people would rather not walk on.
struct CostArea {
    enum class Kind : std::uint8_t { Smoke, Traffic, Body };

    Kind kind = Kind::Smoke;
    /// On the plane of surfaces.
    std::vector<PolygonWithHoles> parts{};
    /// Of smoke: which of the run's smoke areas.
    std::uint32_t smokeArea = 0;
    std::uint32_t surface = 0;
};

/// One way through a bottleneck.
struct Portal {
    std::uint32_t bottleneck = 0;
    /// Regions. Beyond an exit there is none.
    std::uint32_t from = 0, to = none;
    /// The way back; `none` for an exit.
    std::uint32_t reverse = none;
    /// From the right to the left of someone who passes, and the sides of cells between them.
    Segment ends{};
    std::vector<std::uint32_t> sides{};
    /// 0 or 1: which way it passes its bottleneck.
    std::uint32_t direction = 0;
    std::uint32_t firstNode = 0, endNode = 0;

    [[nodiscard]] bool isExit() const { return to == none; }
    [[nodiscard]] auto nodes() const { return std::views::iota(firstNode, endNode); }
    /// The unit vector straight through it.
    [[nodiscard]] Vec2 normal() const { return leftOf(ends.direction()) * -1; }
};

/// A point at which routes are taken to pass a portal. A wide one has several.
struct Node {
    Vec2 position;
    std::uint32_t portal = 0;
    std::uint32_t cell = 0;
    /// The same point of the way back.
    std::uint32_t twin = none;
};

/// Ground that can be crossed without passing a portal. Its portals, and their nodes, are numbered
/// in a row.
struct Region {
    std::uint32_t surface = 0;
    std::uint32_t cellCount = 0;
    std::uint32_t firstPortal = 0, endPortal = 0;
    std::uint32_t firstNode = 0, endNode = 0;
    /// Those of its cells, ascending.
    std::vector<std::uint32_t> areaTypes{};
    /// With every door open, someone could walk here from where people start.
    bool isReachable = false;
    /// It touches the edge of the ground that a level without a floor is given.
    bool isOutdoors = false;

    [[nodiscard]] auto portals() const { return std::views::iota(firstPortal, endPortal); }
    [[nodiscard]] auto nodes() const { return std::views::iota(firstNode, endNode); }
};

/// A triangle of the mesh.
struct Cell {
    std::uint32_t region = none;
    std::uint32_t indexInRegion = 0;
    std::uint32_t areaType = 0;
};

/// A site cut into regions, which portals join. It is exact, so it does not depend on how the plan
/// is turned, and its size follows the plan's detail and not its area. Every door is open in it.
struct NavMesh {
    /// Stands in `portalOfSide` where nobody can pass.
    static constexpr std::uint32_t wall = none - 1;

    Triangulation triangles;
    std::vector<Cell> cells;
    /// By side: the portal that leaving by it passes, `wall`, or `none` within a region.
    std::vector<std::uint32_t> portalOfSide;
    /// By vertex: half the narrowest gap beside it. It is 0 for one that is no corner of a wall or
    /// a portal.
    std::vector<float> roomAtVertex;
    std::vector<Region> regions;
    std::vector<Portal> portals;
    std::vector<Node> nodes;
    /// By region: the nodes of the portals that lead into it.
    std::vector<std::vector<std::uint32_t>> entriesOf;
    std::vector<Bottleneck> bottlenecks;
    std::vector<CostArea> areas;
    /// Each is a set of areas that some cells lie in. The first is empty.
    std::vector<std::vector<std::uint32_t>> areaTypes;

    /// It is empty for a scenario without people.
    static NavMesh of(const Site& site, const Scenario& scenario, std::vector<CostArea> areas,
                      const Task& task);

    [[nodiscard]] std::uint32_t regionAt(Vec2 point) const {
        return cells[triangles.locate(point)].region;
    }
    [[nodiscard]] const Portal& portalOf(std::uint32_t node) const {
        return portals[nodes[node].portal];
    }
    [[nodiscard]] const Bottleneck& bottleneckOf(const Portal& portal) const {
        return bottlenecks[portal.bottleneck];
    }
    /// It is an end of a flight.
    [[nodiscard]] bool changesSurface(const Portal& portal) const {
        return !portal.isExit() && regions[portal.from].surface != regions[portal.to].surface;
    }
};

} // namespace muster::routing
