#include "core/model/kinds/counter.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/refuge.h"
#include "core/model/kinds/wall.h"
#include "core/model/levels.h"
#include "core/model/random.h"
#include "core/simulation/simulation.h"
#include "core/systems/crowd/evacuation.h"
#include "core/verification/crowd_measures.h"
#include "core/verification/imo_scenes.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::runs;
using namespace muster::checks;

namespace {

/// A hall over a hall, and a straight stair between them.
Scenario twoHalls(const Details& flight = Stair{}, double length = 5) {
    return {.elements = {room(0, 0, 50, 10),
                         onLevel(1, room(0, 0, 50, 10)),
                         {flight, {{4, 5}, {4 + length, 5}}, "flight"},
                         exitAt("out", {0, 4}, {0, 6}),
                         onLevel(1, personAt("p", {48, 5}, 1))}};
}

Scenario turnedBy(Scenario scenario, double degrees) {
    for (Element& element : scenario.elements) {
        for (Vec2& point : element.points) {
            point = rounded(turned(point, unitAt(degrees)), 6);
        }
    }
    return scenario;
}

} // namespace

class FloorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void elevationsFollowTheNearestThatIsKnown() {
        const Settings settings{.title = {}, .levels = {{1, {}, 4.5}, {-2, {}, -7}, {3, "roof"}}};
        QCOMPARE(elevationOf(0, settings), 0);
        QCOMPARE(elevationOf(3, settings), 10.5);
        QCOMPARE(elevationOf(-1, settings), -3);
        QCOMPARE(elevationOf(-3, settings), -10);
    }

    void aWallOnAnotherFloorBlocksNothing() {
        Scenario scenario = twoHalls();
        const Points free = pathOf(*record(scenario), 0);
        // One across the walker's way but a level down, and one under the top of the stair.
        scenario.elements.push_back({Wall{}, {{30, 0}, {30, 10}}});
        scenario.elements.push_back({Wall{}, {{8, 0}, {8, 10}}});
        scenario.elements.push_back(onLevel(1, {Wall{}, {{2, 0}, {2, 10}}}));
        QCOMPARE(pathOf(*record(scenario), 0), free);
    }

    void aDoorCutsOnlyTheWallsOfItsOwnLevel() {
        Scenario scenario = twoHalls();
        scenario.elements.push_back(onLevel(1, {Wall{}, {{30, 0}, {30, 10}}}));
        scenario.elements.push_back({Door{}, {{30, 4}, {30, 6}}});
        QCOMPARE(summarise(scenario, 1).ending, Ending::Trapped);
    }

    void peopleOnTwoFloorsDoNotFeelEachOther() {
        Scenario scenario = twoHalls();
        const Points alone = pathOf(*record(scenario), 0);
        scenario.elements.push_back(
            with(crowdIn(rectangle(20, 0, 50, 10), 600),
                 [](Occupants& people) { people.premovement = {.first = 200}; }));
        QCOMPARE(pathOf(*record(scenario), 0), alone);
    }

    void aQueueReachesOverTheEndsOfAStair() {
        // Were those on the other surface not felt, bodies would overlap there.
        const auto recording = record(guidelines::jamAtAStair());
        FrameReader reader(recording);
        double closest = Box::far;
        for (int time = 10; time < 80; ++time) {
            const std::vector<PersonState> people = reader.peopleAt(time);
            for (const PersonState& before : people) {
                for (const PersonState& beyond : people) {
                    closest = std::min(closest, before.position.x < 17 && beyond.position.x > 17
                                                    ? distance(before.position, beyond.position)
                                                    : Box::far);
                }
            }
        }
        VERIFY_BETWEEN(closest, 0.33, 0.6);
    }

    void aUShapedStairTakesItsTwoFlightsAndItsLanding() {
        for (const Turn turn : {Turn::Left, Turn::Right}) {
            Scenario scenario = twoHalls(Stair{{1.2, turn}}, 2.5);
            named(scenario, "p").points = {{1, 5}};
            peopleOf(named(scenario, "p")).speedDown = {.first = 0.5};
            const auto recording = record(scenario);
            const Track track = Track::of(*recording, 0);
            const double onStair =
                frameTime * static_cast<double>(std::ranges::count_if(
                                track.points, [](Vec2 point) { return point.x > 4; }));
            const double flights = 2 * std::hypot(2.5, 1.5) / 0.5;
            VERIFY_BETWEEN(onStair, flights + 1, flights + 4);
            QVERIFY(track.levels.front() == 1 && track.levels.back() == 0);
            QCOMPARE(firstFault(recording), QString());
        }
    }

    void aRampSlowsOnlyOnTheWayUp() {
        Scenario down = twoHalls(Ramp{}, 30);
        Scenario up = down;
        named(up, "out") = onLevel(1, exitAt("out", {34.5, 3}, {34.5, 7}));
        named(up, "p") = personAt("p", {3, 5}, 1);
        const double slope = std::hypot(30, 3);
        VERIFY_NEAR(summarise(down, 1).time, 14 + slope + 4, 0.8);
        VERIFY_NEAR(summarise(up, 1).time, 1.5 + slope / 0.85, 0.8);
    }

    void anExitRightAtTheFootOfAStairWorks() {
        for (const double shift : {0.0, 0.03, 0.07}) {
            Scenario scenario = twoHalls();
            named(scenario, "flight").points.front().x += shift;
            named(scenario, "out").points = {{4 + shift, 4.4}, {4 + shift, 5.6}};
            scenario.elements.push_back(onLevel(1, crowdIn(rectangle(10, 0, 20, 10), 30)));
            QCOMPARE(summarise(scenario, 1).evacuated, 31U);
        }
    }

    void flowsFromTwoFloorsMerge() {
        const auto recording = record(tower(3, 300));
        std::array<std::vector<double>, 3> outByLevel;
        for (const Crossing& crossing : crossingsOf(*recording)) {
            if (recording->scenario().elements[crossing.element].is<Exit>()) {
                outByLevel
                    .at(static_cast<std::size_t>(
                        recording->scenario()
                            .elements[walkersOf(*recording)[crossing.person].element]
                            .level))
                    .push_back(crossing.time);
            }
        }
        // Neither floor has to wait until the other is clear.
        VERIFY_BETWEEN(static_cast<double>(countUpTo(outByLevel[2], outByLevel[1].at(100))), 20,
                       130);
    }

    void nobodyIsLostOnAStairAtAnyAngle() {
        for (int seed = 1; seed <= 12; ++seed) {
            Random random(seed, 0, 0);
            Scenario scenario = turnedBy(tower(4, 240), seed == 1 ? 0 : 360 * random.share());
            scenario.settings.seed = seed;
            scenario.settings.crowdProfile =
                seed % 2 == 0 ? CrowdProfile::Measured : CrowdProfile::Design;
            for (const std::uint32_t crowd : scenario.indicesOf<Crowd>()) {
                peopleOf(scenario.elements[crowd]).familiarity = seed % 3 == 0 ? 0.5 : 1;
            }
            const auto recording = record(scenario);
            QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
            QCOMPARE(firstFault(recording), QString());
        }
    }

    void insidePlusOutIsTheTotalAtEveryStep() {
        Scenario scenario = tower(5, 400);
        named(scenario, "west").as<Exit>()->events = {{30, 1}, {70, 0}};
        Validation validation = Validation::of(scenario);
        Evacuation evacuation(std::make_shared<const Scenario>(scenario), validation);
        std::vector<Crossing> crossings;
        while (!evacuation.isOver()) {
            evacuation.step(crossings);
            Frame frame(400);
            evacuation.crowd().sample(frame);
            const auto out = std::ranges::count_if(crossings, [&](const Crossing& crossing) {
                return scenario.elements[crossing.element].is<Exit>();
            });
            QCOMPARE(std::ranges::count_if(frame, &PersonSample::isPresent) + out, 400);
            QCOMPARE(evacuation.crowd().peopleInside(), static_cast<std::size_t>(400 - out));
        }
    }

    void aBuildingRunsTheSameWithAnyThreads() {
        Scenario scenario = tower(12, 3000);
        scenario.settings.duration = 40;
        peopleOf(scenario.elements.back()).familiarity = 0;
        const auto reference = record(scenario, {.threads = 1});
        const auto other = record(scenario, {.threads = 3});
        QVERIFY(sameFrames(other, reference));
        QCOMPARE(decisionsOf(*other), decisionsOf(*reference));
    }

    void aWheelchairTakesARampOrWaitsInARefuge() {
        const auto withWheelchair = [](Scenario scenario) {
            named(scenario, "p").details = Person{{.type = "wheelchair"}};
            scenario.elements.push_back(onLevel(1, personAt("walker", {40, 2}, 1.3)));
            return scenario;
        };
        QCOMPARE(summarise(withWheelchair(twoHalls(Ramp{}, 24)), 1).evacuated, 2U);
        VERIFY_CONTAINS(problemsOf(withWheelchair(twoHalls(Ramp{}, 12))), "no step-free way");

        Scenario scenario = withWheelchair(twoHalls());
        VERIFY_CONTAINS(problemsOf(scenario), "cannot take stairs");
        scenario.elements.push_back({Refuge{}, rectangle(12, 7, 14, 9.5), "refuge", 1});
        QCOMPARE(problemsOf(scenario), QString());
        const Summary summary = summarise(scenario, 1);
        QCOMPARE(summary.ending, Ending::InRefuge);
        QVERIFY(summary.inRefuges == 1 && lineNamed(summary, "flight").count == 1 &&
                !summary.evacuationTime);
        VERIFY_NEAR(summary.safeTime.value_or(0), summary.time, 0.5);
        QVERIFY(polygonContains(scenario.elements.back().points, summary.stranded.at(0).place()));
        VERIFY_CONTAINS(summary.stranded.at(0).describe(), "waiting in a refuge near");
    }

    void severalWheelchairsFitIntoOneRefuge() {
        Scenario scenario = twoHalls();
        scenario.elements.push_back({Refuge{}, rectangle(12, 6, 16, 10), {}, 1});
        named(scenario, "p") =
            onLevel(1, {Crowd{{.type = "wheelchair"}, 8}, rectangle(20, 0, 40, 10)});
        for (int seed = 1; seed <= 10; ++seed) {
            QCOMPARE(summarise(scenario, seed).inRefuges, 8U);
        }
    }

    void nobodyInARefugeStandsOnAnother() {
        Scenario scenario = twoHalls();
        scenario.elements.push_back({Refuge{}, rectangle(12, 8.5, 13.6, 10), {}, 1});
        named(scenario, "p") =
            onLevel(1, {Crowd{{.type = "wheelchair"}, 8}, rectangle(20, 0, 40, 10)});
        VERIFY_CONTAINS(problemsOf(scenario), "look too small");
        for (scenario.settings.seed = 1; scenario.settings.seed <= 5; ++scenario.settings.seed) {
            const auto recording = record(scenario);
            const Summary summary = Summary::of(*recording);
            QCOMPARE(summary.ending, Ending::Trapped);
            VERIFY_BETWEEN(static_cast<double>(summary.inRefuges), 3, 6);
            QCOMPARE(decisionsIn(*recording, {Reason::RefugeFull}).size(), 8 - summary.inRefuges);
        }
    }

    void whatLeadsNowhereIsNamed() {
        QCOMPARE(problemsOf(twoHalls()), QString());
        Scenario dangling = twoHalls();
        dangling.elements.push_back({Stair{}, {{20, 5}, {25, 5}}, "loft", 1});
        VERIFY_CONTAINS(problemsOf(dangling),
                        "on level 1: \"loft\" leads nowhere: nothing is drawn on level 2");

        Scenario walled = twoHalls();
        walled.elements.push_back(onLevel(1, {Wall{}, {{9.2, 0}, {9.2, 10}}}));
        VERIFY_CONTAINS(problemsOf(walled),
                        "error at (9, 5) on level 1: \"flight\" leads nowhere: at its head");

        Scenario inTheAir = twoHalls();
        inTheAir.elements.push_back(onLevel(1, {Floor{}, rectangle(20, 0, 50, 10)}));
        VERIFY_CONTAINS(problemsOf(inTheAir), "leads nowhere: at its head");

        Scenario noStair = twoHalls();
        named(noStair, "flight").details = Counter{};
        VERIFY_CONTAINS(problemsOf(noStair), "Level 1 has no way out");
        QCOMPARE(summarise(noStair, 1).ending, Ending::Trapped);

        Scenario misassigned = twoHalls();
        misassigned.elements.insert(
            misassigned.elements.end(),
            {onLevel(2, room(0, 0, 5, 5)), onLevel(2, exitAt("roof", {0, 1}, {0, 2}))});
        peopleOf(named(misassigned, "p")).exit = "roof";
        VERIFY_CONTAINS(problemsOf(misassigned), "no way to their assigned exit, \"roof\"");

        Scenario sunken = twoHalls();
        sunken.settings.levels = {{1, {}, -2}};
        VERIFY_CONTAINS(errorOf([&] { record(sunken); }), "lower elevation");
    }

    void vehiclesMeetOnlyLevel0() {
        Scenario scenario{.elements = {{Vehicle{.speed = 10}, {{-10, 5}}},
                                       {Floor{}, rectangle(0, 0, 10, 10), {}, 1},
                                       onLevel(1, room(0, 0, 10, 10, 0.3)),
                                       onLevel(1, personAt("above", {5, 5}, 1, 50)),
                                       onLevel(1, exitAt("e", {4, 0}, {6, 0}))}};
        scenario.settings.duration = 10;
        const Summary summary = summarise(scenario, 1);
        QVERIFY(summary.traffic.impacts.empty() &&
                summary.traffic.vehicles.at(0).end.position.x > 40);
    }
};

QTEST_GUILESS_MAIN(FloorsTest)
#include "floors_test.moc"
