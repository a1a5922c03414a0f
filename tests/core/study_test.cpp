#include "core/crowd/sampling.h"
#include "core/io/files.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/random.h"
#include "core/simulation/prepared_world.h"
#include "core/study/figures.h"
#include "core/study/study_files.h"
#include "core/study/study_folder.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::scenes;
using checks::errorOf;
using Verdict = VariantFigures::Verdict;

namespace {

Scenario hall() {
    return {{},
            {room(0, 0, 8, 5), exitAt("east", {8, 2}, {8, 3}),
             crowdIn(rectangle(0, 0, 8, 5), 20, "guests")}};
}

StudyPlan planOf(const Scenario& scenario, std::uint32_t runs, const QString& parameter = {},
                 std::vector<double> values = {}) {
    return {{{"hall", std::make_shared<const Scenario>(scenario)}},
            runs,
            parameter.isEmpty() ? std::nullopt
                                : std::optional(ParameterName::parse(parameter, scenario)),
            std::move(values)};
}

/// With times of 1, 2, 3 s and so on, in place of runs.
VariantFigures figuresOf(std::uint32_t runs, std::optional<double> available,
                         std::uint32_t unfinished = 0) {
    Scenario scenario = hall();
    scenario.settings.availableTime = available;
    peopleOf(scenario.elements.back()).premovement = Distribution{};
    Study study(planOf(scenario, runs));
    for (std::uint32_t run = 0; run < runs; ++run) {
        study.add({{.id = {0, run},
                    .people = 20,
                    .remaining = run < unfinished ? 1U : 0U,
                    .safeTime = run < unfinished ? std::nullopt : std::optional(run + 1.0)}});
    }
    return VariantFigures::of(study, 0);
}

Scenario applied(const QString& parameter, double value, Scenario scenario) {
    ParameterName::parse(parameter, scenario).apply(scenario, value);
    return scenario;
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The ranks are those of the binomial tables.
    void thePercentileHasItsOrderStatistics() {
        const TimeFigures hundred = *figuresOf(100, {}).safety;
        QCOMPARE(*hundred.mean, 50.5);
        VERIFY_NEAR(*hundred.deviation, std::sqrt(100 * 101 / 12.0), 1e-9);
        QCOMPARE((Points{{hundred.p95.low, hundred.p95.high}, {hundred.p95.value, 0}}),
                 (Points{{90, 100}, {96, 0}}));
        const Estimate thousand = figuresOf(1000, {}).safety->p95;
        QCOMPARE((Vec2{thousand.low, thousand.high}), (Vec2{936, 964}));
        QCOMPARE(figuresOf(fewestForPercentile - 1, {}).safety->p95.high, Box::far);
        QCOMPARE(figuresOf(fewestForPercentile, {}).safety->p95.high, fewestForPercentile);
        QVERIFY(!figuresOf(1, {}).safety->deviation);
    }

    void intervalsHoldTheTruthAsOftenAsTheySay() {
        constexpr int trials = 2000;
        Random random(1, 0, 0);
        std::array<int, 3> held{};
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<double> shares(150);
            std::ranges::generate(shares, [&] { return random.share(); });
            std::ranges::sort(shares);
            held[0] += percentile95(shares).excludes(0.95) ? 0 : 1;
            std::vector<double> noise(6);
            std::ranges::generate(noise, [&] { return 3 + random.rank().deviations; });
            held[1] += pairedDifference(std::vector<double>(6), noise)->excludes(3) ? 0 : 1;
            // Events that come in threes.
            std::vector<double> counts(40);
            std::ranges::generate(counts, [&] { return random.share() < 0.5 ? 0.0 : 6.0; });
            held[2] += rateOf(counts, std::vector<double>(40, 2)).excludes(1.5) ? 0 : 1;
        }
        for (const int count : held) {
            VERIFY_BETWEEN(100.0 * count / trials, 93.5, 99);
        }
        VERIFY_NEAR(rateOf(std::vector{0.0}, std::vector{2.0}).high, 3.689 / 2, 0.02);
    }

    void theVerdictWaitsForTheInterval() {
        QCOMPARE(figuresOf(100, 100).verdict, Verdict::Passes);
        QCOMPARE(figuresOf(100, 97).verdict, Verdict::Undecided);
        QCOMPARE(figuresOf(100, 97).lateRuns, 3U);
        QVERIFY(figuresOf(100, 97).advisedRuns >= 200U);
        QCOMPARE(figuresOf(100, 89).verdict, Verdict::Fails);
        QCOMPARE(figuresOf(50, 1000).verdict, Verdict::Undecided);
        QCOMPARE(figuresOf(50, {}).advisedRuns, 100U);
        QVERIFY(!figuresOf(1000, {}).advisedRuns);
    }

    void runsThatLeavePeopleInsideAreNeverAveragedAway() {
        const VariantFigures one = figuresOf(100, 1000, 1);
        QVERIFY(!one.safety->mean && !one.safety->deviation && one.verdict == Verdict::Fails);
        QCOMPARE(one.safety->p95.value, 97);
        QCOMPARE(figuresOf(100, {}, 5).safety->p95.value, Box::far);
        Scenario scenario = hall();
        scenario.settings.duration =
            std::ceil(*runs::summarise(scenario, 1).evacuationTime * 10) / 10;
        const Study study = conduct(planOf(scenario, 20));
        const std::vector<RunResult> worst = study.worstFirst(0);
        QVERIFY(worst.front().remaining > 0 && worst.back().remaining == 0);
        VERIFY_CONTAINS(QString(formatStudyJson(study)), "\"mean\": null");
    }

    void aSharedPreparedWorldChangesNoFrame() {
        for (const char* name :
             {"building-2-smoke", "building-3-museum", "signs-2-good", "street-evacuation"}) {
            Scenario scenario = example(name);
            scenario.settings.duration = 70;
            const PreparedWorld prepared(scenario, {});
            runs::record(scenario, {.prepared = &prepared});
            scenario.settings.seed = 7;
            QVERIFY2(runs::sameFrames(runs::record(scenario),
                                      runs::record(scenario, {.prepared = &prepared})),
                     name);
        }
    }

    void theFiguresAreThoseOfSingleRunsHoweverTheWorkIsShared() {
        const StudyPlan plan = planOf(hall(), 9, "east.width", {0.8, 1.4});
        const Study alone = conduct(plan, 1);
        VERIFY_NEAR(*alone.resultOf({1, 4})->safeTime,
                    *runs::summarise(applied("east.width", 1.4, hall()), 5).evacuationTime, 5e-4);
        QVERIFY(VariantFigures::of(alone, 1).longer->high < 0);
        QCOMPARE(formatStudyJson(conduct(plan, 3)), formatStudyJson(alone));
        const QTemporaryDir folder;
        for (const std::uint32_t number : {3U, 1U, 4U, 2U}) {
            QVERIFY(number == 3 ||
                    std::ranges::count(StudyFolder::open(folder.path()).read().missingShards(4),
                                       number) == 1);
            Study part(plan);
            StudyFolder::begin(folder.path(), plan, 4).complete(part, {number, 4}, 2, {});
            VERIFY_BETWEEN(static_cast<double>(part.done()), 4, 5);
        }
        QCOMPARE(formatStudyJson(StudyFolder::open(folder.path()).read()), formatStudyJson(alone));
    }

    void aStudyThatIsCutShortResumes() {
        const QTemporaryDir path;
        StudyPlan plan = planOf(hall(), 8);
        Study first(plan);
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, StudyFolder::begin(path.path(), plan)
                                                .complete(first, {}, 1, {stop.get_token()},
                                                          [&](const RunReport& report) {
                                                              if (report.result.id.run == 3) {
                                                                  stop.request_stop();
                                                              }
                                                          }));
        QFile journal(path.filePath("shard-1-of-1.jsonl"));
        QVERIFY(journal.resize(journal.size() - 9));
        Scenario retitled = hall();
        retitled.settings.title = "Again";
        retitled.elements.push_back({Label{"A note"}, {{1, 1}}});
        plan = planOf(retitled, 10);
        const StudyFolder folder = StudyFolder::begin(path.path(), plan);
        Study second = folder.read();
        QCOMPARE(second.done(), 3U);
        int made = 0;
        folder.complete(second, {}, 2, {}, [&made](const RunReport& /*report*/) { ++made; });
        QCOMPARE(made, 7);
        QCOMPARE(formatStudyJson(folder.read()), formatStudyJson(conduct(plan)));
    }

    void resultsOfOtherStudiesAreRefused() {
        const QTemporaryDir path;
        Study study(planOf(hall(), 2));
        StudyFolder::begin(path.path(), study.plan()).complete(study, {}, 1, {});
        const QByteArray kept = readWholeFile(path.filePath("design-1.muster"));
        VERIFY_CONTAINS(errorOf([&] {
                            StudyFolder::begin(path.path(),
                                               planOf(applied("guests.count", 21, hall()), 2));
                        }),
                        "holds a study of another scenario");
        QCOMPARE(readWholeFile(path.filePath("design-1.muster")), kept);
        const auto errorWith = [&](const QString& name, const char* before, const char* after) {
            const QByteArray whole = readWholeFile(path.filePath(name));
            writeWholeFile(path.filePath(name), QByteArray(whole).replace(before, after));
            const QString error =
                errorOf([&] { std::ignore = StudyFolder::open(path.path()).read(); });
            writeWholeFile(path.filePath(name), whole);
            return error;
        };
        VERIFY_CONTAINS(errorWith("design-1.muster", "\"count\": 20", "\"count\": 21"),
                        "shard-1-of-1.jsonl, line 1: this run is of another study");
        VERIFY_CONTAINS(errorWith("shard-1-of-1.jsonl", "\"ending\":0", "\"ending\":99"),
                        "line 1: this is not a valid study file");
        VERIFY_CONTAINS(errorWith("study.json", "\"runs\": 2", "\"runs\": -2"),
                        "study.json: this is not a valid study file");
        VERIFY_CONTAINS(errorWith("study.json", "\"version\": 1", "\"version\": 2"),
                        "not in format version 1");
        QCOMPARE(errorWith("shard-1-of-1.jsonl", "\n", "\r\n\r\n"), QString());
    }

    void aKindIsSweptInBothDesigns() {
        Scenario rival = hall();
        rival.elements.push_back(exitAt("more", {0, 1}, {0, 4}));
        StudyPlan plan = planOf(hall(), 1);
        plan.addDesign("rival", rival);
        plan.parameter = ParameterName::parse("exit.width", plan.base());
        plan.values = {0.8};
        VERIFY_NEAR(plan.scenarioOf({1, 0}).elements.back().ends().length(), 0.8, 1e-9);
        VERIFY_CONTAINS(errorOf([&] { ParameterName::parse("door.width", rival); }), "has no door");
    }

    void whatPeopleGetFromTheirTypeIsScaledWhole() {
        for (const char* type : {"imo_night", "imo", "adult"}) {
            Scenario scenario = hall();
            peopleOf(named(scenario, "guests")).type = type;
            const std::uint32_t crowd = scenario.indicesOf<Crowd>().front();
            const std::vector<Walker> before = castOf(scenario, crowd, 0);
            const auto halved = [&](const char* field) {
                return castOf(
                    applied(field,
                            *ParameterName::parse(field, scenario).foundIn(scenario).value / 2,
                            scenario),
                    crowd, 0);
            };
            const std::vector<Walker> sooner = halved("guests.premovement");
            const std::vector<Walker> slower = halved("guests.speed");
            for (std::size_t i = 0; i < before.size(); ++i) {
                VERIFY_NEAR(sooner[i].premovement, before[i].premovement / 2, 0.01);
                VERIFY_NEAR(slower[i].speed, before[i].speed / 2, 0.001);
            }
        }
    }

    void aSweptShareIsThatShareOfTheTraffic() {
        const Scenario swept = applied("traffic_source.left", 66, example("traffic-1-signals"));
        const TrafficSource& source =
            *swept.elements[swept.indicesOf<TrafficSource>().front()].as<TrafficSource>();
        QCOMPARE(source.routeShares(), (std::array<double, 4>{0, 28, 66, 6}));
    }

    void theMeanDelayWeighsEachMovementByItsVehicles() {
        Scenario scenario = example("traffic-1-signals");
        scenario.settings.duration = 200;
        Study study(planOf(scenario, 1));
        const QTemporaryDir path;
        StudyFolder::begin(path.path(), study.plan()).complete(study, {}, 1, {});
        double delays = 0;
        double passed = 0;
        const auto recording = runs::record(scenario);
        for (const MovementUse& use : recording->whole(tables::movementUses)) {
            delays += use.delay;
            ++passed;
        }
        VERIFY_NEAR(VariantFigures::of(study, 0).road.value_or(RoadFigures{}).delay.value_or(0),
                    delays / passed, 0.1 * delays / passed);
    }

    void aSweptClassLeavesRoomForEveryOtherClass() {
        Scenario scenario = example("traffic-1-signals");
        const std::uint32_t index = scenario.indicesOf<TrafficSource>().front();
        TrafficSource& before = *scenario.elements[index].as<TrafficSource>();
        std::tie(before.cars, before.suvs, before.vans, before.trucks, before.buses,
                 before.bicycles) = std::tuple(60, 0, 0, 10, 0, 30);
        const Scenario swept = applied("traffic_source.trucks", 40, scenario);
        const TrafficSource& after = *swept.elements[index].as<TrafficSource>();
        QCOMPARE((std::array{after.cars, after.trucks, after.bicycles}),
                 (std::array<double, 3>{40, 40, 20}));
    }

    void runsThatAreDoneStayInTheResults() {
        const QTemporaryDir path;
        Study study(planOf(hall(), 4));
        StudyFolder::begin(path.path(), study.plan()).complete(study, {}, 1, {});
        QCOMPARE(StudyFolder::begin(path.path(), planOf(hall(), 9)).plan().runs, 9U);
        StudyFolder::begin(path.path(), planOf(hall(), 2));
        QCOMPARE(formatStudyJson(StudyFolder::open(path.path()).read()), formatStudyJson(study));
    }

    void runsThatCannotDifferGiveNoInterval() {
        const Estimate crashes =
            VariantFigures::of(conduct(planOf(example("street-crash"), 3)), 0).road->crashes;
        QVERIFY(crashes.low == 500 && crashes.high == 500);
    }

    void anotherVersionsStudyIsReadButNotAddedTo() {
        const QTemporaryDir folder;
        StudyPlan plan{{{{}, std::make_shared<const Scenario>(hall())}}, 2};
        plan.version = "0.0.9";
        StudyFolder::begin(folder.path(), plan);
        QCOMPARE(StudyFolder::open(folder.path()).plan().version, "0.0.9");
        VERIFY_CONTAINS(errorOf([&] { StudyFolder::begin(folder.path(), {plan.designs, 3}); }),
                        "was begun with Muster 0.0.9");
    }

    void theSampleOfVersion1Opens() {
        const Study study =
            StudyFolder::open(MUSTER_SOURCE_DIR "/tests/samples/version-1.study").read();
        QVERIFY(study.isComplete() && study.plan().variantCount() == 2 &&
                !study.totalsOf(1).byPlace.empty());
        QCOMPARE(study.plan().labelOf(1), "weather = ice");
    }

    void anyFigureCanBeSwept() {
        Scenario scenario = hall();
        scenario.settings.friction = 0.9;
        scenario.settings.types.push_back({"slow"});
        scenario.elements.push_back(exitAt("=a.b", {0, 2}, {0, 3}));
        scenario.elements.push_back({SignalPlan{}, {{20, 0}}, "lights"});
        QCOMPARE(applied("=a.b.width", 2, scenario).elements[3].points,
                 (Points{{0, 1.5}, {0, 3.5}}));
        const Scenario both = applied("EXIT.Width", 2, scenario);
        QCOMPARE(both.elements[1].ends().length() + both.elements[3].ends().length(), 4);
        QVERIFY(applied("east.closed", 1, scenario).elements[1].as<Exit>()->isClosedAt(0));
        QCOMPARE(applied("weather", 3, scenario).settings.grip(), 0.1);
        QCOMPARE(applied("lights.green_2", 33, scenario).elements[4].as<SignalPlan>()->phases[1][0],
                 33);
        QCOMPARE(applied("slow.acceleration", 1, scenario).settings.types[0].acceleration, 1);
        peopleOf(scenario.elements[2]).speed = Distribution{Distribution::Form::Uniform, 1, 2};
        const Distribution speed =
            *applied("guests.speed", 0.75, scenario).elements[2].as<Crowd>()->speed;
        QCOMPARE((Vec2{speed.first, speed.second}), (Vec2{0.5, 1}));
        VERIFY_CONTAINS(errorOf([&] { applied("eest.width", 1, scenario); }),
                        "Did you mean \"east\"");
        VERIFY_CONTAINS(errorOf([&] { applied("east.wide", 1, scenario); }), "It has: width");
        VERIFY_CONTAINS(errorOf([&] { applied("guests.count", 2.5, scenario); }),
                        "not a whole number");
        VERIFY_CONTAINS(
            errorOf([&] { std::ignore = planOf(scenario, 1, "friction", {0.5, 9}).check(); }),
            "friction = 9: 9 is outside");
    }

    void valuesAreReadAsPeopleTypeThem() {
        const auto read = [](const QString& text, bool commasPart = true) {
            return parseValues(text, {}, commasPart,
                               [](QString word) { return word.replace(',', '.').toDouble(); });
        };
        for (const char* text : {"0.8,1,1.2", " 0.8, 1 ,1.2 ", "0,8; 1; 1,2;", "0.8 1 1.2",
                                 "0.8 : 1.2 : 0.2", "0.8:1.3:0.2"}) {
            QCOMPARE(read(text), (std::vector{0.8, 1.0, 1.2}));
        }
        QCOMPARE(read("0,8, 1,2", false), (std::vector{0.8, 1.2}));
        QCOMPARE(parseValues("Ice, dry", {.choices = Settings::weathers}, false, {}),
                 (std::vector{3.0, 0.0}));
        for (const char* text : {"", "1:2", "2:1:1", "1:2:0", "0:1e9:0.001"}) {
            QVERIFY2(!errorOf([&] { read(text); }).isEmpty(), text);
        }
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
