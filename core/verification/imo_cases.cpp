#include "core/text.h"
#include "core/verification/crowd_cases.h"
#include "core/verification/crowd_checks.h"
#include "core/verification/crowd_references.h"
#include "core/verification/imo_scenes.h"
#include "core/verification/rimea_scenes.h"

namespace muster {
namespace {

using namespace guidelines;
using namespace measures;

Findings imoWalks() {
    return {
        Finding::near(Test{"I1"}.time(), meanTime(corridor(1), 10), 40, exactTolerance),
        Finding::near(Test{"I2"}.time(), meanTimeOnStair(stair(true, 1), 10), 10, stairTolerance),
        Finding::near(Test{"I3"}.time(), meanTimeOnStair(stair(false, 1), 10), 10, stairTolerance)};
}

Findings flowThroughAnExit() {
    return {Finding::within(Test{"I4"}.flow(), 100 / meanTime(exitFlow(), 10),
                            Bounds::around(sfpe::flow(1), handTolerance).least, highestDesignFlow)};
}

Findings responseTimes() {
    return {startsOnTime({"I5, R5"}, trialsOf(delays(), 5))};
}

Findings imoCorner() {
    return {keepsWithinWalls({"I6"}, corner())};
}

Findings speedsOfMen() {
    constexpr double slowest = 0.97, quickest = 1.62;
    const Test test{"I7"};
    const std::vector<double> speeds = freeSpeeds(speedsOfAType(), 10);
    Findings findings =
        isDrawnFrom(test, speeds, (slowest + quickest) / 2, (quickest - slowest) / std::sqrt(12));
    findings.push_back(
        Finding::near(test.with("min").speed(), std::ranges::min(speeds), slowest, exactTolerance));
    findings.push_back(Finding::near(test.with("max").speed(), std::ranges::max(speeds), quickest,
                                     exactTolerance));
    return findings;
}

Findings againstACounterflow() {
    constexpr double way = 17.5;
    Findings findings;
    double before = 0;
    for (const int oncoming : {0, 10, 50, 100}) {
        // At best the two streams share the corridor's flow. At worst they take turns in one half.
        Bounds bounds =
            Bounds::around(sfpe::time(way, 100 + oncoming, sfpe::flow(2)), handTolerance);
        if (oncoming > 0) {
            bounds.most = sfpe::time(way, 100 + oncoming, sfpe::flow(1));
        }
        const double time = meanOverSeeds(counterflow(oncoming), 20, lastAt("into east room", 100));
        findings.push_back(
            bounds.above(std::exchange(before, time))
                .judge(Test{"I8"}.with(QStringLiteral("100 + %1").arg(oncoming)).time(), time));
    }
    return findings;
}

Findings halfTheExits() {
    const Test test{"I9, R9"};
    const double withFour = meanTime(largeRoom(false), 4);
    return {
        Finding::near(test.time(), withFour, sfpe::time(2, 1000, 4 * sfpe::flow(1)), handTolerance),
        Finding::near(test.name(Text::tr("time with two exits over that with four")),
                      meanTime(largeRoom(true), 4) / withFour, 2, 5)};
}

Findings assignedExits() {
    const Scenario scenario = cabins();
    const std::vector<Trial> trials = trialsOf(scenario, 10);
    const auto check = [&](const QString& exit, int people) {
        // Only those who were sent there count, so that two who swap are found.
        const auto asAssigned = [&](const Trial& trial) {
            return static_cast<double>(
                std::ranges::count_if(trial.crossingsOf(exit), [&](const auto& crossing) {
                    const Walker& walker = walkersOf(*trial.recording)[crossing.first];
                    return scenario.elements[walker.element].template as<Occupants>()->exit == exit;
                }));
        };
        return Finding::exactly(Test{"I10, R10"}.peopleThrough(exit), meanOver(trials, asAssigned),
                                people);
    };
    return {check("main", 15), check("secondary", 8)};
}

Findings jamsBeforeAStair() {
    const Test test{"I11"};
    const double stairFlow = sfpe::stairFlow(2, 5.2, 3);
    const std::vector<Trial> trials = trialsOf(jamAtAStair(), 10);
    // IMO's congestion is over 4 people/m² for over 10 % of the time. It ends with the stair's
    // queue.
    const Bounds jam{meanOver(trials, timeToEmpty) / 10, 150 / stairFlow};
    const auto congestedBefore = [&](double x) {
        return meanOver(trials, [x](const Trial& trial) {
            return static_cast<double>(std::ranges::count_if(
                headcountsIn({{x - 2, 3}, {x, 5}}, trial),
                [](double inFourSquareMetres) { return inFourSquareMetres > 16; }));
        });
    };
    return {
        jam.judge(test.name(Text::tr("congestion at the room's exit, s")), congestedBefore(5)),
        jam.judge(test.name(Text::tr("congestion at the stair, s")), congestedBefore(17))
            .knownToMiss(),
        Finding::near(test.flow(), meanOver(trials, flowAt("stair")), stairFlow, handTolerance)};
}

Findings flowAgainstDensity() {
    constexpr double moderate = 2, high = 3.5;
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        const auto flowOf = [profile](double density) {
            return density * meanSpeedInStretch(filledCorridor(density, 4, profile), 17, 29, 4);
        };
        findings.push_back(Finding::within(
            Test{"I12"}.with(profile).name(
                Text::tr("flow at %1/m² over that at %2/m²").arg(high).arg(moderate)),
            flowOf(high) / flowOf(moderate),
            high * sfpe::speedAt(high) / (moderate * sfpe::speedAt(moderate)), 1));
    }
    return findings;
}

} // namespace

std::vector<VerificationCase> imoCases() {
    return {{"IMO 1 to 3", imoWalks},     {"IMO 4", flowThroughAnExit},
            {"IMO 5", responseTimes},     {"IMO 6", imoCorner},
            {"IMO 7", speedsOfMen},       {"IMO 8", againstACounterflow},
            {"IMO 9", halfTheExits},      {"IMO 10", assignedExits},
            {"IMO 11", jamsBeforeAStair}, {"IMO 12", flowAgainstDensity}};
}

} // namespace muster
