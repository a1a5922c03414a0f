#include "core/import/turn_arrows.h"

#include "core/roads/lane_routes.h"

#include <span>

namespace muster {
namespace {

/// The lanes that have one sort of arrow.
struct Arrow {
    /// To the left.
    double degrees = 0;
    std::set<int> lanes;
};

struct WayOut {
    double degrees = 0;
    Leg leg;
    int lanes = 0;
};

/// From right to left. A lane with no arrow leads straight on.
std::vector<Arrow> arrowsOf(const QStringList& lanes, double kerbSide) {
    const QHash<QString, double> angles{
        {"left", 90},          {"slight_left", 30},   {"sharp_left", 135},         {"right", -90},
        {"slight_right", -30}, {"sharp_right", -135}, {"reverse", -180 * kerbSide}};
    std::map<double, std::set<int>> byAngle;
    for (qsizetype i = 0; i < lanes.size(); ++i) {
        for (const QString& word : lanes[i].split(';')) {
            byAngle[angles.value(word.trimmed())].insert(
                static_cast<int>(kerbSide > 0 ? i : lanes.size() - 1 - i));
        }
    }
    std::vector<Arrow> arrows;
    std::ranges::transform(byAngle, std::back_inserter(arrows),
                           [](const auto& each) { return Arrow{each.first, each.second}; });
    return arrows;
}

struct Pairing {
    double cost = 0;
    /// For each arrow, from the last to the first.
    std::vector<const WayOut*> exits;
};

/// Angles alone mislead, since a slip road for turning right leaves almost straight on. So arrows
/// and exits are paired in their order, and an arrow may be left over.
Pairing paired(std::span<const Arrow> arrows, std::span<const WayOut> exits) {
    constexpr double costOfNone = 100, costPerLane = 10;
    if (arrows.empty()) {
        return {};
    }
    Pairing best = paired(arrows.subspan(1), exits);
    best.cost += costOfNone;
    best.exits.push_back(nullptr);
    for (std::size_t i = 0; i < exits.size(); ++i) {
        const double cost =
            std::abs(arrows.front().degrees - exits[i].degrees) +
            costPerLane *
                std::abs(static_cast<double>(arrows.front().lanes.size()) - exits[i].lanes);
        if (cost >= best.cost) {
            continue;
        }
        if (Pairing rest = paired(arrows.subspan(1), exits.subspan(i + 1));
            rest.cost + cost < best.cost) {
            best = {rest.cost + cost, std::move(rest.exits)};
            best.exits.push_back(&exits[i]);
        }
    }
    return best;
}

/// Only these lanes lead to the exit, side by side.
void leadTo(const RoadNetwork& network, Leg leg, const std::set<int>& lanes, const WayOut& exit,
            LaneChoices& choices) {
    const int spare = exit.lanes - static_cast<int>(lanes.size());
    int shift = exit.degrees * network.kerbSide > 0 ? 0 : spare;
    for (int number = 0; number < network.laneCount(leg); ++number) {
        std::erase_if(choices[network.laneOf(leg, number)], [&](std::uint32_t next) {
            const bool isToExit = network.lanes[next].leg == exit.leg;
            if (const auto own = lanes.find(number); isToExit && own != lanes.end()) {
                shift = network.lanes[next].number -
                        static_cast<int>(std::distance(lanes.begin(), own));
            }
            return isToExit;
        });
    }
    shift = std::clamp(shift, std::min(0, spare), std::max(0, spare));
    for (const int number : lanes) {
        choices[network.laneOf(leg, number)].insert(network.laneOf(exit.leg, shift++));
    }
}

} // namespace

void followArrows(const RoadNetwork& network, Leg leg, const QStringList& arrows,
                  LaneChoices& choices) {
    std::vector<WayOut> exits;
    for (int number = 0; number < network.laneCount(leg); ++number) {
        for (const std::uint32_t next : choices[network.laneOf(leg, number)]) {
            if (const Leg to = network.lanes[next].leg;
                std::ranges::count(exits, to, &WayOut::leg) == 0) {
                exits.push_back(
                    {turnBetween(network, leg, to) / radiansPerDegree, to, network.laneCount(to)});
            }
        }
    }
    if (exits.size() < 2) {
        return;
    }
    std::ranges::stable_sort(exits, {}, &WayOut::degrees);
    const std::vector<Arrow> sorts = arrowsOf(arrows, network.kerbSide);
    const Pairing pairing = paired(sorts, exits);
    std::map<const WayOut*, std::set<int>> lanes;
    std::set<int> served;
    for (std::size_t i = 0; i < sorts.size(); ++i) {
        if (const WayOut* exit = pairing.exits[sorts.size() - 1 - i]) {
            lanes[exit] = sorts[i].lanes;
            served.insert(sorts[i].lanes.begin(), sorts[i].lanes.end());
        }
    }
    // Such a lane's turn comes at a later junction.
    for (const Arrow& arrow : sorts) {
        const WayOut& nearest = *std::ranges::min_element(
            exits, {}, [&](const WayOut& exit) { return std::abs(exit.degrees - arrow.degrees); });
        for (const int number : arrow.lanes) {
            if (!served.contains(number)) {
                lanes[&nearest].insert(number);
            }
        }
    }
    for (const auto& [exit, numbers] : lanes) {
        leadTo(network, leg, numbers, *exit, choices);
    }
}

} // namespace muster
