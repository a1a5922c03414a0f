#include "core/traffic/unsafe_ground.h"

namespace muster {

void addGroundBefore(const MovingVehicle& vehicle, const Driver* driver, const RoadNetwork& network,
                     double grip, std::vector<OrientedBox>& ground) {
    constexpr double shortestGap = 4;
    constexpr double berth = 0.6;
    constexpr double longestPiece = 8;
    const double speed = vehicle.speed();
    if (vehicle.isAbsent() || speed < 0.5 || !vehicle.layers.meets({})) {
        return;
    }
    const double stopping = 1 + speed / (2 * Habits::on(grip, 1).slowing);
    const double reach =
        std::min(speed * std::clamp(stopping, shortestGap, 4 * shortestGap),
                 driver != nullptr ? std::max(0.0, driver->pace().freeAhead) : Box::far);
    const OrientedBox outline = vehicle.outline();
    const Vec2 way = vehicle.body.velocity / speed;
    const Vec2 front = outline.centre + way * outline.reachAlong(way);
    const Polyline course =
        driver != nullptr ? driver->courseAhead(reach) : Polyline({front, front + way * reach});
    ground.push_back(outline.grown(berth));
    if (driver != nullptr && !driver->steering().goesStraightFor(reach, vehicle)) {
        // In a bend, the tail and the nose leave the line.
        constexpr double stride = 3;
        const std::size_t first = ground.size();
        driver->steering().addOutlines(
            vehicle, stride, static_cast<int>(std::min(reach, 8 * stride) / stride), ground);
        for (OrientedBox& box : std::span(ground).subspan(first)) {
            box = box.grown(berth);
        }
    }
    const double pieces = std::ceil(course.length() / longestPiece);
    for (int piece = 0; piece < pieces; ++piece) {
        const Segment middle{course.at(course.length() * piece / pieces),
                             course.at(course.length() * (piece + 1) / pieces)};
        ground.push_back(OrientedBox::along(middle, 2 * (outline.reachAlong(leftOf(way)) + berth)));
        // So that people wait at the kerb, and not between the lanes.
        if (const std::optional<LanePlace> place = network.laneAt(middle.at(0.5))) {
            const Link& link = network.links[network.lanes[place->lane].leg.link];
            const Vec2 toCentre =
                link.centre.at(link.centre.footOf(middle.at(0.5)).along) - middle.at(0.5);
            ground.push_back(OrientedBox::along(middle, link.road.carriageway()).moved(toCentre));
        }
    }
}

bool isAtKerb(const Pedestrian& pedestrian, const RoadNetwork& network) {
    constexpr double twoSteps = 2.5;
    const auto isOnALane = [&network](Vec2 point) {
        return std::ranges::any_of(network.lanesAt(point), [&](const LanePlace& place) {
            return std::abs(place.foot.aside) < network.roadOf(place.lane).laneWidth / 2;
        });
    };
    return pedestrian.velocity != Vec2{} && !isOnALane(pedestrian.position) &&
           isOnALane(pedestrian.position + unit(pedestrian.velocity) * twoSteps);
}

std::vector<OrientedBox> closedCrosswalks(const Street& street, const SignalClock& clock) {
    std::vector<OrientedBox> ground;
    for (const auto& [element, area, signal] : street.crosswalks) {
        if (signal && clock.lightOf(*signal) != Light::Green) {
            ground.push_back({area.centre, area.forward, area.half + Vec2{0, 1}});
        }
    }
    return ground;
}

} // namespace muster
