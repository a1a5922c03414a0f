#include "core/routing/nav_mesh.h"

#include "core/model/basics/body.h"
#include "core/routing/portals.h"

namespace muster::routing {
namespace {

/// No edge has moved farther than this in rounding.
constexpr double snapping = 2 * Triangulation::resolution;

void addInPieces(std::vector<Segment>& to, const Segment& segment, double longest) {
    const int pieces = static_cast<int>(segment.length() / longest) + 1;
    for (int i = 0; i < pieces; ++i) {
        to.push_back({i == 0 ? segment.a : segment.at(static_cast<double>(i) / pieces),
                      i + 1 == pieces ? segment.b : segment.at((i + 1.0) / pieces)});
    }
}

/// The walls, and those parts of doors, exits and transitions that are too narrow to pass.
std::vector<Segment> barriersOf(const Site& site) {
    std::vector<Segment> barriers = site.barriers;
    for (const Line& line : site.lines) {
        Vec2 done = line.ends.a;
        const auto closeUpTo = [&](Vec2 end) {
            if (line.role != Line::Role::Counter && distance(done, end) > 1e-9) {
                barriers.push_back({done, end});
            }
        };
        for (const Segment& passage : line.passages) {
            closeUpTo(passage.a);
            done = passage.b;
        }
        closeUpTo(line.ends.b);
    }
    return barriers;
}

std::vector<Segment> constraintsOf(const NavMesh& mesh, const std::vector<Segment>& barriers) {
    // Long walls would make slivers; and routes cross each piece of an area's edge in its middle.
    constexpr double longestWall = 8.1, longestEdgeOfArea = 2.1;
    std::vector<Segment> segments;
    for (const Segment& barrier : barriers) {
        addInPieces(segments, barrier, longestWall);
    }
    std::ranges::transform(mesh.bottlenecks, std::back_inserter(segments), &Bottleneck::ends);
    for (const CostArea& area : mesh.areas) {
        for (const PolygonWithHoles& part : area.parts) {
            for (std::size_t ring = 0; ring <= part.holes.size(); ++ring) {
                for (const Segment& edge :
                     polygonEdges(ring == 0 ? part.outline : part.holes[ring - 1])) {
                    addInPieces(segments, edge, longestEdgeOfArea);
                }
            }
        }
    }
    return segments;
}

bool liesAlong(const Segment& side, const Segment& segment) {
    return segment.distanceTo(side.a) <= snapping && segment.distanceTo(side.b) <= snapping;
}

/// By side: its bottleneck, `NavMesh::wall`, or `none`.
std::vector<std::uint32_t> whatSidesLieOn(const NavMesh& mesh, const Site& site,
                                          std::vector<Segment> barriers) {
    std::vector<Segment> ends(mesh.bottlenecks.size());
    std::ranges::transform(mesh.bottlenecks, ends.begin(), &Bottleneck::ends);
    const SegmentGrid walls(std::move(barriers), snapping), gates(std::move(ends), snapping);
    const auto roleOf = [&](std::uint32_t bottleneck) {
        const std::uint32_t line = mesh.bottlenecks[bottleneck].line();
        return line != none ? site.lines[line].role : Line::Role::Counter;
    };
    std::vector<std::uint32_t> tags(mesh.triangles.sideCount(), none);
    for (std::uint32_t side = 0; side < tags.size(); ++side) {
        if (!mesh.triangles.isConstrained(side)) {
            continue;
        }
        const Segment edge = mesh.triangles.segmentOf(side);
        for (const std::uint32_t gate : gates.around(edge.at(0.5))) {
            if (liesAlong(edge, gates[gate]) &&
                (tags[side] == none || roleOf(gate) > roleOf(tags[side]))) {
                tags[side] = gate;
            }
        }
        if (mesh.triangles.twinOf(side) == none ||
            std::ranges::any_of(walls.around(edge.at(0.5)),
                                [&](std::uint32_t wall) { return liesAlong(edge, walls[wall]); })) {
            tags[side] = NavMesh::wall;
        }
    }
    return tags;
}

void findRegions(NavMesh& mesh, const Site& site, const std::vector<std::uint32_t>& tags) {
    mesh.cells.resize(mesh.triangles.size());
    for (std::uint32_t seed = 0; seed < mesh.cells.size(); ++seed) {
        if (mesh.cells[seed].region != none) {
            continue;
        }
        const auto number = static_cast<std::uint32_t>(mesh.regions.size());
        Region& region =
            mesh.regions.emplace_back(Region{site.surfaceAt(mesh.triangles.centreOf(seed))});
        mesh.cells[seed] = {number, region.cellCount++};
        for (std::vector pending{seed}; !pending.empty();) {
            const std::uint32_t cell = pending.back();
            pending.pop_back();
            const Surface& surface = site.surfaces[region.surface];
            for (std::uint32_t side = 3 * cell; side < 3 * cell + 3; ++side) {
                region.isOutdoors =
                    region.isOutdoors ||
                    (surface.level == 0 && !surface.slope &&
                     !surface.bounds.grown(-0.01).contains(mesh.triangles.segmentOf(side).a));
                if (const std::uint32_t next = mesh.triangles.twinOf(side) / 3;
                    tags[side] == none && mesh.cells[next].region == none) {
                    mesh.cells[next] = {number, region.cellCount++};
                    pending.push_back(next);
                }
            }
        }
    }
}

void findAreaTypes(NavMesh& mesh, const Task& task) {
    mesh.areaTypes.resize(1);
    for (std::uint32_t area = 0; area < mesh.areas.size(); ++area) {
        std::map<std::uint32_t, std::uint32_t> successors;
        for (const PolygonWithHoles& part : mesh.areas[area].parts) {
            task.throwIfCancelled();
            const Box bounds = Box::around(part.outline);
            const auto shape = muster::Region::of(part);
            for (std::uint32_t cell = 0; cell < mesh.cells.size(); ++cell) {
                if (const Vec2 centre = mesh.triangles.centreOf(cell);
                    bounds.contains(centre) && shape.contains(centre)) {
                    std::uint32_t& areaType = mesh.cells[cell].areaType;
                    const auto [next, isNew] =
                        successors.try_emplace(areaType, mesh.areaTypes.size());
                    if (isNew) {
                        mesh.areaTypes.push_back(std::vector(mesh.areaTypes[areaType]));
                        mesh.areaTypes.back().push_back(area);
                    }
                    areaType = next->second;
                }
            }
        }
    }
    for (const Cell& cell : mesh.cells) {
        std::vector<std::uint32_t>& areaTypes = mesh.regions[cell.region].areaTypes;
        if (const auto place = std::ranges::lower_bound(areaTypes, cell.areaType);
            place == areaTypes.end() || *place != cell.areaType) {
            areaTypes.insert(place, cell.areaType);
        }
    }
}

void findCorners(NavMesh& mesh, const Site& site) {
    const Triangulation& triangles = mesh.triangles;
    constexpr float ample = 10;
    mesh.roomAtVertex.assign(triangles.vertices().size(), 0);
    for (std::uint32_t side = 0; side < triangles.sideCount(); ++side) {
        const std::uint32_t portal = mesh.portalOfSide[side];
        for (const std::uint32_t end : {side, Triangulation::next(side)}) {
            const Vec2 vertex = triangles.segmentOf(end).a;
            if (portal == NavMesh::wall ||
                (portal != none && (vertex == mesh.portals[portal].ends.a ||
                                    vertex == mesh.portals[portal].ends.b))) {
                mesh.roomAtVertex[triangles.startOf(end)] = ample;
            }
        }
    }
    for (std::uint32_t side = 0; side < triangles.sideCount(); ++side) {
        float& room = mesh.roomAtVertex[triangles.startOf(side)];
        const Segment edge = triangles.segmentOf(side);
        // An edge that runs along a wall, as that of a sliver does, spans no gap.
        if (mesh.portalOfSide[side] != NavMesh::wall &&
            mesh.roomAtVertex[triangles.startOf(Triangulation::next(side))] > 0 &&
            edge.length() / 2 < room &&
            site.walls.clearanceAt(edge.at(0.5)) > std::min(edge.length() / 4, body::wallRadius)) {
            room = static_cast<float>(edge.length() / 2);
        }
    }
}

void findReachable(NavMesh& mesh, const Site& site) {
    std::vector<std::uint32_t> pending;
    const auto reach = [&](std::uint32_t region) {
        if (region != none && !std::exchange(mesh.regions[region].isReachable, true)) {
            pending.push_back(region);
        }
    };
    for (const StartArea& start : site.starts) {
        for (const CellSpan& cells : start.cells) {
            const Segment span = cells.middleLine(cellSize);
            const std::uint32_t end = mesh.triangles.walk(
                mesh.triangles.locate(span.a), span,
                [&](std::uint32_t side, double) { reach(mesh.cells[side / 3].region); });
            reach(mesh.cells[end].region);
        }
    }
    while (!pending.empty()) {
        const Region& region = mesh.regions[pending.back()];
        pending.pop_back();
        for (const std::uint32_t portal : region.portals()) {
            reach(mesh.portals[portal].to);
        }
    }
}

} // namespace

NavMesh NavMesh::of(const Site& site, const Scenario& scenario, std::vector<CostArea> areas,
                    const Task& task) {
    NavMesh mesh;
    if (site.starts.empty()) {
        return mesh;
    }
    mesh.areas = std::move(areas);
    mesh.bottlenecks = bottlenecksOf(site);
    std::vector<Segment> barriers = barriersOf(site);
    constexpr double margin = 5;
    mesh.triangles = {site.bounds.grown(margin), constraintsOf(mesh, barriers)};
    task.throwIfCancelled();
    std::vector<std::uint32_t> tags = whatSidesLieOn(mesh, site, std::move(barriers));
    findRegions(mesh, site, tags);
    findAreaTypes(mesh, task);
    addPortals(mesh, std::move(tags), site, scenario);
    findCorners(mesh, site);
    findReachable(mesh, site);
    return mesh;
}

} // namespace muster::routing
