#include "core/import/line_cells.h"

#include "core/geometry/box_grid.h"
#include "core/geometry/clusters.h"
#include "core/geometry/polygon.h"
#include "core/import/line_index.h"
#include "core/model/basics/limits.h"

namespace muster {
namespace {

constexpr double touching = 0.002;
using Index = std::uint32_t;

/// The lines, cut where they meet.
struct Graph {
    Points nodes;
    /// By node: those that an edge leads to, anticlockwise.
    std::vector<std::vector<Index>> around;
    /// By node: more than two edges meet there, dead ends included.
    std::vector<bool> isFork;

    static Graph of(const std::vector<Segment>& lines, const Task& task);

    /// What leads nowhere encloses nothing.
    void dropDeadEnds() {
        for (Index start = 0; start < around.size(); ++start) {
            for (Index node = start; around[node].size() == 1;) {
                const Index next = around[node].front();
                around[node].clear();
                std::erase(around[next], node);
                node = next;
            }
        }
    }
};

/// A place where a line meets another.
struct Stop {
    Index line = 0;
    double along = 0;
    Index node = 0;

    auto operator<=>(const Stop&) const = default;
};

std::vector<Stop> stopsOn(const std::vector<Segment>& lines, Points& nodes, const Task& task) {
    const LineIndex index(lines, touching, task);
    std::vector<Stop> stops;
    for (Index own = 0; own < lines.size(); ++own) {
        for (const Index other : index.beside(lines[own])) {
            const auto meetAt = [&](Vec2 point) {
                for (const Index line : {own, other}) {
                    stops.push_back(
                        {line, distance(lines[line].a, point), static_cast<Index>(nodes.size())});
                }
                nodes.push_back(point);
            };
            if (other <= own) {
                continue;
            }
            const std::size_t before = nodes.size();
            for (const auto& [end, line] : {std::pair(lines[own].a, other),
                                            {lines[own].b, other},
                                            {lines[other].a, own},
                                            {lines[other].b, own}}) {
                if (squaredLength(lines[line].closestTo(end) - end) < touching * touching) {
                    meetAt(end);
                }
            }
            if (const auto share = lines[own].metBy(lines[other]);
                share && nodes.size() == before) {
                meetAt(lines[other].at(*share));
            }
        }
        if (nodes.size() > limits::drawingPoints) {
            throw InputError(Text::tr("its lines cross too often to be walls. Make layers of "
                                      "hatching or details a backdrop."));
        }
    }
    std::ranges::sort(stops);
    return stops;
}

Graph Graph::of(const std::vector<Segment>& lines, const Task& task) {
    Graph graph;
    const std::vector<Stop> stops = stopsOn(lines, graph.nodes, task);
    Clusters same(graph.nodes.size());
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (stops[i].line == stops[i - 1].line &&
            stops[i].along - stops[i - 1].along < 2 * touching) {
            same.join(stops[i].node, stops[i - 1].node);
        }
    }
    graph.around.resize(graph.nodes.size());
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const Index from = same.groupOf(stops[i - 1].node);
        const Index to = same.groupOf(stops[i].node);
        if (stops[i].line == stops[i - 1].line && from != to &&
            std::ranges::count(graph.around[from], to) == 0) {
            graph.around[from].push_back(to);
            graph.around[to].push_back(from);
        }
    }
    for (const std::vector<Index>& next : graph.around) {
        graph.isFork.push_back(next.size() > 2);
    }
    graph.dropDeadEnds();
    for (Index node = 0; node < graph.around.size(); ++node) {
        std::ranges::stable_sort(graph.around[node], {}, [&](Index next) {
            return degreesOf(graph.nodes[next] - graph.nodes[node]);
        });
    }
    return graph;
}

/// A walk that keeps one piece of the plane on its left. Round an island, its area is negative.
struct Ring {
    Points corners;
    double area = 0;
    bool forks = false;
    /// For the edge from each corner, the ring that walks it the other way.
    std::vector<Index> beyond;
};

std::vector<Ring> ringsOf(const Graph& graph) {
    std::vector<std::size_t> firstEdge{0};
    for (const std::vector<Index>& next : graph.around) {
        firstEdge.push_back(firstEdge.back() + next.size());
    }
    std::vector<std::optional<Index>> ringOfEdge(firstEdge.back());
    std::vector<Ring> rings;
    for (Index start = 0; start < graph.around.size(); ++start) {
        for (std::size_t first = 0; first < graph.around[start].size(); ++first) {
            Ring ring;
            for (auto [node, way] = std::pair(start, first); !ringOfEdge[firstEdge[node] + way];) {
                ringOfEdge[firstEdge[node] + way] = static_cast<Index>(rings.size());
                const Index next = graph.around[node][way];
                const std::vector<Index>& onwards = graph.around[next];
                const auto back =
                    static_cast<std::size_t>(std::ranges::find(onwards, node) - onwards.begin());
                ring.corners.push_back(graph.nodes[node]);
                ring.forks |= graph.isFork[node];
                ring.area += cross(graph.nodes[node] - graph.nodes[start],
                                   graph.nodes[next] - graph.nodes[start]) /
                             2;
                // The edge for now: its ring may not have been walked yet.
                ring.beyond.push_back(static_cast<Index>(firstEdge[next] + back));
                node = next;
                way = (back + onwards.size() - 1) % onwards.size();
            }
            if (!ring.corners.empty()) {
                rings.push_back(std::move(ring));
            }
        }
    }
    for (Ring& ring : rings) {
        for (Index& edge : ring.beyond) {
            edge = ringOfEdge[edge].value_or(0);
        }
    }
    return rings;
}

} // namespace

std::vector<Cell> cellsBetween(const std::vector<Segment>& lines, const Task& task) {
    const std::vector<Ring> rings = ringsOf(Graph::of(lines, task));
    std::vector<Cell> cells;
    std::vector<Box> boxes;
    std::vector<std::optional<Index>> cellOfRing(rings.size());
    for (Index ring = 0; ring < rings.size(); ++ring) {
        if (rings[ring].area > 0) {
            cellOfRing[ring] = static_cast<Index>(cells.size());
            cells.push_back({{rings[ring].corners, {}}, rings[ring].area, !rings[ring].forks});
            boxes.push_back(Box::around(rings[ring].corners));
        }
    }
    const BoxGrid grid(std::move(boxes), 20);
    for (Index ring = 0; ring < rings.size(); ++ring) {
        task.throwIfCancelled();
        if (rings[ring].area > 0) {
            continue;
        }
        // Just outside the island, and so in none of its own cells.
        const Vec2 spot = std::ranges::min(rings[ring].corners) - Vec2{touching / 2, 0};
        std::vector<Index> holders = grid.overlapping({spot, spot});
        std::ranges::stable_sort(holders, {}, [&](Index cell) { return cells[cell].area; });
        const auto holder = std::ranges::find_if(
            holders, [&](Index cell) { return polygonContains(cells[cell].shape.outline, spot); });
        cellOfRing[ring] = holder != holders.end() ? std::optional(*holder) : std::nullopt;
    }
    for (Index index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        const std::optional<Index> own = cellOfRing[index];
        for (std::size_t i = 0; own && i < ring.corners.size(); ++i) {
            cells[*own].sides.push_back(
                {distance(ring.corners[i], ring.corners[(i + 1) % ring.corners.size()]),
                 cellOfRing[ring.beyond[i]]});
        }
        if (own && ring.area < 0) {
            cells[*own].shape.holes.push_back(ring.corners);
            cells[*own].area += ring.area;
        }
    }
    return cells;
}

} // namespace muster
