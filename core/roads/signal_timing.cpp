#include "core/roads/signal_timing.h"

#include "core/model/kinds/signal_plan.h"
#include "core/roads/source_flows.h"

#include <bit>
#include <map>

namespace muster {
namespace {

/// Vehicles that pass along a leg.
struct Passing {
    double flow = 0;
    /// Where on the leg they come in.
    double from = 0;
    std::optional<Leg> next;
};

using Passings = std::map<Leg, std::vector<Passing>>;
/// A bit for each lane of a leg.
using LaneBits = unsigned;

Passings passingsOf(const Street& street, const Scenario& scenario) {
    const RoadNetwork& network = street.network;
    Passings passings;
    for (const Inlet& inlet : street.inlets) {
        const Element& source = scenario.elements[inlet.element];
        for (const auto& [legs, flow, goal] : flowsFrom(source, network)) {
            const Polyline& first = network.lanes[network.laneOf(legs.front(), 0)].line;
            for (std::size_t i = 0; i < legs.size(); ++i) {
                passings[legs[i]].push_back(
                    {flow, i == 0 ? first.footOf(source.points.front()).along : 0,
                     i + 1 < legs.size() ? std::optional(legs[i + 1]) : std::nullopt});
            }
        }
    }
    return passings;
}

LaneBits laneBitsTowards(const RoadNetwork& network, Leg leg, std::optional<Leg> next) {
    LaneBits bits = 0;
    for (int number = 0; number < network.laneCount(leg); ++number) {
        const auto leadsThere = [&](std::uint32_t to) { return network.lanes[to].leg == next; };
        if (!next ||
            std::ranges::any_of(network.lanes[network.laneOf(leg, number)].next, leadsThere)) {
            bits |= 1U << number;
        }
    }
    return bits;
}

/// Drivers spread over the lanes that serve their turn. So the busiest lane is in the group of
/// lanes that has the most traffic for its size, counting only traffic that can use no other.
double busiestLaneOf(const std::map<LaneBits, double>& flows, LaneBits held) {
    double most = 0;
    for (LaneBits group = held; group != 0; group = (group - 1) & held) {
        double confined = 0;
        for (const auto& [lanes, flow] : flows) {
            if (lanes != 0 && (lanes & held & ~group) == 0) {
                confined += flow * std::popcount(lanes & held) / std::popcount(lanes);
            }
        }
        most = std::max(most, confined / std::popcount(group));
    }
    return most;
}

double laneFlowOver(const ControlLine& line, const RoadNetwork& network, const Passings& passings) {
    std::map<Leg, std::pair<LaneBits, double>> held;
    for (const std::uint32_t index :
         network.laneGrid.overlapping(Box::around({line.ends.a, line.ends.b}))) {
        const Lane& lane = network.lanes[index];
        for (const double along :
             lane.line.slice(-1, lane.line.length() + 1).crossingsOf(line.ends)) {
            if (dot(lane.line.directionAt(along - 1), line.facing) >= 0 &&
                passings.contains(lane.leg)) {
                held[lane.leg] = {held[lane.leg].first | 1U << lane.number, along};
            }
        }
    }
    double most = 0;
    for (const auto& [leg, place] : held) {
        std::map<LaneBits, double> flows;
        for (const Passing& passing : passings.at(leg)) {
            flows[laneBitsTowards(network, leg, passing.next)] +=
                passing.from < place.second ? passing.flow : 0;
        }
        most = std::max(most, busiestLaneOf(flows, place.first));
    }
    return most;
}

PhaseDemand demandOn(const TimedPlan::Phase& phase, const Street& street,
                     const Passings& passings) {
    constexpr double shortestForVehicles = 7, crossingSpeed = 1.2;
    PhaseDemand demand{0, phase.amber + phase.allRed, shortestForVehicles};
    for (const std::uint32_t line : phase.lines) {
        demand.laneFlow =
            std::max(demand.laneFlow, laneFlowOver(street.lines[line], street.network, passings));
    }
    for (const std::uint32_t crosswalk : phase.crosswalks) {
        const double length = 2 * street.crosswalks[crosswalk].area.half.x;
        demand.shortestGreen =
            std::max(demand.shortestGreen, std::ceil(length / crossingSpeed - 0.01));
    }
    return demand;
}

} // namespace

std::vector<double> websterGreens(const std::vector<PhaseDemand>& phases) {
    constexpr double saturationFlow = 1900, shortestCycle = 30, longestCycle = 120;
    double lost = 0;
    double flows = 0;
    for (const PhaseDemand& phase : phases) {
        lost += phase.lostTime;
        flows += phase.laneFlow;
    }
    const double longest = std::max(longestCycle, 2 * lost);
    const double cycle = std::clamp((1.5 * lost + 5) / std::max(1e-3, 1 - flows / saturationFlow),
                                    shortestCycle, longest);
    // A shortest green lengthens the cycle, and the other greens grow where they would saturate.
    const auto greenIn = [&](double length, const PhaseDemand& phase) {
        constexpr double practicalSaturation = 0.85;
        const double share = (1 - lost / cycle) * phase.laneFlow / flows;
        const double shareNeeded =
            std::min(share, phase.laneFlow / saturationFlow / practicalSaturation);
        return std::max(
            {phase.shortestGreen, std::min(length, cycle) * share, length * shareNeeded});
    };
    double low = 0;
    for (double high = longest + 1; high - low > 1e-6;) {
        const double length = (low + high) / 2;
        double needed = lost;
        for (const PhaseDemand& phase : phases) {
            needed += greenIn(length, phase);
        }
        (needed >= length && needed <= longest ? low : high) = length;
    }
    std::vector<double> greens;
    greens.reserve(phases.size());
    for (const PhaseDemand& phase : phases) {
        // Without its last digits, so that a half rounds alike wherever the plan lies.
        greens.push_back(std::min(std::round(rounded(greenIn(low, phase), 3)),
                                  SignalPlan::columns[SignalPlan::Green].max));
    }
    return greens;
}

void timeByFlows(Street& street, const Scenario& scenario) {
    std::optional<Passings> passings;
    for (TimedPlan& plan : street.plans) {
        if (!scenario.elements[plan.element].as<SignalPlan>()->timedByFlows) {
            continue;
        }
        if (!passings) {
            passings = passingsOf(street, scenario);
        }
        std::vector<PhaseDemand> demands;
        for (const TimedPlan::Phase& phase : plan.phases) {
            demands.push_back(demandOn(phase, street, *passings));
            plan.followsFlows = plan.followsFlows || demands.back().laneFlow > 0;
        }
        const std::vector<double> greens =
            plan.followsFlows ? websterGreens(demands) : std::vector<double>{};
        for (std::size_t i = 0; i < greens.size(); ++i) {
            plan.phases[i].green = greens[i];
        }
    }
}

} // namespace muster
