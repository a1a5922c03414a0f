#include "core/import/signal_layout.h"

#include "core/geometry/clusters.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/fittings.h"

#include <map>

namespace muster {
namespace {

constexpr double cosineOfOneRoad = 0.85;

/// Green, amber and all-red, while only people go.
std::vector<double> walkingPhase() {
    return {10, 0, 6};
}

/// Junctions that work as one.
struct Complex {
    std::vector<Junction::Arm> outerArms, innerArms;
};

class Layout {
public:
    Layout(Scenario& scenario, const Street& street)
        : scenario_(scenario), street_(street), network_(street.network) {}

    /// A phase for each road that comes in.
    void addJunction(const Complex& complex) {
        Points axes;
        Box mouths;
        for (const Junction::Arm& arm : complex.outerArms) {
            mouths.include(arm.mouth.position);
            if (const Leg inwards{arm.outwards.link, !arm.outwards.forward};
                network_.laneCount(inwards) > 0) {
                auto axis = std::ranges::find_if(axes, [&](Vec2 other) {
                    return std::abs(dot(other, arm.mouth.forward)) > cosineOfOneRoad;
                });
                axis = axis == axes.end() ? axes.insert(axis, arm.mouth.forward) : axis;
                const Polyline& lane = network_.lanes[network_.laneOf(inwards, 0)].line;
                addLine(lane.at(std::max(lane.length() - 0.5, lane.length() / 2)),
                        static_cast<int>(axis - axes.begin()) + 1);
            }
        }
        if (axes.empty()) {
            return;
        }
        // The longest all-red that the MUTCD advises. Drivers let those through who are still
        // there.
        constexpr double clearingSpeed = 10, longestAllRed = 6;
        SignalPlan plan;
        std::vector<double> phase = plan.phases.front();
        phase[SignalPlan::AllRed] = std::clamp(std::round(mouths.longerSide() / clearingSpeed),
                                               phase[SignalPlan::AllRed], longestAllRed);
        plan.phases.assign(axes.size(), phase);
        const auto letPeopleCross = [&](const Junction::Arm& arm, Points::iterator beside) {
            for (const std::uint32_t crosswalk : crosswalksAt(arm)) {
                if (setPhase(crosswalk, static_cast<int>(beside - axes.begin()) + 1) &&
                    beside == axes.end()) {
                    plan.phases.resize(axes.size() + 1, walkingPhase());
                }
            }
        };
        // People cross beside the traffic that has green, or else in a phase of their own.
        for (const Junction::Arm& arm : complex.outerArms) {
            const auto alignment = [&](Vec2 axis) {
                return std::abs(dot(axis, arm.mouth.forward));
            };
            const auto across = std::ranges::min_element(axes, {}, alignment);
            letPeopleCross(arm, alignment(*across) > cosineOfOneRoad ? axes.end() : across);
        }
        for (const Junction::Arm& arm : complex.innerArms) {
            letPeopleCross(arm, axes.end());
        }
        addPlan(plan, mouths.centre());
    }

    void addCrosswalk(std::uint32_t crosswalk) {
        const OrientedBox& area = street_.crosswalks[crosswalk].area;
        if (!setPhase(crosswalk, 2)) {
            return;
        }
        for (const double side : {-1, 1}) {
            const Vec2 way = leftOf(area.forward) * -side;
            for (const double kerb : {-1, 1}) {
                const Vec2 spot =
                    area.toWorld({kerb * (area.half.x - 1), side * (area.half.y + 1)});
                if (network_.laneAt(spot, way)) {
                    addLine(spot, 1);
                    break;
                }
            }
        }
        addPlan({.phases = {{40, 3, 2}, walkingPhase()}}, area.toWorld({area.half.x + 3, 0}));
    }

    /// A signal obeys the nearest plan, so one that is nearer to another gets a copy of its own.
    void keepSignalsToTheirPlans() {
        for (bool isSettled = false; !std::exchange(isSettled, true);) {
            for (const Owned& signal : signals_) {
                const auto away = [&](const Owned& plan) {
                    return distance(plan.place, signal.place) -
                           (plan.plan == signal.plan ? 0 : 0.1);
                };
                const Owned nearest = std::ranges::min(places_, {}, away);
                if (nearest.plan != signal.plan && std::ranges::count(places_, signal) == 0) {
                    places_.push_back(signal);
                    isSettled = false;
                }
            }
        }
        for (const auto& [plan, place] : places_) {
            // Copies must keep in step, and each would be timed by its own signals' flows.
            plans_[plan].timedByFlows = std::ranges::count(places_, plan, &Owned::plan) == 1;
            scenario_.elements.push_back({plans_[plan], {rounded(place, 3)}});
        }
    }

private:
    struct Owned {
        std::size_t plan = 0;
        Vec2 place;

        bool operator==(const Owned&) const = default;
    };

    [[nodiscard]] std::vector<std::uint32_t> crosswalksAt(const Junction::Arm& arm) const {
        constexpr double reach = 13;
        const Polyline& centre = network_.links[arm.outwards.link].centre;
        const Polyline out = (arm.outwards.forward ? centre : centre.reversed())
                                 .slice(0, std::min(reach, centre.length()));
        std::vector<std::uint32_t> found =
            street_.crosswalkGrid.overlapping(Box::around(out.points()));
        std::erase_if(found, [&](std::uint32_t index) {
            return out.crossingsOf(street_.crosswalks[index].middle()).empty();
        });
        return found;
    }

    /// False if it has one already.
    bool setPhase(std::uint32_t crosswalk, int phase) {
        Zebra& zebra = *scenario_.elements[street_.crosswalks[crosswalk].element].as<Zebra>();
        if (zebra.phase != 0) {
            return false;
        }
        zebra.phase = phase;
        signals_.push_back({plans_.size(), street_.crosswalks[crosswalk].area.centre});
        return true;
    }

    void addLine(Vec2 onLane, int phase) {
        for (Element& line : stopLineAt(street_, onLane, Control::Signal).added) {
            line.as<StopLine>()->phase = phase;
            signals_.push_back({plans_.size(), line.ends().at(0.5)});
            scenario_.elements.push_back(std::move(line));
        }
    }

    void addPlan(const SignalPlan& plan, Vec2 place) {
        places_.push_back({plans_.size(), place});
        plans_.push_back(plan);
    }

    Scenario& scenario_;
    const Street& street_;
    const RoadNetwork& network_;
    std::vector<SignalPlan> plans_;
    std::vector<Owned> signals_, places_;
};

} // namespace

bool isWithinAJunction(const Link& link) {
    constexpr double roomForACar = 8;
    return link.startJunction && link.endJunction && link.centre.length() < roomForACar;
}

void addSignals(Scenario& scenario, const Street& street, const std::set<std::uint32_t>& junctions,
                const std::set<std::uint32_t>& crosswalks) {
    const RoadNetwork& network = street.network;
    // Signals take in the junctions that touch theirs, and then the signals that are too near.
    std::set<std::uint32_t> signalled = junctions;
    for (const Link& link : network.links) {
        if (isWithinAJunction(link) &&
            (junctions.contains(*link.startJunction) || junctions.contains(*link.endJunction))) {
            signalled.insert({*link.startJunction, *link.endJunction});
        }
    }
    const auto isInner = [&signalled](const Link& link) {
        constexpr double roomForAQueue = 25;
        return link.startJunction && link.endJunction && link.centre.length() < roomForAQueue &&
               signalled.contains(*link.startJunction) && signalled.contains(*link.endJunction);
    };
    Clusters groups(network.junctions.size());
    for (const Link& link : network.links) {
        if (isInner(link)) {
            groups.join(*link.startJunction, *link.endJunction);
        }
    }
    std::map<std::uint32_t, Complex> complexes;
    for (const std::uint32_t junction : junctions) {
        complexes.try_emplace(groups.groupOf(junction));
    }
    for (std::uint32_t junction = 0; junction < network.junctions.size(); ++junction) {
        const auto found = complexes.find(groups.groupOf(junction));
        if (found == complexes.end()) {
            continue;
        }
        for (const Junction::Arm& arm : network.junctions[junction].arms) {
            (isInner(network.links[arm.outwards.link]) ? found->second.innerArms
                                                       : found->second.outerArms)
                .push_back(arm);
        }
    }
    Layout layout(scenario, street);
    for (const auto& [group, complex] : complexes) {
        layout.addJunction(complex);
    }
    for (const std::uint32_t crosswalk : crosswalks) {
        layout.addCrosswalk(crosswalk);
    }
    layout.keepSignalsToTheirPlans();
}

} // namespace muster
