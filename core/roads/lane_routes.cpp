#include "core/roads/lane_routes.h"
#include "core/geometry/frontier.h"

#include <map>
#include <numeric>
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

/// The legs after `start`, up to the first of which `isGoal` holds. Empty if there is none.
template <class Predicate>
std::vector<Leg> quickestAfter(const RoadNetwork& network, Leg start, Predicate isGoal,
                               std::optional<Leg> shunned = std::nullopt) {
    constexpr double secondsPerRadian = 3;
    std::map<Leg, Leg> cameFrom;
    using Entry = std::tuple<double, Leg, Leg>;
    Frontier<Entry> front;
    const auto reachOnFrom = [&](Leg leg, double seconds) {
        for (const Leg next : leg == shunned ? std::vector<Leg>{} : legsAfter(network, leg)) {
            const Lane& lane = network.lanes[network.laneOf(next, 0)];
            const double metres = distance(network.lanes[network.laneOf(leg, 0)].end().position,
                                           lane.start().position) +
                                  (isGoal(next) ? 0 : lane.line.length());
            front.push({seconds + metres / network.links[next.link].road.speedLimit +
                            secondsPerRadian * std::abs(turnBetween(network, leg, next)),
                        next, leg});
        }
    };
    reachOnFrom(start, 0);
    const auto found = front.search([&](const Entry& entry) {
        const auto [seconds, leg, before] = entry;
        if (cameFrom.try_emplace(leg, before).second && !isGoal(leg)) {
            reachOnFrom(leg, seconds);
        }
        return isGoal(leg);
    });
    if (!found) {
        return {};
    }
    std::vector<Leg> legs{std::get<1>(*found)};
    while (cameFrom.at(legs.back()) != start) {
        legs.push_back(cameFrom.at(legs.back()));
    }
    std::ranges::reverse(legs);
    return legs;
}

/// Where straight on leads round in a circle, it takes the quickest way out.
std::vector<Leg> toTheEnd(const RoadNetwork& network, std::vector<Leg> legs) {
    goStraightOn(network, legs, [](Leg /*leg*/) { return false; });
    std::ranges::copy(quickestAfter(network, legs.back(),
                                    [&](Leg leg) { return legsAfter(network, leg).empty(); }),
                      std::back_inserter(legs));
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

std::vector<Leg> legsAvoiding(const RoadNetwork& network, Leg start, std::optional<Leg> goal,
                              Leg shunned) {
    std::vector<Leg> legs = quickestAfter(
        network, start,
        [&](Leg leg) {
            return leg != shunned && (goal ? leg == goal : legsAfter(network, leg).empty());
        },
        shunned);
    legs.insert(legs.begin(), legs.empty() ? 0 : 1, start);
    return legs;
}

std::vector<Leg> legsTo(const RoadNetwork& network, const LanePlace& start, const LanePlace& goal) {
    const Lane& first = network.lanes[start.lane];
    const Lane& last = network.lanes[goal.lane];
    const double abreast = first.line.footOf(last.line.at(goal.foot.along)).along;
    // On a road with no median, either side of it will do, unless it is the way out beside the
    // start.
    const bool leadsBack = last.leg == Leg{first.leg.link, !first.leg.forward} &&
                           network.junctionAfter(first.leg) && !network.junctionBefore(first.leg) &&
                           abreast < std::midpoint(start.foot.along, first.line.length());
    const auto isGoal = [&](Leg leg) {
        return leg == last.leg || (leg.link == last.leg.link &&
                                   network.links[leg.link].road.median == 0 && !leadsBack);
    };
    if (isGoal(first.leg) && abreast >= start.foot.along) {
        return toTheEnd(network, {first.leg});
    }
    std::vector<Leg> legs = quickestAfter(network, first.leg, isGoal);
    if (legs.empty()) {
        return {};
    }
    legs.insert(legs.begin(), first.leg);
    return toTheEnd(network, legs);
}

} // namespace muster
