#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/wall.h"
#include "core/model/kinds/zebra.h"
#include "core/model/random.h"
#include "core/verification/crowd_measures.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::scenes;
using namespace muster::streets;

namespace {

/// A street along the x axis, with a crossing at x = 12 and an exit on the north side.
Scenario streetToCross() {
    Scenario scenario{.elements = {{Road{}, {{-70, 0}, {70, 0}}}, exitAt("safe", {-2, 9}, {2, 9})}};
    fit(scenario, crossingAt(Street::of(scenario), {12, 1}));
    scenario.settings.duration = 200;
    return scenario;
}

/// A yard with a thin fence, poles, people, and vehicles that are driven wildly.
Scenario mayhem(int seed) {
    Random random(seed, 0, 0);
    Scenario scenario{
        {.title = {}, .seed = seed, .duration = 8, .weather = static_cast<Weather>(seed % 4)},
        {room(-30, -30, 30, 30),
         exitAt("gate", {30, -0.4}, {30, 0.4}),
         crowdIn(rectangle(-28, -28, 28, 28), 60),
         {Pole{0.1}, {{7.5, 7.5}}},
         {Wall{0}, {{-7.5, -7.5}, {-7.5, -9}}}}};
    for (const double x : {-18, 0, 18}) {
        for (const double y : {-18, 0, 18}) {
            Element& element = scenario.elements.emplace_back(
                vehicleAt({}, {x, y}, 360 * random.share(), 35 * random.share(),
                          static_cast<VehicleClass>(random.below(Vehicle::classes.size()))));
            Vehicle& vehicle = *element.as<Vehicle>();
            vehicle.controls = {{0, 60 * random.share() - 30, 0, random.share()}};
            vehicle.speed /= vehicle.vehicleClass == VehicleClass::Bicycle ? 3 : 1;
            if (vehicle.vehicleClass == VehicleClass::Semitrailer) {
                // There is no room behind it.
                element.points.front() = element.points.front() + unitAt(vehicle.heading) * 5.75;
            }
        }
    }
    return scenario;
}

/// The most that anyone's centre comes within a shoulder of a vehicle, in any frame.
double deepestIntrusion(const std::shared_ptr<const Recording>& recording) {
    FrameReader people(recording);
    VehicleReader vehicles(*recording);
    double deepest = 0;
    for (std::size_t frame = 0; frame < recording->frameCount(); ++frame) {
        const double time = static_cast<double>(frame) * frameTime;
        for (const VehicleState& vehicle : vehicles.vehiclesAt(time)) {
            const OrientedBox body =
                VehicleSpec::of(*recording->scenario()
                                     .elements[vehicleElementsOf(*recording)[vehicle.vehicle]]
                                     .as<Vehicle>())
                    .outlineAt(vehicle.motion.pose());
            for (const PersonState& person : people.peopleAt(time)) {
                deepest = std::max(
                    deepest, 0.15 - distance(body.closestTo(person.position), person.position));
            }
        }
    }
    return deepest;
}

} // namespace

class SharedStreetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void peopleUseTheCrossingUnlessTheyAreHeedless() {
        for (const bool heeds : {true, false}) {
            Scenario scenario = streetToCross();
            scenario.elements.push_back(personAt("walker", {0, -5}, 1.3));
            scenario.elements.back().as<Person>()->heedsTraffic = heeds;
            const Points path = runs::pathOf(*runs::record(scenario), 0);
            VERIFY_NEAR(std::ranges::min(path, {}, [](Vec2 point) { return std::abs(point.y); }).x,
                        heeds ? 12 : 0, 1.5);
        }
    }

    void peopleWalkRoundABusThatStandsOnTheCrossing() {
        for (const double heading : {0, 20, 90}) {
            Scenario scenario = streetToCross();
            scenario.elements.push_back(
                vehicleAt("bus", {12, -0.5}, heading, 0, VehicleClass::Bus));
            scenario.elements.push_back(vehicleAt("car", {1, -1.75}, 0, 0));
            scenario.elements.push_back(crowdIn(rectangle(4, -14, 20, -9), 30));
            const auto recording = runs::record(scenario);
            QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
            VERIFY_BETWEEN(measures::meanTime(scenario, 3), 30, 70);
            VERIFY_NEAR(deepestIntrusion(recording), 0, 0.02);
        }
    }

    void aSignalHoldsPeopleAtTheKerb() {
        Scenario scenario = streetToCross();
        scenario.elements.back().as<Zebra>()->phase = 2;
        scenario.elements.push_back({SignalPlan{{{80, 3, 2}, {20, 3, 2}}}, {{12, 8}}});
        scenario.elements.push_back(crowdIn(rectangle(9, -10, 15, -6), 12));
        const auto recording = runs::record(scenario);
        for (const PersonState& person : FrameReader(recording).peopleAt(84)) {
            QVERIFY(person.position.y < -3.5);
        }
        QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
    }

    void theLiveStreetIsEvacuatedWithNobodyHurt() {
        Scenario scenario = example("street-evacuation");
        for (int seed = 1; seed <= 8; ++seed) {
            scenario.settings.seed = seed;
            const auto recording = runs::record(scenario);
            const Summary summary = Summary::of(*recording);
            QCOMPARE(summary.ending, Ending::EveryoneOut);
            QVERIFY(summary.traffic.impacts.empty());
            QVERIFY(
                std::ranges::all_of(summary.traffic.vehicles, [](const VehicleSummary& vehicle) {
                    return vehicle.end.intent == Intent::Gone;
                }));
            QCOMPARE(runs::firstFault(recording), QString());
        }
        QVERIFY(runs::sameFrames(runs::record(scenario, {.threads = 1}),
                                 runs::record(scenario, {.threads = 3})));
    }

    void withNoCrossingPeopleWaitForAGap() {
        for (int seed = 1; seed <= 6; ++seed) {
            Scenario scenario{{.title = {}, .seed = seed},
                              {{Road{}, {{-150, 0}, {150, 0}}},
                               exitAt("safe", {-5, 9}, {5, 9}),
                               crowdIn(rectangle(-6, -14, 6, -6), 25)}};
            for (int i = 0; i < 3; ++i) {
                scenario.elements.push_back(driven({}, {-45 - 45.0 * i, -1.75}, 0, 12));
                scenario.elements.push_back(driven({}, {55 + 40.0 * i, 1.75}, 180, 12));
            }
            const Summary summary = runs::summarise(scenario, seed);
            QCOMPARE(summary.ending, Ending::EveryoneOut);
            QVERIFY(summary.traffic.impacts.empty());
        }
    }

    void theHiddenRunnerIsStruckOnlyBecauseOfTheVan() {
        Scenario scenario = example("street-hidden-pedestrian");
        const Summary hidden = runs::summarise(scenario, 1);
        QCOMPARE(hidden.ending, Ending::Struck);
        QVERIFY(!hidden.evacuationTime && hidden.stranded.at(0).fate == Fate::Struck);
        const Impact& impact = hidden.traffic.impacts.at(0);
        VERIFY_NEAR(distance(impact.place, hidden.stranded[0].place()), impact.throwDistance, 0.01);
        std::erase_if(scenario.elements,
                      [](const Element& element) { return element.id == "parked van"; });
        const std::vector<Impact> inTheOpen = runs::summarise(scenario, 1).traffic.impacts;
        QVERIFY(inTheOpen.empty() || inTheOpen[0].effects[0].speed < impact.effects[0].speed - 1);
    }

    void anyMayhemEndsWithEveryoneAccountedFor() {
        const int seeds = qEnvironmentVariableIsSet("MUSTER_SEEDS")
                              ? qEnvironmentVariableIntValue("MUSTER_SEEDS")
                              : 8;
        for (int seed = 0; seed < seeds; ++seed) {
            const Scenario scenario = mayhem(seed);
            const auto recording = runs::record(scenario);
            const Summary summary = Summary::of(*recording);
            QCOMPARE(summary.evacuated + leftBehindOf(*recording).size(), summary.total);
            for (const VehicleSummary& vehicle : summary.traffic.vehicles) {
                QVERIFY2(vehicle.end.intent == Intent::Gone ||
                             Box({{-30, -30}, {30, 30}}).contains(vehicle.end.position),
                         qPrintable(QString::number(seed)));
                QVERIFY2(length(vehicle.end.velocity) < 50, qPrintable(QString::number(seed)));
            }
            for (const LeftBehind& person : leftBehindOf(*recording)) {
                QVERIFY2(Box({{-30, -30}, {30, 30}}).contains(person.position) ||
                             (person.fate == Fate::Struck && person.position.x > 30),
                         qPrintable(
                             QString("seed %1: %2").arg(seed).arg(describePlace(person.position))));
            }
        }
    }

    void nobodyStartsInsideAVehicle() {
        Scenario scenario{{.title = {}, .duration = 0.1},
                          {vehicleAt("bus", {0, 0}, 0, 0.5, VehicleClass::Bus),
                           crowdIn(rectangle(-8, -3, 8, 3), 100)}};
        VERIFY_NEAR(deepestIntrusion(runs::record(scenario)), 0, 0.01);
        scenario.elements.back() = personAt("stowaway", {1, 0}, 1);
        VERIFY_CONTAINS(checks::errorOf([&] { runs::record(scenario); }),
                        "\"stowaway\" has no room to stand");
    }

    void someoneWhoIsDownOrPinnedIsStruckToo() {
        Scenario scenario = crashes::pedestrian(10);
        scenario.elements.push_back(vehicleAt("truck", {10, -40}, 90, 12, VehicleClass::Truck));
        scenario.elements.back().points[0].x =
            resultOf(crashes::pedestrian(10)).impacts.at(0).throwDistance + 0.8;
        const std::vector<Impact> impacts = resultOf(scenario).impacts;
        QCOMPARE(std::ranges::count_if(impacts, &Impact::strikesPerson), 2);
        const Scenario pinned{{.title = {}, .duration = 5},
                              {vehicleAt("truck", {-4.2, 0}, 0, 0.9, VehicleClass::Truck),
                               personAt("porter", {0, 0}, 1),
                               {Wall{}, {{0.4, -5}, {0.4, 5}}}}};
        QVERIFY(resultOf(pinned).impacts.at(0).strikesPerson());
    }

    void anUnbrakedVehicleRunsOverWhomItThrows() {
        Scenario scenario = crashes::pedestrian(12, VehicleClass::Bus);
        QVERIFY(!resultOf(scenario).impacts.at(0).runsOver);
        vehicleNamed(scenario, "car").brake = 0;
        const Impact impact = resultOf(scenario).impacts.at(0);
        QVERIFY(impact.runsOver);
        QVERIFY(std::holds_alternative<NoRisk>(pedestrianRisk(impact, {}, 1.75)));
    }

    void aTurningTrucksTailStrikes() {
        const Vehicle bus{.vehicleClass = VehicleClass::Bus,
                          .speed = 4,
                          .controls = {{0, 40, 0, 0}},
                          .wheelbase = 6,
                          .cgToFrontAxle = 4.6};
        Scenario scenario{{.title = {}, .duration = 6},
                          {{bus, {{0, 0}}}, personAt("beside", {-2.5, -1.6}, 1)}};
        const Impact impact = resultOf(scenario).impacts.at(0);
        QVERIFY(impact.strikesPerson() && impact.time > 0.1);
        vehicleNamed(scenario, {}).controls = {};
        QVERIFY(resultOf(scenario).impacts.empty());
    }

    void nobodyIsMissedAtTopSpeedOrThrownThroughAWall() {
        for (int i = 0; i < 8; ++i) {
            const Scenario scenario{{.title = {}, .duration = 3},
                                    {vehicleAt("car", {-20 - 0.13 * i, 0}, 0, 100),
                                     personAt("walker", {0, 0.15 * i}, 1),
                                     {Wall{0}, {{12, -20}, {20, 20}}}}};
            const Summary summary = runs::summarise(scenario, 1);
            QVERIFY(summary.traffic.impacts.at(0).strikesPerson());
            const Vec2 place = summary.stranded.at(0).place();
            QVERIFY(place.y > 20 || cross({8, 40}, place - Vec2{12, -20}) > 0);
        }
    }
};

QTEST_GUILESS_MAIN(SharedStreetTest)
#include "shared_street_test.moc"
