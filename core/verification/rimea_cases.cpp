#include "core/analysis/statistics.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/flight.h"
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

Findings rimeaWalks() {
    return {Finding::within(Test{"R1"}.time(), meanTime(corridor(1.33), 10), 26, 34),
            Finding::near(Test{"R2"}.time(), meanTimeOnStair(stair(true, 0.6), 10), 10 / 0.6,
                          stairTolerance),
            Finding::near(Test{"R3"}.time(), meanTimeOnStair(stair(false, 0.8), 10), 10 / 0.8,
                          stairTolerance)};
}

Finding speedInACorridor(double density, double width, CrowdProfile profile, int seeds) {
    const double curve = weidmannSpeed(density);
    const auto* const measured = std::ranges::find(oneWaySpeeds, density, &Vec2::x);
    const double other =
        profile == CrowdProfile::Measured && measured != oneWaySpeeds.end() ? measured->y : curve;
    return Finding::within(
        Test{"R4"}.with(profile).with(width, " m").with(density, "/m²").speed(),
        meanSpeedInStretch(filledCorridor(density, width, profile), 17, 29, seeds),
        std::max(0.0, std::min(curve, other) - speedTolerance),
        std::max(curve, other) + speedTolerance);
}

Findings speedAgainstDensity() {
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        for (const double density : {0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0}) {
            findings.push_back(speedInACorridor(density, 8, profile, density < 2 ? 8 : 4));
            findings.back().point = {Plot::SpeedAgainstDensity, profile, density};
        }
    }
    for (const double density : {1, 2, 3}) {
        findings.push_back(speedInACorridor(density, 2, CrowdProfile::Design, 10));
    }
    return findings;
}

Findings rimeaCorner() {
    return {keepsWithinWalls({"R6"}, corner(6))};
}

Findings speedsOfThePublic() {
    return isDrawnFrom({"R7"}, freeSpeeds(speedsOfAType("public"), 10), 1.34, 0.26);
}

template <class Kind, class Value, class Owner>
double storeysTimeWith(Value Owner::* member, const std::type_identity_t<Value>& value) {
    Scenario scenario = threeStoreys();
    for (const std::uint32_t index : scenario.indicesOf<Kind>()) {
        scenario.elements[index].template as<Kind>()->*member = value;
    }
    return meanTime(scenario, 10);
}

Findings parameters() {
    const Test test{"R8"};
    // The two upper storeys share the lowest stair. From the nearer one's door it is 15 m out, of
    // which 9.4 m are on that stair. SFPE has a full stream walk at half of its k.
    const auto byHand = [](int eachStorey, double stairWidth) {
        const double walk = 9.4 / (0.863 * std::sqrt(2.8 / 1.5) / 2) + 5.6 / (1.4 / 2);
        return Bounds::around(walk + 2 * eachStorey / sfpe::stairFlow(stairWidth, 2.8, 1.5),
                              handTolerance);
    };
    const auto timeAt = [](const Distribution& speed) {
        return storeysTimeWith<Crowd>(&Crowd::speed, speed);
    };
    const double usual = meanTime(threeStoreys(), 10);
    const double brisk = timeAt({.first = 1});
    const double middling = timeAt({.first = 0.75});
    const double slow = timeAt({.first = 0.5});
    // A slower crowd takes longer, but no more than in proportion.
    return {byHand(60, 1.5).judge(test.time(), usual),
            byHand(90, 1.5).judge(test.with(Text::tr("more people")).time(),
                                  storeysTimeWith<Crowd>(&Crowd::count, 90)),
            byHand(60, 1).judge(test.with(Text::tr("narrower stairs")).time(),
                                storeysTimeWith<Stair>(&Stair::width, 1)),
            Finding::near(test.with(Text::tr("30 s of pre-movement")).time(),
                          storeysTimeWith<Crowd>(&Crowd::premovement, Distribution{.first = 30}),
                          usual + 30, exactTolerance),
            Finding::within(test.with(1, " m/s").time(), brisk, usual, usual * 1.295),
            Finding::within(test.with(0.75, " m/s").time(), middling, brisk, brisk / 0.75),
            Finding::within(test.with(0.5, " m/s").time(), slow, middling, middling * 1.5),
            Finding::within(test.with("0.5–1 m/s").time(),
                            timeAt({Distribution::Form::Uniform, 0.5, 1}), brisk, slow)};
}

Findings exitChoice() {
    // "Most" and "some" are by 50 people, three deviations of 1,000 tosses of a coin.
    return {Finding::within(Test{"R11"}.peopleThrough("nearer"),
                            meanCount(twoExitsInOneWall(), "nearer", 4), 550, 950)
                .knownToMiss()};
}

Bounds flowOfANeck(double width, CrowdProfile profile) {
    return profile == CrowdProfile::Design
               ? Bounds::around(sfpe::flow(width), handTolerance)
               : Bounds::around(bottleneckFlow * width, spreadOfStudies);
}

Findings goalBehindANeck() {
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        const Bounds flow = flowOfANeck(1, profile);
        for (const double toGoal : {0, 1, 10}) {
            findings.push_back(Finding::within(
                Test{"R12a"}.with(profile).with(toGoal, " m").time(),
                meanOverSeeds(throughANeck(1, 0.2, toGoal, profile), 4, lastAt("neck")),
                sfpe::time(5, 150, flow.most), sfpe::time(5, 150, flow.least)));
        }
    }
    return findings;
}

Findings lengthOfANeck() {
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        const auto timesWith = [profile](double length) {
            return overSeeds(throughANeck(1, length, 10, profile), 20, lastAt("neck"));
        };
        const std::vector<double> inShort = timesWith(0.2);
        const Estimate loss = pairedDifference(inShort, timesWith(5)).value_or(Estimate{});
        // The loss has to exceed its own uncertainty, or a model with none would pass by chance.
        const double beyondChance = 1 + (loss.value - loss.low) / meanOf(inShort);
        findings.push_back(Bounds::around(1, spreadOfStudies)
                               .above(beyondChance)
                               .judge(Test{"R12b"}.with(profile).name(Text::tr(
                                          "time with a long neck over that with a short one")),
                                      1 + loss.value / meanOf(inShort))
                               .knownToMiss(profile == CrowdProfile::Design));
    }
    return findings;
}

Findings necksInARow() {
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        const Test test = Test{"R12c"}.with(profile);
        const Bounds flow = flowOfANeck(1, profile);
        const std::vector<Trial> trials = trialsOf(twoRoomsInARow(profile), 4);
        findings.push_back(flow.judge(test.with("1").flow(), meanOver(trials, flowAt("first"))));
        findings.push_back(flow.judge(test.with("2").flow(), meanOver(trials, flowAt("second"))));
        // With no second queue, the room holds those who are crossing its 10 m: no quicker than the
        // quickest adult, and no slower than at SFPE's greatest flow.
        findings.push_back(Finding::within(test.name(Text::tr("most people in the second room")),
                                           meanOver(trials,
                                                    [](const Trial& trial) {
                                                        return std::ranges::max(headcountsIn(
                                                            {{10.2, 0}, {20.2, 10}}, trial));
                                                    }),
                                           flow.least * 10 / 1.62, flow.most * 10 / 0.7));
    }
    return findings;
}

Findings widthOfANeck() {
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        double before = 0;
        for (const double width : {0.8, 1.0, 1.2}) {
            const double flow = meanFlow(throughANeck(width, 5, 10, profile), "neck", 4);
            findings.push_back(
                flowOfANeck(width, profile)
                    .above(std::exchange(before, flow))
                    .judge(Test{"R12d"}.with(profile).with(width, " m").flow(), flow));
        }
    }
    return findings;
}

/// The mean speed in plan on the stair of test 13, while its density lies in a range.
Measure stairSpeedAt(Bounds densities) {
    return [densities](const Trial& trial) {
        constexpr double interval = 0.5, area = 10;
        FrameReader reader(trial.recording);
        double walked = 0;
        double samples = 0;
        for (int step = 0; (step + 1) * interval < trial.summary.time; ++step) {
            std::vector<PersonState> people = reader.peopleAt(step * interval);
            std::erase_if(people, [](const PersonState& person) {
                return std::abs(person.position.x - 14.5) > 2.5;
            });
            const double density = static_cast<double>(people.size()) / area;
            if (density < densities.least || density > densities.most) {
                continue;
            }
            const std::vector<PersonState> later = reader.peopleAt((step + 1) * interval);
            for (const PersonState& person : people) {
                const auto then = std::ranges::find(later, person.person, &PersonState::person);
                if (then != later.end()) {
                    walked += then->position.x - person.position.x;
                    ++samples;
                }
            }
        }
        return walked / samples / interval;
    };
}

Findings speedOnAStair() {
    // The spread of the field data in RiMEA's figure 16, as JuPedSim's test suite codes it.
    struct Band {
        Bounds densities, up, down;
    };
    constexpr std::array<Band, 2> bands{
        {{{0.6, 1.0}, {0.40, 0.93}, {0.51, 0.99}}, {{1.1, 1.5}, {0.42, 0.78}, {0.47, 0.77}}}};
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        const Test test = Test{"R13"}.with(profile);
        const std::vector<Trial> up = trialsOf(roomAndStair(true, 2, 5, profile), 10);
        const std::vector<Trial> down = trialsOf(roomAndStair(false, 2, 5, profile), 10);
        for (const Band& band : bands) {
            const Test at = test.with((band.densities.least + band.densities.most) / 2, "/m²");
            findings.push_back(
                band.up.judge(at.going(true).speed(), meanOver(up, stairSpeedAt(band.densities)))
                    .knownToMiss(profile == CrowdProfile::Measured && band.densities.least > 1));
            findings.push_back(band.down.judge(at.going(false).speed(),
                                               meanOver(down, stairSpeedAt(band.densities))));
        }
        // The upper bound is the ratio of Fruin's quickest speeds, in RiMEA's table 3.
        const Measure throughout = stairSpeedAt({0, Box::far});
        findings.push_back(Finding::within(test.name(Text::tr("speed downwards over that upwards")),
                                           meanOver(down, throughout) / meanOver(up, throughout), 1,
                                           0.81 / 0.58)
                               .knownToMiss(profile == CrowdProfile::Design));
    }
    return findings;
}

Findings routeChoice() {
    return {Finding::exactly(Test{"R14, quickest"}.peopleThrough("down"),
                             meanCount(stairsOrLevel(StairUse::Quickest), "down", 4), 20),
            Finding::exactly(Test{"R14, avoid"}.peopleThrough("level way"),
                             meanCount(stairsOrLevel(StairUse::Avoid), "level way", 4), 20)};
}

Findings largeCrowdRoundACorner() {
    return {Finding::within(Test{"R15"}.time(), meanTime(wideBend(), 4),
                            meanTime(wideStraight(44), 4), meanTime(wideStraight(75.4), 4))};
}

Findings inSingleFile() {
    // The density, and the 10th and 90th percentile of the speeds in RiMEA's test 16.
    constexpr std::array<std::array<double, 3>, 5> band{{{0.5, 0.708, 1.389},
                                                         {0.9, 0.448, 1.101},
                                                         {1.3, 0.187, 0.608},
                                                         {1.7, 0.071, 0.382},
                                                         {2.1, 0.035, 0.27}}};
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        for (const auto& [density, slowest, quickest] : band) {
            findings.push_back(Finding::within(
                Test{"R16"}.with(profile).with(density, "/m").speed(),
                meanSpeedInStretch(singleFile(density, profile), 10, 40, 4), slowest, quickest));
        }
    }
    return findings;
}

Findings bottlenecks() {
    Findings findings;
    for (const CrowdProfile profile : bothProfiles) {
        const bool isDesign = profile == CrowdProfile::Design;
        for (const double width : {0.8, 1.0, 1.2, 1.6, 2.0, 2.5}) {
            findings.push_back(Finding::near(
                Text::tr("Bottleneck, %1: flow at %2 m, people/m/s")
                    .arg(Settings::profiles.at(static_cast<std::size_t>(profile)).key)
                    .arg(width),
                meanFlow(bottleneck(width, profile), "neck", isDesign ? 6 : 20) / width,
                isDesign ? sfpe::flow(width) / width : bottleneckFlow, 10));
            findings.back().point = {Plot::FlowAgainstWidth, profile, width};
        }
    }
    return findings;
}

} // namespace

std::vector<VerificationCase> rimeaCases() {
    return {{"RiMEA 1 to 3", rimeaWalks},
            {"RiMEA 4", speedAgainstDensity},
            {"RiMEA 6", rimeaCorner},
            {"RiMEA 7", speedsOfThePublic},
            {"RiMEA 8", parameters},
            {"RiMEA 11", exitChoice},
            {"RiMEA 12a", goalBehindANeck},
            {"RiMEA 12b", lengthOfANeck},
            {"RiMEA 12c", necksInARow},
            {"RiMEA 12d", widthOfANeck},
            {"RiMEA 13", speedOnAStair},
            {"RiMEA 14", routeChoice},
            {"RiMEA 15", largeCrowdRoundACorner},
            {"RiMEA 16", inSingleFile},
            {"bottlenecks", bottlenecks}};
}

} // namespace muster
