#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/verification/crowd_cases.h"
#include "core/verification/crowd_measures.h"
#include "core/verification/crowd_references.h"
#include "core/verification/imo_scenes.h"
#include "core/verification/rimea_scenes.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::measures;

namespace {

/// One setting of each case, by the name of its file in resources/examples.
std::vector<std::pair<const char*, Scenario>> examplesOfCases() {
    using namespace guidelines;
    using enum CrowdProfile;
    return {{"imo-1-corridor", corridor(1)},
            {"imo-2-stair-up", stair(true, 1)},
            {"imo-3-stair-down", stair(false, 1)},
            {"imo-4-exit-flow", exitFlow()},
            {"imo-5-pre-movement", delays()},
            {"imo-6-corner", corner()},
            {"imo-7-speeds", speedsOfAType()},
            {"imo-8-counterflow", counterflow(50)},
            {"imo-9-large-room", largeRoom(false)},
            {"imo-10-assigned-exits", cabins()},
            {"imo-11-stair-jam", jamAtAStair()},
            {"rimea-4-density", filledCorridor(2, 8, Design)},
            {"rimea-8-three-storeys", threeStoreys()},
            {"rimea-11-exit-choice", twoExitsInOneWall()},
            {"rimea-12-two-bottlenecks", twoRoomsInARow(Design)},
            {"rimea-13-stair-density", roomAndStair(true, 2, 5, Design)},
            {"rimea-14-route-choice", stairsOrLevel(StairUse::Quickest)},
            {"rimea-15-corner", wideBend()},
            {"rimea-16-single-file", singleFile(1.1, Design)},
            {"bottleneck", bottleneck(1.2, Measured)}};
}

} // namespace

class VerificationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCaseIsAsPublished_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < crowdCases().size(); ++index) {
            QTest::newRow(crowdCases()[index].key) << index;
        }
    }

    void everyCaseIsAsPublished() {
        QFETCH(const std::size_t, index);
        QStringList misses;
        for (const Finding& finding : crowdCases()[index].run()) {
            if (finding.passed == finding.isKnownMiss) {
                misses.push_back(QString("%1: %2, expected %3")
                                     .arg(finding.name)
                                     .arg(finding.measured)
                                     .arg(finding.expected));
            }
        }
        QVERIFY2(misses.empty(), qPrintable(misses.join('\n')));
    }

    void theExamplesAreTheCases() {
        for (const auto& [name, scenario] : examplesOfCases()) {
            if (qEnvironmentVariableIsSet("MUSTER_UPDATE_DOCS")) {
                writeWholeFile(QString(MUSTER_SOURCE_DIR "/resources/examples/%1.muster").arg(name),
                               formatScenario(scenario));
            }
            QCOMPARE(example(name), scenario);
        }
    }

    void aSmallGroupIsAsCautiousAsALargeOne() {
        Scenario scenario = guidelines::exitFlow();
        named(scenario, "room").as<Crowd>()->count = 25;
        scenario.elements.front() = room(0, 0, 8, 5, 0.2);
        VERIFY_NEAR(meanFlow(scenario, "east", 20) / sfpe::flow(1), 1, 0.1);
    }

    void everyWidthOfExitPassesTheSfpeFlow() {
        for (const double width : {0.8, 1.2, 1.6, 2.0, 3.0}) {
            const Scenario scenario{
                .elements = {room(0, 0, 12, 10), exitAt("e", {12, 4}, {12, 4 + width}),
                             crowdIn(rectangle(0, 0, 12, 10), static_cast<int>(120 * width))}};
            VERIFY_NEAR(meanFlow(scenario, "e", 4) / sfpe::flow(width), 1, 0.1);
        }
    }

    void anExitPassesWhatADoorDoes() {
        const Scenario withExit = guidelines::exitFlow();
        Scenario withDoor = withExit;
        named(withDoor, "east").details = Door{};
        withDoor.elements.push_back(exitAt("far", {14, -3}, {14, 8}));
        VERIFY_BETWEEN(meanFlow(withExit, "east", 20) / meanFlow(withDoor, "east", 20), 0.9, 1.1);
    }

    void aWideBendIsNoBottleneck() {
        // A corridor 10 m wide and full of people, with the same way to go along its inside wall.
        const auto timeThrough = [](const Points& walls, Vec2 exitFrom, Vec2 exitTo) {
            return meanTime({.elements = {enclosure(walls), exitAt("e", exitFrom, exitTo),
                                          crowdIn(rectangle(-60, 0, -10, 10), 750)}},
                            4);
        };
        const double straight = timeThrough(rectangle(-60, 0, 20, 10), {20, 0}, {20, 10});
        const double bent = timeThrough({{-60, 0}, {10, 0}, {10, 30}, {0, 30}, {0, 10}, {-60, 10}},
                                        {0, 30}, {10, 30});
        VERIFY_BETWEEN(bent / straight, 1, 1.4);
    }

    void anExitInASideWallPassesWhatOneAheadDoes() {
        const auto timeWith = [](const Element& exit) {
            return meanTime(
                {.elements = {room(0, 0, 40, 15), exit, crowdIn(rectangle(0, 0, 25, 15), 500)}}, 4);
        };
        VERIFY_BETWEEN(timeWith(exitAt("e", {32, 0}, {35, 0})) /
                           timeWith(exitAt("e", {40, 6}, {40, 9})),
                       0.85, 1.15);
    }
};

QTEST_GUILESS_MAIN(VerificationTest)
#include "verification_test.moc"
