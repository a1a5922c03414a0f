#include "core/roads/widening.h"

#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

/// How far the lane beside the middle of the road is to the kerb's side of the one that it leads
/// straight on to: negative if that one is nearer the kerb.
double outOfLine(const RoadNetwork& network, Leg leg) {
    const Lane& lane = network.lanes[network.laneOf(leg, network.laneCount(leg) - 1)];
    for (const std::uint32_t next : lane.next) {
        if (wayOf(turnBetween(network, leg, network.lanes[next].leg)) == Route::Straight) {
            const Pose start = network.lanes[next].start();
            return network.kerbSide * cross(unit(lane.end().forward + start.forward),
                                            lane.end().position - start.position);
        }
    }
    return 0;
}

} // namespace

Polyline centreAlong(const RoadNetwork& network, Leg leg) {
    const Polyline& centre = network.links[leg.link].centre;
    return leg.forward ? centre : centre.reversed();
}

bool ridesOnALane(const Element& element) {
    return element.is<TrafficSource>() || element.is<Vehicle>() || element.is<StopLine>() ||
           element.is<Zebra>();
}

Widening::Widening(const TurnLane& lane, const Scenario& scenario, const RoadNetwork& network)
    : road(network.links[lane.approach.link].road) {
    const double side = lane.sign();
    const bool isInTheMiddle = side != network.kerbSide && road.lanesBackward > 0;
    const double fromMedian = isInTheMiddle ? std::min(road.median, road.laneWidth) : 0;
    const double growth = road.laneWidth - fromMedian;
    // Where the road ahead has such a lane already, the two come to face each other.
    const bool facesAnother = isInTheMiddle && outOfLine(network, lane.approach) < -growth / 2;
    const double shift = facesAnother ? -side * growth : side * growth;
    (facesAnother ? ownShift : oncomingShift) = isInTheMiddle ? shift : 0;
    road.median = rounded(road.median - fromMedian, 6);
    road.offset = rounded(road.offset + (lane.approach.forward ? shift : -shift) / 2, 6);
    ++(lane.approach.forward ? road.lanesForward : road.lanesBackward);
    // As the network lays out a change of width.
    halfTaper = std::clamp(4 * growth, 3.0, 20.0);
    cut = cutFor(lane, scenario, network);
}

std::optional<double> Widening::cutFor(const TurnLane& lane, const Scenario& scenario,
                                       const RoadNetwork& network) const {
    constexpr double shortestRest = 8, clearance = 3, longestToReuse = 75;
    const Polyline centre = centreAlong(network, lane.approach);
    const std::optional<std::uint32_t> before = network.junctionBefore(lane.approach);
    if (before && network.junctions[*before].arms.size() == 2 && centre.length() < longestToReuse) {
        return std::nullopt;
    }
    std::vector<double> taken;
    for (const Element& element : scenario.elements) {
        const Polyline::Foot foot =
            ridesOnALane(element) ? centre.footOf(element.ends().at(0.5)) : Polyline::Foot{};
        if (std::abs(foot.aside) < road.carriageway() / 2) {
            taken.push_back(foot.along);
        }
    }
    for (const double length : {50, 45, 55, 40, 60, 35, 65, 30, 70, 25}) {
        const double middle = centre.length() - length - halfTaper;
        const auto isInTaper = [&](double along) {
            return std::abs(along - middle) < halfTaper + clearance;
        };
        if (middle > halfTaper + shortestRest && std::ranges::none_of(taken, isInTaper)) {
            return middle;
        }
    }
    return std::nullopt;
}

} // namespace muster
