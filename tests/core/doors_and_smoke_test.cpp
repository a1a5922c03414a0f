#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/refuge.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/source.h"
#include "core/model/kinds/wall.h"
#include "core/model/random.h"
#include "core/verification/imo_scenes.h"
#include "core/verification/rimea_scenes.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::runs;

namespace {

Scenario hallWithTwoExits(int people) {
    return {.elements = {room(0, 0, 30, 8, 0.2), exitAt("near", {0, 3.5}, {0, 4.5}),
                         exitAt("far", {30, 3}, {30, 5}),
                         crowdIn(rectangle(4, 0, 12, 8), people, "crowd")}};
}

Element smokeIn(Points area, double extinction, double from = 0) {
    return {Smoke{{{from, extinction}}}, std::move(area)};
}

} // namespace

class DoorsAndSmokeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void peopleRerouteWhenTheirExitCloses() {
        for (const auto& [exit, familiarity] : {std::pair("", 1.0), {"near", 1.0}, {"", 0.0}}) {
            Scenario scenario = hallWithTwoExits(40);
            peopleOf(named(scenario, "crowd")).exit = exit;
            peopleOf(named(scenario, "crowd")).familiarity = familiarity;
            named(scenario, "near").as<Exit>()->events = {{12.3, 1}};
            const auto recording = record(scenario);
            const Summary summary = Summary::of(*recording);
            QCOMPARE(summary.ending, Ending::EveryoneOut);
            VERIFY_BETWEEN(lineNamed(summary, "near").last.value_or(0), 10, 12.3);
            QVERIFY(lineNamed(summary, "far").count > 20);
            QCOMPARE(decisionsIn(*recording, {Reason::DoorsChanged}).empty(), familiarity == 0);
            QCOMPARE(firstFault(recording), QString());
        }
    }

    void peopleWaitForADoorThatWillOpen() {
        Scenario scenario = guidelines::exitFlow();
        *named(scenario, "east").as<Exit>() = {{true, {{200, 0}}}};
        QCOMPARE(problemsOf(scenario), QString());
        const Summary summary = summarise(scenario, 1);
        QCOMPARE(summary.ending, Ending::EveryoneOut);
        VERIFY_BETWEEN(lineNamed(summary, "east").first.value_or(0), 200, 202);
    }

    void thoseWhoAreLockedInAreTrappedAndTheRunEnds() {
        Scenario scenario = guidelines::exitFlow();
        named(scenario, "east").as<Exit>()->events = {{20, 1}};
        const Summary summary = summarise(scenario, 1);
        QCOMPARE(summary.ending, Ending::Trapped);
        VERIFY_BETWEEN(summary.time, 20, 21.2);
        QCOMPARE(summary.stranded.at(0).fate, Fate::Trapped);
        QCOMPARE(summary.evacuated + summary.stranded.at(0).people.size(), 100U);
    }

    void nobodyIsLostWhenDoorsCloseOnACrowd() {
        for (int seed = 1; seed <= 30; ++seed) {
            Random random(seed, 0, 0);
            Scenario scenario = guidelines::threeStoreys();
            scenario.settings.seed = seed;
            scenario.settings.crowdProfile =
                seed % 2 == 0 ? CrowdProfile::Measured : CrowdProfile::Design;
            // One of them is right on the end of a stair.
            scenario.elements.push_back({Door{}, {{17.75, 4}, {19.25, 4}}});
            for (Element& element : scenario.elements) {
                double time = 0;
                for (int i = 0; i < 6 && element.is<Opening>(); ++i) {
                    element.as<Opening>()->events.push_back(
                        {time += 20 * random.share(), i % 2 == 0 ? 1.0 : 0.0});
                }
                if (auto* crowd = element.as<Crowd>()) {
                    crowd->count = 30;
                    crowd->familiarity = seed % 3 == 0 ? 0.3 : 1;
                }
            }
            const auto recording = record(scenario);
            QVERIFY2(recording->outcome()->ending == Ending::EveryoneOut,
                     qPrintable(QString::number(seed)));
            QCOMPARE(firstFault(recording), QString());
        }
    }

    void whoeverIsLockedInCountsAsTrappedAndNobodyElse() {
        // A source astride a door, someone who waits in it, and an event that can help nobody.
        Scenario scenario{.elements = {room(0, 0, 8, 4),
                                       exitAt("e", {8, 1}, {8, 3}),
                                       {Wall{0}, {{4, 0}, {4, 4}}},
                                       {Door{{false, {{2, 1}, {5000, 0}}}}, {{4, 1}, {4, 3}}},
                                       {Source{{}, 30, 10, 5}, rectangle(3, 0, 5, 4)},
                                       personAt("late", {3.99, 2}, 1, 20)}};
        for (int seed = 1; seed <= 5; ++seed) {
            const Summary summary = summarise(scenario, seed);
            QCOMPARE(summary.ending, Ending::Trapped);
            QVERIFY(summary.time < 60);
        }
        // These are out within a stride of where they appear.
        scenario = {.elements = {room(0, 0, 4, 2),
                                 {Exit{{false, {{12, 1}}}}, {{4, 0}, {4, 2}}},
                                 {Source{{}, 20, 2.3}, rectangle(3.8, 0, 3.9, 2)},
                                 room(0, 5, 40, 7),
                                 exitAt("far", {40, 5}, {40, 7}),
                                 crowdIn(rectangle(0, 5, 4, 7), 5)}};
        QCOMPARE(summarise(scenario, 1).ending, Ending::EveryoneOut);
    }

    void aRefugeIsLeftOnceAnExitOpens() {
        const Summary summary =
            summarise({.elements = {room(0, 0, 10, 4),
                                    {Exit{{true, {{30, 0}}}}, {{10, 1}, {10, 3}}},
                                    {Refuge{}, rectangle(0, 0, 2, 2)},
                                    {Person{{.type = "wheelchair"}}, {{4, 2}}}}},
                      1);
        VERIFY_BETWEEN(summary.evacuationTime.value_or(0), 38, 55);
    }

    void smokeThickensFromRowToRow() {
        const Smoke smoke{{{30, 2}, {10, 1}, {40, 0.5}}};
        QCOMPARE(smoke.extinctionAt(9.9), 0);
        QCOMPARE(smoke.extinctionAt(20), 1.5);
        QCOMPARE(smoke.extinctionAt(1000), 0.5);
    }

    void smokeSlowsAsInFdsEvac() {
        const double clear = summarise(guidelines::corridor(1), 1).time;
        for (const auto& [extinction, pace] :
             {std::pair(1.0, 0.9193), {6.0, 0.5158}, {20.0, 0.1}}) {
            Scenario scenario = guidelines::corridor(1);
            scenario.elements.push_back(smokeIn(rectangle(10, -1, 30, 3), extinction));
            VERIFY_NEAR((summarise(scenario, 1).time - clear + 20) * pace / 20, 1, 0.02);
            scenario.elements.back().level = 1;
            VERIFY_NEAR(summarise(scenario, 1).time, clear, 0.01);
        }
    }

    void smokeAndSlowPeopleLowerTheFlowThroughAnExit() {
        const auto flowOf = [](const Scenario& scenario) {
            return lineNamed(summarise(scenario, 1), "east").flow.value_or(0);
        };
        Scenario smoky = guidelines::exitFlow();
        smoky.elements.push_back(smokeIn(rectangle(0, 0, 8, 5), 6));
        Scenario impaired = guidelines::exitFlow();
        peopleOf(named(impaired, "room")).type = "impaired";
        VERIFY_BETWEEN(flowOf(smoky), 0.6, 1);
        VERIFY_BETWEEN(flowOf(impaired), 0.5, 0.9);
    }

    void smokeIsAvoidedOnceItIsThere() {
        Scenario scenario = hallWithTwoExits(20);
        named(scenario, "near").points = {{0, 2}, {0, 6}};
        scenario.elements.push_back(smokeIn(rectangle(0, 0, 4, 8), 0.05));
        QCOMPARE(lineNamed(summarise(scenario, 1), "near").count, 20U);
        scenario.elements.back() = smokeIn(rectangle(0, 0, 4, 8), 2, 19);
        peopleOf(named(scenario, "crowd")).premovement = {.first = 21};
        const auto recording = record(scenario);
        QCOMPARE(lineNamed(Summary::of(*recording), "far").count, 20U);
        QCOMPARE(decisionsIn(*recording, {Reason::AvoidsSmoke}).size(), 20U);
    }

    void aCloudInAHallIsWalkedRound() {
        for (const double familiarity : {1, 0}) {
            Scenario scenario{.elements = {room(0, 0, 24, 20), exitAt("e", {24, 9}, {24, 11}),
                                           personAt("p", {2, 10}, 1.3),
                                           smokeIn(rectangle(9, 6, 14, 14), 0.5)}};
            peopleOf(named(scenario, "p")).familiarity = familiarity;
            const Points path = pathOf(*record(scenario), 0);
            QVERIFY(std::ranges::none_of(
                path, [](Vec2 point) { return Box{{10, 7}, {13, 13}}.contains(point); }));
            QVERIFY(polylineLength(path) < 30);
        }
    }

    void unfamiliarOccupantsFindTheirWayOutOfThickSmoke() {
        Scenario scenario = hallWithTwoExits(10);
        peopleOf(named(scenario, "crowd")).familiarity = 0;
        const double clear = summarise(scenario, 1).time;
        scenario.elements.emplace_back(smokeIn({}, 0));
        for (int seed = 1; seed <= 10; ++seed) {
            scenario.elements.back() = smokeIn(rectangle(0, 0, 30, 8), seed + 1);
            peopleOf(named(scenario, "crowd")).entrance = seed % 3 == 0 ? "far" : "";
            QVERIFY(summarise(scenario, seed).evacuationTime.value_or(0) > 1.5 * clear);
        }
    }
};

QTEST_GUILESS_MAIN(DoorsAndSmokeTest)
#include "doors_and_smoke_test.moc"
