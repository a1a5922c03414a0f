#include "core/roads/itinerary.h"

#include "core/error.h"
#include "core/roads/lane_routes.h"
#include "core/roads/trip.h"

namespace muster {
namespace {

/// What lies across a bridge or a tunnel at a slant is for the road that it crosses.
bool isOnAnotherLayer(const Itinerary& way, double along, const Segment& line,
                      const RoadNetwork& network) {
    constexpr double cosineOfSquare = 0.3;
    return !way.pieces.empty() && network.roadOf(way.pieces[way.pieceAt(along)].lane).layer != 0 &&
           std::abs(dot(way.line.directionAt(along), line.direction())) > cosineOfSquare;
}

void findControls(Itinerary& way, const Street& street) {
    constexpr double stretch = 100;
    double widestCycleLane = 0;
    for (const Itinerary::Piece& piece : way.pieces) {
        if (street.network.lanes[piece.lane].isCycleLane) {
            widestCycleLane =
                std::max(widestCycleLane, street.network.roadOf(piece.lane).cycleLane);
        }
    }
    for (int part = 0; part * stretch < way.line.length(); ++part) {
        const double from = part * stretch;
        const Polyline line = way.line.slice(from, std::min(from + stretch, way.line.length()));
        const Box bounds = Box::around(line.points()).grown(0.1 + widestCycleLane);
        const auto note = [&](std::vector<Itinerary::Halt>& halts, std::uint32_t index,
                              const Segment& across, Vec2 facing) {
            for (const double along : line.crossingsOf(across)) {
                if (dot(line.directionAt(along), facing) >= 0 &&
                    !isOnAnotherLayer(way, from + along, across, street.network)) {
                    halts.push_back({from + along, index});
                }
            }
        };
        for (const std::uint32_t index : street.lineGrid.overlapping(bounds)) {
            // A line across the lanes holds the cycle lane beside them too.
            const auto [a, b] = street.lines[index].ends;
            const Vec2 further = unit(b - a) * widestCycleLane;
            const bool isBeside =
                widestCycleLane > 0 &&
                std::ranges::any_of(
                    line.crossingsOf({a - further, b + further}), [&](double along) {
                        return street.network.lanes[way.pieces[way.pieceAt(from + along)].lane]
                                   .isCycleLane &&
                               dot(line.directionAt(along), street.lines[index].facing) > 0.7;
                    });
            note(way.halts, index, isBeside ? Segment{a - further, b + further} : Segment{a, b},
                 street.lines[index].facing);
        }
        for (const std::uint32_t index : street.crosswalkGrid.overlapping(bounds)) {
            note(way.crosswalks, index, street.crosswalks[index].middle(), {});
        }
    }
    std::ranges::stable_sort(way.halts, {}, &Itinerary::Halt::along);
    std::ranges::stable_sort(way.crosswalks, {}, &Itinerary::Halt::along);
}

/// Whether lanes with no sign or signal come in from a roundabout or from the kerb's side.
bool meetsPriority(const Itinerary::Turn& turn, const Street& street) {
    const RoadNetwork& network = street.network;
    const std::vector<Junction::Arm>& arms = network.junctions[turn.junction].arms;
    return arms.size() > 2 && std::ranges::any_of(arms, [&](const Junction::Arm& arm) {
               const Leg inwards{arm.outwards.link, !arm.outwards.forward};
               if (network.laneCount(inwards) == 0 ||
                   (!network.links[inwards.link].isRoundabout &&
                    cross(turn.direction, arm.mouth.forward) * network.kerbSide < 0.35)) {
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

void tieHaltsToTurns(Itinerary& way, const Street& street) {
    std::size_t halt = 0;
    for (Itinerary::Turn& turn : way.turns) {
        for (; halt < way.halts.size() && way.halts[halt].along < (turn.enter + turn.leave) / 2;
             ++halt) {
            if (way.halts[halt].along > turn.enter - farthestLine) {
                turn.halt = halt;
            }
        }
        if (turn.halt && street.lines[way.halts[*turn.halt].index].control != Control::Signal) {
            turn.rank = -1;
        }
        turn.mustLook =
            turn.rank < 0 || (turn.rank == 0 && !turn.halt && meetsPriority(turn, street));
    }
}

Itinerary offTheLanes(const Element& element, const Street& street, const Box& plan) {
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
    if (vehicle.route != Route::Straight || !vehicle.destination.empty()) {
        throw InputError(street.network.laneAt(start) ? Text::tr("it faces against its lane")
                                                      : Text::tr("it is not on a lane"));
    }
    constexpr double beyondThePlan = 200;
    return {Polyline({start, start + forward * (length(plan.size()) + beyondThePlan)})};
}

} // namespace

Itinerary Itinerary::of(const Element& vehicle, const Street& street, const Box& plan) {
    const Vehicle& settings = *vehicle.as<Vehicle>();
    const RoadNetwork& network = street.network;
    if (const std::optional<LanePlace> place =
            network.laneAt(vehicle.points.front(), unitAt(settings.heading));
        place && settings.path.empty()) {
        if (settings.vehicleClass == VehicleClass::Bicycle) {
            const std::vector<std::uint32_t> lanes = lanesToCycle(
                network, legsFor(settings, *place, network), network.lanes[place->lane].number);
            return over(street, lanes,
                        network.lanes[lanes.front()].line.footOf(vehicle.points.front()).along);
        }
        const Trip trip(network, legsFor(settings, *place, network),
                        [](Leg /*leg*/) { return false; });
        return over(street, trip.lanesFrom(network, 0, network.lanes[place->lane].number),
                    place->foot.along);
    }
    Itinerary way = offTheLanes(vehicle, street, plan);
    findControls(way, street);
    return way;
}

std::vector<std::uint32_t> Itinerary::lanesToCycle(const RoadNetwork& network,
                                                   std::vector<Leg> legs, int startLane) {
    std::vector<std::uint32_t> lanes = Trip(network, std::move(legs), [](Leg /*leg*/) {
                                           return false;
                                       }).lanesFrom(network, 0, startLane);
    for (std::uint32_t& lane : lanes) {
        lane = network.laneForCyclists(lane);
    }
    return lanes;
}

Itinerary Itinerary::over(const Street& street, std::span<const std::uint32_t> lanes, double from) {
    const RoadNetwork& network = street.network;
    const Polyline& first = network.lanes[lanes.front()].line;
    from = std::min(from, first.length() - 0.1);
    Itinerary way{first.slice(from, first.length())};
    way.pieces.push_back({lanes.front(), -from, way.line.length()});
    if (lanes.size() == 1 && from > 2 &&
        distance(first.points().front(), first.points().back()) < 1) {
        // A whole lap of a closed road, wherever its drawing begins.
        const double seam = way.line.length();
        way.line.append(first.slice(1, from));
        way.pieces.push_back({lanes.front(), seam, way.line.length()});
    }
    for (std::size_t i = 1; i < lanes.size(); ++i) {
        const Lane& before = network.lanes[lanes[i - 1]];
        const Lane& after = network.lanes[lanes[i]];
        const double enter = way.line.length();
        way.line.append(bendBetween(before.end(), after.start()));
        const double leave = way.line.length();
        way.turns.push_back({network.junctionAfter(before.leg).value_or(0), enter, leave,
                             before.end().forward, turnBetween(network, before.leg, after.leg),
                             network.links[before.leg.link].isRoundabout ? 1 : 0});
        way.turns.back().isFromCycleLane = before.isCycleLane;
        way.line.append(after.line);
        way.pieces.push_back({lanes[i], leave, way.line.length()});
    }
    findControls(way, street);
    tieHaltsToTurns(way, street);
    return way;
}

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

} // namespace muster
