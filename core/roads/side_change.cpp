#include "core/roads/side_change.h"
#include "core/model/kinds/connection.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/traffic_source.h"

namespace muster {
namespace {

Vec2 acrossTheMiddle(Vec2 point, const Link& link) {
    if (link.road.lanesBackward == 0) {
        return point;
    }
    const double along = link.centre.footOf(point).along;
    const Vec2 left = leftOf(link.centre.directionAt(along));
    return rounded(point - left * (2 * dot(point - link.centre.at(along), left)), 3);
}

Vec2 acrossItsRoad(Vec2 point, const RoadNetwork& network) {
    const std::optional<LanePlace> place = network.laneAt(point);
    return place ? acrossTheMiddle(point, network.links[network.lanes[place->lane].leg.link])
                 : point;
}

} // namespace

Element onTheOtherSide(Element element, const RoadNetwork& network) {
    if (const auto* road = element.as<Road>(); road != nullptr && road->lanesBackward == 0 &&
                                               element.points.front() == element.points.back()) {
        std::ranges::reverse(element.points);
    }
    if (element.is<Connection>()) {
        element.points = {acrossItsRoad(element.points.front(), network),
                          acrossItsRoad(element.points.back(), network)};
    }
    if (auto* source = element.as<TrafficSource>()) {
        for (std::vector<double>& row : source->destinations) {
            const Vec2 goal =
                acrossItsRoad({row[TrafficSource::ToX], row[TrafficSource::ToY]}, network);
            row = {goal.x, goal.y, row[TrafficSource::Share]};
        }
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
    }
    for (Vec2& point : element.points) {
        point = acrossTheMiddle(point, link);
    }
    return element;
}

} // namespace muster
