#include "core/deck/anchor_gear.h"
#include "core/deck/hazards.h"
#include "core/geometry/polygon.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/random.h"
#include "core/recording/file/recording_file.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/deck/deck_pages.h"
#include "core/systems/deck/demonstration.h"
#include "core/verification/deck/deck_cases.h"
#include "tests/support/checks.h"
#include "tests/support/decks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace muster;
using namespace muster::decks;
using namespace muster::runs;
using namespace muster::scenes;
using enum Job;

namespace {

constexpr std::size_t portWindlass = 0, starboardSpring = 4;

/// The bosun does the jobs at one machine, one after another.
Scenario worked(Scenario scenario, const QString& machine, std::initializer_list<Job> jobs,
                double duration) {
    for (const Job job : jobs) {
        scenario.settings.interventions.push_back(
            order(0, "bosun", job, needsMachine(job) ? machine : QString()));
    }
    scenario.settings.duration = duration;
    return scenario;
}

deck::State endOf(const Recording& recording) {
    return DeckReader(recording).stateAt(Box::far);
}

/// On the spring alone, under a wind off the quay that rises to a storm.
Scenario moored(Winch::Material material) {
    Scenario scenario = drill("3-berth");
    scenario.settings.drill.reset();
    named(scenario, "ship").as<Ship>()->wind = {{0, 0, 90}, {600, 30, 90}};
    Winch& spring = *named(scenario, "starboard-spring").as<Winch>();
    spring.madeFast = true;
    spring.material = material;
    spring.bollard = "bollard-3";
    return scenario;
}

} // namespace

class DeckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVerificationCasePasses() {
        for (const VerificationCase& each : deckCases()) {
            for (const Finding& finding : each.run()) {
                QVERIFY2(finding.passed,
                         qPrintable(QString("%1: %2").arg(finding.name).arg(finding.measured)));
            }
        }
    }

    void eachDemonstrationEarnsAllThePoints_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("news");
        QTest::newRow("let go") << "1-let-go" << QStringList{"let_go", "on_bottom", "brought_up"};
        QTest::newRow("weigh") << "2-weigh" << QStringList{"aweigh", "housed"};
        QTest::newRow("berth") << "3-berth" << QStringList{"eye_on", "eye_on", "alongside"};
    }

    void eachDemonstrationEarnsAllThePoints() {
        QFETCH(const QString, name);
        QFETCH(const QStringList, news);
        const QString path = MUSTER_SOURCE_DIR "/resources/drills/" + name + ".muster";
        QCOMPARE(formatScenario(drill(name)), readWholeFile(path));
        QCOMPARE(problemsOf(drill(name)), QString());
        const auto recording = record(demonstrated(drill(name)));
        QCOMPARE(newsOf(*recording), news);
        const DrillScore score = Summary::of(*recording).drill.value();
        QCOMPARE(score.total(), 100);
        // Par leaves a trainee some seconds to think before each step.
        VERIFY_BETWEEN((recording->scenario().settings.drill->par - score.end.value()) /
                           static_cast<double>(score.steps.size()),
                       7, 13);
    }

    void aChainHangsAsItsClosedFormSays() {
        const deck::Catenary chain{1000, 1e18, 200, 30};
        for (const double level : {2e4, 1e5, 5e5}) {
            const deck::Catenary::Shape shape = chain.pulledBy(level);
            const double scale = level / chain.weight;
            const double hanging = std::sqrt(30 * (30 + 2 * scale));
            VERIFY_NEAR(shape.onBed, 200 - hanging, 1e-3);
            VERIFY_NEAR(shape.span, 200 - hanging + scale * std::acosh(1 + 30 / scale), 1e-3);
            VERIFY_NEAR(shape.tension(), level + 30 * chain.weight, 5);
            VERIFY_NEAR(chain.spanning(shape.span).level / level, 1, 1e-3);
        }
    }

    void aChainThatNothingHoldsRunsOut() {
        Scenario scenario = worked(drill("1-let-go"), "port-windlass",
                                   {ClutchIn, Unlash, StopperOff, BrakeOff, ClutchOut}, 300);
        named(scenario, "ship").as<Ship>()->depth = 200;
        named(scenario, "port-windlass").as<Windlass>()->shackles = 6;
        const auto recording = record(scenario);
        QCOMPARE(newsOf(*recording), (QStringList{"runaway", "ran_out"}));
        QCOMPARE(endOf(*recording).machines[portWindlass].stage, deck::Stage::Gone);
        QVERIFY(Summary::of(*recording).drill->hasGraveFault());
    }

    void anyOneOfBrakeClutchAndStopperHoldsTheChain() {
        for (const auto jobs : {std::initializer_list{Unlash, StopperOff},
                                {Unlash, BrakeOff},
                                {ClutchIn, Unlash, StopperOff, BrakeOff}}) {
            const auto recording = record(worked(drill("1-let-go"), "port-windlass", jobs, 90));
            QCOMPARE(newsOf(*recording), QStringList());
            QCOMPARE(endOf(*recording).machines[portWindlass].out, 0);
        }
    }

    void theMotorNeedsPowerAndItsClutch() {
        for (const auto jobs : {std::initializer_list{ClutchIn, StopperOff, BrakeOff, Heave},
                                {PowerOn, StopperOff, Heave}}) {
            QCOMPARE(endOf(*record(worked(drill("2-weigh"), "port-windlass", jobs, 90)))
                         .machines[portWindlass]
                         .out,
                     110);
        }
    }

    void drivenAgainstWhatHoldsItTheMotorTrips() {
        const auto check = [](const QString& name, std::initializer_list<Job> jobs,
                              const QString& fault) {
            const auto recording = record(worked(drill(name), "port-windlass", jobs, 90));
            QCOMPARE(newsOf(*recording), QStringList{fault});
            QVERIFY(!endOf(*recording).machines[portWindlass].isOn(deck::Power));
        };
        check("2-weigh", {PowerOn, ClutchIn, BrakeOff, Heave}, "against_stopper");
        check("2-weigh", {PowerOn, ClutchIn, StopperOff, Heave}, "against_brake");
        check("1-let-go", {PowerOn, ClutchIn, StopperOff, BrakeOff, Veer}, "against_lashings");
    }

    void aLoadedStopperOpensOnlyOnceTheWeightIsOff() {
        Scenario scenario = worked(drill("2-weigh"), "port-windlass",
                                   {BrakeOff, StopperOff, PowerOn, ClutchIn, Heave}, 90);
        QCOMPARE(newsOf(*record(scenario)).value(0), "stopper_loaded");
    }

    void tooShortAScopeDrags() {
        Scenario scenario = worked(drill("2-weigh"), {}, {}, 600);
        named(scenario, "ship").as<Ship>()->wind = {{0, 8, 180}, {300, 25, 180}};
        named(scenario, "port-windlass").as<Windlass>()->shacklesOut = 2;
        QVERIFY(newsOf(*record(scenario)).contains("drags"));
        named(scenario, "port-windlass").as<Windlass>()->shacklesOut = 10;
        QCOMPARE(newsOf(*record(scenario)), QStringList());
    }

    void aLineStretchesByItsMaterial() {
        using enum Winch::Material;
        for (const auto& [material, stretch] :
             {std::pair(Wire, 0.01), {Hmpe, 0.02}, {Polypropylene, 0.06}, {Nylon, 0.135}}) {
            const auto recording = record(worked(moored(material), {}, {}, 600));
            DeckReader reader(*recording);
            std::size_t frame = 0;
            while (reader.frame(frame).machines[starboardSpring].tension < 300'000) {
                QVERIFY(++frame < recording->frameCount());
            }
            const deck::Machine& winch = reader.layout()->machines[starboardSpring];
            const deck::State& state = reader.frame(frame);
            const deck::MachineState& line = state.machines[starboardSpring];
            const double way = distance(winch.drum(), winch.outlet) +
                               distance(state.ashore(*reader.layout(), winch.outlet), line.end);
            VERIFY_NEAR((way / line.out - 1) / stretch, 1, 0.04);
        }
    }

    void theBrakeSavesALineThatPartsInGear() {
        const Scenario scenario = moored(Winch::Material::Nylon);
        const QStringList onTheBrake = newsOf(*record(worked(scenario, {}, {}, 600)));
        QVERIFY(onTheBrake.contains("slips") && !onTheBrake.contains("parted"));
        QCOMPARE(newsOf(*record(worked(scenario, "starboard-spring", {ClutchIn}, 600))),
                 QStringList{"parted"});
    }

    void aPartedLineStrikesOnlyThoseInItsFan() {
        Scenario scenario =
            worked(moored(Winch::Material::Nylon), "starboard-spring", {ClutchIn}, 600);
        scenario.settings.interventions.push_back(order(0, "officer", Walk, {}, {3, -11}));
        const auto recording = record(scenario);
        QCOMPARE(newsOf(*recording), (QStringList{"crew_in_zone", "parted", "struck"}));
        const deck::State end = endOf(*recording);
        QCOMPARE(end.crew[0].doing, deck::Doing::Down);
        QCOMPARE(std::ranges::count(end.crew, deck::Doing::Down, &deck::CrewState::doing), 1);
    }

    void aHeavingLineCarriesSoFar() {
        const auto newsWith = [](double fartherOff, std::initializer_list<Job> before) {
            Scenario scenario = worked(drill("3-berth"), "starboard-spring", before, 150);
            for (Element& element : scenario.elements) {
                element =
                    element.points.front().y < -20 ? element.moved({0, -fartherOff}) : element;
            }
            scenario.settings.interventions.push_back(
                order(0, "bosun", Throw, "starboard-spring", {4, -25 - fartherOff}));
            return newsOf(*record(scenario));
        };
        QCOMPARE(newsWith(0, {Flake, Warn}), QStringList{"eye_on"});
        QCOMPARE(newsWith(7, {Flake, Warn}), QStringList{"eye_on"});
        QCOMPARE(newsWith(22, {Flake, Warn}), QStringList{"fell_short"});
        QCOMPARE(newsWith(0, {Flake}), (QStringList{"unwarned", "eye_on"}));
        QCOMPARE(newsWith(0, {Warn}), QStringList{"not_flaked"});
    }

    void theShipDriftsAtTheCurrentsPace() {
        Scenario scenario = worked(drill("2-weigh"), {}, {}, 3000);
        named(scenario, "port-windlass").as<Windlass>()->shacklesOut = 0;
        named(scenario, "ship").as<Ship>()->wind.clear();
        named(scenario, "ship").as<Ship>()->current = {0, 1};
        VERIFY_BETWEEN(endOf(*record(scenario)).velocity.y, 0.9, 1);
    }

    void theScoreTellsOrderFromHaste() {
        using enum DrillScore::Step::Verdict;
        Scenario scenario = demonstrated(drill("2-weigh"));
        std::vector<Intervention>& orders = scenario.settings.interventions;
        std::swap(std::ranges::find(orders, PowerOn, jobOf)->as<acts::Order>()->job,
                  std::ranges::find(orders, ClutchIn, jobOf)->as<acts::Order>()->job);
        std::ranges::find(orders, ReportAweigh, jobOf)->time = 100;
        std::erase_if(orders, [](const Intervention& each) { return jobOf(each) == Lash; });
        const DrillScore score = Summary::of(*record(scenario)).drill.value();
        for (const auto verdict : {OutOfOrder, TooEarly, Missed}) {
            QCOMPARE(std::ranges::count(score.steps, verdict, &DrillScore::Step::verdict), 1);
        }
        QCOMPARE(score.order, std::round(50.0 * 10 / 13));
    }

    void gearThatIsLeftUnsafeFailsTheDrill() {
        const auto newsWithout = [](const QString& name, Job job) {
            Scenario scenario = demonstrated(drill(name));
            std::erase_if(scenario.settings.interventions,
                          [job](const Intervention& each) { return jobOf(each) == job; });
            const auto recording = record(scenario);
            return Summary::of(*recording).drill->passes() ? QStringList() : newsOf(*recording);
        };
        QVERIFY(newsWithout("2-weigh", Lash).contains("unsecured"));
        QVERIFY(newsWithout("3-berth", ClutchOut).contains("unsecured"));

        Scenario shortScope = demonstrated(drill("1-let-go"));
        shortScope.settings.drill->steps[15].amount = 7;
        QVERIFY(newsOf(*record(shortScope)).contains("unfinished"));
    }

    void aLastStepThatComesEarlierTooEndsTheDrillOnlyOnce() {
        Scenario scenario = drill("3-berth");
        scenario.settings.drill->steps.pop_back();
        QCOMPARE(Summary::of(*record(demonstrated(scenario))).drill->total(), 100);
    }

    void twoAtOneControlTakeTurns() {
        Scenario scenario = worked(drill("1-let-go"), "port-windlass", {BrakeOn}, 90);
        scenario.settings.interventions.insert(scenario.settings.interventions.end(),
                                               {order(0, "seaman", BrakeOn, "port-windlass"),
                                                order(50, "bosun", BrakeOff, "port-windlass"),
                                                order(50, "seaman", BrakeEase, "port-windlass"),
                                                order(50, "bosun", BrakeOn, "port-windlass")});
        QCOMPARE(std::ranges::count(logOf(*record(scenario)), Happening::Done, &LogEntry::what), 5);
    }

    void oneOrderToLetGoCoversOneAnchor() {
        Scenario scenario = worked(drill("1-let-go"), "port-windlass",
                                   {ReportReady, Unlash, StopperOff, BrakeOff}, 120);
        scenario = worked(scenario, "starboard-windlass", {Unlash, StopperOff, BrakeOff}, 120);
        QCOMPARE(newsOf(*record(scenario)).filter(QRegularExpression("let_go|runaway")),
                 (QStringList{"let_go", "runaway"}));
    }

    void randomOrdersKeepEveryoneOnDeckAndOutOfTheMachinery() {
        for (int seed = 1; seed <= 12; ++seed) {
            Scenario scenario = worked(drill(seed % 2 == 0 ? "3-berth" : "2-weigh"), {}, {}, 400);
            const deck::Layout layout = deck::Layout::of(scenario);
            Random random(seed, 0, 0);
            while (scenario.settings.interventions.size() < 90) {
                const deck::Machine& machine =
                    layout.machines[random.below(2) * 3 + random.below(2) * (seed % 3)];
                const auto job = static_cast<Job>(
                    random.below(4) == 0 ? 0 : random.below(static_cast<std::size_t>(Warn)));
                if (machine.isWindlass() ? !needsWinch(job) : !needsWindlass(job)) {
                    scenario.settings.interventions.push_back(
                        order(std::round(300 * random.share()), layout.crew[random.below(3)].name,
                              job, needsMachine(job) ? machine.name : QString(),
                              {35 * random.share() - 7, 45 * random.share() - 30}));
                }
            }
            const auto recording = record(scenario);
            DeckReader reader(*recording);
            for (std::size_t frame = 0; frame < recording->frameCount(); frame += 3) {
                const deck::State& state = reader.frame(frame);
                QVERIFY(length(state.velocity) < 2);
                for (const deck::MachineState& own : state.machines) {
                    QVERIFY(own.tension >= 0 && own.tension < 4.1e6 && own.out >= 0 &&
                            own.out < 303);
                }
                for (const deck::CrewState& own : state.crew) {
                    QVERIFY(layout.heightAt(own.position.flat()).has_value());
                    QVERIFY(std::ranges::none_of(layout.machines, [&](const deck::Machine& each) {
                        return polygonContains(each.drawn.footprint().polygon(),
                                               own.position.flat());
                    }));
                }
            }
        }
    }

    void aRecordingKeepsTheDeckAndItsLog() {
        const QTemporaryDir folder;
        const auto recording = record(demonstrated(drill("3-berth")));
        OutputFile file(folder.filePath("berth.mrec"));
        saveRecording(*recording, file);
        const auto again = loadRecording(folder.filePath("berth.mrec"));
        QCOMPARE(logOf(*again), logOf(*recording));
        QCOMPARE(endOf(*again), endOf(*recording));
    }

    void theSampleOfVersion5Opens() {
        const auto recording =
            loadRecording(MUSTER_SOURCE_DIR "/tests/samples/version-5-deck.mrec");
        QCOMPARE(recording->scenario(),
                 loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1-deck.muster"));
        QCOMPARE(newsOf(*recording), QStringList{"against_stopper"});
        QCOMPARE(endOf(*recording).machines[portWindlass].out, 110);
        QVERIFY(endOf(*recording).machines[portWindlass].isOn(deck::Clutch));
    }

    void whatIsWrongWithADeckIsNamed() {
        const auto problemsWith = [](const QString& name, Vec2 shift) {
            Scenario scenario = drill("3-berth");
            named(scenario, name) = named(scenario, name).moved(shift);
            return problemsOf(scenario);
        };
        VERIFY_CONTAINS(problemsWith("bosun", {0, 40}), "\"bosun\" is not on deck");
        VERIFY_CONTAINS(problemsWith("quay", {0, 10}), "overlaps the ship's hull");
        VERIFY_CONTAINS(problemsWith("bollard-1", {0, 3}), "names a bollard that is not on a quay");
        VERIFY_CONTAINS(problemsWith("lookout", {-9.5, 3}), "Nobody can get to these controls");
        Scenario tooMuch = drill("1-let-go");
        tooMuch.settings.drill->steps[15].amount = 12;
        VERIFY_CONTAINS(problemsOf(tooMuch), "cannot happen");
    }
};

QTEST_GUILESS_MAIN(DeckTest)
#include "deck_test.moc"
