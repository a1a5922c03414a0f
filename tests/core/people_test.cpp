#include "core/io/scenario_file.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/source.h"
#include "core/simulation/validation.h"
#include "core/verification/imo_scenes.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::scenes;
using namespace muster::runs;
using namespace muster::checks;

namespace {

Scenario fieldOf(const Crowd& crowd) {
    return {.elements = {exitAt("e", {100, 0}, {100, 100}),
                         {crowd, rectangle(0, 0, 99, 100), "crowd"}}};
}

std::vector<Walker> castIn(const Scenario& scenario) {
    return Validation::of(scenario).population.walkers;
}

std::vector<double> sorted(const std::vector<Walker>& walkers, double Walker::* value,
                           const QString& type = {}) {
    std::vector<double> values;
    for (const Walker& walker : walkers) {
        if (type.isEmpty() || walker.type == type) {
            values.push_back(walker.*value);
        }
    }
    std::ranges::sort(values);
    return values;
}

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theImoMixHasItsSharesAndSpeeds() {
        const std::vector<Walker> walkers = castIn(fieldOf({{.type = "IMO"}, 20'000}));
        for (const auto& [type, percent, value, slowest, quickest] :
             {std::tuple("imo_women_under_30", 7, &Walker::speed, 0.93, 1.55),
              {"imo_women_impaired_2", 10, &Walker::speedUp, 0.23, 0.39},
              {"imo_men_under_30", 7, &Walker::speedDown, 0.76, 1.26},
              {"imo_men_over_50", 16, &Walker::speed, 0.84, 1.4}}) {
            const std::vector<double> speeds = sorted(walkers, value, type);
            QCOMPARE(std::ssize(speeds), 200 * percent);
            VERIFY_NEAR(speeds.front(), slowest, 0.01);
            // Three standard errors of the mean of the smallest group.
            VERIFY_NEAR(std::accumulate(speeds.begin(), speeds.end(), 0.0) / (200 * percent),
                        (slowest + quickest) / 2, 0.024 * (quickest - slowest));
            VERIFY_NEAR(speeds.back(), quickest, 0.01);
        }
    }

    void imoResponseTimesAreCutLogNormals() {
        const std::vector<double> day =
            sorted(castIn(fieldOf({{.type = "imo_day"}, 5000})), &Walker::premovement);
        VERIFY_NEAR(day[2500] / std::exp(3.44), 1, 0.06);
        VERIFY_BETWEEN(day.back(), 270, 300);
        const std::vector<double> night =
            sorted(castIn(fieldOf({{.type = "imo_night"}, 5000})), &Walker::premovement);
        VERIFY_NEAR((night[2500] - 400) / std::exp(3.95), 1, 0.06);
        QVERIFY(night.front() > 400 && night.back() <= 700);
    }

    void ownTypesAndMixesComeFromTheFile() {
        const QByteArray file = R"({"format": "muster-scenario", "version": 1,
            "types": [{"id": "porter", "width": 0.55, "speed": 2, "speed_up": 0.3, "acceleration": 0.5, "premovement": 7},
                      {"id": "shift", "mix": {"porter": 1, "child": 3}}],
            "elements": [{"kind": "exit", "points": [[40,-9],[40,9]]},
                         {"kind": "crowd", "points": [[0,-9],[9,-9],[9,9],[0,9]], "count": 4, "type": "shift"}]})";
        const Scenario scenario = parseScenario(file, "a");
        QCOMPARE(parseScenario(formatScenario(scenario), "b"), scenario);
        const auto recording = record(scenario);
        const std::vector<Walker>& walkers = walkersOf(*recording);
        QCOMPARE(std::ranges::count(walkers, "child", &Walker::type), 3);
        const auto porter = std::ranges::find(walkers, "porter", &Walker::type);
        QVERIFY(porter->radius == 0.275 && porter->speedUp == 0.3 && porter->premovement == 7);
        const Points path =
            pathOf(*recording, static_cast<std::uint32_t>(porter - walkers.begin()));
        VERIFY_NEAR(distance(path.at(100), path.front()), 0.5 * 3 * 3 / 2, 0.1);
    }

    void aSpeedOfTheirOwnScalesTheirStairSpeeds() {
        const Walker slow = castIn(fieldOf({{.speed = Distribution{.first = 0.5}}, 1})).at(0);
        VERIFY_NEAR(slow.speedDown, 0.5 * 0.66, 0.01);
        VERIFY_NEAR(slow.speedUp, 0.5 * 0.486, 0.01);
    }

    void faultyTypesAreRefusedByName() {
        Scenario scenario = fieldOf({{.type = "wheelchar"}, 1});
        VERIFY_CONTAINS(
            errorOf([&] { record(scenario); }),
            "names the type \"wheelchar\", but there is none. Did you mean \"wheelchair\"?");
        scenario.settings.types = {{.id = "wheelchar", .mix = {{"loop", 1}}},
                                   {.id = "loop", .mix = {{"wheelchar", 1}}},
                                   {.id = "Child"},
                                   {.id = "none", .mix = {{"adult", 0}}}};
        for (const char* fault :
             {"another of the scenario's mixes", "Two types are named \"Child\"", "are all 0"}) {
            VERIFY_CONTAINS(problemsOf(scenario), fault);
        }
    }

    void widerBodiesPassADoorMoreSlowly() {
        Scenario scenario = guidelines::exitFlow();
        scenario.settings.crowdProfile = CrowdProfile::Measured;
        named(scenario, "room").as<Crowd>()->count = 60;
        const double usual = summarise(scenario, 1).time;
        peopleOf(named(scenario, "room")).type = "broad";
        scenario.settings.types = {{.id = "broad", .width = 0.55}};
        QVERIFY(summarise(scenario, 1).evacuationTime.value_or(0) > 1.3 * usual);
    }

    void aWheelchairNeedsItsWidth() {
        Scenario scenario{.elements = {room(0, 0, 20, 6, 0.2),
                                       exitAt("narrow", {0, 2}, {0, 2.65}),
                                       exitAt("wide", {20, 2}, {20, 2.8}),
                                       {Person{{.type = "wheelchair"}}, {{3, 3}}}}};
        QCOMPARE(lineNamed(summarise(scenario, 1), "wide").count, 1U);
        named(scenario, "wide").as<Exit>()->closed = true;
        VERIFY_CONTAINS(problemsOf(scenario), "wide enough");
    }

    void aSourceFeedsAtItsRate() {
        const Scenario scenario{
            .elements = {room(0, 0, 20, 4),
                         exitAt("e", {20, 0}, {20, 4}),
                         {Source{{.speed = Distribution{.first = 1}}, 60, 0.5, 100},
                          rectangle(0, 0, 2, 4)}}};
        const auto recording = record(scenario);
        VERIFY_NEAR(lineNamed(Summary::of(*recording), "e").flow.value_or(0), 0.5, 0.01);
        for (const std::uint32_t person : {0, 1, 59}) {
            QCOMPARE(Track::of(*recording, person).firstFrame, 1000 + 20 * person);
        }
        QCOMPARE(firstFault(recording), QString());
        const Summary early = Summary::of(*record(scenario, {.stopAt = 109}));
        QCOMPARE(early.stranded.at(1).fate, Fate::NotArrived);
        QCOMPARE(early.stranded.at(1).people.size(), 55U);
    }

    void aFullSourceWaitsAndLosesNobody() {
        const auto recording = record({.elements = {room(0, 0, 4, 2),
                                                    exitAt("e", {4, 0.5}, {4, 1.5}),
                                                    {Source{{}, 80, 50}, rectangle(0, 0, 2, 2)}}});
        QCOMPARE(Summary::of(*recording).evacuated, 80U);
        FrameReader reader(recording);
        for (int time = 0; time < 40; ++time) {
            QVERIFY(reader.peopleAt(time).size() < std::size_t{6} * 8);
        }
    }

    void familiesKeepTogether() {
        for (const double familiarity : {1, 0}) {
            // They start between two exits, with pre-movement times and speeds that would scatter
            // them.
            Scenario scenario{
                .elements = {
                    room(0, 0, 44, 14),
                    exitAt("west", {0, 6}, {0, 8}),
                    exitAt("east", {44, 6}, {44, 8}),
                    {Obstacle{}, rectangle(8, 5, 12, 9)},
                    {Crowd{{.type = "imo",
                            .premovement = Distribution{Distribution::Form::Uniform, 0, 40},
                            .familiarity = familiarity},
                           40,
                           4},
                     rectangle(19, 0, 25, 14)}}};
            for (scenario.settings.seed = 1; scenario.settings.seed <= 8;
                 ++scenario.settings.seed) {
                const auto recording = record(scenario);
                Tally tally;
                tally.update(*recording);
                for (std::uint32_t person = 0; person < 40; ++person) {
                    const Tally::Escape own = tally.escapeOf(person).value();
                    const Tally::Escape head = tally.escapeOf(person / 4 * 4).value();
                    QCOMPARE(own.exit, head.exit);
                    VERIFY_NEAR(own.time, head.time, 10);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(PeopleTest)
#include "people_test.moc"
