#include "core/roads/itinerary.h"

#include "core/error.h"
#include "core/roads/lane_routes.h"

#include <set>

namespace muster {
namespace {

std::vector<Leg> legsFor(const Vehicle& vehicle, const LanePlace& start,
                         const RoadNetwork& network) {
    if (!vehicle.destination.empty()) {
        const std::optional<LanePlace> goal = network.laneAt(vehicle.destination.front());
        if (!goal) {
            throw InputError(Text::tr("its destination is not on a lane"));
        }
        std::vector<Leg> legs = legsTo(network, start, *goal);
        if (legs.empty()) {
            throw InputError(Text::tr("no lanes lead from it to its destination"));
        }
        return legs;
    }
    std::vector<Leg> legs = legsTurning(network, network.lanes[start.lane].leg, vehicle.route);
    if (legs.empty()) {
        throw InputError(vehicle.route == Route::Straight
                             ? Text::tr("no road leads straight on at the next junction")
                         : vehicle.route == Route::Left
                             ? Text::tr("there is no turn to the left ahead")
                             : Text::tr("there is no turn to the right ahead"));
    }
    return legs;
}

/// Drivers change lanes only within junctions, so each takes the lane for the next turn early.
std::uint32_t laneFor(const RoadNetwork& network, std::uint32_t from, std::span<const Leg> ahead) {
    if (ahead.size() > 1 && legsAfter(network, ahead[0]).size() > 1 &&
        !network.links[ahead[0].link].isRoundabout) {
        if (const double turn = turnBetween(network, ahead[0], ahead[1]);
            wayOf(turn) != Route::Straight) {
            return network.laneOf(
                ahead[0], turn * network.kerbSide > 0 ? 0 : network.laneCount(ahead[0]) - 1);
        }
    }
    return laneAfter(network, from, ahead[0]);
}

Itinerary alongLanes(const Vehicle& vehicle, const LanePlace& start, const RoadNetwork& network) {
    const std::vector<Leg> legs = legsFor(vehicle, start, network);
    std::uint32_t lane = start.lane;
    const Polyline& first = network.lanes[lane].line;
    Itinerary way{first.slice(std::min(start.foot.along, first.length() - 0.1), first.length()),
                  false, true};
    way.speedLimits.push_back({0, network.links[legs.front().link].road.speedLimit});
    if (const Polyline& centre = network.links[legs.front().link].centre;
        legs.size() == 1 && distance(centre.points().front(), centre.points().back()) < 1e-3) {
        // A whole lap of a closed road, wherever its drawing begins.
        way.line.append(first.slice(1, std::max(2.0, start.foot.along)));
    }
    for (std::size_t i = 1; i < legs.size(); ++i) {
        const std::uint32_t next = laneFor(network, lane, std::span(legs).subspan(i));
        const Pose from = network.lanes[lane].end();
        const double enter = way.line.length();
        way.line.append(bendBetween(from, network.lanes[next].start()));
        way.passages.push_back({*network.junctionAfter(legs[i - 1]), lane, enter, way.line.length(),
                                from.forward, turnBetween(network, legs[i - 1], legs[i]),
                                network.links[legs[i - 1].link].isRoundabout ? 1 : 0});
        way.speedLimits.push_back({way.line.length(), network.links[legs[i].link].road.speedLimit});
        way.line.append(network.lanes[next].line);
        lane = next;
    }
    return way;
}

Itinerary withoutControls(const Element& element, const Street& street, const Box& plan) {
    const Vehicle& vehicle = *element.as<Vehicle>();
    const Vec2 start = element.points.front();
    const Vec2 forward = unitAt(vehicle.heading);
    if (!vehicle.path.empty()) {
        Points points = vehicle.path;
        points.insert(points.begin(), start);
        if (Polyline line = curveThrough(points);
            line.length() > 0 && dot(line.directionAt(0), forward) > 0) {
            return {std::move(line), true};
        }
        throw InputError(Text::tr("its path does not start ahead of it"));
    }
    if (const std::optional<LanePlace> place = street.network.laneAt(start, forward)) {
        return alongLanes(vehicle, *place, street.network);
    }
    if (vehicle.route != Route::Straight || !vehicle.destination.empty()) {
        throw InputError(street.network.laneAt(start) ? Text::tr("it faces against its lane")
                                                      : Text::tr("it is not on a lane"));
    }
    constexpr double beyondThePlan = 200;
    return {Polyline({start, start + forward * (length(plan.size()) + beyondThePlan)})};
}

void findControls(Itinerary& way, const Street& street) {
    const Box bounds = Box::around(way.line.points()).grown(0.1);
    for (const std::uint32_t index : street.lineGrid.overlapping(bounds)) {
        const ControlLine& line = street.lines[index];
        for (const double along : way.line.crossingsOf(line.ends)) {
            if (dot(way.line.directionAt(along), line.facing) >= 0) {
                way.halts.push_back({along, index});
            }
        }
    }
    for (const std::uint32_t index : street.crosswalkGrid.overlapping(bounds)) {
        for (const double along : way.line.crossingsOf(street.crosswalks[index].middle())) {
            way.crosswalks.push_back({along, index});
        }
    }
    std::ranges::stable_sort(way.halts, {}, &Itinerary::Halt::along);
    std::ranges::stable_sort(way.crosswalks, {}, &Itinerary::Halt::along);
}

/// Whether lanes with no sign or signal come in from a roundabout or from the kerb's side.
bool meetsPriority(const Itinerary::Passage& passage, const Street& street) {
    const RoadNetwork& network = street.network;
    const std::vector<Junction::Arm>& arms = network.junctions[passage.junction].arms;
    return arms.size() > 2 && std::ranges::any_of(arms, [&](const Junction::Arm& arm) {
               const Leg inwards{arm.outwards.link, !arm.outwards.forward};
               if (network.laneCount(inwards) == 0 ||
                   (!network.links[inwards.link].isRoundabout &&
                    cross(passage.direction, arm.mouth.forward) * network.kerbSide < 0.35)) {
                   return false;
               }
               const Polyline& lane = network.lanes[network.laneOf(inwards, 0)].line;
               const Polyline approach =
                   lane.slice(std::max(0.0, lane.length() - farthestLine), lane.length() + 1);
               return std::ranges::none_of(
                   street.lineGrid.overlapping(Box::around(approach.points())),
                   [&](std::uint32_t line) {
                       return !approach.crossingsOf(street.lines[line].ends).empty();
                   });
           });
}

void tieHaltsToPassages(Itinerary& way, const Street& street) {
    std::size_t halt = 0;
    for (Itinerary::Passage& passage : way.passages) {
        for (;
             halt < way.halts.size() && way.halts[halt].along < (passage.enter + passage.leave) / 2;
             ++halt) {
            if (way.halts[halt].along > passage.enter - farthestLine) {
                passage.halt = halt;
            }
        }
        if (passage.halt &&
            street.lines[way.halts[*passage.halt].index].control != Control::Signal) {
            passage.rank = -1;
        }
        passage.mustLook = passage.rank < 0 ||
                           (passage.rank == 0 && !passage.halt && meetsPriority(passage, street));
    }
}

/// That goes for all of a roundabout so small that a few cars would fill it.
bool hasNoRoomToWait(const Link& link, const RoadNetwork& network) {
    constexpr double roomForABus = 16;
    if (!link.startJunction || !link.endJunction || link.centre.length() >= roomForABus) {
        return false;
    }
    if (!link.isRoundabout) {
        // Whoever decided early to enter a roundabout would hold up those who are on it.
        return !isOnRoundabout(network, network.junctions[*link.startJunction]) &&
               !isOnRoundabout(network, network.junctions[*link.endJunction]);
    }
    Box ring;
    for (const Link& other : network.links) {
        if (other.element == link.element) {
            ring.include(Box::around(other.centre.points()));
            ring.include(network.junctions[other.endJunction.value_or(0)].centre);
        }
    }
    return ring.longerSide() < roomForABus;
}

/// The lowest of the junctions that have no room to wait between them and this one.
std::uint32_t lowestJoinedTo(std::uint32_t junction, const RoadNetwork& network) {
    std::set<std::uint32_t> joined{junction};
    for (std::vector<std::uint32_t> open{junction}; !open.empty();) {
        const Junction& from = network.junctions[open.back()];
        open.pop_back();
        for (const Junction::Arm& arm : from.arms) {
            if (const std::uint32_t next = network.junctionAfter(arm.outwards).value_or(junction);
                hasNoRoomToWait(network.links[arm.outwards.link], network) &&
                joined.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return *joined.begin();
}

/// Drivers who stopped between such junctions would lock each other in, so they decide just once.
void joinPassages(Itinerary& way, const RoadNetwork& network) {
    std::vector<Itinerary::Passage> joined;
    for (Itinerary::Passage passage : way.passages) {
        passage.junction = lowestJoinedTo(passage.junction, network);
        if (joined.empty() || passage.halt ||
            !hasNoRoomToWait(network.links[network.lanes[passage.fromLane].leg.link], network)) {
            joined.push_back(passage);
            continue;
        }
        joined.back().leave = passage.leave;
        joined.back().turn += passage.turn;
        // A line or a signal before the first stands for them all.
        if (!joined.back().halt) {
            joined.back().rank = std::min(joined.back().rank, passage.rank);
            joined.back().mustLook |= passage.mustLook;
        }
    }
    way.passages = std::move(joined);
}

} // namespace

Itinerary Itinerary::of(const Element& vehicle, const Street& street, const Box& plan) {
    Itinerary way = withoutControls(vehicle, street, plan);
    if (way.speedLimits.empty()) {
        way.speedLimits.push_back({0, Road{}.speedLimit});
    }
    findControls(way, street);
    tieHaltsToPassages(way, street);
    joinPassages(way, street.network);
    return way;
}

} // namespace muster
