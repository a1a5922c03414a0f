#include "core/geometry/polygon.h"
#include "core/model/kinds/counter.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/wall.h"
#include "core/model/random.h"
#include "core/systems/crowd/progress_watch.h"
#include "core/systems/crowd/tally.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <hwy/targets.h>

using namespace muster;
using namespace muster::scenes;
using namespace muster::runs;

namespace {

/// A room with slanted walls, poles and tables strewn about, sometimes sealing people in.
Scenario clutteredRoom(int seed) {
    Random random(seed, 0, 0);
    const auto anywhere = [&] { return Vec2{14 * random.share(), 10 * random.share()}; };
    Scenario scenario{.elements = {room(0, 0, 14, 10, 0.2),
                                   exitAt("a", {14, 4}, {14, 4.6 + random.share()}),
                                   crowdIn(rectangle(0, 0, 14, 10), 120)}};
    scenario.settings.seed = seed;
    scenario.settings.crowdProfile = seed % 2 == 0 ? CrowdProfile::Design : CrowdProfile::Measured;
    for (int i = 0; i < 4; ++i) {
        const Vec2 start = anywhere();
        scenario.elements.push_back(
            {Wall{i % 2 == 0 ? 0 : 0.15}, {start, start + unitAt(360 * random.share()) * 5}});
        scenario.elements.push_back({Pole{0.05 + random.share() / 2}, {anywhere()}});
        scenario.elements.push_back(
            {Obstacle{},
             translated({{0, 0}, {2, random.share()}, {random.share(), 1.5}}, anywhere())});
    }
    return scenario;
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void peopleStartOnTime() {
        Scenario scenario{.elements = {room(0, 0, 8, 22), exitAt("east", {8, 0}, {8, 22})}};
        for (int i = 1; i <= 10; ++i) {
            scenario.elements.push_back(personAt({}, {1, 2.0 * i}, 1.2, 10.0 * i));
        }
        const auto recording = record(scenario);
        for (std::uint32_t person = 0; person < 10; ++person) {
            const Points path = pathOf(*recording, person);
            const std::size_t due = std::size_t{100} * (person + 1);
            QCOMPARE(path.at(due), path.front());
            QVERIFY(path.at(due + 1) != path.front());
        }
        QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
    }

    void speedAndAccelerationAreBounded() {
        const Points runner = pathOf(
            *record({.elements = {exitAt("e", {30, -5}, {30, 5}), personAt("p", {0, 0}, 4)}}), 0);
        for (std::size_t i = 2; i < runner.size(); ++i) {
            // Millimetres, differenced twice over tenths of a second, are good to 0.3 m/s².
            QVERIFY(length(runner[i] - runner[i - 1] * 2 + runner[i - 2]) / 0.01 < 3.3);
        }
        VERIFY_NEAR(distance(runner.at(10), runner.front()), 3.0 / 2, 0.1);

        const auto crush = record(example("bottleneck"));
        FrameReader reader(crush);
        for (std::size_t frame = 0; frame < crush->frameCount(); ++frame) {
            for (const PersonState& person :
                 reader.peopleAt(static_cast<double>(frame) * frameTime)) {
                QVERIFY(person.speed <= 1.3 * walkersOf(*crush)[person.person].speed + 0.01);
            }
        }
    }

    void routesAreShortAndKeepClearOfCorners() {
        const Points path = pathOf(*record({.elements = {{Wall{0}, {{10, -30}, {10, 5}}},
                                                         exitAt("e", {20, -0.5}, {20, 0.5}),
                                                         personAt("p", {0, 0}, 1.3)}}),
                                   0);
        const double tautString = 2 * std::hypot(10, 5);
        VERIFY_NEAR(polylineLength(path) / tautString, 1.01, 0.02);
        QVERIFY(
            std::ranges::all_of(path, [](Vec2 point) { return distance(point, {10, 5}) > 0.2; }));
    }

    void theNearestExitIsByWalkingAndAnAssignedOneWins() {
        Scenario scenario{.elements = {room(0, 0, 20, 10),
                                       {Wall{}, {{2, 0}, {2, 9}}},
                                       exitAt("close", {0, 0.5}, {0, 1.5}),
                                       exitAt("far", {10, 0}, {11, 0}),
                                       personAt("p", {3, 1}, 1.3)}};
        QCOMPARE(lineNamed(summarise(scenario, 1), "far").count, 1U);
        named(scenario, "p").as<Person>()->exit = "close";
        QCOMPARE(lineNamed(summarise(scenario, 1), "close").count, 1U);
    }

    void nothingActsThroughAThinWall() {
        Scenario scenario{.elements = {room(0, 0, 20, 0.7), exitAt("e", {20, 0}, {20, 0.7}),
                                       personAt("p", {1, 0.35}, 1.3), room(0, 0.7, 20, 4)}};
        const Points alone = pathOf(*record(scenario), 0);
        scenario.elements.push_back(crowdIn(rectangle(0, 0.7, 20, 4), 300));
        QCOMPARE(pathOf(*record(scenario), 0), alone);
    }

    void thoseWhoHaveLeftTroubleNobodyBeyondAWall() {
        Scenario scenario{
            .elements = {room(0, 0, 6, 6), room(6, 0, 8, 6),
                         personAt("waiting", {6.4, 3}, 1.3, 100), exitAt("own", {8, 2}, {8, 4}),
                         exitAt("stairs", {5, 2.5}, {5, 3.5}), crowdIn(rectangle(0, 0, 4, 6), 40)}};
        const Points path = pathOf(*record(scenario), 0);
        QCOMPARE(path.at(999), path.front());
    }

    void twoOnOneSpotBothLeave() {
        const auto recording =
            record({.elements = {exitAt("e", {8, -1}, {8, 1}), personAt("a", {0, 0}, 1),
                                 personAt("b", {0, 0}, 1)}});
        QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
        QCOMPARE(firstFault(recording), QString());
    }

    void aWalkerInLineWithAPillarGoesRound() {
        for (int seed = 1; seed <= 20; ++seed) {
            const Summary summary = summarise({.elements = {{Pole{1}, {{5, 0}}},
                                                            exitAt("e", {10, -0.5}, {10, 0.5}),
                                                            personAt("p", {0, 0}, 1)}},
                                              seed);
            VERIFY_NEAR(summary.evacuationTime.value_or(0), 10.8, 0.6);
        }
    }

    void exitsWorkFromAnySide() {
        for (const Vec2 start :
             {Vec2{0, 0}, Vec2{0.03, 0.5}, Vec2{0, 4}, Vec2{0, -1.1}, Vec2{-3, 0}, Vec2{3, 3}}) {
            const Summary summary =
                summarise({.elements = {exitAt("e", {0, -1}, {0, 1}), personAt("p", start, 1)}}, 1);
            QVERIFY(summary.evacuationTime.value_or(99) < length(start) + 1);
        }
        const Scenario onTheEdge{.elements = {{Floor{}, rectangle(0, 0, 6, 4)},
                                              exitAt("e", {6, 1}, {6, 2}),
                                              crowdIn(rectangle(-5, -5, 15, 15), 30)}};
        QCOMPARE(summarise(onTheEdge, 1).evacuated, 30U);
    }

    void aFreeExitIsNoSlowerForBeingUsedFromBothSides() {
        const auto timeFrom = [](double right) {
            return summarise({.elements = {exitAt("e", {0, -0.5}, {0, 0.5}),
                                           crowdIn(rectangle(-8, -6, right, 6), 150)}},
                             1)
                .evacuationTime.value_or(qQNaN());
        };
        VERIFY_NEAR(timeFrom(8) / timeFrom(-0.5), 0.8, 0.4);
    }

    void linesCountEachPersonOnce() {
        Scenario scenario = example("imo-4-exit-flow");
        scenario.elements.push_back({Counter{}, {{7.5, 0}, {7.5, 5}}, "queue"});
        named(scenario, "room").points = rectangle(0, 0, 7, 5);
        scenario.elements.push_back({Counter{}, {{8, 0}, {8, 5}}, "on"});
        scenario.elements.push_back({Counter{}, {{8.02, 0}, {8.02, 5}}, "beyond"});
        const Summary summary = summarise(scenario, 1);
        QCOMPARE(lineNamed(summary, "queue").count, 100U);
        QCOMPARE(lineNamed(summary, "on").count, 100U);
        QCOMPARE(lineNamed(summary, "beyond").count, 0U);
        QCOMPARE(steadyFlow({0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 99}), std::optional(0.5));
        QVERIFY(!steadyFlow({3, 3.01}));
        VERIFY_NEAR(flowAround({0.25, 0.75, 1.25, 1.75, 2.25, 2.75}, 0, 2, 3), 2, 1e-9);
    }

    void aRunWithTrappedPeopleEndsAndNamesThem() {
        Scenario scenario = example("imo-4-exit-flow");
        scenario.elements.push_back(room(-5, 0, -1, 4));
        scenario.elements.push_back(personAt("cleaner", {-3, 2}, 1));
        const Summary summary = summarise(scenario, 1);
        QCOMPARE(summary.ending, Ending::Trapped);
        QCOMPARE(summary.evacuated, 100U);
        QVERIFY(!summary.evacuationTime);
        VERIFY_NEAR(summary.time, lineNamed(summary, "east").last.value_or(0), frameTime);
        VERIFY_CONTAINS(summary.stranded.at(0).describe(), "\"cleaner\" trapped near (-3, 2)");
    }

    void nobodyIsCarriedOutBeforeTheirTime() {
        for (const Vec2 spot : {Vec2{7, 2.5}, Vec2{7.9, 2.5}, Vec2{5, 2}}) {
            Scenario scenario = example("imo-4-exit-flow");
            scenario.elements.push_back(personAt("sleeper", spot, 1, 600));
            const auto recording = record(scenario);
            Tally tally;
            tally.update(*recording);
            QCOMPARE(pathOf(*recording, 100).at(6000), pathOf(*recording, 100).front());
            QVERIFY(tally.escapeTimes().at(100) > 600);
            QVERIFY2(tally.escapeTimes().at(99) < 200, "nor do they cork the exit");
        }
    }

    void aWalkerGoesRoundSomeoneWhoWaits() {
        for (int seed = 1; seed <= 20; ++seed) {
            const Scenario scenario{{.title = {}, .seed = seed},
                                    {exitAt("e", {10, -3}, {10, 3}),
                                     personAt("walker", {0, 0}, 1.3),
                                     personAt("waiter", {3, 0}, 1, 20)}};
            for (const Vec2 point : pathOf(*record(scenario), 0)) {
                QVERIFY(distance(point, {3, 0}) > 0.3);
            }
        }
    }

    void peopleWhoMeetInANarrowPassageGetPast() {
        for (const int eachWay : {1, 6}) {
            Scenario scenario{.elements = {room(-20, 0, 20, 0.5), exitAt("w", {-20, 0}, {-20, 0.5}),
                                           exitAt("e", {20, 0}, {20, 0.5})}};
            for (int i = 1; i <= eachWay; ++i) {
                for (const double side : {-1, 1}) {
                    scenario.elements.push_back(
                        with(personAt({}, {side * (1 + i), 0.25}, 1),
                             [side](Occupants& people) { people.exit = side < 0 ? "e" : "w"; }));
                }
            }
            for (int seed = 1; seed <= 20; ++seed) {
                VERIFY_BETWEEN(summarise(scenario, seed).evacuationTime.value_or(0), 23,
                               70 + 10 * eachWay);
            }
        }
    }

    void crowdsThatMeetInADoorGetPast() {
        for (const double width : {0.5, 0.7, 1.0}) {
            const Scenario scenario{
                .elements = {room(-8, 0, 8, 6),
                             exitAt("w", {-8, 0}, {-8, 6}),
                             exitAt("e", {8, 0}, {8, 6}),
                             {Wall{0.3}, {{0, 0}, {0, 6}}},
                             {Door{}, {{0, 3}, {0, 3 + width}}},
                             {Crowd{{.exit = "e"}, 30}, rectangle(-6, 0, -1, 6)},
                             {Crowd{{.exit = "w"}, 30}, rectangle(1, 0, 6, 6)}}};
            // And no more quickly than if they all went one way.
            for (int seed = 1; seed <= 10; ++seed) {
                VERIFY_BETWEEN(summarise(scenario, seed).evacuationTime.value_or(0),
                               60 / 1.33 / width, 400);
            }
        }
    }

    void aJamPushesNobodyIntoAnObstacle() {
        Scenario scenario = example("bottleneck");
        scenario.elements.push_back({Pole{0.3}, {{9, 4}}});
        named(scenario, "queue").as<Crowd>()->count = 330;
        const auto recording = record(scenario);
        for (std::uint32_t person = 0; person < 330; ++person) {
            for (const Vec2 point : pathOf(*recording, person)) {
                QVERIFY(distance(point, {9, 4}) > 0.44 &&
                        (std::abs(point.x - 10.5) > 0.5 || std::abs(point.y - 4) < 0.46));
            }
        }
    }

    void nobodyFreezesInAnySeed() {
        const Scenario scenario = example("conference-centre");
        for (int seed = 1; seed <= 40; ++seed) {
            QCOMPARE(summarise(scenario, seed).ending, Ending::EveryoneOut);
        }
    }

    void aRunIsStuckOnlyOnceNothingMoreIsDue() {
        const auto stuckAt = [](double lastEvent, int lastProgress) {
            ProgressWatch watch;
            watch.noteEvent(lastEvent);
            int time = -1;
            while (!watch.stuckSince().has_value() && ++time < 1000) {
                if (watch.isDueAt(time)) {
                    watch.look(time, time <= lastProgress);
                }
            }
            return time;
        };
        QCOMPARE(stuckAt(0, 0), 60);
        QCOMPARE(stuckAt(100, 0), 180);
        QCOMPARE(stuckAt(0, 1000), 1000);
    }

    void theTimeLimitHolds() {
        Scenario scenario = example("imo-4-exit-flow");
        scenario.settings.duration = 10;
        const Summary summary = summarise(scenario, 1);
        QCOMPARE(summary.ending, Ending::TimeUp);
        QCOMPARE(summary.time, 10);
        QCOMPARE(summary.stranded.at(0).people.size(), 100 - summary.evacuated);
    }

    void inClutterAllWhoCanLeaveDoAndNobodyCrossesAWall() {
        for (int seed = 1; seed <= 150; ++seed) {
            const auto recording = record(clutteredRoom(seed));
            const Summary summary = Summary::of(*recording);
            const QString report =
                QString("seed %1: %2")
                    .arg(seed)
                    .arg(summary.stranded.empty() ? "" : summary.stranded.front().describe());
            QVERIFY2(summary.ending == Ending::EveryoneOut || summary.ending == Ending::Trapped,
                     qPrintable(report));
            QCOMPARE(firstFault(recording), QString());
            QCOMPARE(summary.evacuated + leftBehindOf(*recording).size(), 120U);
        }
    }

    void noPairWedgesInANarrowGap() {
        // This room funnels everyone into a gap of half a metre, with a stub on one side.
        QCOMPARE(summarise(clutteredRoom(3074), 3074).ending, Ending::EveryoneOut);
        Scenario scenario = example("imo-4-exit-flow");
        for (const double width : {0.42, 0.5, 0.6, 0.7}) {
            named(scenario, "east").points = {{8, 2}, {8, 2 + width}};
            for (scenario.settings.seed = 1; scenario.settings.seed <= 5;
                 ++scenario.settings.seed) {
                const auto recording = record(scenario, {.keepFrames = false});
                double previous = 0;
                for (const Crossing& crossing : crossingsOf(*recording)) {
                    VERIFY_NEAR(crossing.time - previous, 0, 10);
                    previous = crossing.time;
                }
                QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
            }
        }
    }

    void runnersInACrushCrossNoThinWall() {
        Scenario scenario = example("imo-6-corner");
        scenario.settings.crowdProfile = CrowdProfile::Measured;
        named(scenario,
              "walkers") = {Crowd{{.speed = Distribution{.first = limits::walkingSpeed}}, 100},
                            rectangle(0, 0, 10, 2)};
        const auto recording = record(scenario);
        QCOMPARE(firstFault(recording), QString());
        QCOMPARE(recording->outcome()->ending, Ending::EveryoneOut);
    }

    void theRunIsTheSameWithAnyThreadsAndInstructions() {
        Scenario hall = referenceHall(5000);
        hall.settings.duration = 20;
        const auto reference = record(hall, {.threads = 1});
        for (const int threads : {2, 3, 5}) {
            QVERIFY(sameFrames(record(hall, {.threads = threads}), reference));
        }
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const bool same = sameFrames(record(hall), reference);
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(same, hwy::TargetName(target));
        }
        hall.settings.seed = 2;
        QVERIFY(!sameFrames(record(hall), reference));
    }

    void mapCoordinatesChangeNothing() {
        const Scenario local = example("conference-centre");
        Scenario mapped = local;
        for (Element& element : mapped.elements) {
            element.points = translated(element.points, {412'000, 5'400'000});
        }
        QVERIFY(sameFrames(record(mapped), record(local)));
    }

    void recordedDensityMatchesAnEvenCrowd() {
        for (const int density : {1, 2, 3}) {
            Scenario scenario{.elements = {crowdIn(rectangle(0, 0, 30, 30), 900 * density),
                                           exitAt("e", {40, 0}, {40, 30})}};
            scenario.settings.duration = 0.1;
            for (const double time : {0.0, 0.1}) {
                Vec2 sumAndCount;
                for (const PersonState& person : FrameReader(record(scenario)).peopleAt(time)) {
                    sumAndCount = sumAndCount + (Box{{2, 2}, {28, 28}}.contains(person.position)
                                                     ? Vec2{person.density, 1}
                                                     : Vec2{});
                }
                VERIFY_NEAR(sumAndCount.x / sumAndCount.y / density, 1, 0.1);
            }
        }
    }
};

QTEST_GUILESS_MAIN(CrowdTest)
#include "crowd_test.moc"
