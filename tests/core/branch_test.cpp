#include "core/io/scenario_file.h"
#include "core/model/kinds/counter.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/names.h"
#include "core/model/random.h"
#include "core/recording/file/recording_file.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::scenes;
using namespace muster::acts;

namespace {

Scenario branched(Scenario scenario, std::vector<Intervention> interventions) {
    scenario.settings.branches = {{"what if", std::move(interventions)}};
    scenario.settings = scenario.settings.inBranch("what if");
    return scenario;
}

Scenario twoExits() {
    return {.elements = {room(0, 0, 30, 6), exitAt("west", {0, 2}, {0, 4}),
                         exitAt("east", {30, 2}, {30, 4}), crowdIn(rectangle(6, 1, 12, 5), 30)}};
}

Scenario openRoad(double speed, Route route = Route::Straight) {
    return {{.title = {}, .duration = 20},
            {{Road{}, {{-20, 0}, {700, 0}}}, streets::driven("car", {0, -1.75}, 0, speed, route)}};
}

/// Any that suits the scenario, which gets ids for all its elements.
Intervention randomIntervention(Scenario& scenario, double time, Random& random) {
    const QStringList names = elementNames(scenario);
    std::vector<Intervention> all;
    for (std::size_t index = 0; index < scenario.elements.size(); ++index) {
        Element& element = scenario.elements[index];
        element.id = names[static_cast<qsizetype>(index)];
        if (element.isOpen()) {
            all.push_back({time, random.below(4) == 0 ? Act(Open{element.id}) : Block{element.id}});
        } else if (element.is<Sign>()) {
            all.push_back({time, TurnSign{element.id, 360 * random.share()}});
        } else if (element.is<Vehicle>() || element.is<TrafficSource>()) {
            const QString name = element.is<Vehicle>() ? element.id : element.id + ".1";
            all.push_back({time, random.below(2) == 0 ? Act(Brake{name}) : Swerve{name}});
        } else if (element.is<Crowd>()) {
            all.push_back({time, AddSmoke{element.bounds().grown(3).corners(), element.level}});
        }
    }
    return all[random.below(all.size())];
}

/// The time of the first frame in which anyone or anything differs.
double partingOf(const std::shared_ptr<const Recording>& a,
                 const std::shared_ptr<const Recording>& b) {
    std::array people{FrameReader(a), FrameReader(b)};
    std::array vehicles{VehicleReader(*a), VehicleReader(*b)};
    std::size_t frame = 0;
    for (; frame < std::min(a->frameCount(), b->frameCount()); ++frame) {
        const double time = static_cast<double>(frame) / 10;
        if (people[0].frame(frame) != people[1].frame(frame) ||
            !std::ranges::equal(vehicles[0].vehiclesAt(time), vehicles[1].vehiclesAt(time), {},
                                &VehicleState::motion, &VehicleState::motion)) {
            break;
        }
    }
    return static_cast<double>(frame) / 10;
}

} // namespace

class BranchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBranchIsTheOriginalUntilItsIntervention() {
        Random random(1, 0, 0);
        int changed = 0;
        for (const char* name :
             {"building-2-smoke", "building-3-museum", "signs-2-good", "rimea-8-three-storeys",
              "street-evacuation", "street-signals", "traffic-2-roundabout"}) {
            Scenario scenario = example(name);
            scenario.settings.duration = 45;
            const auto original = runs::record(scenario);
            for (int round = 0; round < 4; ++round) {
                const double time =
                    round == 0 ? 0 : rounded(0.6 * original->duration() * random.share(), 1);
                const Intervention intervention = randomIntervention(scenario, time, random);
                const auto branch = runs::record(branched(scenario, {intervention}));
                QVERIFY2(partingOf(original, branch) > time,
                         qPrintable(name + intervention.describe()));
                QCOMPARE(runs::firstFault(branch), QString());
                changed += partingOf(original, branch) < original->duration() ? 1 : 0;
            }
        }
        QVERIFY(changed > 14);
    }

    void aBlockedExitSendsPeopleToTheOther() {
        QCOMPARE(runs::lineNamed(runs::summarise(twoExits(), 1), "east").count, 0U);
        const Summary summary = runs::summarise(branched(twoExits(), {{7, Block{"west"}}}), 1);
        QVERIFY(summary.evacuationTime && runs::lineNamed(summary, "west").count > 0);
        QVERIFY(runs::lineNamed(summary, "west").last <= 7.05 &&
                runs::lineNamed(summary, "east").count > 15);
        QCOMPARE(
            runs::lineNamed(runs::summarise(branched(twoExits(), {{0, Block{"west"}}}), 1), "west")
                .count,
            0U);
    }

    void blockingOverrulesTheScheduleUntilItIsOpenedAgain() {
        Scenario scenario = twoExits();
        named(scenario, "west").as<Exit>()->events = {{40, 0}};
        std::vector<Intervention> both{{2, Block{"west"}}, {2, Block{"east"}}};
        const Summary trapped = runs::summarise(branched(scenario, both), 1);
        QCOMPARE(trapped.ending, Ending::Trapped);
        VERIFY_NEAR(trapped.time, 62, 0.2);
        both.push_back({200, Open{"east"}});
        const Summary freed = runs::summarise(branched(scenario, both), 1);
        QCOMPARE(runs::lineNamed(freed, "east").count, 30U);
        VERIFY_BETWEEN(runs::lineNamed(freed, "east").first.value_or(0), 200, 230);
    }

    void addedSmokeSlowsAsDrawnSmokeDoes() {
        const Scenario corridor{.elements = {room(0, 0, 50, 2), exitAt("out", {50, 0.2}, {50, 1.8}),
                                             personAt("one", {1, 1}, 1)}};
        const double clear = runs::summarise(corridor, 1).time;
        const Intervention smoke{20, AddSmoke{rectangle(-1, -1, 60, 3), 0, 5, 0}};
        VERIFY_NEAR(runs::summarise(branched(corridor, {smoke}), 1).time,
                    20 + (clear - 20) / (1 - 0.0807 * 5), 0.6);
    }

    void unfamiliarOccupantsFollowASignThatIsTurned() {
        Scenario scenario =
            loadScenario(MUSTER_SOURCE_DIR "/resources/exercises/signs-1-corridor.muster");
        scenario.elements.push_back({Sign{.lit = true, .flashing = true}, {{22, 1.2}}, "sign"});
        scenario.elements.push_back({Counter{}, {{10, 0}, {10, 2.4}}, "astray"});
        const auto astray = [](const Scenario& version) {
            std::size_t count = 0;
            for (int seed = 1; seed <= 5; ++seed) {
                count += runs::lineNamed(runs::summarise(version, seed), "astray").count;
            }
            return count;
        };
        QVERIFY(astray(scenario) < 15);
        QVERIFY(astray(branched(scenario, {{3, TurnSign{"sign", 180}}})) > 60);
    }

    void aDriverBrakesAsTheGripAllowsAndMayDriveOn() {
        const auto stop = streets::tracksOf(branched(openRoad(20), {{2, Brake{"car"}}})).front();
        VERIFY_NEAR(stop.back().position.x - 40, 20 * 20 / (2 * 0.8 * gravity), 1);
        VERIFY_NEAR(length(stop.back().velocity), 0, 0.01);
        const auto pause =
            streets::tracksOf(branched(openRoad(10), {{1, Brake{.target = "car", .duration = 12}}}))
                .front();
        VERIFY_NEAR(length(pause.at(125).velocity), 0, 0.01);
        QVERIFY(length(pause.back().velocity) > 5);
    }

    void anOrderWaitsForItsVehicle() {
        const Scenario road{
            {.title = {}, .duration = 60},
            {{Road{}, {{0, 0}, {200, 0}}}, {TrafficSource{.flow = 600}, {{5, -1.75}}, "west"}}};
        const TrafficSummary result = streets::resultOf(branched(road, {{0, Brake{"west.3"}}}));
        QCOMPARE(result.vehicles.at(1).end.intent, Intent::Gone);
        VERIFY_BETWEEN(result.vehicles.at(2).end.position.x, 5, 30);
        VERIFY_CONTAINS(runs::summarise(branched(road, {{55, Brake{"west.1"}}}), 1).verdict(),
                        "\"west.1\" is not on the plan");
        VERIFY_CONTAINS(runs::summarise(branched(twoExits(), {{500, Block{"west"}}}), 1).verdict(),
                        "over before 500.0 s");
    }

    void aSwerveGoesAsFarAsAskedAndComesBack() {
        for (const auto& [speed, aside] :
             {std::pair(8.0, 3.0), std::pair(14.0, -2.0), std::pair(28.0, 3.5)}) {
            const auto track =
                streets::tracksOf(
                    branched(openRoad(speed), {{2, Swerve{.target = "car", .aside = aside}}}))
                    .front();
            VERIFY_NEAR(track.at(50).position.y + 1.75, aside, 0.35);
            VERIFY_NEAR(track.at(150).position.y, -1.75, 0.2);
        }
        const auto driverless =
            streets::tracksOf(
                branched(openRoad(14, Route::None), {{2, Swerve{.target = "car", .duration = 6}}}))
                .front();
        VERIFY_NEAR(driverless.at(100).position.y, 1.25, 0.3);
    }

    void branchesAndBookmarksSurviveTheFileAndTheRecording() {
        Scenario scenario = twoExits();
        scenario.settings.bookmarks = {{1, "before"}, {9, "<b>after"}};
        scenario.settings.branches = {{"Süd \"1\"",
                                       {{5, Block{"west"}}, {6.5, AddSmoke{rectangle(0, 0, 4, 6)}}},
                                       {{7, "own"}}}};
        QCOMPARE(parseScenario(formatScenario(scenario), "a"), scenario);
        QVERIFY(scenario.runsLike(twoExits()));
        scenario.settings = scenario.settings.inBranch("Süd \"1\"");
        QVERIFY(!scenario.runsLike(twoExits()));
        QCOMPARE(scenario.settings.bookmarks, (std::vector<Bookmark>{{1, "before"}, {7, "own"}}));
        const QTemporaryDir folder;
        OutputFile file(folder.filePath("run.mrec"));
        saveRecording(*runs::record(scenario), file);
        QCOMPARE(loadRecording(folder.filePath("run.mrec"))->scenario(), scenario);
    }

    void whatCannotBeDoneIsNamed() {
        const auto complaint = [](const QByteArray& intervention) {
            return checks::errorOf([&] {
                parseScenario(
                    R"({"format": "muster-scenario", "version": 1, "branches": [{"name": "b", "interventions": [)" +
                        intervention + "]}]}",
                    "a");
            });
        };
        VERIFY_CONTAINS(complaint(R"({"do": "blok", "time": 1})"), "Did you mean \"block\"");
        VERIFY_CONTAINS(complaint(R"({"do": "block", "time": 1})"),
                        "interventions, number 1: \"target\" is missing");
        VERIFY_CONTAINS(complaint(R"({"do": "block", "time": 1, "target": "x", "aside": 2})"),
                        "\"aside\": it has no meaning here");
        Scenario scenario = twoExits();
        scenario.settings.branches = {{"b", {{1, Brake{"west"}}}}};
        VERIFY_CONTAINS(runs::problemsOf(scenario),
                        "\"b\" cannot be run: no vehicle has the id \"west\"");
        VERIFY_CONTAINS(
            checks::errorOf([] { runs::record(branched(twoExits(), {{1, Block{"north"}}})); }),
            "no exit or door has the id \"north\"");
    }
};

QTEST_GUILESS_MAIN(BranchTest)
#include "branch_test.moc"
