#include "core/model/kinds/counter.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/recording/file/recording_file.h"
#include "core/study/figures.h"
#include "core/systems/traffic/movement_figures.h"
#include "core/verification/traffic_cases.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::streets;

namespace {

/// With two phases of 30 s, of which the west has the second.
Scenario signalledCrossroads() {
    Scenario scenario = plainCrossroads(200);
    scenario.settings.duration = 1200;
    scenario.elements[0].id = "High Street";
    scenario.elements[1].id = "Mill Lane";
    scenario.elements.push_back({SignalPlan{{{25, 3, 2}, {25, 3, 2}}}, {{0, 0}}});
    scenario.elements.push_back({StopLine{Control::Signal, 2}, {{-9, -3.5}, {-9, 0}}});
    scenario.elements.push_back({StopLine{Control::Signal, 1}, {{0, -9}, {3.5, -9}}});
    return scenario;
}

Scenario withFlowsOf(Scenario scenario, const TrafficSource& west, const TrafficSource& south) {
    scenario.elements.push_back({west, {{-190, -1.75}}});
    scenario.elements.push_back({south, {{1.75, -190}}});
    return scenario;
}

std::vector<MovementFigures> movementsIn(const Scenario& scenario) {
    return MovementFigures::of(*runs::record(scenario, {.keepFrames = false}));
}

MovementFigures between(const std::vector<MovementFigures>& movements, const QString& from,
                        const QString& to) {
    const auto found = std::ranges::find_if(movements, [&](const MovementFigures& each) {
        return nameOf(each.from).endsWith(from) && nameOf(each.to).endsWith(to);
    });
    return found == movements.end() ? MovementFigures{} : *found;
}

} // namespace

class TrafficMeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void capacitiesAndDelaysAreThoseOfTheManual_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < trafficCases().size(); ++index) {
            QTest::newRow(trafficCases()[index].key) << index;
        }
    }

    void capacitiesAndDelaysAreThoseOfTheManual() {
        QFETCH(const std::size_t, index);
        for (const Finding& finding : trafficCases()[index].run()) {
            QVERIFY2(finding.passed, qPrintable(QString("%1: %2, expected %3")
                                                    .arg(finding.name)
                                                    .arg(finding.measured)
                                                    .arg(finding.expected)));
        }
    }

    void aLoneCarsDelayIsTheTimeThatTheRedCostsIt() {
        Scenario scenario = signalledCrossroads();
        scenario.elements.push_back(driven("car", {-150, -1.75}, 0, 12));
        const double lost = tracksOf(scenario).at(0).back().time() - 350.0 / 12;
        const MovementFigures movement = movementsIn(scenario).at(0);
        QVERIFY(lost > 20);
        VERIFY_NEAR(movement.delay, lost, 0.6);
        QCOMPARE(movement.levelOfService(), 'C');
        QCOMPARE(movement.junction, "High Street / Mill Lane");
        QCOMPARE(nameOf(movement.from), "High Street, west");
    }

    void movementsAndCountersCountEveryVehicleOnce() {
        Scenario scenario = withFlowsOf(signalledCrossroads(),
                                        {.flow = 480, .left = 20, .right = 30, .period = 900},
                                        {.flow = 200, .period = 900});
        scenario.elements.push_back({Counter{}, {{-5, -60}, {0, -60}}});
        const auto run = runs::record(scenario);
        const std::vector<MovementFigures> movements = MovementFigures::of(*run);
        const double turningRight = between(movements, "west", "south").vehicles;
        QCOMPARE(movements.size(), 4U);
        QCOMPARE(between(movements, "south", "north").vehicles, 50);
        QCOMPARE(between(movements, "west", "north").vehicles +
                     between(movements, "west", "east").vehicles + turningRight,
                 120);
        QCOMPARE(static_cast<double>(vehicleCountsOf(*run).begin()->second), turningRight);

        const QTemporaryDir folder;
        OutputFile file(folder.filePath("run.mrec"));
        saveRecording(*run, file);
        QCOMPARE(between(MovementFigures::of(*loadRecording(folder.filePath("run.mrec"))), "west",
                         "east")
                     .delay,
                 between(movements, "west", "east").delay);
    }

    /// A red of 33 s gathers 4.6 cars on average at this flow, and more come while they clear.
    void theQueueIsWhatARedGathers() {
        const MovementFigures light =
            movementsIn(withFlowsOf(signalledCrossroads(), {.flow = 500}, {.flow = 0})).at(0);
        VERIFY_BETWEEN(light.queue95, 6, 11);
        const MovementFigures overloaded =
            movementsIn(withFlowsOf(signalledCrossroads(), {.flow = 1300}, {.flow = 0})).at(0);
        QVERIFY(overloaded.queue95 > 60);
        QCOMPARE(overloaded.levelOfService(), 'F');
    }

    void aStudyGivesTheMeansOfItsRuns() {
        Scenario scenario = withFlowsOf(signalledCrossroads(), {.flow = 400, .period = 900}, {});
        const Study study = conduct({{{{}, std::make_shared<const Scenario>(scenario)}}, 3});
        double delay = 0;
        for (int run = 0; run < 3; ++run, ++scenario.settings.seed) {
            delay += between(movementsIn(scenario), "west", "east").delay / 3;
        }
        VERIFY_NEAR(between(study.movementsOf(0), "west", "east").delay, delay, 0.01);
        QCOMPARE(between(study.movementsOf(0), "west", "east").vehicles, 100);
    }

    void signalsThatRespondGiveTheBusyRoadTheTime() {
        Scenario scenario = withFlowsOf(signalledCrossroads(), {.flow = 600}, {.flow = 60});
        const std::vector<MovementFigures> fixed = movementsIn(scenario);
        scenario.elements[2].as<SignalPlan>()->actuated = true;
        const std::vector<MovementFigures> actuated = movementsIn(scenario);
        QVERIFY(between(actuated, "west", "east").delay < between(fixed, "west", "east").delay / 2);
        QVERIFY(between(actuated, "south", "north").delay < 30);
        QVERIFY(resultOf(scenario).impacts.empty());
    }

    void longerGapsLowerTheCapacity() {
        const auto throughSignal = [](double timeGap) {
            return movementsIn(withFlowsOf(signalledCrossroads(),
                                           {.flow = 1500, .timeGap = timeGap}, {.flow = 0}))
                .at(0)
                .vehicles;
        };
        QVERIFY(throughSignal(2.2) < 0.85 * throughSignal(1.45));
        const auto pastSign = [](double criticalGap) {
            Scenario scenario = plainCrossroads(200);
            scenario.settings.duration = 1200;
            fit(scenario, stopLineAt(Street::of(scenario), {1.75, -12}, Control::GiveWay));
            return between(movementsIn(withFlowsOf(scenario, {.flow = 600},
                                                   {.flow = 900, .criticalGap = criticalGap})),
                           "south", "north")
                .vehicles;
        };
        // Harders' formula gives exp(-600 * 3 / 3600) of it.
        VERIFY_NEAR(pastSign(8) / pastSign(5), 0.61, 0.12);
    }

    void aBlockedRoadEndsTheRunAsAGridlockWithItsPlace() {
        const Scenario scenario{{.title = {}, .duration = 3600},
                                {{Road{.lanesBackward = 0}, {{0, 0}, {400, 0}}, "Quay"},
                                 {Obstacle{}, Box{{300, -3}, {303, 3}}.corners()},
                                 {TrafficSource{}, {{10, 0}}}}};
        const auto run = runs::record(scenario, {.keepFrames = false});
        const TrafficSummary traffic = TrafficSummary::of(*run);
        QCOMPARE(run->outcome()->ending, Ending::Gridlock);
        QVERIFY(run->outcome()->time < 300 && traffic.gridlock->isBlockage);
        VERIFY_NEAR(traffic.gridlock->place.x, 295, 4);
        VERIFY_CONTAINS(traffic.verdict(), "Gridlock");
        VERIFY_CONTAINS(traffic.verdict(), "Quay");
    }

    void aLongRedIsNoGridlock() {
        Scenario scenario = withFlowsOf(signalledCrossroads(), {.period = 100}, {.period = 100});
        scenario.elements[2].as<SignalPlan>()->phases[0][SignalPlan::Green] = 500;
        scenario.elements[2].as<SignalPlan>()->phases[1][SignalPlan::Green] = 60;
        QCOMPARE(firstMishap(scenario), QString());
    }
};

QTEST_GUILESS_MAIN(TrafficMeasuresTest)
#include "traffic_measures_test.moc"
