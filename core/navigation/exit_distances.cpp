#include "core/navigation/exit_distances.h"

#include <queue>

namespace muster {

std::vector<double> distancesToExit(const WayGraph& graph, std::optional<std::uint32_t> exitLine) {
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<double> distances(graph.places().size(), Box::far);
    for (std::uint32_t place = 0; place < distances.size(); ++place) {
        for (const WayGraph::Link& link : graph.linksOf(place)) {
            if (link.to == WayGraph::none && exitLine.value_or(link.line) == link.line) {
                open.emplace(link.metres, place);
            }
        }
    }
    while (!open.empty()) {
        const auto [metres, place] = open.top();
        open.pop();
        if (metres >= distances[place]) {
            continue;
        }
        distances[place] = metres;
        for (const WayGraph::Link& link : graph.linksOf(place)) {
            if (link.to != WayGraph::none) {
                open.push({metres + link.metres, link.to});
            }
        }
    }
    return distances;
}

} // namespace muster
