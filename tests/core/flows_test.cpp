#include "core/model/kinds/door.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"
#include "core/verification/crowd_measures.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::measures;

namespace {

/// The width that the SFPE hand calculation counts, without 0.15 m at each side.
double effective(double width) {
    return width - 0.3;
}

} // namespace

class FlowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void designDoorsMatchTheHandCalculation() {
        for (const double width : {0.85, 1.1, 1.5, 2.2}) {
            const Scenario scenario{.elements = {room(0, 0, 12, 11),
                                                 exitAt("out", {12, 4}, {12, 4 + width}),
                                                 crowdIn(rectangle(0, 0, 12, 11), 220)}};
            VERIFY_BETWEEN(meanFlow(scenario, "out", 2) / (1.32 * effective(width)), 0.9, 1.05);
        }
    }

    void aDoubleDoorPassesAsMuchAsOneOfItsWidth() {
        const auto timeWith = [](std::vector<Element> elements) {
            elements.insert(elements.end(),
                            {room(0, 0, 20, 10), Element{Wall{}, {{10, 0}, {10, 10}}},
                             exitAt("out", {20, 2}, {20, 8}),
                             crowdIn(rectangle(0, 0, 10, 10), 160)});
            return meanTime({.elements = std::move(elements)}, 3);
        };
        const double leaves =
            timeWith({{Door{}, {{10, 4}, {10, 4.8}}}, {Door{}, {{10, 4.8}, {10, 5.6}}}});
        VERIFY_NEAR(leaves / timeWith({{Door{}, {{10, 4}, {10, 5.6}}}}), 1, 0.05);
    }

    void aPierBetweenTwoExitsHasItsOwnBoundaryLayers() {
        for (const double pier : {0.15, 0.3, 0.5}) {
            const Scenario scenario{.elements = {room(0, 0, 10, 10), exitAt("a", {10, 4}, {10, 5}),
                                                 exitAt("b", {10, 5 + pier}, {10, 6 + pier}),
                                                 crowdIn(rectangle(0, 0, 10, 10), 200)}};
            VERIFY_BETWEEN(200 / meanTime(scenario, 2) / (2 * 1.32 * effective(1)), 0.9, 1.05);
        }
    }

    void designStairsMatchTheHandCalculationAtEachPitch() {
        for (const auto& [pitch, flow] :
             {std::pair(7.5 / 10, 0.94), {7.0 / 11, 1.01}, {0.5, 1.16}}) {
            Scenario scenario{
                .elements = {room(0, 0, 24, 14), onLevel(1, room(0, 0, 24, 14)),
                             exitAt("out", {15, 0}, {23, 0}),
                             Element{Stair{{1.4}}, {{19, 4}, {19, 4 + 3 / pitch}}, "flight"},
                             onLevel(1, crowdIn(rectangle(0, 0, 14, 14), 180))}};
            scenario.settings.levels = {{1, {}, 3.0}};
            VERIFY_BETWEEN(meanFlow(scenario, "flight", 2) / (flow * effective(1.4)), 0.9, 1.05);
        }
    }

    void measuredBottlenecksLieAmongTheExperiments() {
        for (const double width : {0.7, 1.2, 2.5, 4.5}) {
            const Scenario scenario = titled(
                {},
                {room(-11, -7, 5, 7), Element{Obstacle{}, rectangle(0, width / 2, 1, 7)},
                 Element{Obstacle{}, rectangle(0, -7, 1, -width / 2)},
                 counterAt("gate", {0, -width / 2}, {0, width / 2}), exitAt("out", {4, -7}, {4, 7}),
                 atSpeed(1.34,
                         crowdIn(rectangle(-11, -7, 0, 7), static_cast<int>(60 + 80 * width)))},
                CrowdProfile::Measured);
            VERIFY_BETWEEN(meanFlow(scenario, "gate", 2) / width, 1.75, 2.4);
        }
    }

    void aNarrowDoorPassesAsManyInAWallOfAnyThickness() {
        for (const double thickness : {0.0, 0.1, 0.3}) {
            const Scenario scenario =
                titled({},
                       {room(0, 0, 9, 8, thickness), exitAt("out", {9, 3.75}, {9, 4.25}),
                        crowdIn(rectangle(0, 0, 8, 8), 80)},
                       CrowdProfile::Measured);
            VERIFY_BETWEEN(meanFlow(scenario, "out", 2) / 0.5, 1.75, 2.4);
        }
    }
};

QTEST_GUILESS_MAIN(FlowsTest)
#include "flows_test.moc"
