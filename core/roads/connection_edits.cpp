#include "core/roads/connection_edits.h"

#include "core/model/kinds/connection.h"
#include "core/roads/connections.h"

namespace muster {

RoadNetwork networkOfRoadsAlone(const Scenario& scenario) {
    Scenario roads{{.title = {}, .trafficSide = scenario.settings.trafficSide}};
    std::ranges::copy_if(scenario.elements, std::back_inserter(roads.elements), &Element::is<Road>);
    return RoadNetwork::of(roads);
}

Patch connectionToggled(const Scenario& scenario, const RoadNetwork& network, std::uint32_t from,
                        std::uint32_t to) {
    const auto isOpenIn = [&](const RoadNetwork& lanes) {
        return std::ranges::count(lanes.lanes[from].next, to) > 0;
    };
    Patch patch = Patch::removing(scenario, [&](const Element& element) {
        return element.is<Connection>() &&
               lanesJoinedBy(element.ends(), network) == std::array{from, to};
    });
    if (patch.removed.empty() || isOpenIn(networkOfRoadsAlone(scenario)) == isOpenIn(network)) {
        patch.inserted.push_back({scenario.elements.size() - patch.removed.size(),
                                  connectionBetween(network, from, to, !isOpenIn(network))});
    }
    return patch;
}

Polyline courseOfConnection(const Segment& ends, const RoadNetwork& network) {
    Polyline course({ends.a});
    if (const auto lanes = lanesJoinedBy(ends, network)) {
        course.append(
            bendBetween(network.lanes[lanes->front()].end(), network.lanes[lanes->back()].start()));
    }
    course.append(ends.b);
    return course;
}

} // namespace muster
