#include "core/roads/trip.h"
#include "core/roads/connections.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

/// Such as the lane that a slip road adds.
bool isFedStraightOn(const RoadNetwork& network, std::uint32_t lane) {
    const Leg leg = network.lanes[lane].leg;
    for (const Junction::Arm& arm :
         network.junctions[network.junctionBefore(leg).value_or(0)].arms) {
        const Leg inwards{arm.outwards.link, !arm.outwards.forward};
        for (int number = 0; number < network.laneCount(inwards); ++number) {
            if (std::ranges::count(network.lanes[network.laneOf(inwards, number)].next, lane) > 0 &&
                wayOf(turnBetween(network, inwards, leg)) == Route::Straight) {
                return true;
            }
        }
    }
    return false;
}

/// Of two lanes that run into one, the outer.
bool isDropped(const RoadNetwork& network, const Lane& lane) {
    const int count = network.laneCount(lane.leg);
    const bool isOuter = count > 1 && (lane.number + 1 == count || (lane.number == 0 && count > 2));
    return isOuter && lane.next.size() == 1 &&
           network.lanes[network.laneOf(lane.leg, lane.number == 0 ? 1 : lane.number - 1)].next ==
               lane.next;
}

/// Drivers keep to a junction's connections unless the next leg is too short to change lanes on.
double costBetween(const RoadNetwork& network, std::uint32_t from, std::uint32_t to) {
    constexpr double intoANewLane = 0.8, intoAnotherLane = 4, inADroppedLane = 3;
    const Lane& start = network.lanes[from];
    const Lane& goal = network.lanes[to];
    double least = Box::far;
    bool isFed = isFedStraightOn(network, to);
    for (int number = 0; number < network.laneCount(start.leg); ++number) {
        for (const std::uint32_t next : network.lanes[network.laneOf(start.leg, number)].next) {
            if (network.lanes[next].leg == goal.leg) {
                isFed = isFed || next == to;
                least = std::min(least, Trip::wrongLane * std::abs(number - start.number) +
                                            intoAnotherLane *
                                                std::abs(network.lanes[next].number - goal.number));
            }
        }
    }
    // Across a short junction, there is no room to shift by a lane.
    const Vec2 across =
        turnedBack(goal.start().position - start.end().position, start.end().forward);
    const bool isAbrupt = least > 0 && (isTooTightBetween(network, from, to) ||
                                        (dot(start.end().forward, goal.start().forward) > 0.9 &&
                                         std::abs(across.y) > 1 + across.x / 2));
    return (isFed || least >= Trip::wrongLane ? least : least * intoANewLane / intoAnotherLane) +
           (isAbrupt ? Trip::wrongLane : 0) + (isDropped(network, start) ? inADroppedLane : 0);
}

} // namespace

Trip::Trip(const RoadNetwork& network, std::vector<Leg> legs,
           const std::function<bool(Leg)>& mayChangeOn)
    : legs_(std::move(legs)), choices_(legs_.size()) {
    for (std::size_t leg = legs_.size(); leg-- > 0;) {
        const int count = network.laneCount(legs_[leg]);
        for (int number = 0; number < count; ++number) {
            choices_[leg].push_back(choiceIn(network, leg, number));
        }
        const bool mayChange = count > 1 && mayChangeOn(legs_[leg]);
        for (int number = 0; mayChange && number < count; ++number) {
            int& best = choices_[leg][static_cast<std::size_t>(number)].best;
            for (int other = 0; other < count; ++other) {
                if (costIn(leg, other) + std::abs(other - number) <
                    costIn(leg, best) + std::abs(best - number)) {
                    best = other;
                }
            }
        }
    }
}

Trip::Choice Trip::choiceIn(const RoadNetwork& network, std::size_t leg, int number) const {
    // A change that is needed anyway is better made early.
    constexpr double costOfDelay = 1.1;
    if (leg + 1 == legs_.size()) {
        return {0, 0, number};
    }
    Choice choice{Box::far, 0, number};
    for (int next = 0; next < network.laneCount(legs_[leg + 1]); ++next) {
        const int best = bestFrom(leg + 1, next);
        const double cost = costBetween(network, network.laneOf(legs_[leg], number),
                                        network.laneOf(legs_[leg + 1], next)) +
                            costOfDelay * std::abs(best - next) + costIn(leg + 1, best);
        choice = cost < choice.cost ? Choice{cost, next, number} : choice;
    }
    return choice;
}

std::vector<std::uint32_t> Trip::lanesFrom(const RoadNetwork& network, std::size_t leg,
                                           int number) const {
    std::vector<std::uint32_t> lanes;
    for (; leg < legs_.size(); ++leg) {
        lanes.push_back(network.laneOf(legs_[leg], number));
        number = choices_[leg][static_cast<std::size_t>(number)].next;
    }
    return lanes;
}

} // namespace muster
