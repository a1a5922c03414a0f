#include "core/analysis/verification/crowd_cases.h"

#include "core/analysis/verification/crowd_measures.h"
#include "core/analysis/verification/guideline_scenes.h"
#include "core/text.h"

namespace muster {
namespace {

using namespace guidelines;
using namespace measures;
using enum CrowdProfile;

constexpr double speedTolerance = 0.15;

QString keyOf(CrowdProfile profile) {
    return Settings::profiles.at(static_cast<std::size_t>(profile)).key;
}

double largest(const std::vector<double>& values) {
    const auto unmeasured =
        std::ranges::find_if(values, [](double value) { return std::isnan(value); });
    return unmeasured != values.end() ? *unmeasured : std::ranges::max(values);
}

Findings walkingSpeed() {
    return {
        Finding::within(Text::tr("R1: 40 m at 1.33 m/s, s"), meanTime(corridor(1.33), 10), 26, 34),
        Finding::near(Text::tr("I1: 40 m at 1 m/s, s"), meanTime(corridor(1), 10), 40, 2)};
}

Findings stairSpeeds() {
    const auto timeOn = [](const Scenario& scenario) {
        return meanOverSeeds(scenario, 10, [](const Trial& trial) {
            return trial.line("far end").first.value_or(0) - trial.line("stair").first.value_or(0);
        });
    };
    return {Finding::near(Text::tr("R2, I2: 10 m up a stair at 0.6 m/s, s"),
                          timeOn(stair(true, 0.6)), 10 / 0.6, 5),
            Finding::near(Text::tr("R3, I3: 10 m down a stair at 0.8 m/s, s"),
                          timeOn(stair(false, 0.8)), 10 / 0.8, 5)};
}

Findings speedAgainstDensity() {
    Findings findings;
    for (const CrowdProfile profile : {Design, Measured}) {
        for (const double density : {0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0}) {
            const double curve = weidmannSpeed(density);
            const auto* const measured = std::ranges::find(oneWaySpeeds, density, &Vec2::x);
            const double other =
                profile == Measured && measured != oneWaySpeeds.end() ? measured->y : curve;
            findings.push_back(Finding::within(
                Text::tr("R4, %1: speed at %2 per m², m/s").arg(keyOf(profile)).arg(density),
                meanSpeedInStretch(filledCorridor(density, 8, profile), 17, 29,
                                   density < 2 ? 8 : 4),
                std::max(0.0, std::min(curve, other) - speedTolerance),
                std::max(curve, other) + speedTolerance));
            findings.back().point = {Plot::SpeedAgainstDensity, profile, density};
        }
    }
    for (const double density : {1, 2, 3}) {
        findings.push_back(Finding::within(
            Text::tr("R4, design, only 2 m wide: speed at %1 per m², m/s").arg(density),
            meanSpeedInStretch(filledCorridor(density, 2, Design), 17, 29, 10),
            weidmannSpeed(density) - speedTolerance, weidmannSpeed(density) + speedTolerance));
    }
    return findings;
}

Findings flowThroughAnExit() {
    return {Finding::within(Text::tr("I4: flow through a 1 m exit, people/s"),
                            meanFlow(exitFlow(), "east", 20), 1, highestDesignFlow)};
}

Findings preMovement() {
    const auto worstStart = [](const Trial& trial) {
        double worst = 0;
        for (std::uint32_t person = 0; person < trial.summary.total; ++person) {
            const Points path = Track::of(*trial.recording, person).points;
            const auto stillFrames =
                std::ranges::adjacent_find(path, std::not_equal_to{}) - path.begin();
            worst = std::max(worst, std::abs(static_cast<double>(stillFrames) * frameTime -
                                             trial.recording->cast()->walkers[person].premovement));
        }
        return worst;
    };
    return {Finding::atMost(Text::tr("R5, I5: largest error of a start, s"),
                            largest(overSeeds(delays(), 5, worstStart)), 2 * frameTime)};
}

Findings roundACorner() {
    return {Finding::atMost(Text::tr("R6, I6: steps over a wall"),
                            largest(overSeeds(corner(), 20, wallCrossings)), 0)};
}

Findings speedsOfPeople() {
    const auto ofSpeeds = [](const std::function<double(const std::vector<double>&)>& pick) {
        return meanOverSeeds(speedsOfAType(), 10, [&](const Trial& trial) {
            std::vector<double> speeds;
            std::map<std::uint32_t, double> starts = trial.crossingsOf("start");
            for (const auto& [person, time] : trial.crossingsOf("finish")) {
                speeds.push_back(22 / (time - starts[person]));
            }
            return pick(speeds);
        });
    };
    return {Finding::near(Text::tr("R7, I7: slowest of 50 women over 50, m/s"),
                          ofSpeeds([](const auto& all) { return std::ranges::min(all); }), 0.56, 3),
            Finding::near(Text::tr("R7, I7: their mean, m/s"), ofSpeeds([](const auto& all) {
                              return std::accumulate(all.begin(), all.end(), 0.0) / 50;
                          }),
                          0.75, 3),
            Finding::near(Text::tr("R7, I7: the quickest, m/s"),
                          ofSpeeds([](const auto& all) { return std::ranges::max(all); }), 0.94,
                          3)};
}

Findings parameters() {
    constexpr int seeds = 10;
    const double usual = meanTime(threeStoreys(), seeds);
    const auto changed = [usual]<class Kind>(const std::function<void(Kind&)>& change) {
        Scenario scenario = threeStoreys();
        for (const std::uint32_t index : scenario.indicesOf<Kind>()) {
            change(*scenario.elements[index].template as<Kind>());
        }
        return meanTime(scenario, seeds) / usual;
    };
    using OfCrowds = std::function<void(Crowd&)>;
    return {
        Finding::above(Text::tr("R8: time with everyone at 0.7 m/s, over the usual"),
                       changed(OfCrowds([](Crowd& crowd) { crowd.speed = {.first = 0.7}; })), 1),
        Finding::below(Text::tr("R8: with everyone at 1.8 m/s"),
                       changed(OfCrowds([](Crowd& crowd) { crowd.speed = {.first = 1.8}; })), 1),
        Finding::above(Text::tr("R8: with half as many people again"),
                       changed(OfCrowds([](Crowd& crowd) { crowd.count = 90; })), 1),
        Finding::above(Text::tr("R8: with 30 s of pre-movement"),
                       changed(OfCrowds([](Crowd& crowd) { crowd.premovement = {.first = 30}; })),
                       1),
        Finding::above(Text::tr("R8: with stairs of 1 m in place of 1.5 m"),
                       changed(std::function<void(Stair&)>([](Stair& stair) { stair.width = 1; })),
                       1)};
}

Findings againstACounterflow() {
    Findings findings;
    double before = 0;
    for (const auto& [oncoming, inFdsEvac] : {std::pair(0, 50), {10, 75}, {50, 107}, {100, 136}}) {
        const double time = meanOverSeeds(counterflow(oncoming), 20, [](const Trial& trial) {
            return trial.line("east").last.value_or(0);
        });
        findings.push_back(Finding::above(
            Text::tr("I8: 100 against %1, s (FDS+Evac: %2)").arg(oncoming).arg(inFdsEvac), time,
            std::exchange(before, time)));
    }
    return findings;
}

Findings halfTheExits() {
    return {Finding::within(Text::tr("R9, I9: time with two exits over that with four"),
                            meanTime(largeRoom(true), 6) / meanTime(largeRoom(false), 6), 1.8,
                            2.1)};
}

Findings assignedExits() {
    return {Finding::exactly(Text::tr("R10, I10: people through the main exit"),
                             meanCount(cabins(), "main", 10), 15),
            Finding::exactly(Text::tr("R10, I10: through the secondary exit"),
                             meanCount(cabins(), "secondary", 10), 8)};
}

Findings exitChoice() {
    return {Finding::within(Text::tr("R11: people through the nearer exit, of 1,000"),
                            meanCount(twoExitsInOneWall(), "nearer", 4), 501, 950)};
}

Findings jams() {
    const auto queueIn = [](const Scenario& scenario, const Box& area) {
        return meanOverSeeds(scenario, 10,
                             [&](const Trial& trial) { return mostQueueingIn(area, trial); });
    };
    return {Finding::above(Text::tr("R12: most people queueing in the first room"),
                           queueIn(twoRoomsInARow(), {{0, 0}, {10, 10}}), 50),
            Finding::atMost(Text::tr("R12: in the second room"),
                            queueIn(twoRoomsInARow(), {{15, 0}, {25, 10}}), 5),
            Finding::above(Text::tr("R13, I11: most people queueing in the 3 m before the stair"),
                           queueIn(jamAtAStair(), {{14, 3}, {17, 5}}), 10),
            Finding::within(Text::tr("R13, I11: flow up the stair, people/m/s"),
                            meanFlow(jamAtAStair(), "stair", 10) / 2, 0.66, 0.88)};
}

Findings routeChoice() {
    return {Finding::exactly(Text::tr("R14: people over the stairs, of 20"),
                             meanCount(stairsOrLevel(StairUse::Quickest), "up", 5), 20),
            Finding::exactly(Text::tr("R14: set to avoid them, by the level way"),
                             meanCount(stairsOrLevel(StairUse::Avoid), "level way", 5), 20)};
}

Findings largeCrowdRoundACorner() {
    return {Finding::within(
        Text::tr("R15: time round the corner, between the two straight ones, s"),
        meanTime(wideBend(), 6), meanTime(wideStraight(44), 6), meanTime(wideStraight(75.4), 6))};
}

Findings inSingleFile() {
    // The density, and the 10th and 90th percentile of the speeds in RiMEA's test 16.
    constexpr std::array<std::array<double, 3>, 5> band{{{0.5, 0.708, 1.389},
                                                         {0.9, 0.448, 1.101},
                                                         {1.3, 0.187, 0.608},
                                                         {1.7, 0.071, 0.382},
                                                         {2.1, 0.035, 0.27}}};
    Findings findings;
    for (const CrowdProfile profile : {Design, Measured}) {
        for (const auto& [density, slowest, quickest] : band) {
            findings.push_back(Finding::within(
                Text::tr("R16, %1: speed at %2 per m, m/s").arg(keyOf(profile)).arg(density),
                meanSpeedInStretch(singleFile(density, profile), 10, 40, 4), slowest, quickest));
        }
    }
    return findings;
}

Findings bottlenecks() {
    Findings findings;
    for (const CrowdProfile profile : {Measured, Design}) {
        for (const double width : {0.8, 1.0, 1.2, 1.6, 2.0, 2.5}) {
            const QString name =
                Text::tr("Bottleneck, %1: flow at %2 m, people/m/s").arg(keyOf(profile)).arg(width);
            const double flow =
                meanFlow(bottleneck(width, profile), "neck", profile == Measured ? 20 : 6) / width;
            findings.push_back(profile == Measured
                                   ? Finding::near(name, flow, bottleneckFlow, 10)
                                   : Finding::atMost(name, flow, highestDesignFlow));
            findings.back().point = {Plot::FlowAgainstWidth, profile, width};
        }
    }
    return findings;
}

} // namespace

double weidmannSpeed(double density) {
    return std::max(0.0, 1.34 * (1 - std::exp(-1.913 * (1 / density - 1 / 5.4))));
}

std::vector<VerificationCase> crowdCases() {
    return {{"walking speed", walkingSpeed},
            {"stair speeds", stairSpeeds},
            {"speed against density", speedAgainstDensity},
            {"exit flow", flowThroughAnExit},
            {"pre-movement", preMovement},
            {"corner", roundACorner},
            {"speeds of a type", speedsOfPeople},
            {"parameters", parameters},
            {"counterflow", againstACounterflow},
            {"half the exits", halfTheExits},
            {"assigned exits", assignedExits},
            {"exit choice", exitChoice},
            {"jams", jams},
            {"route choice", routeChoice},
            {"wide corner", largeCrowdRoundACorner},
            {"single file", inSingleFile},
            {"bottlenecks", bottlenecks}};
}

} // namespace muster
