#include "core/roads/connections.h"

#include "core/model/kinds/connection.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

/// Where two roads join a roundabout side by side, one of them is a whole lap from the other.
bool cutsBack(const RoadNetwork& network, const Junction& junction, Leg from,
              const Junction::Arm& to) {
    Vec2 round;
    Vec2 entry;
    for (const Junction::Arm& arm : junction.arms) {
        if (network.links[arm.outwards.link].isRoundabout) {
            round =
                round + (arm.mouth.position - junction.centre) * (arm.outwards.forward ? 1 : -1);
        }
        entry = arm.outwards == Leg{from.link, !from.forward} ? arm.mouth.position : entry;
    }
    return !network.links[from.link].isRoundabout &&
           !network.links[to.outwards.link].isRoundabout &&
           dot(to.mouth.position - entry, round) < 0;
}

/// Such as from one carriageway back into the other, where the two come together.
bool doublesBack(const RoadNetwork& network, Leg from, Leg to) {
    const double turn = turnBetween(network, from, to);
    const auto insideOf = [&](Leg leg) {
        return network.laneOf(leg, turn * network.kerbSide > 0 ? 0 : network.laneCount(leg) - 1);
    };
    return std::abs(turn) > 120 * radiansPerDegree &&
           isTooTightBetween(network, insideOf(from), insideOf(to));
}

/// From the kerb's side to the far side.
std::vector<Leg> exitsAfter(const RoadNetwork& network, Leg leg, const Junction& junction) {
    std::vector<Leg> exits;
    const auto own =
        std::ranges::find(junction.arms, Leg{leg.link, !leg.forward}, &Junction::Arm::outwards) -
        junction.arms.begin();
    for (std::size_t step = 1; step < junction.arms.size(); ++step) {
        const Junction::Arm& arm =
            junction.arms[(static_cast<std::size_t>(own) + step) % junction.arms.size()];
        if (network.laneCount(arm.outwards) > 0 && !cutsBack(network, junction, leg, arm) &&
            !doublesBack(network, leg, arm.outwards)) {
            exits.push_back(arm.outwards);
        }
    }
    if (network.kerbSide > 0) {
        std::ranges::reverse(exits);
    }
    return exits;
}

/// Lanes `first` to `last` of a leg lead side by side into another.
void connectSideBySide(RoadNetwork& network, Leg from, int first, int last, Leg to) {
    const int spare = network.laneCount(to) - (last - first + 1);
    const double turn = turnBetween(network, from, to);
    // A turn keeps to its own side, and a way straight on shifts as little as it can.
    int shift = turn * network.kerbSide > 0 ? 0 : spare;
    if (wayOf(turn) == Route::Straight) {
        const Pose end = network.lanes[network.laneOf(from, first)].end();
        const Pose start = network.lanes[network.laneOf(to, 0)].start();
        const double outwards = network.kerbSide * cross(unit(end.forward + start.forward),
                                                         start.position - end.position);
        constexpr double towardsTheKerb = 0.1;
        shift = std::clamp(static_cast<int>(std::lround(
                               outwards / network.links[to.link].road.laneWidth - towardsTheKerb)),
                           std::min(0, spare), std::max(0, spare));
    }
    for (int number = first; number <= last; ++number) {
        network.lanes[network.laneOf(from, number)].next.push_back(
            network.laneOf(to, number - first + shift));
    }
}

/// As many lanes go straight on as the road ahead has. The outer ones, and any that are left over,
/// turn to their side.
void connectAsUsual(RoadNetwork& network, Leg leg, const Junction& junction) {
    const std::vector<Leg> exits = exitsAfter(network, leg, junction);
    if (exits.empty()) {
        return;
    }
    const auto turnTo = [&](Leg exit) {
        return turnBetween(network, leg, exit) * network.kerbSide;
    };
    const auto main = std::ranges::min_element(exits, {}, [&](Leg exit) {
        const bool goesRound =
            network.links[leg.link].isRoundabout && network.links[exit.link].isRoundabout;
        return goesRound ? 0
                         : std::abs(turnTo(exit)) +
                               (network.laneCount(exit) < network.laneCount(leg) ? 0.3 : 0);
    });
    const int lanes = network.laneCount(leg);
    const bool isTee = exits.size() == 2 && wayOf(turnTo(*main)) != Route::Straight &&
                       turnTo(exits[0]) * turnTo(exits[1]) < 0;
    if (isTee) {
        connectSideBySide(network, leg, 0, (lanes - 1) / 2, exits[0]);
        connectSideBySide(network, leg, lanes / 2, lanes - 1, exits[1]);
        return;
    }
    const int through = exits.size() == 1 ? lanes : std::min(lanes, network.laneCount(*main));
    const int first = main == exits.begin()     ? 0
                      : main + 1 == exits.end() ? lanes - through
                                                : (lanes - through) / 2;
    for (auto exit = exits.begin(); exit != exits.end(); ++exit) {
        if (exit < main) {
            connectSideBySide(network, leg, 0, std::max(0, first - 1), *exit);
        } else if (exit > main) {
            connectSideBySide(network, leg, std::min(lanes - 1, first + through), lanes - 1, *exit);
        } else {
            connectSideBySide(network, leg, first, first + through - 1, *exit);
        }
    }
}

} // namespace

bool isTooTightBetween(const RoadNetwork& network, std::uint32_t from, std::uint32_t to) {
    constexpr double tightestRadius = 3, reach = 2;
    const Polyline line = bendBetween(network.lanes[from].end(), network.lanes[to].start());
    const auto directionAt = [&](double along) {
        return along < 0               ? network.lanes[from].end().forward
               : along > line.length() ? network.lanes[to].start().forward
                                       : line.directionAt(along, 0.1);
    };
    for (std::size_t point = 0; point < line.points().size() && line.length() > 0.5; ++point) {
        const double along = line.alongOf(point);
        if (dot(directionAt(along - reach), directionAt(along + reach)) <
            std::cos(2 * reach / tightestRadius)) {
            return true;
        }
    }
    return false;
}

void connectLanes(RoadNetwork& network, const Scenario& scenario) {
    for (const Junction& junction : network.junctions) {
        for (const Junction::Arm& arm : junction.arms) {
            if (const Leg inwards{arm.outwards.link, !arm.outwards.forward};
                network.laneCount(inwards) > 0) {
                connectAsUsual(network, inwards, junction);
            }
        }
    }
    for (const std::uint32_t index : scenario.indicesOf<Connection>()) {
        const Element& element = scenario.elements[index];
        const auto lanes = lanesJoinedBy(element.ends(), network);
        if (!lanes) {
            network.strayConnections.push_back(index);
            continue;
        }
        std::vector<std::uint32_t>& next = network.lanes[lanes->front()].next;
        std::erase(next, lanes->back());
        if (element.as<Connection>()->allowed) {
            next.push_back(lanes->back());
        }
    }
}

std::optional<std::array<std::uint32_t, 2>> lanesJoinedBy(const Segment& ends,
                                                          const RoadNetwork& network) {
    std::optional<std::array<std::uint32_t, 2>> best;
    double least = Box::far;
    for (const auto& [from, before] : network.lanesAt(ends.a)) {
        const std::optional<std::uint32_t> junction =
            network.junctionAfter(network.lanes[from].leg);
        for (const auto& [to, after] : network.lanesAt(ends.b)) {
            const double off = std::abs(before.aside) + std::abs(after.aside);
            if (junction && junction == network.junctionBefore(network.lanes[to].leg) &&
                off < least) {
                least = off;
                best = {from, to};
            }
        }
    }
    return best;
}

Element connectionBetween(const RoadNetwork& network, std::uint32_t from, std::uint32_t to,
                          bool allowed) {
    // Some way from the mouths, so that it stays on its lanes if the junction grows.
    constexpr double inset = 4;
    const Polyline& before = network.lanes[from].line;
    const Polyline& after = network.lanes[to].line;
    return {Connection{allowed},
            {rounded(before.at(std::max(before.length() - inset, before.length() / 2)), 2),
             rounded(after.at(std::min(inset, after.length() / 2)), 2)}};
}

} // namespace muster
