#include "core/roads/side_change.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/traffic_source.h"

namespace muster {

Element onTheOtherSide(Element element, const RoadNetwork& network) {
    if (const auto* road = element.as<Road>(); road != nullptr && road->lanesBackward == 0 &&
                                               element.points.front() == element.points.back()) {
        std::ranges::reverse(element.points);
    }
    auto* vehicle = element.as<Vehicle>();
    const bool isOfALane = vehicle != nullptr
                               ? vehicle->hasDriver() && vehicle->path.empty()
                               : element.is<StopLine>() || element.is<TrafficSource>();
    const std::optional<LanePlace> place =
        isOfALane ? network.laneAt(element.ends().at(0.5)) : std::nullopt;
    if (!place) {
        return element;
    }
    const Link& link = network.links[network.lanes[place->lane].leg.link];
    if (link.isRoundabout && vehicle != nullptr) {
        vehicle->heading = std::remainder(vehicle->heading + 180, 360);
    } else if (link.road.lanesBackward > 0) {
        for (Vec2& point : element.points) {
            const double along = link.centre.footOf(point).along;
            const Vec2 left = leftOf(link.centre.directionAt(along));
            point = rounded(point - left * (2 * dot(point - link.centre.at(along), left)), 3);
        }
    }
    return element;
}

} // namespace muster
