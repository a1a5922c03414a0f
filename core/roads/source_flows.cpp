#include "core/roads/source_flows.h"

#include "core/model/kinds/traffic_source.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

const Lane& laneToDraw(const RoadNetwork& network, Leg leg, Leg next) {
    for (int number = 0; number < network.laneCount(leg); ++number) {
        const Lane& lane = network.lanes[network.laneOf(leg, number)];
        if (std::ranges::any_of(lane.next,
                                [&](std::uint32_t to) { return network.lanes[to].leg == next; })) {
            return lane;
        }
    }
    return network.lanes[network.laneOf(leg, 0)];
}

} // namespace

std::vector<SourceFlow> flowsFrom(const Element& source, const RoadNetwork& network) {
    const TrafficSource& settings = *source.as<TrafficSource>();
    const std::optional<LanePlace> start = network.laneAt(source.points.front());
    if (!start) {
        return {};
    }
    std::vector<SourceFlow> flows;
    double shares = 0;
    for (const std::vector<double>& row : settings.destinations) {
        const Vec2 goal{row[TrafficSource::ToX], row[TrafficSource::ToY]};
        const double share = row[TrafficSource::Share];
        shares += share;
        if (const std::optional<LanePlace> end = network.laneAt(goal); end && share > 0) {
            flows.push_back({legsTo(network, *start, *end), share, goal});
        }
    }
    for (const Route way : {Route::Left, Route::Straight, Route::Right}) {
        const double share = settings.routeShares().at(static_cast<std::size_t>(way));
        if (settings.destinations.empty() && share > 0) {
            shares += share;
            std::vector<Leg> legs = legsTurning(network, network.lanes[start->lane].leg, way);
            const Vec2 goal = legs.empty() ? Vec2{} : nearEndOf(network, legs.back());
            flows.push_back({std::move(legs), share, goal});
        }
    }
    std::erase_if(flows, [](const SourceFlow& each) { return each.legs.empty(); });
    for (SourceFlow& each : flows) {
        each.flow *= settings.flow / shares;
    }
    return flows;
}

Vec2 nearEndOf(const RoadNetwork& network, Leg leg) {
    const Polyline& line = network.lanes[network.laneOf(leg, 0)].line;
    return rounded(line.at(line.length() - std::min(2.0, line.length() / 4)), 2);
}

Polyline lineThrough(const RoadNetwork& network, const std::vector<Leg>& legs, Vec2 start) {
    Polyline line;
    const Lane* before = nullptr;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Lane& lane = laneToDraw(network, legs[i], legs[std::min(i + 1, legs.size() - 1)]);
        if (before == nullptr) {
            line = lane.line.slice(lane.line.footOf(start).along, lane.line.length());
        } else {
            line.append(bendBetween(before->end(), lane.start()));
            line.append(lane.line);
        }
        before = &lane;
    }
    return line;
}

} // namespace muster
