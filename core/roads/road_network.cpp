#include "core/roads/road_network.h"

#include "core/roads/connections.h"
#include "core/roads/road_links.h"

namespace muster {
namespace {

constexpr double kerbRadius = 6;
constexpr double deepestMouth = 40;

/// A link as it is seen from a junction, before it is cut back.
struct Spoke {
    Leg outwards;
    Polyline line;
    double halfWidth = 0;
};

/// How far out a rounded kerb fits between this spoke and each of the others.
double setbackOf(const Spoke& spoke, const std::vector<Spoke>& spokes) {
    constexpr double step = 0.25;
    const auto isClearAt = [&](double along) {
        const Vec2 aside = leftOf(spoke.line.directionAt(along)) * (spoke.halfWidth + kerbRadius);
        return std::ranges::all_of(spokes, [&](const Spoke& other) {
            const auto fits = [&](Vec2 centre) {
                const Polyline::Foot foot = other.line.footOf(centre, 0, deepestMouth);
                return std::abs(foot.aside) > other.halfWidth + kerbRadius - 0.05;
            };
            const Segment across{spoke.line.at(along) + aside, spoke.line.at(along) - aside};
            return fits(across.a) && fits(across.b) && other.line.crossingsOf(across).empty();
        });
    };
    double along = 1;
    while (along < deepestMouth && !isClearAt(along)) {
        along += step;
    }
    return along;
}

/// Where a road only changes its width, its lanes need some length to shift in. On a fast road,
/// that is enough to keep up speed.
double taperOf(const Spoke& spoke, const std::vector<Spoke>& others, double speed) {
    constexpr double lengthPerShift = 4, fastRoad = 17, sideways = 2;
    if (others.empty()) {
        return 0;
    }
    const double shift =
        std::abs(spoke.halfWidth - others.front().halfWidth) +
        std::abs(cross(spoke.line.directionAt(0), others.front().line.at(0) - spoke.line.at(0)));
    return speed > fastRoad ? std::min(deepestMouth, speed * std::sqrt(6 * shift / sideways) / 2)
                            : std::min(deepestMouth / 2, lengthPerShift * shift);
}

std::vector<std::vector<Spoke>> spokesOf(const std::vector<Link>& links, std::size_t junctions) {
    std::vector<std::vector<Spoke>> spokes(junctions);
    for (std::uint32_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        const double length = link.centre.length();
        const double reach = std::min(deepestMouth, length);
        if (link.startJunction) {
            spokes[*link.startJunction].push_back(
                {{index, true}, link.centre.slice(0, reach), link.road.carriageway() / 2});
        }
        if (link.endJunction) {
            spokes[*link.endJunction].push_back(
                {{index, false},
                 link.centre.slice(length - reach, length).reversed(),
                 link.road.carriageway() / 2});
        }
    }
    return spokes;
}

/// Cuts the links back to make room for the junctions.
void openJunctions(RoadNetwork& network, const std::vector<bool>& isLaidOut) {
    const std::vector<std::vector<Spoke>> spokes = spokesOf(network.links, isLaidOut.size());
    std::vector<std::array<double, 2>> setbacks(network.links.size());
    for (std::size_t junction = 0; junction < spokes.size(); ++junction) {
        if (isLaidOut[junction]) {
            continue;
        }
        const std::vector<Spoke>& around = spokes[junction];
        for (const Spoke& spoke : around) {
            std::vector<Spoke> others = around;
            // A road runs on through a junction with no corner of its own, however it curves.
            std::erase_if(others, [&](const Spoke& other) {
                return other.outwards == spoke.outwards ||
                       (network.links[other.outwards.link].element ==
                            network.links[spoke.outwards.link].element &&
                        dot(other.line.directionAt(0), spoke.line.directionAt(0)) < -0.5);
            });
            setbacks[spoke.outwards.link].at(spoke.outwards.forward ? 0 : 1) = std::max(
                setbackOf(spoke, others),
                around.size() == 2
                    ? taperOf(spoke, others, network.links[spoke.outwards.link].road.speedLimit)
                    : 0);
        }
    }
    for (std::size_t index = 0; index < network.links.size(); ++index) {
        Polyline& centre = network.links[index].centre;
        const auto [start, end] = setbacks[index];
        const double room = std::max(centre.length() - 1, centre.length() / 2);
        const double share = start + end > room ? room / (start + end) : 1;
        centre = centre.slice(start * share, centre.length() - end * share);
    }
    for (const std::vector<Spoke>& around : spokes) {
        Junction& junction = network.junctions.emplace_back();
        junction.lowestLayer = junction.highestLayer =
            network.links[around.front().outwards.link].road.layer;
        for (const Spoke& spoke : around) {
            const int layer = network.links[spoke.outwards.link].road.layer;
            junction.lowestLayer = std::min(junction.lowestLayer, layer);
            junction.highestLayer = std::max(junction.highestLayer, layer);
            const Polyline& centre = network.links[spoke.outwards.link].centre;
            const Points& points = centre.points();
            const Segment first = spoke.outwards.forward
                                      ? Segment{points[0], points[1]}
                                      : Segment{points.back(), points[points.size() - 2]};
            junction.arms.push_back({spoke.outwards, {first.a, first.direction()}});
            junction.centre =
                junction.centre + spoke.line.at(0) / static_cast<double>(around.size());
        }
        std::ranges::stable_sort(junction.arms, {}, [&](const Junction::Arm& arm) {
            return degreesOf(arm.mouth.position - junction.centre);
        });
    }
}

void addLanes(RoadNetwork& network) {
    std::vector<Box> bounds;
    for (std::uint32_t index = 0; index < network.links.size(); ++index) {
        Link& link = network.links[index];
        link.firstLane = static_cast<std::uint32_t>(network.lanes.size());
        for (const bool forward : {true, false}) {
            const Polyline centre = forward ? link.centre : link.centre.reversed();
            for (int number = 0; number < network.laneCount({index, forward}); ++number) {
                const double offset = link.road.carriageway() / 2 - link.road.cycleLane -
                                      (number + 0.5) * link.road.laneWidth;
                network.lanes.push_back(
                    {{index, forward}, number, centre.shiftedLeft(offset * network.kerbSide)});
                bounds.push_back(Box::around(network.lanes.back().line.points())
                                     .grown(link.road.laneWidth + link.road.cycleLane));
            }
        }
    }
    constexpr double cellWidth = 250;
    network.laneGrid = BoxGrid(std::move(bounds), cellWidth);
}

void addCycleLanes(RoadNetwork& network) {
    for (std::uint32_t index = 0; index < network.links.size(); ++index) {
        Link& link = network.links[index];
        for (const bool forward : {true, false}) {
            if (link.road.cycleLane > 0 && network.laneCount({index, forward}) > 0) {
                link.firstCycleLane =
                    link.firstCycleLane.value_or(static_cast<std::uint32_t>(network.lanes.size()));
                const double offset = (link.road.carriageway() - link.road.cycleLane) / 2;
                network.lanes.push_back({.leg = {index, forward},
                                         .line = (forward ? link.centre : link.centre.reversed())
                                                     .shiftedLeft(offset * network.kerbSide),
                                         .isCycleLane = true});
            }
        }
    }
}

} // namespace

RoadNetwork RoadNetwork::of(const Scenario& scenario) {
    RoadLinks split = RoadLinks::of(scenario);
    RoadNetwork network;
    network.kerbSide = scenario.settings.trafficSide == TrafficSide::Left ? 1 : -1;
    network.links = std::move(split.links);
    openJunctions(network, split.isLaidOut);
    addLanes(network);
    connectLanes(network, scenario);
    addCycleLanes(network);
    return network;
}

std::uint32_t RoadNetwork::laneOf(Leg leg, int number) const {
    const Link& link = links[leg.link];
    return link.firstLane + static_cast<std::uint32_t>((leg.forward ? 0 : link.road.lanesForward) +
                                                       std::clamp(number, 0, laneCount(leg) - 1));
}

std::vector<LanePlace> RoadNetwork::lanesAt(Vec2 point) const {
    std::vector<LanePlace> places;
    for (const std::uint32_t lane : laneGrid.overlapping({point, point})) {
        const Polyline::Foot foot = lanes[lane].line.footOf(point);
        const double beside =
            lanes[lane].number == 0 && foot.aside * kerbSide > 0 ? roadOf(lane).cycleLane : 0;
        if (std::abs(foot.aside) < 0.6 * roadOf(lane).laneWidth + lanes[lane].detour + beside) {
            places.push_back({lane, foot});
        }
    }
    // On a single track, the point is for the direction with more road ahead of it.
    std::ranges::stable_sort(places, {}, [](const LanePlace& place) {
        return std::pair(std::lround(1000 * std::abs(place.foot.aside)), place.foot.along);
    });
    return places;
}

std::optional<LanePlace> RoadNetwork::laneAt(Vec2 point, std::optional<Vec2> heading) const {
    constexpr double cosineOfWidestAngle = 0.5;
    for (const LanePlace& place : lanesAt(point)) {
        if (!heading || dot(*heading, lanes[place.lane].line.directionAt(place.foot.along)) >
                            cosineOfWidestAngle) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace muster
