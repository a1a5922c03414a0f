#include "core/roads/lane_routes.h"

#include <map>
#include <set>

namespace muster {
namespace {

bool isOnRoundabout(const RoadNetwork& network, Leg leg) {
    return network.links[leg.link].isRoundabout;
}

/// The ways through the junction ahead, each up to the leg that leaves it.
std::vector<std::vector<Leg>> choicesAfter(const RoadNetwork& network, Leg leg) {
    std::vector<std::vector<Leg>> choices;
    std::vector<Leg> round;
    for (std::optional<Leg> at = leg; at;) {
        std::optional<Leg> onwards;
        for (const Leg next : legsAfter(network, *at)) {
            if (isOnRoundabout(network, next)) {
                onwards = next == leg || std::ranges::count(round, next) > 0 ? onwards : next;
            } else if (next.link != leg.link) {
                choices.emplace_back(round).push_back(next);
            }
        }
        if ((at = onwards)) {
            round.push_back(*at);
        }
    }
    return choices;
}

/// The choice that turns most nearly by this angle.
std::vector<Leg> choiceNearest(const RoadNetwork& network, Leg leg, double angle) {
    const std::vector<std::vector<Leg>> choices = choicesAfter(network, leg);
    const auto best = std::ranges::min_element(choices, {}, [&](const std::vector<Leg>& choice) {
        return std::abs(turnBetween(network, leg, choice.back()) - angle);
    });
    return best == choices.end() ? std::vector<Leg>{} : *best;
}

/// Adds legs until `isFarEnough` holds of the last, or no new one follows.
template <class Predicate>
void goStraightOn(const RoadNetwork& network, std::vector<Leg>& legs, Predicate isFarEnough) {
    std::set<Leg> taken(legs.begin(), legs.end());
    while (!isFarEnough(legs.back())) {
        const std::vector<Leg> choice = choiceNearest(network, legs.back(), 0);
        if (choice.empty() || !taken.insert(choice.back()).second) {
            return;
        }
        legs.insert(legs.end(), choice.begin(), choice.end());
    }
}

std::vector<Leg> toTheEnd(const RoadNetwork& network, std::vector<Leg> legs) {
    goStraightOn(network, legs, [](Leg /*leg*/) { return false; });
    return legs;
}

} // namespace

bool isOnRoundabout(const RoadNetwork& network, const Junction& junction) {
    return std::ranges::any_of(junction.arms, [&](const Junction::Arm& arm) {
        return isOnRoundabout(network, arm.outwards);
    });
}

std::vector<Leg> legsAfter(const RoadNetwork& network, Leg leg) {
    std::vector<Leg> legs;
    for (int number = 0; number < network.laneCount(leg); ++number) {
        for (const std::uint32_t next : network.lanes[network.laneOf(leg, number)].next) {
            if (std::ranges::count(legs, network.lanes[next].leg) == 0) {
                legs.push_back(network.lanes[next].leg);
            }
        }
    }
    return legs;
}

double turnBetween(const RoadNetwork& network, Leg from, Leg to) {
    return radiansBetween(network.lanes[network.laneOf(from, 0)].end().forward,
                          network.lanes[network.laneOf(to, 0)].start().forward);
}

Route wayOf(double turn) {
    constexpr double widestStraight = 40 * radiansPerDegree;
    return std::abs(turn) < widestStraight ? Route::Straight
           : turn > 0                      ? Route::Left
                                           : Route::Right;
}

std::uint32_t laneAfter(const RoadNetwork& network, std::uint32_t lane, Leg to) {
    const Lane& from = network.lanes[lane];
    const double turn = turnBetween(network, from.leg, to);
    const bool countsFromTheMiddle = wayOf(turn) != Route::Straight && turn * network.kerbSide < 0;
    return network.laneOf(
        to, from.number +
                (countsFromTheMiddle ? network.laneCount(to) - network.laneCount(from.leg) : 0));
}

std::vector<Leg> legsTurning(const RoadNetwork& network, Leg start, Route way) {
    const auto endsAtAChoice = [&](Leg leg) {
        const std::optional<std::uint32_t> junction = network.junctionAfter(leg);
        return junction && network.junctions[*junction].arms.size() > 2;
    };
    std::vector<Leg> legs{start};
    goStraightOn(network, legs, endsAtAChoice);
    if (!endsAtAChoice(legs.back()) || (way == Route::Straight && isOnRoundabout(network, start))) {
        return way == Route::Straight ? toTheEnd(network, legs) : std::vector<Leg>{};
    }
    const double angle =
        way == Route::Straight ? 0 : (way == Route::Left ? 90 : -90) * radiansPerDegree;
    const std::vector<Leg> choice = choiceNearest(network, legs.back(), angle);
    if (choice.empty() || wayOf(turnBetween(network, legs.back(), choice.back())) != way) {
        return {};
    }
    legs.insert(legs.end(), choice.begin(), choice.end());
    return toTheEnd(network, legs);
}

std::vector<Leg> legsTo(const RoadNetwork& network, const LanePlace& start, const LanePlace& goal) {
    const Lane& first = network.lanes[start.lane];
    const Lane& last = network.lanes[goal.lane];
    // On a road with no median, either side of it will do.
    const auto isGoal = [&](Leg leg) {
        return leg == last.leg ||
               (leg.link == last.leg.link && network.links[leg.link].road.median == 0);
    };
    if (isGoal(first.leg) &&
        first.line.footOf(last.line.at(goal.foot.along)).along >= start.foot.along) {
        return toTheEnd(network, {first.leg});
    }
    std::map<Leg, Leg> cameFrom;
    std::set<std::tuple<double, Leg, Leg>> front;
    const auto reachOnFrom = [&](Leg leg, double metres) {
        for (const Leg next : legsAfter(network, leg)) {
            const Lane& lane = network.lanes[network.laneOf(next, 0)];
            const double across = distance(network.lanes[network.laneOf(leg, 0)].end().position,
                                           lane.start().position);
            front.emplace(metres + across + (isGoal(next) ? 0 : lane.line.length()), next, leg);
        }
    };
    reachOnFrom(first.leg, 0);
    while (!front.empty()) {
        const auto [metres, leg, before] = front.extract(front.begin()).value();
        if (isGoal(leg)) {
            std::vector<Leg> legs{leg, before};
            while (legs.back() != first.leg) {
                legs.push_back(cameFrom.at(legs.back()));
            }
            std::ranges::reverse(legs);
            return toTheEnd(network, legs);
        }
        if (cameFrom.try_emplace(leg, before).second) {
            reachOnFrom(leg, metres);
        }
    }
    return {};
}

} // namespace muster
