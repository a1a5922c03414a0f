#include "core/analysis/statistics.h"
#include "core/model/kinds/exit.h"
#include "core/text.h"
#include "core/verification/crowd_cases.h"
#include "core/verification/crowd_checks.h"
#include "core/verification/crowd_references.h"
#include "core/verification/imo_scenes.h"
#include "core/verification/iso_scenes.h"

namespace muster {
namespace {

using namespace guidelines;
using namespace measures;

Findings everyDistribution() {
    using enum Distribution::Form;
    const Test test{"ISO 1"};
    Findings findings{startsOnTime(test.with("30 s"), trialsOf(delays({.first = 30}), 2))};
    for (const Distribution& given :
         {Distribution{Uniform, 10, 100}, {Normal, 60, 15}, {Lognormal, 3.5, 0.5}}) {
        const Test ofForm = test.with(Distribution::keys.at(static_cast<std::size_t>(given.form)));
        const std::vector<Trial> trials = trialsOf(delays(given), 20);
        std::vector<double> starts;
        for (const Trial& trial : trials) {
            std::ranges::transform(startsOf(trial), std::back_inserter(starts), [&](double start) {
                return given.form == Lognormal ? std::log(start) : start;
            });
        }
        findings.push_back(startsOnTime(ofForm, trials));
        std::ranges::move(given.form == Uniform
                              ? isDrawnFrom(ofForm, starts, (given.first + given.second) / 2,
                                            (given.second - given.first) / std::sqrt(12))
                              : isDrawnFrom(ofForm, starts, given.first, given.second),
                          std::back_inserter(findings));
    }
    return findings;
}

Findings turnedWalk() {
    return {Finding::near(Test{"ISO 2, 45°"}.time(), meanTime(turnedCorridor(45), 10), 40,
                          exactTolerance)};
}

Findings demographics() {
    return isDrawnFrom({"ISO 5"}, freeSpeeds(evenlySpread(), 5), 1.34, 0.26);
}

/// When the first so many in the list got out.
std::vector<double> timesOut(const Trial& trial, std::size_t people) {
    std::vector<double> times;
    for (const auto& [person, time] : trial.crossingsOf("out")) {
        if (person < people) {
            times.push_back(time);
        }
    }
    return times;
}

Findings behindAWheelchair() {
    const auto timeOf = [](bool isWheelchair) {
        return meanOverSeeds(rampBehind(isWheelchair), 10,
                             [](const Trial& trial) { return meanOf(timesOut(trial, 24)); });
    };
    // At worst nobody overtakes it in its 17.5 m, and the average person then waits for 12 more.
    return {Bounds{0, 17.5 / 0.4 + 12 / sfpe::flow(1)}
                .above(timeOf(false))
                .judge(Test{"ISO 7"}.time(), timeOf(true))};
}

Findings exitThatCloses() {
    // Nearer to exit 1, so that only its closing can send them to the other.
    Scenario scenario = facingExits({3, 1});
    const Finding whileOpen =
        Finding::exactly(Test{"ISO 9"}.peopleThrough("1"), meanCount(scenario, "1", 10), 1);
    scenes::named(scenario, "1").as<Exit>()->events = {{1, 1}};
    return {whileOpen,
            Finding::exactly(Test{"ISO 9"}.with(Text::tr("\"1\" closes")).peopleThrough("2"),
                             meanCount(scenario, "2", 10), 1)};
}

Findings widthOfAStair() {
    Findings findings;
    for (const bool isUpwards : {false, true}) {
        double before = 0;
        for (const double width : {1.0, 1.2, 1.4, 1.6, 1.8}) {
            const double flow = meanFlow(steepStair(isUpwards, width), "stair", 4);
            findings.push_back(
                Bounds::around(sfpe::stairFlow(width, 3, 3), handTolerance)
                    .above(std::exchange(before, flow))
                    .judge(Test{"ISO 12"}.going(isUpwards).with(width, " m").flow(), flow));
        }
    }
    return findings;
}

/// The walk through zone 2, from 20 to 40 m, of the last person who starts in it.
struct LastInZone {
    double speed, flow, density;

    explicit LastInZone(const Trial& trial) {
        FrameReader reader(trial.recording);
        const PersonState last =
            std::ranges::min(reader.peopleAt(0), {}, [](const PersonState& person) {
                return person.position.x < 20 ? Box::far : person.position.x;
            });
        const std::map<std::uint32_t, double> atB = trial.crossingsOf("B");
        const double time = atB.contains(last.person) ? atB.at(last.person) : std::nan("");
        const Points path = Track::of(*trial.recording, last.person).points;
        const auto halfWay =
            std::ranges::find_if(path, [](Vec2 point) { return point.x >= 30; }) - path.begin();
        speed = (40 - last.position.x) / time;
        flow = static_cast<double>(std::ranges::count_if(
                   atB, [time](const auto& crossing) { return crossing.second <= time; })) /
               time;
        density = headcountsIn({{20, 0}, {40, 2}}, trial)
                      .at(static_cast<std::size_t>(static_cast<double>(halfWay) * frameTime)) /
                  40;
    }
};

Findings speedAndFlowInAZone() {
    Findings findings;
    for (const double atFirst : {0.5, 1.0, 2.0, 3.0, 4.0}) {
        const std::vector<Trial> trials = trialsOf(threeZones(atFirst), 4);
        const auto mean = [&](double LastInZone::* figure) {
            return meanOver(trials,
                            [figure](const Trial& trial) { return LastInZone(trial).*figure; });
        };
        // For people who walk at 1 m/s, Weidmann's curve may be read as scaled down or as cut off.
        const double density = mean(&LastInZone::density);
        const double curve = weidmannSpeed(density);
        const Bounds speed{
            std::max(0.0, curve / 1.34 - speedTolerance),
            std::min(curve + speedTolerance, Bounds::around(1, exactTolerance).most)};
        // Those who pass B in that time are those who started in the zone.
        const Test test = Test{"ISO 13"}.with(atFirst, "/m²");
        findings.push_back(speed.judge(test.speed(), mean(&LastInZone::speed)));
        findings.push_back(Finding::within(test.flow(), mean(&LastInZone::flow),
                                           2 * atFirst * speed.least, 2 * atFirst * speed.most));
    }
    return findings;
}

Findings groupKeepsTogether() {
    const Test test{"ISO 14"};
    const std::vector<Trial> trials = trialsOf(groupWithASlowMember(), 10);
    const double last = meanOver(trials, lastAt("out", 5));
    const double first =
        meanOver(trials, [](const Trial& trial) { return std::ranges::min(timesOut(trial, 5)); });
    // The slow one has 18 to 20 m to go, and ISO allows the others 10 s.
    return {
        Finding::within(test.name(Text::tr("first to last of the group, s")), last - first, 0, 10),
        Finding::within(test.time(), last, 18 / 0.5, 20 / 0.5 + 10)};
}

/// Each exit is favoured in turn, so that with no influence the share is a half, whichever way a
/// tie falls. The lower bound is three deviations of 100 tosses of a coin above that.
Findings unfamiliarOccupantIsDrawn(const Test& test,
                                   void (*favour)(Scenario&, const QString& exit)) {
    double share = 0;
    for (const QString exit : {"1", "2"}) {
        Scenario scenario = facingExits({5, 1});
        scenes::peopleOf(scenes::named(scenario, "walker")).familiarity = 0;
        favour(scenario, exit);
        share += meanOverSeeds(scenario, 50, [&](const Trial& trial) {
            return trial.crossingsOf(exit).contains(0) ? 0.5 : 0.0;
        });
    }
    return {
        Finding::within(test.name(Text::tr("share who take the favoured exit")), share, 0.65, 1)};
}

Findings socialInfluence() {
    return unfamiliarOccupantIsDrawn({"ISO 15"}, [](Scenario& scenario, const QString& exit) {
        scenario.elements.push_back(scenes::assigned(scenes::personAt("other", {5, 2}, 1), exit));
    });
}

Findings familiarExit() {
    return unfamiliarOccupantIsDrawn({"ISO 16"}, [](Scenario& scenario, const QString& exit) {
        scenes::peopleOf(scenes::named(scenario, "walker")).entrance = exit;
    });
}

Findings speedInSmoke() {
    Findings findings;
    for (const auto& [speed, extinction] :
         {std::pair(1.25, 1.0), {1, 10}, {0.75, 7.5}, {0.5, 3}, {0.25, 0.5}}) {
        findings.push_back(
            Finding::near(Test{"ISO 18"}.with(speed, " m/s").with(extinction, "/m").time(),
                          meanTime(smokyCorridor(speed, extinction), 2),
                          100 / (speed * (1 - 0.0807 * extinction)), exactTolerance));
    }
    return findings;
}

} // namespace

std::vector<VerificationCase> isoCases() {
    return {{"ISO 1", everyDistribution},    {"ISO 2", turnedWalk},
            {"ISO 5", demographics},         {"ISO 7", behindAWheelchair},
            {"ISO 9", exitThatCloses},       {"ISO 12", widthOfAStair},
            {"ISO 13", speedAndFlowInAZone}, {"ISO 14", groupKeepsTogether},
            {"ISO 15", socialInfluence},     {"ISO 16", familiarExit},
            {"ISO 18", speedInSmoke}};
}

} // namespace muster
