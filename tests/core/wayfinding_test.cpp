#include "core/analysis/sign_coverage.h"
#include "core/model/kinds/counter.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/wall.h"
#include "core/model/random.h"
#include "core/verification/crowd_measures.h"
#include "core/verification/imo_scenes.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::runs;
using namespace muster::measures;
using measures::Trial;

namespace {

Element unfamiliarOccupant(Vec2 position, double speed = 1.3) {
    return with(personAt("stranger", position, speed),
                [](Occupants& people) { people.familiarity = 0; });
}

/// The stem runs up to a junction at (0, 11). Both arms bend out of sight, and the east one has the
/// exit.
Scenario junction(std::initializer_list<Element> more) {
    Scenario scenario{.elements = {enclosure({{-1, 0},
                                              {1, 0},
                                              {1, 10},
                                              {13, 10},
                                              {13, 18},
                                              {17, 18},
                                              {17, 20},
                                              {11, 20},
                                              {11, 12},
                                              {-11, 12},
                                              {-11, 20},
                                              {-17, 20},
                                              {-17, 18},
                                              {-13, 18},
                                              {-13, 10},
                                              {-1, 10}}),
                                   exitAt("out", {17, 18}, {17, 20}),
                                   {Counter{}, {{6, 10}, {6, 12}}, "east"},
                                   {Counter{}, {{-6, 10}, {-6, 12}}, "west"}}};
    scenario.elements.insert(scenario.elements.end(), more);
    return scenario;
}

Element signAtTheJunction(Sign sign) {
    sign.mount = Mount::OnWall;
    return {sign, {{0, 11.9}}, "sign"};
}

double goesEastFirst(const Trial& trial) {
    return trial.crossingsOf("east").at(0) < trial.line("west").first.value_or(Box::far) ? 1 : 0;
}

/// A row of corridors, each with a lone unfamiliar occupant who walks up to a sign and turns a
/// corner there.
Scenario loneUnfamiliarOccupants(bool isFlashing, double speed) {
    Scenario scenario;
    for (int booth = 0; booth < 100; ++booth) {
        for (const Element& element :
             {enclosure({{0, 0}, {1, 0}, {1, 7}, {2, 7}, {2, 6}, {3, 6}, {3, 8}, {0, 8}}),
              exitAt({}, {2, 6}, {3, 6}), unfamiliarOccupant({0.5, 0.5}, speed),
              Element{Sign{.flashing = isFlashing, .mount = Mount::OnWall, .height = 0.05},
                      {{0.5, 7.9}}}}) {
            scenario.elements.push_back(element.moved({4.0 * booth, 0}));
            scenario.elements.back().id.clear();
        }
    }
    return scenario;
}

double shareWhoNotice(const Trial& trial) {
    const auto noticers = std::ranges::count_if(trial.summary.signs, [](const SignSummary& sign) {
        return sign.encounters == 1 && sign.noticed == 1;
    });
    return static_cast<double>(noticers) / static_cast<double>(trial.summary.total);
}

/// Cells of 3 m, with one way between any two, and one exit.
Scenario maze(int seed) {
    constexpr int side = 7;
    Random random(seed, 0, 0);
    Scenario scenario{.elements = {room(0, 0, 3 * side, 3 * side, 0.2),
                                   exitAt("out", {1, 0}, {2, 0}),
                                   crowdIn(rectangle(0, 0, 3 * side, 3 * side), 25)}};
    scenario.settings.seed = seed;
    peopleOf(scenario.elements.back()).familiarity = 0;
    for (int x = 0; x < side; ++x) {
        for (int y = 0; y < side; ++y) {
            const Vec2 corner{3.0 * x, 3.0 * y};
            const bool opensWest = y == 0 || (x > 0 && random.share() < 0.5);
            scenario.elements.push_back(
                {Wall{seed % 2 * 0.15},
                 {corner,
                  corner + (opensWest ? Vec2{y == 0 ? 0 : 3.0, y == 0 ? 0.01 : 0} : Vec2{0, 3})}});
            if (random.share() < 0.3) {
                scenario.elements.push_back(
                    {Sign{.heading = 90.0 * static_cast<double>(random.below(4)), .flashing = true},
                     {corner + Vec2{1.5, 1.5}}});
            }
        }
    }
    return scenario;
}

bool covers(const std::vector<PolygonWithHoles>& parts, Vec2 point) {
    return std::ranges::any_of(parts, [point](const PolygonWithHoles& part) {
        return polygonContains(part.outline, point) &&
               std::ranges::none_of(part.holes, [point](const Points& hole) {
                   return polygonContains(hole, point);
               });
    });
}

} // namespace

class WayfindingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The slowest takes twelve times as many steps through the sign's catchment as the quickest.
    void signsAreNoticedAsPublishedWhateverTheStep() {
        for (const double speed : {0.3, 1.3, 3.6}) {
            for (const auto& [flashing, share] : {std::pair(false, 0.38), {true, 0.77}}) {
                const double noticed =
                    meanOverSeeds(loneUnfamiliarOccupants(flashing, speed), 20, shareWhoNotice);
                qInfo("%.1f m/s, %s: %.1f %%", speed, flashing ? "flashing" : "static",
                      100 * noticed);
                VERIFY_NEAR(noticed, share, 0.05);
            }
        }
    }

    void thoseWhoNoticeFollowTheArrowAndTheRestGuess() {
        const auto shareGoingEast = [](std::initializer_list<Element> more) {
            return meanOverSeeds(junction(more), 300, goesEastFirst);
        };
        VERIFY_NEAR(shareGoingEast({unfamiliarOccupant({0, 1})}), 0.5, 0.1);
        VERIFY_NEAR(shareGoingEast({unfamiliarOccupant({0, 1}),
                                    {Sign{.heading = 90, .flashing = true}, {{0, 4}}}}),
                    0.5, 0.12);
        VERIFY_NEAR(shareGoingEast({unfamiliarOccupant({0, 1}), signAtTheJunction({})}),
                    0.38 * 0.97 + 0.63 / 2, 0.08);
        VERIFY_NEAR(
            shareGoingEast({unfamiliarOccupant({0, 1}), signAtTheJunction({.flashing = true})}),
            0.77 + 0.23 / 2, 0.06);
        VERIFY_NEAR(shareGoingEast({unfamiliarOccupant({0, 1}),
                                    signAtTheJunction({.heading = 180, .flashing = true})}),
                    0.23 / 2, 0.06);
        QCOMPARE(shareGoingEast({personAt("local", {0, 1}, 1.3),
                                 signAtTheJunction({.heading = 180, .flashing = true})}),
                 1);
    }

    void aSignIsMetOnlyInRangeAndInSight() {
        const auto isMetFrom = [](Vec2 spot, const Sign& sign,
                                  std::initializer_list<Element> more = {}) {
            Scenario scenario{.elements = {room(-40, 0, 40, 70),
                                           exitAt("far", {39, 70}, {40, 70}),
                                           {sign, {{0, 0.1}}},
                                           unfamiliarOccupant(spot)}};
            scenario.elements.insert(scenario.elements.end(), more);
            return Summary::of(*record(scenario, {.stopAt = 0})).signs.at(0).encounters == 1;
        };
        const Sign plain{.mount = Mount::OnWall};
        const Sign lit{.lit = true, .mount = Mount::OnWall};
        QVERIFY(isMetFrom({0, 14.8}, plain) && !isMetFrom({0, 15.3}, plain));
        QVERIFY(isMetFrom({0, 29.8}, lit) && !isMetFrom({0, 30.3}, lit));
        QVERIFY(isMetFrom({7.3, 7.5}, plain) && !isMetFrom({7.3, 2}, plain));
        QVERIFY(!isMetFrom({0, 9}, plain, {{Obstacle{}, rectangle(-1, 4, 1, 5)}}) &&
                isMetFrom({0, 9}, plain, {{Obstacle{true}, rectangle(-1, 4, 1, 5)}}));
        const Element smoke{Smoke{{{0, 0.5}}}, rectangle(-40, 0, 40, 40)};
        QVERIFY(isMetFrom({0, 5.7}, plain, {smoke}) && !isMetFrom({0, 6.3}, plain, {smoke}));
        QVERIFY(isMetFrom({0, 15.7}, lit, {smoke}) && !isMetFrom({0, 16.3}, lit, {smoke}));
    }

    void anUnfamiliarOccupantGoesBackUnlessAnotherExitIsInSight() {
        Scenario scenario =
            junction({unfamiliarOccupant({0, 1}), exitAt("entrance", {-17, 18}, {-17, 20})});
        peopleOf(named(scenario, "stranger")).entrance = "entrance";
        QCOMPARE(meanCount(scenario, "entrance", 20), 1);
        scenario.elements.push_back(exitAt("side", {-8, 10}, {-7, 10}));
        QCOMPARE(meanCount(scenario, "side", 20), 1);
    }

    void unfamiliarOccupantsTendToFollowOthers() {
        const Element locals = with(crowdIn(rectangle(-1, 3, 1, 9), 6),
                                    [](Occupants& people) { people.speed = {.first = 1.3}; });
        VERIFY_NEAR(
            meanOverSeeds(junction({unfamiliarOccupant({0, 1}), locals}), 200, goesEastFirst),
            0.7 + 0.3 / 2, 0.08);
    }

    void aDeadEndIsTriedOnce() {
        const auto trips = [](const Trial& trial) {
            const std::vector<Segment> steps = polylineEdges(pathOf(*trial.recording, 0));
            return static_cast<double>(std::ranges::count_if(
                steps, [](const Segment& step) { return step.a.x >= -6 && step.b.x < -6; }));
        };
        QCOMPARE(std::ranges::max(overSeeds(junction({unfamiliarOccupant({0, 1})}), 50, trips)), 1);
    }

    void noSignsTrapAnyone() {
        // These point at each other, and the third into a wall.
        const Scenario facing = junction({unfamiliarOccupant({0, 1}),
                                          {Sign{.heading = 180, .flashing = true}, {{5, 11}}},
                                          {Sign{.flashing = true}, {{-5, 11}}},
                                          {Sign{.heading = -90, .flashing = true}, {{0, 5}}}});
        for (const double time :
             overSeeds(facing, 50, [](const Trial& trial) { return trial.summary.time; })) {
            QVERIFY(time < 150);
        }
        for (int seed = 1; seed <= 30; ++seed) {
            const auto recording = record(maze(seed));
            QVERIFY2(recording->outcome()->ending == Ending::EveryoneOut,
                     qPrintable(QString::number(seed)));
            QCOMPARE(firstFault(recording), QString());
        }
    }

    void goodSignsSaveTimeAndAMisplacedOneCostsIt() {
        const auto meanOfPeople = [](const Trial& trial) {
            double sum = 0;
            for (const auto& [person, time] : trial.crossingsOf("street")) {
                sum += time;
            }
            return sum / static_cast<double>(trial.summary.total);
        };
        for (const Measure& measure : {Measure(meanOfPeople), Measure([](const Trial& trial) {
                                           return trial.summary.time;
                                       })}) {
            const double none = meanOverSeeds(example("signs-1-none"), 40, measure);
            const double good = meanOverSeeds(example("signs-2-good"), 40, measure);
            const double misplaced = meanOverSeeds(example("signs-3-misplaced"), 40, measure);
            qInfo("none %.1f s, good %.1f s, misplaced %.1f s", none, good, misplaced);
            QVERIFY(good < 0.7 * none && misplaced > 1.1 * good);
        }
    }

    void aQueueSendsSomeToAFartherDoorWithoutDithering() {
        // Two doors into a corridor with a wide exit, and everyone nearer to the first.
        for (const double familiarity : {1, 0}) {
            Scenario scenario{.elements = {room(0, 0, 20, 16),
                                           exitAt("out", {0, 12}, {0, 16}),
                                           {Wall{}, {{0, 12}, {20, 12}}},
                                           {Door{}, {{3, 12}, {4, 12}}, "near"},
                                           {Door{}, {{15, 12}, {16, 12}}, "far"},
                                           crowdIn(rectangle(0, 0, 9, 12), 250)}};
            peopleOf(scenario.elements.back()).familiarity = familiarity;
            if (familiarity == 0) {
                named(scenario, "near").details = named(scenario, "far").details = Exit{};
            }
            const auto recording = record(scenario);
            VERIFY_BETWEEN(static_cast<double>(lineNamed(Summary::of(*recording), "far").count), 70,
                           124);
            std::vector<int> changes(250);
            for (const Decision& decision : decisionsIn(*recording, {Reason::ShorterQueue})) {
                ++changes[decision.person];
            }
            // A few go back at the very end, when the first door is deserted.
            QVERIFY(std::ranges::max(changes) <= 2 && std::ranges::count(changes, 2) < 15);
            QCOMPARE(firstFault(recording), QString());
        }
    }

    void aQueueMovesToAnExitThatOpensLate() {
        const auto recording =
            record({.elements = {room(0, 0, 20, 12),
                                 exitAt("east", {20, 5}, {20, 6}),
                                 {Exit{{true, {{30, 0}}}}, {{0, 5}, {0, 6}}, "west"},
                                 crowdIn(rectangle(0, 0, 20, 12), 250)}});
        QVERIFY(lineNamed(Summary::of(*recording), "west").count > 50);
        std::vector<double> lastChange(250, -Box::far);
        for (const Decision& decision :
             decisionsIn(*recording, {Reason::ShorterQueue, Reason::QuickestWay})) {
            QVERIFY(decision.time - std::exchange(lastChange[decision.person], decision.time) >
                    14.9);
        }
    }

    void nobodyDithersBetweenEqualExits() {
        const auto recording = record(guidelines::largeRoom(false));
        QVERIFY(decisionsIn(*recording, {Reason::ShorterQueue}).size() < 60);
        for (std::uint32_t person = 0; person < 1000; person += 10) {
            const std::vector<Segment> steps = polylineEdges(pathOf(*recording, person));
            int crossings = 0;
            double side = 0;
            for (const Segment& step : steps) {
                if (std::abs(step.b.x - 15) > 1) {
                    crossings += side * (step.b.x - 15) < 0 ? 1 : 0;
                    side = step.b.x - 15;
                }
            }
            QVERIFY(crossings <= 1);
        }
    }

    void coverageShowsCatchmentsAndBlindSpots() {
        const SignCoverage coverage = SignCoverage::of(junction({signAtTheJunction({})}));
        const std::vector<PolygonWithHoles>& catchment = coverage.catchments.at(4);
        QVERIFY(covers(catchment, {0, 1}) && covers(catchment, {3, 10.5}) &&
                !covers(catchment, {9, 11}) && !covers(catchment, {4, 5}));
        const std::vector<PolygonWithHoles>& blind = coverage.blindSpots.at(0);
        QVERIFY(covers(blind, {-12, 19}) && covers(blind, {9, 11}));
        QVERIFY(!covers(blind, {0, 1}) && !covers(blind, {12, 19}) && !covers(blind, {-8, 3}));
    }
};

QTEST_GUILESS_MAIN(WayfindingTest)
#include "wayfinding_test.moc"
