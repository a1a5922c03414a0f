#include "core/navigation/graph_search.h"

#include <queue>

namespace muster {

GraphSearch::Path GraphSearch::between(std::uint32_t from, std::uint32_t to, const Gait& gait) {
    return find(from, {[to](std::uint32_t place, double /*cost*/) { return place == to; },
                       [&](std::uint32_t place, const WayGraph::Link& link) {
                           return costOf(link, place, graph_, terrain_, gait);
                       },
                       [&](std::uint32_t place) {
                           return distance(graph_.places()[place].inPlan,
                                           graph_.places()[to].inPlan);
                       }});
}

GraphSearch::Path GraphSearch::find(std::uint32_t from, const Quest& quest) {
    visits_.resize(graph_.places().size());
    visits_[from] = {++searches_};
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
    for (front.emplace(0, from); !front.empty();) {
        const std::uint32_t place = front.top().second;
        front.pop();
        if (std::exchange(visits_[place].isSettled, true)) {
            continue;
        }
        if (quest.isGoal(place, visits_[place].cost)) {
            return pathTo(place);
        }
        for (const WayGraph::Link& link : graph_.linksOf(place)) {
            if (link.to == WayGraph::none || graph_.isShut(link)) {
                continue;
            }
            Visit& next = visits_[link.to];
            const bool isKnown = next.search == searches_;
            const double cost = isKnown && next.isSettled
                                    ? Box::far
                                    : visits_[place].cost + quest.costOf(place, link);
            if (cost < (isKnown ? next.cost : Box::far)) {
                next = {searches_, cost, place};
                front.emplace(cost + (quest.guess ? quest.guess(link.to) : 0), link.to);
            }
        }
    }
    return {};
}

GraphSearch::Path GraphSearch::pathTo(std::uint32_t place) const {
    Path path;
    for (; place != WayGraph::none; place = visits_[place].from) {
        path.push_back(place);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace muster
