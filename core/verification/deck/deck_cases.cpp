#include "core/verification/deck/deck_cases.h"

#include "core/deck/anchor_gear.h"
#include "core/deck/deck_model.h"
#include "core/deck/picking.h"
#include "core/deck/skeleton.h"
#include "core/model/deck/deck_fitting.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/random.h"
#include "core/text.h"

#include <QLocale>

#include <set>

namespace muster {

namespace {

/// Machines of both hands at odd angles, on three decks that ladders join. The hawse pipes are 25 m
/// above the bed.
Scenario forecastle() {
    Ship ship;
    ship.depth = 18;
    Windlass port;
    port.motor = DeckMachine::Hand::Right;
    Winch spring, head;
    spring.heading = -90;
    head.heading = 61;
    head.motor = DeckMachine::Hand::Right;
    return {{},
            {{ship, {{0, -15}, {15, -13}, {28, 0}, {15, 13}, {0, 15}}},
             {port, {{16.5, 4.2}, {21.5, 4.2}}},
             {Windlass{}, {{15, -4}, {20, -5.6}}},
             {spring, {{3.5, -8}}},
             {head, {{-5, 6}}},
             {Fairlead{}, {{3.5, -13.5}}},
             {Fairlead{}, {{-2, 14}}},
             {Platform{{}, -2.6}, Box{{-10, -15}, {0, 15}}.corners()},
             {Platform{{}, 0.9}, Box{{23.4, -1.1}, {25.4, 1.1}}.corners()},
             {Ladder{}, {{-1.2, -3}, {0.9, -3}}},
             {Ladder{}, {{22.4, 0}, {24.2, 0}}},
             {Obstacle{}, {{7, -2}, {11, -3}, {10, 4}, {9, 0}, {6, 3}}},
             {CrewMember{}, {{13, 0}}}}};
}

/// A deck on which orders are given to the first of the crew.
struct Watch {
    deck::DeckModel system;

    explicit Watch(const Scenario& scenario) : system(scenario) {}

    [[nodiscard]] const deck::MachineState& machine(std::size_t index) const {
        return system.state().machines[index];
    }
    void runWhile(const std::function<bool()>& holds) {
        constexpr double longest = 1800;
        for (const double end = system.state().time + longest;
             holds() && system.state().time < end;) {
            system.step();
        }
    }
    void carryOut(std::size_t machine, std::initializer_list<Job> jobs) {
        for (const Job job : jobs) {
            system.give({0, job, machine});
        }
        runWhile([this] { return system.state().crew.front().isBusy; });
    }
};

Findings hanging() {
    struct Row {
        double span, level, upright, onBed, stretched;
    };
    const deck::Layout layout = deck::Layout::of(forecastle());
    const deck::Catenary chain = deck::chainOf(layout, layout.machines.front(), 165);
    deck::Catenary rigid = chain;
    rigid.stiffness *= 1e9;
    Findings findings;
    for (const Row& row :
         {Row{159.32695, 100, 74.81, 89.85, 98.63}, Row{161.64711, 300, 124.7, 39.72, 282.04}}) {
        const deck::Catenary::Shape shape = rigid.spanning(row.span);
        const QString span = QLocale().toString(row.span, 'f', 2);
        findings.insert(
            findings.end(),
            {Finding::near(Text::tr("Chain over %1 m: level pull, kN").arg(span),
                           chain.spanning(row.span).level / deck::kilo, row.stretched, 1),
             Finding::near(Text::tr("Rigid chain over %1 m: level pull, kN").arg(span),
                           shape.level / deck::kilo, row.level, 1),
             Finding::near(Text::tr("Rigid chain over %1 m: upright pull, kN").arg(span),
                           shape.atShip / deck::kilo, row.upright, 1),
             Finding::near(Text::tr("Rigid chain over %1 m: on the bed, m").arg(span), shape.onBed,
                           row.onBed, 1)});
    }
    return findings;
}

/// In deep water, with so much chain that the load passes through the rated pull.
Findings hoisting() {
    constexpr double rated = 248 * deck::kilo, minute = 60;
    Scenario scenario = forecastle();
    scenario.elements[0].as<Ship>()->depth = 200;
    scenario.elements[1].as<Windlass>()->shacklesOut = 6.5;
    Watch watch(scenario);
    watch.carryOut(0, {Job::PowerOn, Job::ClutchIn, Job::StopperOff, Job::BrakeOff, Job::Heave});
    watch.runWhile([&] { return watch.machine(0).tension > rated; });
    const double load = watch.machine(0).tension, out = watch.machine(0).out;
    watch.runWhile([&, end = watch.system.state().time + minute - 1e-6] {
        return watch.system.state().time < end;
    });
    return {Finding::near(Text::tr("Hoisting: load at the start, kN"), load / deck::kilo, 248, 1),
            Finding::near(Text::tr("Hoisting: chain in a minute, m"), out - watch.machine(0).out, 9,
                          1)};
}

/// A wind rises slowly, until the brake gives.
Findings slipping() {
    const auto loadAtSlip = [](Watch& watch, std::size_t machine) {
        watch.runWhile([&] { return watch.machine(machine).speed == 0; });
        return watch.machine(machine).tension / deck::kilo;
    };
    Scenario anchored = forecastle();
    anchored.elements[0].as<Ship>()->beam = 70;
    anchored.elements[0].as<Ship>()->wind = {{0, 10, 180}, {1500, 45, 180}};
    anchored.elements[1].as<Windlass>()->shacklesOut = 10;
    anchored.elements[1].as<Windlass>()->holding = 3000;
    Watch windlass(anchored);
    windlass.carryOut(0, {Job::StopperOff});

    Scenario moored = forecastle();
    moored.elements[0].as<Ship>()->wind = {{0, 0, 90}, {1500, 30, 90}};
    moored.elements[3].as<Winch>()->madeFast = true;
    moored.elements.push_back({Quay{}, Box{{-200, -40}, {50, -20}}.corners()});
    moored.elements.push_back({Bollard{}, {{3.5, -22}}});
    Watch winch(moored);
    return {
        Finding::near(Text::tr("Windlass brake: slips at, kN"), loadAtSlip(windlass, 0),
                      0.45 * 3990, 1),
        Finding::near(Text::tr("Winch brake: slips at, kN"), loadAtSlip(winch, 2), 0.6 * 600, 1)};
}

/// The worst of each figure, over every pose that it is shown.
struct Strain {
    double miss = 0, stretch = 0, bend = 0;
    std::set<std::pair<std::size_t, deck::Handle>> held;

    void look(const deck::Layout& layout, const deck::State& state) {
        using deck::Skeleton;
        const Skeleton body = Skeleton::of(layout, state, 0);
        const auto measure = [this](const deck::Limb& limb, double upper, double lower) {
            stretch = std::max({stretch, std::abs(distance(limb.root, limb.joint) - upper),
                                std::abs(distance(limb.joint, limb.tip) - lower)});
            bend = std::max(bend, limb.bend());
        };
        for (std::size_t side = 0; side < 2; ++side) {
            measure(body.arms.at(side), Skeleton::upperArm, Skeleton::forearm);
            measure(body.legs.at(side), Skeleton::thigh, Skeleton::shin);
        }
        if (const deck::CrewState& own = state.crew.front(); own.reach == 1) {
            const Vec3 grip = layout.machines[own.machine].fittings[own.handle].gripAt(
                state.machines[own.machine].settings.at(own.handle));
            miss = std::max(
                miss, std::min(distance(body.arms[0].tip, grip), distance(body.arms[1].tip, grip)));
            held.emplace(own.machine, own.handle);
        }
    }
};

Findings reaching() {
    using enum Job;
    Watch watch(forecastle());
    const deck::Layout& layout = watch.system.layout();
    for (std::size_t machine = 0; machine < layout.machines.size(); ++machine) {
        for (const Job job : {PowerOn, Heave, Veer, Stop, ClutchIn, BrakeOff, BrakeOn, ClutchOut,
                              Unlash, Lash, StopperOff, StopperOn, PowerOff}) {
            if (layout.machines[machine].isWindlass() || !needsWindlass(job)) {
                watch.system.give({0, job, machine});
            }
        }
    }
    Strain strain;
    watch.runWhile([&] {
        strain.look(layout, watch.system.state());
        return watch.system.state().crew.front().isBusy;
    });
    return {Finding::exactly(Text::tr("Hands: controls worked"),
                             static_cast<double>(strain.held.size()), 20),
            Finding::atMost(Text::tr("Hands: farthest from a grip, mm"), 1000 * strain.miss, 10),
            Finding::atMost(Text::tr("Limbs: most stretch of a bone, mm"), 1000 * strain.stretch,
                            0.001),
            Finding::atMost(Text::tr("Limbs: most bend of a joint, °"),
                            strain.bend / radiansPerDegree, 150)};
}

/// By Dijkstra's method, to every cell.
std::vector<double> costsFrom(deck::Walkways::Cell start, const deck::Walkways& walkways,
                              const deck::Walkways::Costs& costs) {
    std::vector<double> least(walkways.cellCount(), Box::far);
    std::set<std::pair<double, deck::Walkways::Cell>> open{{least[start] = 0, start}};
    while (!open.empty()) {
        const deck::Walkways::Cell cell = open.extract(open.begin()).value().second;
        walkways.forEachLink(cell, costs, [&](deck::Walkways::Cell next, double cost) {
            if (least[cell] + cost < least[next]) {
                open.erase({least[next], next});
                open.emplace(least[next] = least[cell] + cost, next);
            }
        });
    }
    return least;
}

Findings routing() {
    constexpr int starts = 20, goals = 25;
    const deck::Walkways walkways(deck::Layout::of(forecastle()));
    Random random(1, 0, 0);
    const auto anyCell = [&] {
        deck::Walkways::Cell cell = 0;
        while (!walkways.isFree(cell)) {
            cell = static_cast<deck::Walkways::Cell>(random.below(walkways.cellCount()));
        }
        return cell;
    };
    const std::array danger{Hazard{0, {{2, -9}, {14, -6}, {12, 9}, {3, 5}}, true}};
    double worst = 0, found = 0;
    for (int round = 0; round < starts; ++round) {
        const deck::Walkways::Costs costs = walkways.costsAmong(std::span(danger).first(round % 2));
        const deck::Walkways::Cell start = anyCell();
        const std::vector<double> least = costsFrom(start, walkways, costs);
        for (int each = 0; each < goals; ++each) {
            const deck::Walkways::Cell goal = anyCell();
            const std::optional<deck::Walkways::Way> way = walkways.wayBetween(start, goal, costs);
            found += way.has_value() == (least[goal] < Box::far) ? 1 : 0;
            worst = way ? std::max(worst, std::abs(way->cost - least[goal])) : worst;
        }
    }
    return {
        Finding::exactly(Text::tr("A*: finds a way just when Dijkstra does, of 500"), found,
                         starts * goals),
        Finding::atMost(Text::tr("A*: most difference from Dijkstra, mm"), 1000 * worst, 0.001)};
}

Findings casting() {
    constexpr int rays = 20'000;
    const deck::Layout layout = deck::Layout::of(forecastle());
    const deck::Picker picker(layout);
    const std::vector<Prism>& prisms = picker.grid().prisms();
    Random random(1, 0, 0);
    const auto anyPoint = [&](double reach, double low, double high) {
        return Vec3{9 + reach * (2 * random.share() - 1), reach * (2 * random.share() - 1),
                    std::lerp(low, high, random.share())};
    };
    double alike = 0, hits = 0;
    for (int each = 0; each < rays; ++each) {
        // Some are upright, as the plan's are, and some run along the cells' edges.
        const Vec3 from = anyPoint(each % 2 == 0 ? 18 : 60, 0.1, each % 3 == 0 ? 2 : 30);
        const Ray ray{from, each % 10 == 0   ? Vec3{0, 0, -1}
                            : each % 10 == 3 ? Vec3{-1, 0, 0}
                                             : unit(anyPoint(18, -3, 2) - from)};
        std::optional<RayGrid::Hit> nearest;
        for (std::uint32_t index = 0; index < prisms.size(); ++index) {
            const std::optional<double> met = prisms[index].metBy(ray);
            nearest =
                met && (!nearest || *met < nearest->distance) ? RayGrid::Hit{*met, index} : nearest;
        }
        alike += picker.grid().cast(ray) == nearest ? 1 : 0;
        hits += nearest ? 1 : 0;
    }
    return {Finding::exactly(Text::tr("Rays: the grid's hit is that of brute force, of 20,000"),
                             alike, rays),
            Finding::above(Text::tr("Rays: that hit something"), hits, rays / 4.0)};
}

} // namespace

std::vector<VerificationCase> deckCases() {
    return {{"chain", hanging},  {"hoist", hoisting}, {"brakes", slipping},
            {"hands", reaching}, {"ways", routing},   {"rays", casting}};
}

} // namespace muster
