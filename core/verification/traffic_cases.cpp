#include "core/verification/traffic_cases.h"

#include "core/model/kinds/counter.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/parallel.h"
#include "core/roads/fittings.h"
#include "core/simulation/run.h"
#include "core/systems/traffic/movement_figures.h"
#include "core/systems/traffic/traffic_record.h"
#include "core/text.h"

namespace muster {
namespace {

constexpr double hour = 3600;
constexpr std::array conflictingFlows{0, 300, 600, 900};
/// Of the signal: its green, and its whole cycle.
constexpr double signalGreen = 40, signalCycle = 90;

Element carsFrom(Vec2 place, double flow, Route route = Route::Straight) {
    const auto shareOf = [route](Route way) { return route == way ? 100.0 : 0.0; };
    return {TrafficSource{.flow = flow,
                          .left = shareOf(Route::Left),
                          .straight = shareOf(Route::Straight),
                          .right = shareOf(Route::Right),
                          .cars = 100,
                          .suvs = 0,
                          .vans = 0,
                          .trucks = 0,
                          .buses = 0},
            {place}};
}

void addStopLineTo(Scenario& scenario, Vec2 place, Control control) {
    std::ranges::move(stopLineAt(Street::of(scenario), place, control).added,
                      std::back_inserter(scenario.elements));
}

std::shared_ptr<Recording> hourOf(Scenario scenario, int seed = 1) {
    scenario.settings.duration = hour;
    scenario.settings.seed = seed;
    auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(std::move(scenario)));
    run(*recording, {.threads = 1, .keepFrames = false});
    return recording;
}

/// An hour's flow over the scenario's last element, which is a counter.
double capacityOf(const Scenario& scenario) {
    constexpr double warmUp = 60;
    const auto recording = hourOf(scenario);
    const auto count =
        std::ranges::count_if(recording->whole(tables::vehicleCounts),
                              [](const VehicleCount& each) { return each.time > warmUp; });
    return static_cast<double>(count) * hour / (hour - warmUp);
}

Scenario crossroadsOfArms(double arm) {
    return {.elements = {{Road{}, {{-arm, 0}, {arm, 0}}}, {Road{}, {{0, -120}, {0, 120}}}}};
}

Scenario signalledApproach(double flow, Route route = Route::Straight) {
    Scenario scenario = crossroadsOfArms(400);
    addStopLineTo(scenario, {-12, -1.75}, Control::Signal);
    const std::vector<double> phase{signalGreen, 3, signalCycle / 2 - signalGreen - 3};
    scenario.elements.push_back({SignalPlan{{phase, phase}}, {{0, 0}}});
    scenario.elements.push_back(carsFrom({-395, -1.75}, flow, route));
    scenario.elements.push_back({Counter{}, {{-9.5, -3.5}, {-9.5, 0}}});
    return scenario;
}

/// From the fourth car of each green on, as it is measured in the street.
double saturationFlowOf(Route route) {
    const auto recording = hourOf(signalledApproach(1400, route));
    std::map<int, std::vector<double>> cycles;
    for (const VehicleCount& count : recording->whole(tables::vehicleCounts)) {
        cycles[static_cast<int>(count.time / signalCycle)].push_back(count.time);
    }
    double seconds = 0;
    double cars = 0;
    for (const auto& [cycle, times] : cycles) {
        if (cycle >= 2 && times.size() > 4) {
            seconds += times.back() - times[3];
            cars += static_cast<double>(times.size() - 4);
        }
    }
    return hour * cars / seconds;
}

Findings saturationFlow() {
    return {Finding::within(Text::tr("Saturation flow, cars an hour of green"),
                            saturationFlowOf(Route::Straight), 1750, 2000),
            Finding::near(Text::tr("Saturation flow of a protected far-side turn"),
                          saturationFlowOf(Route::Left), std::round(1900 / 1.05), 10),
            Finding::near(Text::tr("Saturation flow of a near-side turn"),
                          saturationFlowOf(Route::Right), std::round(1900 / 1.18), 10)};
}

template <class Find>
Findings findingsInParallel(std::size_t count, const Find& find) {
    Findings findings(count);
    inParallel(count, 0, {},
               [&](std::size_t index, const Task& /*task*/) { findings[index] = find(index); });
    return findings;
}

Findings signalDelay() {
    constexpr std::array loads{0.3, 0.5, 0.7, 0.85};
    return findingsInParallel(loads.size(), [&](std::size_t index) {
        constexpr int seeds = 4;
        constexpr double share = signalGreen / signalCycle, capacity = 1900 * share;
        const double load = loads.at(index);
        double delay = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            delay +=
                MovementFigures::of(*hourOf(signalledApproach(load * capacity), seed)).at(0).delay /
                seeds;
        }
        const double uniform = 0.5 * signalCycle * (1 - share) * (1 - share) / (1 - load * share);
        const double random =
            900 * (load - 1 + std::sqrt((load - 1) * (load - 1) + 4 * load / capacity));
        return Finding::near(Text::tr("Signal delay at %1 % of capacity, s").arg(100 * load), delay,
                             rounded(uniform + random, 1), 20);
    });
}

Findings roundaboutCapacity() {
    return findingsInParallel(conflictingFlows.size(), [](std::size_t index) {
        constexpr double radius = 18;
        constexpr int corners = 12;
        const int flow = conflictingFlows.at(index);
        Scenario scenario{
            .elements = {
                {Road{.lanesBackward = 0, .laneWidth = 5.5, .speedLimit = 9, .curved = true}}}};
        for (int corner = 0; corner <= corners; ++corner) {
            scenario.elements.front().points.push_back(
                unitAt(360.0 * (corner % corners) / corners) * radius);
        }
        for (const double bearing : {0, 90, 180, 270}) {
            scenario.elements.push_back(
                {Road{}, {unitAt(bearing) * 150, unitAt(bearing) * radius}});
        }
        for (const double bearing : {0, 90, 180, 270}) {
            addStopLineTo(scenario, turned({radius + 12, 1.75}, unitAt(bearing)), Control::GiveWay);
        }
        scenario.elements.push_back(carsFrom({-1.75, 145}, flow));
        scenario.elements.push_back(carsFrom({-145, -1.75}, 1600));
        scenario.elements.push_back({Counter{}, {{-radius - 12, -3.5}, {-radius - 12, 0}}});
        return Finding::near(Text::tr("Roundabout entry against %1 an hour").arg(flow),
                             capacityOf(scenario), std::round(1380 * std::exp(-0.00102 * flow)),
                             15);
    });
}

double harders(double flow, double critical, double followUp) {
    return std::round(flow == 0 ? hour / followUp
                                : flow * std::exp(-flow * critical / hour) /
                                      (1 - std::exp(-flow * followUp / hour)));
}

/// The minor road comes from the south.
Findings signCapacity(Control control) {
    struct Way {
        Route route;
        QString name;
        double critical, followUp;
    };
    const std::array ways{Way{Route::Right, Text::tr("near-side turn"), 6.2, 3.3},
                          Way{Route::Straight, Text::tr("across"), 6.5, 4.0},
                          Way{Route::Left, Text::tr("far-side turn"), 7.1, 3.5}};
    return findingsInParallel(ways.size() * conflictingFlows.size(), [&](std::size_t index) {
        const Way& way = ways.at(index / conflictingFlows.size());
        const int flow = conflictingFlows.at(index % conflictingFlows.size());
        const double fromTheEast = way.route == Route::Right ? 0 : flow / 2.0;
        Scenario scenario = crossroadsOfArms(200);
        addStopLineTo(scenario, {1.75, -12}, control);
        scenario.elements.push_back(carsFrom({-195, -1.75}, flow - fromTheEast));
        scenario.elements.push_back(carsFrom({195, 1.75}, fromTheEast));
        scenario.elements.push_back(carsFrom({1.75, -115}, 1300, way.route));
        scenario.elements.push_back({Counter{}, {{0, -10}, {3.5, -10}}});
        return Finding::near((control == Control::Stop
                                  ? Text::tr("Stop sign, %1, against %2 an hour")
                                  : Text::tr("Give way, %1, against %2 an hour"))
                                 .arg(way.name)
                                 .arg(flow),
                             capacityOf(scenario), harders(flow, way.critical, way.followUp), 15);
    });
}

Findings turnOffTheMainRoad() {
    return findingsInParallel(conflictingFlows.size(), [](std::size_t index) {
        const int flow = conflictingFlows.at(index);
        Scenario scenario = crossroadsOfArms(200);
        addStopLineTo(scenario, {1.75, -12}, Control::GiveWay);
        addStopLineTo(scenario, {-1.75, 12}, Control::GiveWay);
        scenario.elements.push_back(carsFrom({195, 1.75}, flow));
        scenario.elements.push_back(carsFrom({-195, -1.75}, 1900, Route::Left));
        scenario.elements.push_back({Counter{}, {{-10, -3.5}, {-10, 0}}});
        return Finding::near(Text::tr("Turn across %1 oncoming an hour").arg(flow),
                             capacityOf(scenario), harders(flow, 4.1, 2.2), 15);
    });
}

} // namespace

std::vector<VerificationCase> trafficCases() {
    return {{"saturation", saturationFlow},
            {"delay", signalDelay},
            {"roundabout", roundaboutCapacity},
            {"give-way", [] { return signCapacity(Control::GiveWay); }},
            {"stop", [] { return signCapacity(Control::Stop); }},
            {"turn", turnOffTheMainRoad}};
}

} // namespace muster
