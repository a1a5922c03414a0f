#include "core/roads/fittings.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

constexpr double nearAJunction = 15;

/// The middle of the leg's lanes together.
Polyline middleOf(const RoadNetwork& network, Leg leg) {
    const double inwards =
        (network.laneCount(leg) - 1) * network.links[leg.link].road.laneWidth / 2;
    return network.lanes[network.laneOf(leg, 0)].line.shiftedLeft(-network.kerbSide * inwards);
}

Points across(const Polyline& line, double along, double width) {
    const Vec2 half = leftOf(line.directionAt(along)) * (width / 2);
    return {rounded(line.at(along) - half, 3), rounded(line.at(along) + half, 3)};
}

std::vector<double> crossingsOf(const Polyline& line, const Crosswalk& crosswalk) {
    return line.slice(0, line.length() + crosswalk.area.half.y).crossingsOf(crosswalk.middle());
}

/// Without `along`, at the mouth of the junction ahead, or before the crossing there.
void addStopLine(Fitting& fitting, const Street& street, Leg leg, std::optional<double> along,
                 StopLine line) {
    const Polyline middle = middleOf(street.network, leg);
    double place = along.value_or(std::max(middle.length() - 0.3, middle.length() / 2));
    for (const Crosswalk& crosswalk : street.crosswalks) {
        for (const double found : crossingsOf(middle, crosswalk)) {
            const double before = found - crosswalk.area.half.y - 1;
            place =
                before < place &&
                        before > std::max(0.0, place - (along ? 2 * crosswalk.area.half.y + 2
                                                              : nearAJunction +
                                                                    2 * crosswalk.area.half.y + 2))
                    ? before
                    : place;
        }
    }
    for (const ControlLine& other : street.lines) {
        for (const double found : middle.crossingsOf(other.ends)) {
            if (std::abs(found - place) < nearAJunction) {
                fitting.replaced.push_back(other.element);
            }
        }
    }
    fitting.added.push_back({line, across(middle, place,
                                          street.network.laneCount(leg) *
                                              street.network.links[leg.link].road.laneWidth)});
}

/// On a single track, a line is for the direction that comes to the nearer junction.
Leg legToHold(const RoadNetwork& network, const LanePlace& place) {
    const Leg leg = network.lanes[place.lane].leg;
    const bool isNearBehind = place.foot.along < farthestLine || !network.junctionAfter(leg);
    return network.roadOf(place.lane).isSingleTrack() && network.junctionBefore(leg) && isNearBehind
               ? Leg{leg.link, !leg.forward}
               : leg;
}

const Junction* junctionAt(const RoadNetwork& network, Vec2 point) {
    const auto found = std::ranges::find_if(network.junctions, [point](const Junction& junction) {
        return junction.arms.size() > 2 &&
               std::ranges::all_of(junction.arms,
                                   [point](const Junction::Arm& arm) {
                                       return dot(point - arm.mouth.position, arm.mouth.forward) <
                                              0;
                                   }) &&
               std::ranges::any_of(junction.arms, [&](const Junction::Arm& arm) {
                   return distance(point, junction.centre) <
                          distance(arm.mouth.position, junction.centre);
               });
    });
    return found == network.junctions.end() ? nullptr : &*found;
}

Fitting signalsFor(const Junction& junction, const Scenario& scenario, const Street& street) {
    constexpr double cosineOfOneRoad = 0.85;
    Fitting fitting;
    Points axes;
    std::vector<int> phases;
    for (const Junction::Arm& arm : junction.arms) {
        auto axis = std::ranges::find_if(
            axes, [&](Vec2 other) { return dot(other, arm.mouth.forward) < -cosineOfOneRoad; });
        axis = axis == axes.end() ? axes.insert(axis, arm.mouth.forward) : axis;
        phases.push_back(static_cast<int>(axis - axes.begin()) + 1);
        if (const Leg inwards{arm.outwards.link, !arm.outwards.forward};
            street.network.laneCount(inwards) > 0) {
            addStopLine(fitting, street, inwards, std::nullopt, {Control::Signal, phases.back()});
        }
    }
    for (const Crosswalk& crosswalk : street.crosswalks) {
        const auto arm = std::ranges::find_if(junction.arms, [&](const Junction::Arm& each) {
            return crosswalk.area.grown(0.1).contains(
                each.mouth.position +
                each.mouth.forward *
                    std::clamp(dot(crosswalk.area.centre - each.mouth.position, each.mouth.forward),
                               0.0, nearAJunction));
        });
        if (arm != junction.arms.end()) {
            Element& crossing = fitting.added.emplace_back(scenario.elements[crosswalk.element]);
            crossing.as<Zebra>()->phase =
                phases[static_cast<std::size_t>(arm - junction.arms.begin())] %
                    static_cast<int>(axes.size()) +
                1;
            fitting.replaced.push_back(crosswalk.element);
        }
    }
    SignalPlan plan{.timedByFlows = true};
    plan.phases.resize(axes.size(), Rows::value_type(plan.phases.front()));
    fitting.added.push_back({plan, {rounded(junction.centre, 3)}});
    for (const std::uint32_t index : scenario.indicesOf<SignalPlan>()) {
        if (junctionAt(street.network, scenario.elements[index].points.front()) == &junction) {
            fitting.replaced.push_back(index);
        }
    }
    return fitting;
}

} // namespace

Fitting stopLineAt(const Street& street, Vec2 point, Control control) {
    Fitting fitting;
    if (const std::optional<LanePlace> place = street.network.laneAt(point)) {
        const Leg leg = legToHold(street.network, *place);
        const Polyline middle = middleOf(street.network, leg);
        const double along = middle.footOf(point).along;
        const bool isAtMouth =
            street.network.junctionAfter(leg) && along > middle.length() - nearAJunction;
        addStopLine(fitting, street, leg, isAtMouth ? std::nullopt : std::optional(along),
                    {control});
    }
    return fitting;
}

Fitting crossingAt(const Street& street, Vec2 point) {
    const std::optional<LanePlace> place = street.network.laneAt(point);
    if (!place) {
        return {};
    }
    const Link& link = street.network.links[street.network.lanes[place->lane].leg.link];
    const double inset = std::min(Zebra{}.breadth / 2 + 0.5, link.centre.length() / 2);
    const double along = std::clamp(std::round(2 * link.centre.footOf(point).along) / 2, inset,
                                    link.centre.length() - inset);
    return {{{Zebra{}, across(link.centre, along, link.road.carriageway())}}};
}

Fitting trafficSourceAt(const Street& street, Vec2 point) {
    const RoadNetwork& network = street.network;
    const std::optional<LanePlace> place = network.laneAt(point);
    if (!place) {
        return {};
    }
    const Lane& lane = network.lanes[place->lane];
    const auto weightOf = [&](Route way) {
        return legsTurning(network, lane.leg, way).empty() ? 0.0
               : way == Route::Straight                    ? 3.0
                                                           : 1.0;
    };
    const double all =
        std::max(1.0, weightOf(Route::Left) + weightOf(Route::Straight) + weightOf(Route::Right));
    const TrafficSource source{.left = 100 * weightOf(Route::Left) / all,
                               .straight = 100 * weightOf(Route::Straight) / all,
                               .right = 100 * weightOf(Route::Right) / all};
    constexpr double nearTheStart = 15;
    const double along = place->foot.along < nearTheStart ? std::min(3.0, lane.line.length() / 3)
                                                          : place->foot.along;
    return {{{source, {rounded(lane.line.at(along), 3)}}},
            {},
            {{lane.line.at(along), lane.line.directionAt(along)}}};
}

Fitting signalsAt(const Scenario& scenario, const Street& street, Vec2 point) {
    if (const Junction* junction = junctionAt(street.network, point)) {
        return signalsFor(*junction, scenario, street);
    }
    Fitting fitting = stopLineAt(street, point, Control::Signal);
    const auto isNear = [&](std::uint32_t plan) {
        return distance(scenario.elements[plan].points.front(), point) < 3 * nearAJunction;
    };
    if (!fitting.added.empty() && std::ranges::none_of(scenario.indicesOf<SignalPlan>(), isNear)) {
        const Segment line = fitting.added.front().ends();
        const Vec2 beside = street.network.kerbSide < 0 ? line.a - line.direction() * 4
                                                        : line.b + line.direction() * 4;
        fitting.added.push_back({SignalPlan{.timedByFlows = true}, {rounded(beside, 3)}});
    }
    return fitting;
}

} // namespace muster
