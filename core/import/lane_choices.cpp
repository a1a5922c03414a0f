#include "core/import/lane_choices.h"

#include "core/roads/connections.h"

namespace muster {
namespace {

/// Where lanes overlap, the usual places for its ends may be taken for other lanes.
std::optional<Element> unambiguousConnection(const RoadNetwork& network, std::uint32_t from,
                                             std::uint32_t to, bool allowed) {
    Element element = connectionBetween(network, from, to, allowed);
    const Polyline& before = network.lanes[from].line;
    const Polyline& after = network.lanes[to].line;
    for (const double share : {0.3, 0.6, 0.9, 0.1, 0.0}) {
        if (lanesJoinedBy(element.ends(), network) == std::array{from, to}) {
            return element;
        }
        element.points = {rounded(before.at((1 - share) * before.length()), 3),
                          rounded(after.at(share * after.length()), 3)};
    }
    return std::nullopt;
}

} // namespace

void addConnections(Scenario& scenario, const RoadNetwork& network, const LaneChoices& choices,
                    Skipped& skipped) {
    for (const auto& [from, wanted] : choices) {
        const std::set usual(network.lanes[from].next.begin(), network.lanes[from].next.end());
        std::vector<std::uint32_t> differences;
        std::ranges::set_symmetric_difference(wanted, usual, std::back_inserter(differences));
        for (const std::uint32_t to : differences) {
            if (auto element = unambiguousConnection(network, from, to, wanted.contains(to))) {
                scenario.elements.push_back(std::move(*element));
            } else {
                ++skipped[Text::tr("links between lanes that do not meet")];
            }
        }
    }
}

} // namespace muster
