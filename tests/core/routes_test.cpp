#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/refuge.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/wall.h"
#include "core/verification/crowd_measures.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::runs;
using namespace muster::measures;

namespace {

Element blockAt(double left, double bottom, double right, double top) {
    return {Obstacle{}, rectangle(left, bottom, right, top)};
}

Element wheelchairAt(const QString& id, Vec2 position) {
    return {Person{{.type = "wheelchair"}}, {position}, id};
}

Element visitorAt(Vec2 position) {
    return with(personAt("visitor", position, 1),
                [](Occupants& people) { people.familiarity = 0; });
}

/// A stair in the west of an upper hall, whose walls are given.
Scenario upperHall(std::initializer_list<Element> upstairs, double elevation = 3) {
    Scenario scenario{
        .elements = {room(0, 0, 24, 10), exitAt("out", {0, 4}, {0, 6}),
                     Element{Stair{}, {{4, 5}, {4 + elevation * 11 / 7, 5}}, "flight"}}};
    scenario.settings.levels = {{1, {}, elevation}};
    for (const Element& element : upstairs) {
        scenario.elements.push_back(onLevel(1, element));
    }
    return scenario;
}

/// The crowd is by the narrow one.
Scenario hallWithANarrowExit() {
    return {.elements = {room(0, 0, 40, 24), exitAt("narrow", {0, 11}, {0, 11.9}),
                         exitAt("wide", {40, 11}, {40, 13}),
                         crowdIn(rectangle(0, 0, 14, 24), 250)}};
}

} // namespace

class RoutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuickWalkerTakesAGapThatJustFits() {
        for (const double gap : {0.41, 0.46, 0.55}) {
            const Scenario scenario{
                .elements = {room(0, 0, 14, 7), blockAt(4, 0, 10, 4), blockAt(4, 4 + gap, 10, 7),
                             exitAt("out", {14, 4}, {14, 5}), personAt("p", {3, 1}, 1.7)}};
            VERIFY_BETWEEN(meanTime(scenario, 5), 13 / 1.7, 15);
        }
    }

    void seatRowsEmptyHoweverTheyLie() {
        for (const double degrees : {0.0, 17.0, 55.0}) {
            Scenario scenario{.elements = {room(0, 0, 10, 8), exitAt("out", {10, 0.5}, {10, 1.7})}};
            for (int row = 0; row < 5; ++row) {
                const double y = 2 + 0.9 * row;
                scenario.elements.push_back(blockAt(0, y, 8, y + 0.48));
                if (row < 4) {
                    scenario.elements.push_back(crowdIn(rectangle(0, y + 0.48, 8, y + 0.9), 8));
                }
            }
            for (Element& element : scenario.elements) {
                for (Vec2& point : element.points) {
                    point = turned(point, unitAt(degrees));
                }
            }
            QCOMPARE(summarise(scenario, 1).evacuated, 32U);
        }
    }

    void aCrowdPutsNobodyInsideAColumn() {
        Scenario scenario{.elements = {room(0, 0, 12, 6), exitAt("out", {12, 2}, {12, 4}),
                                       crowdIn(rectangle(0, 0, 12, 6), 150)}};
        for (const double x : {2.0, 5.0, 8.0}) {
            scenario.elements.push_back(room(x, 2.5, x + 1, 3.5));
        }
        QCOMPARE(summarise(scenario, 1).evacuated, 150U);
    }

    void aCrowdThatOverlapsAShaftPutsNobodyInIt() {
        const Scenario scenario{.elements = {room(0, 0, 12, 6), room(12, 0, 16, 3),
                                             exitAt("out", {0, 2}, {0, 4}),
                                             crowdIn(rectangle(0, 0, 12.6, 3), 90)}};
        for (int seed = 1; seed <= 5; ++seed) {
            QCOMPARE(summarise(scenario, seed).evacuated, 90U);
        }
    }

    void aRoomWithoutADoorTrapsItsShareOfACrowd() {
        VERIFY_CONTAINS(problemsOf({.elements = {room(0, 0, 12, 6), room(12, 0, 15, 3),
                                                 exitAt("out", {0, 2}, {0, 4}),
                                                 crowdIn(rectangle(0, 0, 15, 3), 90)}}),
                        "walled in");
    }

    void desksDoNotHideAFreeExit() {
        Scenario scenario = hallWithANarrowExit();
        const double open = meanTime(scenario, 1);
        for (int column = 0; column < 16; ++column) {
            for (int row = 0; row < 12; ++row) {
                const Vec2 corner{3 + 2.0 * column, 2 + 1.7 * row};
                scenario.elements.push_back(
                    {Obstacle{true},
                     rectangle(corner.x, corner.y, corner.x + 1.2, corner.y + 0.9)});
            }
        }
        VERIFY_BETWEEN(meanTime(scenario, 1) / open, 0.9, 1.15);
    }

    void smokeEverywhereLeavesTheChoiceOfQueuesAsItWas() {
        Scenario scenario = hallWithANarrowExit();
        const double clear = meanCount(scenario, "narrow", 2);
        scenario.elements.push_back({Smoke{{{0, 1.2}}}, rectangle(-1, -1, 41, 25)});
        VERIFY_BETWEEN(meanCount(scenario, "narrow", 2) / clear, 0.85, 1.25);
    }

    void aQueueSendsPeopleToAStairThatLeadsTheLongWayOut() {
        Scenario scenario =
            upperHall({room(0, 0, 24, 10), crowdIn(rectangle(9, 0, 14, 10), 120, "all")});
        scenario.elements.push_back({Stair{}, {{22, 5}, {16, 5}}, "second"});
        for (const StairUse stairs : {StairUse::Quickest, StairUse::Avoid}) {
            peopleOf(named(scenario, "all")).stairs = stairs;
            VERIFY_BETWEEN(meanCount(scenario, "second", 2), 45, 60);
        }
    }

    void unfamiliarOccupantsShareOutTheStairsThatTheySee() {
        Scenario scenario = upperHall(
            {room(0, 0, 24, 10), with(crowdIn(rectangle(9, 0, 12, 10), 90),
                                      [](Occupants& people) { people.familiarity = 0; })});
        scenario.elements.push_back({Stair{}, {{22, 5}, {17, 5}}, "second"});
        VERIFY_BETWEEN(meanCount(scenario, "second", 2), 30, 50);
    }

    void smokeAtTheEndOfAFlightHoldsNobody() {
        for (const double edge : {3.7, 3.95, 4.05}) {
            Scenario scenario{
                .elements = {exitAt("out", {8, 1}, {8, 2.2}),
                             onLevel(2, personAt("p", {5, 2}, 1.2)),
                             onLevel(1, {Smoke{{{0, 0.5}}}, rectangle(0, 1, 2.15, edge)})}};
            for (int level = 0; level < 3; ++level) {
                scenario.elements.push_back(onLevel(level, room(0, 0, 8, 8, 0.2)));
                if (level < 2) {
                    scenario.elements.push_back(
                        onLevel(level, {Stair{{1.2, Turn::Right}}, {{1, 4}, {1, 6.6}}}));
                }
            }
            VERIFY_BETWEEN(meanTime(scenario, 4), 22, 40);
        }
    }

    void aWayBesideSmokeCostsTheSameInAMirror() {
        for (const double side : {-1, 1}) {
            // The door is half in the smoke, and the way round by the other is 20 m longer.
            const Scenario scenario{
                .elements = {room(0, -14, 20, 14), Element{Wall{}, {{10, -14}, {10, 14}}},
                             Element{Door{}, {{10, -1.5}, {10, 1.5}}},
                             Element{Door{}, {{10, -13 * side}, {10, -12 * side}}},
                             Element{Smoke{{{0, 2}}}, rectangle(8, 0, 12, 4 * side)},
                             exitAt("out", {20, -2}, {20, 2}), personAt("p", {2, -side}, 1)}};
            VERIFY_BETWEEN(meanTime(scenario, 1), 18, 21);
        }
    }

    void smokeThatStopsShortOfAWallHoldsNobody() {
        for (const double strip : {0.05, 0.3, 0.55, 0.65, 0.8}) {
            for (const Element& person :
                 {personAt("p", {2, 1}, 1), atSpeed(1, wheelchairAt("p", {2, 1}))}) {
                const Scenario scenario{
                    .elements = {room(0, 0, 20, 6), exitAt("out", {20, 2.5}, {20, 3.5}),
                                 Element{Smoke{{{0, 2}}}, rectangle(5, strip, 15, 6)}, person}};
                VERIFY_BETWEEN(meanTime(scenario, 3), 18, 25);
            }
        }
    }

    void aWheelchairGetsThroughADoorThatSmokeNearlyFills() {
        for (int tenths = 0; tenths < 8; ++tenths) {
            const Scenario scenario{
                .elements = {room(0, 0, 12, 12, 0.1), Element{Wall{0.1}, {{6, 0}, {6, 12}}},
                             Element{Door{}, {{6, 4}, {6, 5.2}}}, exitAt("out", {7, 12}, {9, 12}),
                             Element{Smoke{{{0, 2}}}, rectangle(0, 0, 12, 5.3 - 0.1 * tenths)},
                             atSpeed(0.7, wheelchairAt("p", {4, 8}))}};
            VERIFY_BETWEEN(meanTime(scenario, 2), 15, 45);
        }
    }

    void anArrowLeadsToTheEndOfACorridorOfDoors() {
        Scenario scenario{
            .elements = {enclosure({{0, 0}, {30, 0}, {30, 8}, {28, 8}, {28, 2}, {0, 2}}),
                         exitAt("out", {28.5, 8}, {29.5, 8}), visitorAt({3, 1}),
                         Element{Sign{.heading = 0, .flashing = true}, {{5, 1}}}}};
        for (int number = 0; number < 7; ++number) {
            const double x = 4.0 * number;
            scenario.elements.push_back(room(x, -6, x + 4, 0));
            scenario.elements.push_back({Door{}, {{x + 1, 0}, {x + 1.9, 0}}});
        }
        for (scenario.settings.seed = 1; scenario.settings.seed <= 8; ++scenario.settings.seed) {
            const auto recording = record(scenario);
            if (!decisionsIn(*recording, {Reason::FollowsSign}).empty()) {
                QVERIFY(std::ranges::all_of(
                    decisionsIn(*recording, {Reason::Explores, Reason::TurnsBack}),
                    [](const Decision& each) { return each.time > 20; }));
            }
        }
    }

    void anUnfamiliarOccupantTriesAStairToALockedExitOnce() {
        Scenario scenario = upperHall({room(0, 0, 50, 10), Element{Wall{}, {{30, 0}, {30, 8}}},
                                       Element{Wall{}, {{33, 2}, {33, 10}}}, visitorAt({12, 5})});
        scenario.elements.insert(scenario.elements.end(),
                                 {room(36, 0, 50, 10), exitAt("far", {50, 4}, {50, 6}),
                                  Element{Stair{}, {{46, 5}, {41, 5}}}});
        named(scenario, "out").as<Exit>()->events = {{1, 1}};
        const auto recording = record(scenario);
        QCOMPARE(Summary::of(*recording).evacuated, 1U);
        QCOMPARE(decisionsIn(*recording, {Reason::SawStair}).size(), 2U);
    }

    void aFamilyThatADoorPartsDoesNotWalkRoundItsWall() {
        const Scenario scenario{
            .elements = {room(0, 0, 14, 60), Element{Wall{}, {{7, 0}, {7, 55}}},
                         Element{Door{}, {{7, 3}, {7, 4}}}, exitAt("out", {14, 2}, {14, 5}),
                         atSpeed(1, {Crowd{{}, 12, 4}, rectangle(0, 0, 4, 8)})}};
        // The way round takes 110 s.
        VERIFY_BETWEEN(meanTime(scenario, 5), 14, 32);
    }

    void anUnfamiliarOccupantWhoIsPushedThroughADoorFindsANewWay() {
        const Scenario scenario{
            .elements = {room(0, 0, 20, 100), Element{Wall{}, {{10, 6}, {10, 94}}},
                         Element{Door{}, {{10, 50}, {10, 51}}}, exitAt("out", {20, 1}, {20, 3}),
                         with(crowdIn(rectangle(6, 44, 14, 56), 200),
                              [](Occupants& people) { people.familiarity = 0; })}};
        for (int seed = 1; seed <= 3; ++seed) {
            QCOMPARE(summarise(scenario, seed).evacuated, 200U);
        }
    }

    void anUnfamiliarOccupantTakesANearerExitThatComesIntoView() {
        const Scenario scenario{.elements = {room(0, 0, 28, 8),
                                             Element{Wall{}, {{0, 2.5}, {4, 2.5}}},
                                             exitAt("far", {28, 1}, {28, 2}),
                                             exitAt("near", {1, 8}, {2, 8}), visitorAt({1, 1})}};
        QCOMPARE(meanCount(scenario, "near", 10), 1.0);
    }

    void anUnfamiliarOccupantSeesAnExitAlongAThickWall() {
        const Scenario scenario{.elements = {room(0, 0, 60, 2, 0.4), visitorAt({28, 1}),
                                             exitAt("out", {10, 0}, {11, 0})}};
        QCOMPARE(decisionsIn(*record(scenario), {Reason::SawExit}).front().time, 0.0);
    }

    void aFamilyLeavesSeatRowsThatItsWheelchairCannotEnter() {
        Scenario scenario{
            .elements = {room(0, 0, 12, 9), exitAt("out", {12, 3}, {12, 4.5}),
                         Element{Crowd{{.type = "mixed"}, 60, 4}, rectangle(0, 0, 11, 9)}}};
        scenario.settings.types = {{.id = "mixed", .mix = {{"adult", 90}, {"wheelchair", 10}}}};
        for (int row = 0; row < 8; ++row) {
            scenario.elements.push_back(blockAt(0, 0.5 + row, 8, 1.0 + row));
        }
        for (int seed = 1; seed <= 6; ++seed) {
            QCOMPARE(summarise(scenario, seed).evacuated, 60U);
        }
    }

    void routesGoRoundALooseBodyThatPlugsAnExit() {
        Scenario scenario{.elements = {room(0, 0, 20, 6), exitAt("near", {0, 2.5}, {0, 3.5}),
                                       exitAt("far", {20, 2.5}, {20, 3.5}),
                                       crowdIn(rectangle(3, 0, 7, 6), 10)}};
        QCOMPARE(meanCount(scenario, "far", 1), 0.0);
        LooseBlock crate;
        crate.mass = 2000;
        scenario.elements.push_back({crate, rectangle(0.05, 2, 1, 4)});
        QCOMPARE(meanCount(scenario, "far", 1), 10.0);
    }

    void aSlitDoesNotHoldUpThoseWhoCanGoRound() {
        const auto timeWith = [](double slit) {
            return meanTime({.elements = {room(0, 0, 18, 18), exitAt("out", {18, 1}, {18, 5}),
                                          blockAt(9, 0, 9.2, 4), blockAt(9, 4 + slit, 9.2, 14),
                                          crowdIn(rectangle(0, 0, 8, 9), 160)}},
                            4);
        };
        const double shut = timeWith(0);
        for (const double slit : {0.45, 0.65}) {
            VERIFY_BETWEEN(timeWith(slit) / shut, 0.7, 1.15);
        }
    }

    void aNarrowExitNearTheCrowdCostsNoTime() {
        Scenario scenario{.elements = {room(0, 0, 24, 12), exitAt("wide", {24, 4}, {24, 7}),
                                       crowdIn(rectangle(0, 0, 12, 12), 200)}};
        const double before = meanTime(scenario, 4);
        scenario.elements.push_back(exitAt("narrow", {5, 0}, {5.7, 0}));
        VERIFY_BETWEEN(meanTime(scenario, 4) / before, 0.6, 1.02);
    }

    void doorsThatOverlapLetEveryoneThrough() {
        const Scenario scenario{
            .elements = {room(0, 0, 16, 8), Element{Wall{}, {{8, 0}, {8, 8}}},
                         Element{Door{}, {{8, 3}, {8, 4.2}}}, Element{Door{}, {{8, 3.8}, {8, 5}}},
                         exitAt("out", {16, 2}, {16, 6}), crowdIn(rectangle(0, 0, 8, 8), 80)}};
        QCOMPARE(summarise(scenario, 1).evacuated, 80U);
    }

    void aHiddenExitIsFoundLockedOnlyOnceItIsSeen() {
        Scenario scenario{
            .elements = {room(0, 0, 70, 3), Element{Wall{}, {{8, 0}, {8, 2}}},
                         Element{Wall{}, {{10, 1}, {10, 3}}}, exitAt("west", {0, 1}, {0, 2}),
                         exitAt("east", {70, 1}, {70, 2}), personAt("p", {30, 1.5}, 1)}};
        named(scenario, "west").as<Exit>()->events = {{2, 1}};
        // To the screens and back is 80 m, and to the locked exit and back 100 m.
        VERIFY_BETWEEN(meanTime(scenario, 3), 80, 108);
    }

    void anUnfamiliarOccupantPrefersTheWayIn() {
        Scenario scenario{.elements = {room(0, 0, 12, 14), exitAt("west", {0, 10}, {0, 11}),
                                       exitAt("east", {12, 10}, {12, 11}), visitorAt({6, 1})}};
        VERIFY_BETWEEN(meanCount(scenario, "east", 60), 0.3, 0.7);
        peopleOf(named(scenario, "visitor")).entrance = "east";
        VERIFY_BETWEEN(meanCount(scenario, "east", 60), 0.7, 1.01);
    }

    void anUnfamiliarOccupantGoesBackToALockedExitThatOpens() {
        Scenario scenario{
            .elements = {room(0, 0, 120, 4), exitAt("out", {0, 1}, {0, 2}), visitorAt({3, 2})}};
        for (int screen = 1; screen < 20; ++screen) {
            const double y = screen % 2 * 1.5;
            scenario.elements.push_back({Wall{}, {{6.0 * screen, y}, {6.0 * screen, y + 2.5}}});
        }
        named(scenario, "out").as<Exit>()->events = {{1, 1}, {40, 0}};
        // To search the whole corridor and come back would take over 240 s.
        VERIFY_BETWEEN(meanTime(scenario, 3), 40, 150);
    }

    void anUnfamiliarOccupantLooksRoundTheLastBend() {
        for (double end = 5; end < 9; end += 0.5) {
            const auto recording =
                record({.elements = {enclosure({{0, 12},
                                                {0, 0},
                                                {end, 0},
                                                {end, 2.4},
                                                {2.4, 2.4},
                                                {2.4, 12},
                                                {30, 12},
                                                {30, 14},
                                                {0, 14}}),
                                     exitAt("out", {end, 0.4}, {end, 2}), visitorAt({20, 13})}});
            QVERIFY(decisionsIn(*recording, {Reason::TurnsBack, Reason::QuickestWay}).empty());
        }
    }

    void signsAtABendTurnNobodyBack() {
        const Scenario scenario{
            .elements = {enclosure({{0, 0}, {20, 0}, {20, 16}, {17, 16}, {17, 3}, {0, 3}}),
                         exitAt("out", {18, 16}, {19.2, 16}),
                         Element{Sign{.heading = 0, .flashing = true}, {{12, 1.5}}},
                         Element{Sign{.heading = 90, .flashing = true}, {{18.5, 1.5}}},
                         with(crowdIn(rectangle(0, 0, 9, 3), 30),
                              [](Occupants& people) { people.familiarity = 0; })}};
        const auto recording = record(scenario);
        QCOMPARE(Summary::of(*recording).evacuated, 30U);
        QVERIFY(decisionsIn(*recording, {Reason::TurnsBack}).size() <= 3);
    }

    void aSlowWalkerOnATallStairIsNotStuck() {
        const Scenario scenario = upperHall({room(0, 0, 24, 10), personAt("p", {22, 5}, 0.3)}, 9);
        for (int seed = 1; seed <= 5; ++seed) {
            QCOMPARE(summarise(scenario, seed).ending, Ending::EveryoneOut);
        }
    }

    void nobodyWalksOnAir() {
        const Scenario scenario =
            upperHall({room(0, 0, 24, 10), Element{Wall{}, {{16, 0}, {16, 10}}},
                       Element{Door{}, {{19, 0}, {20, 0}}}, Element{Door{}, {{12, 0}, {13, 0}}},
                       personAt("p", {22, 5}, 1)});
        QCOMPARE(summarise(scenario, 1).ending, Ending::Trapped);
    }

    void aHoleInAnOuterWallIsNamedOnAnyLevel() {
        const Element broken{Wall{}, {{18, 0}, {24, 0}, {24, 10}, {0, 10}, {0, 0}, {16, 0}}};
        const Element person = personAt("p", {22, 5}, 1);
        VERIFY_CONTAINS(problemsOf({.elements = {broken, exitAt("out", {0, 4}, {0, 6}), person}}),
                        "in the outer wall");
        VERIFY_CONTAINS(problemsOf(upperHall({broken, person})), "in the outer wall");
    }

    void aHoleOfAnySizeIsNamedOnce() {
        for (const Points& wall : {Points{{22, 0}, {24, 0}, {24, 10}, {0, 10}, {0, 0}, {12, 0}},
                                   Points{{24, 1}, {24, 10}, {0, 10}, {0, 0}, {23, 0}}}) {
            const QString problems =
                problemsOf(upperHall({{Wall{}, wall}, crowdIn(rectangle(0, 0, 24, 10), 40)}));
            QCOMPARE(problems.count("in the outer wall"), 1);
        }
    }

    void aWheelchairInAQueueDoesNotTakeItsRefugeForFull() {
        const Scenario scenario = upperHall(
            {room(0, 0, 24, 10), Element{Wall{}, {{12, 0}, {12, 10}}},
             Element{Door{}, {{12, 7}, {12, 7.9}}}, Element{Refuge{}, rectangle(9.5, 8, 11.8, 9.8)},
             wheelchairAt("chair", {17, 3}), crowdIn(rectangle(12, 0, 20, 10), 200)});
        for (int seed = 1; seed <= 3; ++seed) {
            QCOMPARE(summarise(scenario, seed).inRefuges, 1U);
        }
    }

    void aStairBehindWallsIsNamed() {
        VERIFY_CONTAINS(problemsOf(upperHall(
                            {room(0, 0, 24, 10), room(2, 3, 12, 7), personAt("p", {22, 5}, 1)})),
                        "can enter \"flight\"");
    }

    void aFullRefugeSendsPeopleToTheNext() {
        const Scenario scenario =
            upperHall({room(0, 0, 24, 10), Element{Refuge{}, rectangle(15, 8.5, 16.6, 10)},
                       Element{Refuge{}, rectangle(0, 0, 8, 3.5)},
                       Element{Crowd{{.type = "wheelchair"}, 8}, rectangle(17, 0, 24, 10)}});
        for (int seed = 1; seed <= 5; ++seed) {
            QCOMPARE(summarise(scenario, seed).inRefuges, 8U);
        }
    }

    void wheelchairsThatMeetPassSideBySide() {
        const auto recording =
            record({.elements = {room(0, 0, 20, 2), exitAt("west", {0, 0.4}, {0, 1.6}),
                                 exitAt("east", {20, 0.4}, {20, 1.6}),
                                 assigned(wheelchairAt("a", {4, 1}), "east"),
                                 assigned(wheelchairAt("b", {16, 1}), "west")}});
        QCOMPARE(Summary::of(*recording).evacuated, 2U);
        QCOMPARE(firstOverlapOfWideBodies(recording), QString());
    }
};

QTEST_GUILESS_MAIN(RoutesTest)
#include "routes_test.moc"
