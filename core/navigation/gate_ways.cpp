#include "core/navigation/gate_ways.h"

#include <queue>

namespace muster {
namespace {

struct Offer {
    GateWays::Way way;
    std::uint32_t place = 0;
    /// It leaves a room only to come back into it, which is no way round a queue.
    bool comesBack = false;

    bool operator>(const Offer& other) const {
        return std::tie(way.total, place, way.gate, way.next, way.then) >
               std::tie(other.way.total, other.place, other.way.gate, other.way.next,
                        other.way.then);
    }
};

} // namespace

float costOf(const WayGraph::Link& link, std::uint32_t from, const WayGraph& graph,
             const Terrain& terrain, const Gait& gait) {
    const auto tollAt = [&](std::uint32_t place) {
        return terrain.tollAt(graph.places()[place].cell, gait);
    };
    return link.metres *
           (1 + (tollAt(from) + tollAt(link.to != WayGraph::none ? link.to : from)) / 2);
}

GateWays::GateWays(const Terrain& terrain, const WayGraph& graph, const RouteMap& routes,
                   std::optional<std::uint32_t> exitLine, const Gait& gait)
    : terrain_(terrain), graph_(graph), routes_(routes), ways_(graph.places().size() * mostWays),
      counts_(graph.places().size()), mappedGates_(counts_.size(), unknown) {
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    const auto isWanted = [this](const Offer& offer) {
        return counts_[offer.place] < (offer.comesBack ? 1 : mostWays) &&
               by(offer.way.gate, offer.place) == nullptr;
    };
    for (std::uint32_t place = 0; place < counts_.size(); ++place) {
        for (const WayGraph::Link& link : graph.linksOf(place)) {
            if (link.to == none && !graph.isShut(link) &&
                exitLine.value_or(link.line) == link.line) {
                const float cost = costOf(link, place, graph, terrain, gait);
                offers.push({{link.gate, none, none, 0, cost, cost}, place});
            }
        }
    }
    while (!offers.empty()) {
        const Offer taken = offers.top();
        offers.pop();
        if (!isWanted(taken)) {
            continue;
        }
        const Way& way = ways_[taken.place * mostWays + counts_[taken.place]++] = taken.way;
        for (const WayGraph::Link& link : graph.linksOf(taken.place)) {
            if (link.to == none || graph.isShut(link) || link.gate == way.gate) {
                continue;
            }
            const float cost = costOf(link, taken.place, graph, terrain, gait);
            const Offer offer =
                link.gate == none
                    ? Offer{{way.gate, taken.place, way.then, way.afterThen, way.toGate + cost,
                             way.total + cost},
                            link.to}
                    : Offer{{graph.gates()[link.gate].reverse, taken.place, way.gate,
                             way.total - way.toGate, cost / 2, way.total + cost},
                            link.to,
                            graph.gates()[way.gate].toRoom == graph.places()[link.to].room};
            if (offer.way.gate != none && isWanted(offer)) {
                offers.push(offer);
            }
        }
    }
}

const GateWays::Way* GateWays::by(std::uint32_t gate, std::uint32_t place) const {
    const std::span<const Way> ways = from(place);
    const auto found = std::ranges::find(ways, gate, &Way::gate);
    return found != ways.end() ? &*found : nullptr;
}

std::vector<std::uint32_t> GateWays::placesAlong(std::uint32_t gate, std::uint32_t place,
                                                 std::size_t most) const {
    std::vector<std::uint32_t> places{place};
    for (const Way* way = by(gate, place);
         way != nullptr && way->next != none && places.size() < most;) {
        const bool passesGate =
            graph_.places()[way->next].room != graph_.places()[places.back()].room;
        places.push_back(way->next);
        way = by(passesGate ? way->then : way->gate, way->next);
    }
    return places;
}

std::uint32_t GateWays::mappedGate(std::uint32_t place) {
    if (mappedGates_[place] != unknown) {
        return mappedGates_[place];
    }
    constexpr int mostStridesInAPlace = 200;
    const std::uint32_t room = graph_.places()[place].room;
    std::vector<std::uint32_t> passed{place};
    std::uint32_t gate = unknown;
    Vec2 spot = graph_.positionOf(place);
    for (int strides = 0; gate == unknown; ++strides) {
        const CellIndex cell = terrain_.grid.tiles().indexOf(CellCoord::containing(spot));
        const std::uint32_t here = graph_.placeOf(cell);
        const WalkGrid::Ground ground = terrain_.grid[cell].ground;
        const auto isCrossed = [&](const Way& way) {
            const WayGraph::Gate& candidate = graph_.gates()[way.gate];
            return terrain_.site.lines[candidate.line].ends.distanceTo(spot) < 3 * cellSize;
        };
        if (ground == WalkGrid::Ground::Threshold || ground == WalkGrid::Ground::Mouth ||
            (here != none && graph_.places()[here].room != room)) {
            const std::span<const Way> ways = from(passed.back());
            const auto way = std::ranges::find_if(ways, isCrossed);
            gate = way != ways.end() ? way->gate : none;
        } else if (!routes_[cell].leadsOut() || strides > mostStridesInAPlace) {
            gate = none;
        } else if (here != none &&
                   std::find(passed.rbegin(), passed.rend(), here) == passed.rend()) {
            gate = mappedGates_[here];
            passed.push_back(here);
            strides = 0;
        }
        spot = spot + routes_[cell].direction() * (0.7 * cellSize);
    }
    for (const std::uint32_t each : passed) {
        mappedGates_[each] = gate;
    }
    return gate;
}

} // namespace muster
