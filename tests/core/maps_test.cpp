#include "core/analysis/maps/conflict_map.h"
#include "core/analysis/maps/crowd_maps.h"
#include "core/analysis/maps/density_gauge.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/wall.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

using namespace muster;
using namespace muster::scenes;

namespace {

/// Of people half a metre apart, which is 4 to the square metre, all over a box.
HeatMap densityOfAGridIn(const Box& box, const Scenario& scenario, std::int16_t level = 0) {
    std::vector<PersonState> people;
    for (int column = 0; column < box.size().x * 2; ++column) {
        for (int row = 0; row < box.size().y * 2; ++row) {
            people.push_back({.position = box.min + Vec2{0.26 + column / 2.0, 0.26 + row / 2.0},
                              .level = level});
        }
    }
    DensityGauge gauge(scenario, {});
    return gauge.mapOf(gauge.measure(people), std::bind_front(&DensityGauge::densityAt, &gauge));
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEvenCrowdReadsTrueInTheOpenAndInACorridor() {
        for (const Vec2 corner : {Vec2{}, Vec2{500'000, 5'400'000}}) {
            for (const double width : {1.0, 10.0}) {
                const Box box{corner, corner + Vec2{20, width}};
                const HeatMap map = densityOfAGridIn(box, {{}, {enclosure(box.corners())}});
                // Over one period of the grid, since single cells beat against it.
                double sum = 0;
                for (const Vec2 cell : rectangle(-0.125, -0.125, 0.125, 0.125)) {
                    sum += map.at(box.centre() + cell);
                }
                VERIFY_NEAR(sum / 4, 4, 0.1);
                VERIFY_NEAR(map.at(corner + Vec2{10, 0.15}), 4, 0.55);
            }
        }
    }

    void noCrowdShowsThroughAWallOrAFloor() {
        const Scenario scenario{
            {}, {room(0, 0, 10, 5), {Wall{0}, {{5, 0}, {5, 5}}}, onLevel(1, room(0, 0, 10, 5))}};
        const HeatMap below = densityOfAGridIn({{0, 0}, {5, 5}}, scenario);
        QVERIFY(below.at({4.85, 2.5}) > 3.4 && std::isnan(below.at({5.15, 2.5})) &&
                std::isnan(below.at({2, 2}, 1)));
        const HeatMap above = densityOfAGridIn({{0, 0}, {5, 5}}, scenario, 1);
        VERIFY_NEAR(above.at({2.5, 2.5}, 1), 4, 0.1);
        VERIFY_BETWEEN(above.at({5.15, 2.5}, 1), 1, 2.2);
    }

    void travelDistanceGoesRoundWallsAndDownStairs() {
        const Scenario scenario{{},
                                {room(0, 0, 20, 10),
                                 {Wall{0}, {{10, 0}, {10, 8}}},
                                 exitAt("west", {0, 0.5}, {0, 1.5}),
                                 crowdIn(rectangle(0, 0, 20, 10), 5),
                                 room(15, 4, 18, 7),
                                 personAt("locked in", {16, 5}, 1)}};
        const HeatMap map = travelDistances(scenario);
        VERIFY_NEAR(map.at({8, 1}), 8, 0.15);
        const double roundTheWall =
            distance(Vec2{13, 1}, {10, 8}) + distance(Vec2{10, 8}, {0, 1.5});
        VERIFY_BETWEEN(map.at({13, 1}), roundTheWall, 1.04 * roundTheWall);
        QVERIFY(std::isinf(map.at({16.5, 5.5})) && std::isnan(map.at({-2, 5})));
        const HeatMap floors = travelDistances(tower(3, 20));
        const Vec2 middle = tower(3, 20).bounds().centre();
        VERIFY_BETWEEN(floors.at(middle, 2) - floors.at(middle, 1), 5, 16);
    }

    void timeToGetOutFollowsTheWalk() {
        const CrowdMaps maps = CrowdMaps::of(runs::record(
            {{},
             {room(0, 0, 30, 2), exitAt("east", {30, 0}, {30, 2}), personAt("a", {2, 1}, 1, 10),
              room(0, 5, 3, 8), personAt("b", {1.5, 6.5}, 1)}}));
        VERIFY_NEAR(maps.timeToExit.at({2, 1}), 38.3, 0.5);
        VERIFY_NEAR(maps.timeToExit.at({20, 1}), 10.5, 0.6);
        QVERIFY(std::isinf(maps.timeToExit.at({1.5, 6.5})));
        QVERIFY(maps.congestion.empty() && maps.timeAbove.layers.empty());
    }

    void theWorstCongestionIsNamed() {
        const auto run = runs::record({{},
                                       {room(0, 0, 30, 10),
                                        {Wall{0}, {{15, 0}, {15, 10}}},
                                        exitAt("wide", {0, 4}, {0, 6}),
                                        exitAt("narrow", {30, 4.6}, {30, 5.4}),
                                        crowdIn(rectangle(0, 0, 15, 10), 80),
                                        crowdIn(rectangle(15, 0, 30, 10), 80)}});
        const CrowdMaps maps = CrowdMaps::of(run);
        QCOMPARE(maps.congestion.size(), 2U);
        const Congestion& worst = maps.congestion.front();
        QVERIFY(worst.element == 3U && maps.congestion.back().element == 2U);
        QVERIFY(worst.from < worst.peakTime && worst.peakTime < worst.to && worst.peak > 3);
        VERIFY_BETWEEN(worst.duration / run->duration(), 0.7, 0.97);
        VERIFY_NEAR(maps.timeAbove.top, worst.duration, 1e-3);
        VERIFY_NEAR(maps.peak.at(worst.place), worst.peak, 1e-3);
        QVERIFY(CrowdMaps::of(run, 4).timeAbove.top < maps.timeAbove.top);
    }

    void congestionIsNamedAfterWhatItWaitsFor() {
        // The queue for a gap in a wall stands at the door of a cupboard.
        const auto congestionWith = [](double exitAtX) {
            return CrowdMaps::of(runs::record({{},
                                               {room(0, 0, exitAtX, 8),
                                                exitAt("out", {exitAtX, 2}, {exitAtX, 6}),
                                                {Wall{0}, {{10, 0}, {10, 3.6}}},
                                                {Wall{0}, {{10, 4.4}, {10, 8}}},
                                                room(8.5, 5.2, 10, 8),
                                                {Door{}, {{8.8, 5.2}, {9.6, 5.2}}},
                                                crowdIn(rectangle(0, 0, 8, 8), 80)}}))
                .congestion.at(0);
        };
        const Congestion near = congestionWith(11), far = congestionWith(20);
        QVERIFY(near.element == 1U && near.isBeside);
        QVERIFY(far.element == 1U && !far.isBeside);
    }

    void conflictsAddUpWithinTheirRadius() {
        const ConflictMap map = ConflictMap::of({{{0, 0}, {3, 0, 0}}, {{4, 0}, {1, 0, 1}}}, 0.5);
        QCOMPARE((Points{{map.clusters.at({-2, 0}), map.clusters.at({2, 0})},
                         {map.clusters.at({6, 0}), map.clusters.top}}),
                 (Points{{1.5, 2.5}, {1, 2.5}}));
        QCOMPARE(map.crashes, (Points{{4, 0}}));
    }

    void aVastPlanKeepsItsPeaks() {
        const HeatMap map = HeatMap::of(0.25, [](const HeatMap::Visit& visit) {
            visit(0, {0.125, 0.125}, 1);
            visit(0, {0.375, 0.125}, 5);
            visit(0, {3999.875, 3999.875}, 2);
        });
        QVERIFY(map.layers.at(0).values.size() < 7'000'000);
        QCOMPARE((Vec2{map.at({0.1, 0.1}), map.at({3999.9, 3999.9})}), (Vec2{5, 2}));
    }
};

QTEST_GUILESS_MAIN(MapsTest)
#include "maps_test.moc"
