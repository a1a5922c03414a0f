#include "tests/support/streets.h"

#include "core/io/scenario_file.h"
#include "core/model/kinds/rest_position.h"
#include "core/model/random.h"
#include "core/roads/lane_routes.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

namespace muster::streets {

Scenario fromTemplate(const QString& name) {
    return loadScenario(MUSTER_SOURCE_DIR "/resources/templates/" + name + ".muster");
}

Scenario plainCrossroads(double arm) {
    return {.elements = {{Road{}, {{-arm, 0}, {arm, 0}}}, {Road{}, {{0, -arm}, {0, arm}}}}};
}

void fit(Scenario& scenario, const Fitting& fitting) {
    const Element* first = scenario.elements.data();
    std::vector<Element> kept;
    std::ranges::copy_if(scenario.elements, std::back_inserter(kept), [&](const Element& element) {
        return std::ranges::count(fitting.replaced, &element - first) == 0;
    });
    std::ranges::copy(fitting.added, std::back_inserter(kept));
    scenario.elements = std::move(kept);
}

Element driven(const QString& id, Vec2 position, double heading, double speed, Route route,
               VehicleClass vehicleClass) {
    Element element = vehicleAt(id, position, heading, speed, vehicleClass);
    element.as<Vehicle>()->route = route;
    return element;
}

Vehicle& vehicleNamed(Scenario& scenario, const QString& id) {
    return *scenes::named(scenario, id).as<Vehicle>();
}

void addTraffic(Scenario& scenario, int seed, int perLane, double speed) {
    const RoadNetwork network = RoadNetwork::of(scenario);
    Random random(seed, 0, 0);
    for (const Lane& lane : network.lanes) {
        if (network.junctionAfter({lane.leg.link, !lane.leg.forward})) {
            continue;
        }
        const double last = lane.line.length() - 10 - speed * speed / 4;
        double along = 7 + 5 * random.share();
        for (int i = 0; i < perLane; ++i) {
            const bool isKerbLane = lane.number == 0;
            const bool isMiddleLane = lane.number + 1 == network.laneCount(lane.leg);
            std::vector<Route> routes{Route::Straight, Route::Left, Route::Right};
            std::erase_if(routes, [&](Route route) {
                const bool isNearSide = (route == Route::Left) == (network.kerbSide > 0);
                return legsTurning(network, lane.leg, route).empty() ||
                       (route != Route::Straight && !(isNearSide ? isKerbLane : isMiddleLane));
            });
            const auto vehicleClass = static_cast<VehicleClass>(
                random.below(2) == 0 ? 0 : random.below(Vehicle::classes.size()));
            constexpr double trailer = 10;
            along += vehicleClass == VehicleClass::Semitrailer ? trailer : 0;
            if (along >= last) {
                break;
            }
            scenario.elements.push_back(driven({}, lane.line.at(along),
                                               degreesOf(lane.line.directionAt(along)), speed,
                                               routes[random.below(routes.size())], vehicleClass));
            along += 14 + 1.5 * speed + 4 * random.share();
        }
    }
}

std::vector<Element> everyTrip(const Scenario& scenario) {
    const RoadNetwork network = RoadNetwork::of(scenario);
    std::vector<Element> trips;
    for (std::uint32_t from = 0; from < network.lanes.size(); ++from) {
        const Lane& entry = network.lanes[from];
        if (network.junctionAfter({entry.leg.link, !entry.leg.forward})) {
            continue;
        }
        const double along =
            std::max(std::min(3.0, entry.line.length() / 2), entry.line.length() - 40);
        for (std::uint32_t to = 0; to < network.lanes.size(); ++to) {
            const Lane& goal = network.lanes[to];
            if (goal.number == 0 && goal.leg.link != entry.leg.link &&
                !network.junctionAfter(goal.leg) &&
                !legsTo(network, {from, {along, 0}}, {to, {1, 0}}).empty()) {
                trips.push_back(driven(QString("%1 to %2").arg(from).arg(to), entry.line.at(along),
                                       degreesOf(entry.line.directionAt(along)), 0));
                trips.back().as<Vehicle>()->destination = {goal.line.at(goal.line.length() / 2)};
            }
        }
    }
    return trips;
}

QString firstMishap(const Scenario& scenario) {
    const TrafficSummary result = resultOf(scenario);
    if (!result.impacts.empty()) {
        return result.verdict();
    }
    for (const VehicleSummary& vehicle : result.vehicles) {
        if (vehicle.end.intent != Intent::Gone) {
            return vehicle.name + " ends at " + describePlace(vehicle.end.position);
        }
    }
    return result.vehicles.empty() ? "nothing drove" : QString();
}

Scenario town(int vehicles) {
    constexpr int perJunction = 25;
    constexpr double arm = 190;
    constexpr int abreast = 8;
    Scenario whole{{.title = {}, .duration = 30}};
    for (int i = 0; i < vehicles / perJunction; ++i) {
        Scenario one = plainCrossroads(arm);
        one.elements[0].as<Road>()->lanesForward = one.elements[0].as<Road>()->lanesBackward = 2;
        fit(one, signalsAt(one, Street::of(one), {}));
        const std::size_t fixed = one.elements.size();
        addTraffic(one, i, 5, 8);
        one.elements.resize(fixed + perJunction);
        const int row = i / abreast;
        for (const Element& element : one.elements) {
            whole.elements.push_back(
                element.moved(Vec2{1.0 * (i % abreast), 1.0 * row} * (2 * arm + 30)));
        }
    }
    return whole;
}

Scenario brakedCrash(int seed) {
    Random random(seed, 0, 0);
    const auto between = [&random](double low, double high) {
        return rounded(std::lerp(low, high, random.share()), 2);
    };
    while (true) {
        Scenario crash{
            {.title = {}, .duration = 60},
            {vehicleAt("a", {}, 0, between(6, 25), static_cast<VehicleClass>(random.below(3))),
             vehicleAt("b", {}, between(-180, 180), between(4, 20),
                       static_cast<VehicleClass>(random.below(3)))}};
        for (Element& element : crash.elements) {
            element.as<Vehicle>()->brake = between(0.3, 1);
        }
        Element& second = crash.elements.back();
        const Vec2 closing = Vec2{vehicleNamed(crash, "a").speed, 0} -
                             unitAt(second.as<Vehicle>()->heading) * second.as<Vehicle>()->speed;
        second.points.front() = leftOf(unit(closing)) * between(-1.5, 1.5);
        while (separation(crash.elements.front().footprint(), second.footprint()) < 0.05) {
            second.points.front() = rounded(second.points.front() + unit(closing) * 0.02, 3);
        }
        if (length(closing) > 5) {
            return crash;
        }
    }
}

Scenario asEvidence(Scenario crash, bool withCrush) {
    for (const VehicleSummary& vehicle : resultOf(crash).vehicles) {
        vehicleNamed(crash, vehicle.name).speed = 10;
        crash.elements.push_back(
            {RestPosition{vehicle.name, rounded(vehicle.end.heading(), 0),
                          withCrush ? std::optional(rounded(vehicle.residualCrush.value_or(0), 2))
                                    : std::nullopt},
             {rounded(vehicle.end.position, 2)}});
    }
    return crash;
}

std::vector<std::vector<VehicleSample>> tracksOf(const Scenario& scenario) {
    const auto recording = runs::record(scenario);
    std::vector<std::uint32_t> all(vehicleElementsOf(*recording).size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::vector<VehicleSample>> tracks = samplesOf(*recording, all);
    for (std::vector<VehicleSample>& track : tracks) {
        for (VehicleSample& sample : track) {
            sample.position = sample.position + recording->origin();
        }
    }
    return tracks;
}

} // namespace muster::streets
