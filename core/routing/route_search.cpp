#include "core/routing/route_search.h"

namespace muster::routing {

bool isBeyondReckoning(const Route& route, std::uint32_t node, double cost) {
    constexpr double horizon = 90;
    const Portal& portal = route.mesh().portalOf(node);
    return portal.isExit() || route.metresTo(node, cost) > horizon ||
           route.mesh().changesSurface(portal);
}

namespace {

/// A way that leads out of sight may come back, within this many nodes, to a queue that they know.
constexpr int mostNodesBeyond = 24;

double turnIfKnown(std::uint32_t node, double cost, const Route& route,
                   const RouteSearch::Outlook& outlook) {
    const std::vector<Region>& regions = route.mesh().regions;
    return outlook.remembersQueues || regions[route.mesh().portalOf(node).from].surface ==
                                          regions[route.region()].surface
               ? outlook.turnAt(node, cost)
               : 0;
}

/// The time by the tree from a node that they would pass at that time and cost.
double timeOnFrom(std::uint32_t node, double time, double cost, const Route& route,
                  const RouteSearch::Outlook& outlook) {
    const RouteTree& tree = *route.tree;
    const double whole = cost + tree.costAfter(node);
    time += tree.costAfter(node) / outlook.speed;
    node = tree.nodeAfter(node);
    for (int done = 0; done < mostNodesBeyond && node != none;
         ++done, node = tree.nodeAfter(node)) {
        time = std::max(time, turnIfKnown(node, whole - tree.costAfter(node), route, outlook) +
                                  tree.costAfter(node) / outlook.speed);
    }
    return time;
}

} // namespace

double RouteSearch::timeOf(const Route& route, const Outlook& outlook) {
    const double whole = route.remainingCost();
    double time = whole / outlook.speed;
    int beyond = 0;
    if (whole < Box::far) {
        route.forEachNode([&](std::uint32_t node, double cost) {
            time = std::max(time, turnIfKnown(node, cost, route, outlook) +
                                      (whole - cost) / outlook.speed);
            beyond += beyond > 0 || isBeyondReckoning(route, node, cost) ? 1 : 0;
            return beyond <= mostNodesBeyond;
        });
    }
    return time;
}

void RouteSearch::start(const Route& route) {
    visits_.resize(route.mesh().nodes.size());
    front_.clear();
    ++searches_;
}

template <class Reach>
void RouteSearch::expand(const Route& route, std::uint32_t from, Reach reach) {
    const RouteTree& tree = *route.tree;
    const NavMesh& mesh = tree.mesh();
    const std::uint32_t region = from == none ? route.region() : mesh.portalOf(from).to;
    for (const std::uint32_t portal : mesh.regions[region].portals()) {
        if (!tree.isPassable(portal) || (from != none && mesh.portalOf(from).reverse == portal)) {
            continue;
        }
        const DistanceField::Way way =
            from == none ? tree.fieldTo(portal).from(route.spot, mesh.cells[route.cell])
                         : DistanceField::Way{};
        for (const std::uint32_t node : mesh.portals[portal].nodes()) {
            reach(node,
                  from == none ? tree.costTo(node, way, route.spot) : tree.costBetween(from, node));
        }
    }
}

void RouteSearch::offer(std::uint32_t node, const Visit& visit, double estimate) {
    Visit& known = visits_[node];
    if (known.search != searches_ || visit.time < known.time) {
        known = visit;
        front_.push({{estimate, node}, visit.time});
    }
}

RouteSearch::Entry RouteSearch::next() {
    const auto current = front_.search([this](const auto& offered) {
        return offered.second == visits_[offered.first.second].time;
    });
    return current ? current->first : Entry{Box::far, none};
}

std::vector<std::uint32_t> RouteSearch::wayTo(std::uint32_t last) const {
    std::vector<std::uint32_t> nodes;
    for (std::uint32_t node = last; node != none; node = visits_[node].from) {
        nodes.push_back(node);
    }
    return nodes;
}

std::optional<double> RouteSearch::improve(Route& route, const Outlook& outlook, double limit) {
    constexpr int mostNodes = 400;
    const RouteTree& tree = *route.tree;
    start(route);
    std::uint32_t from = none;
    std::uint32_t best = none;
    mayHaveMissed_ = false;
    for (int done = 1;; ++done) {
        const Visit before = from != none ? visits_[from] : Visit{};
        expand(route, from, [&](std::uint32_t node, double step) {
            const double onwards = tree.costAfter(node) / outlook.speed;
            const double cost = before.cost + step;
            double time = before.time + step / outlook.speed;
            if (time + onwards < limit &&
                (visits_[node].search != searches_ || time < visits_[node].time)) {
                time = std::max(time, outlook.turnAt(node, cost));
                if (time + onwards < limit) {
                    offer(node, {searches_, time, cost, from}, time + onwards);
                }
            }
        });
        Entry entry = next();
        for (; entry.first < limit &&
               isBeyondReckoning(route, entry.second, visits_[entry.second].cost);
             entry = next()) {
            const Visit& visit = visits_[entry.second];
            const double time = timeOnFrom(entry.second, visit.time, visit.cost, route, outlook);
            const bool comesBack = time > entry.first + 1;
            // A way round to the same queue is no better than the straight one.
            const bool turnsRound = tree.turnsRound(entry.second);
            mayHaveMissed_ = mayHaveMissed_ || comesBack || turnsRound;
            if (const double rated = time + (comesBack ? 1 : 0); rated < limit && !turnsRound) {
                limit = rated;
                best = entry.second;
            }
        }
        if (entry.first >= limit || done == mostNodes) {
            mayHaveMissed_ = mayHaveMissed_ || entry.first < limit;
            break;
        }
        from = entry.second;
    }
    if (best == none) {
        return std::nullopt;
    }
    route.followPlan(wayTo(best));
    return limit;
}

std::optional<std::size_t> RouteSearch::toPoint(Route& route, std::span<const Vec2> points) {
    const NavMesh& mesh = route.mesh();
    std::vector<std::uint32_t> regions(points.size());
    std::ranges::transform(points, regions.begin(), std::bind_front(&NavMesh::regionAt, &mesh));
    struct Arrival {
        double cost = Box::far;
        std::size_t point = 0;
        std::uint32_t node = none;
        std::shared_ptr<const DistanceField> leg{};
    } best;
    // Most points are near, and a field of all a large region takes long.
    const auto arrive = [&](std::uint32_t node, Vec2 spot, std::uint32_t cell, double cost) {
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (regions[point] != mesh.cells[cell].region ||
                cost + distance(spot, points[point]) >= best.cost) {
                continue;
            }
            for (const double reach : {40.0, Box::far}) {
                auto leg = route.tree->fieldTo(points[point], reach);
                const double last = leg->from(spot, mesh.cells[cell]).cost;
                if (last < 0.8 * reach) {
                    best = cost + last < best.cost ? Arrival{cost + last, point, node, leg} : best;
                    break;
                }
            }
        }
    };
    start(route);
    arrive(none, route.spot, route.cell, 0);
    for (std::uint32_t from = none;;) {
        const double before = from != none ? visits_[from].time : 0;
        expand(route, from, [&](std::uint32_t node, double cost) {
            if (!mesh.portalOf(node).isExit() && before + cost < best.cost) {
                offer(node, {searches_, before + cost, 0, from}, before + cost);
            }
        });
        const auto [cost, node] = next();
        if (cost >= best.cost) {
            break;
        }
        const Node& entry = mesh.nodes[mesh.nodes[node].twin];
        arrive(node, entry.position, entry.cell, cost);
        from = node;
    }
    if (!best.leg) {
        return std::nullopt;
    }
    route.clear();
    route.plan = wayTo(best.node);
    if (!route.plan.empty()) {
        route.target = route.plan.back();
        route.plan.pop_back();
    }
    route.lastLeg = std::move(best.leg);
    return best.point;
}

} // namespace muster::routing
