#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/barrier.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/tree.h"
#include "core/training/mark_files.h"
#include "core/training/marks.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QDir>

using namespace muster;
using namespace muster::scenes;
using enum Allowance::May;

namespace {

template <class Kind>
Allowance may(Allowance::May deed, const QString& id = {}) {
    return {deed, static_cast<int>(Details(Kind{}).index()), id};
}

/// Sixty people, one narrow exit, and two tables of which one is locked.
Scenario hall(std::vector<Allowance> allowed) {
    Scenario scenario{.elements = {room(0, 0, 12, 8),
                                   exitAt("out", {12, 3.6}, {12, 4.4}),
                                   crowdIn(rectangle(0, 0, 12, 8), 60),
                                   {Obstacle{}, rectangle(2, 2, 3, 3)},
                                   {Obstacle{}, rectangle(5, 5, 6, 6), "fixed"}}};
    scenario.elements.back().locked = true;
    scenario.settings.exercise = Exercise{.briefing = "One\n\nTwo",
                                          .runs = 4,
                                          .bronze = 60,
                                          .silver = 45,
                                          .gold = 30,
                                          .allowed = std::move(allowed)};
    return scenario;
}

Allowance widening() {
    Allowance rule = may<Exit>(Change, "out");
    rule.field = "width";
    rule.most = 2.4;
    return rule;
}

Attempt widenedTo(double width) {
    return {{}, {exitAt("out", {12, 4 - width / 2}, {12, 4 + width / 2})}};
}

QString refusalOf(const Scenario& exercise, const Attempt& attempt) {
    return checks::errorOf([&] { Score::of(Rules(exercise), attempt); });
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachShippedExerciseHasGoldToWinAndNothingForFree() {
        const QFileInfoList files =
            QDir(MUSTER_SOURCE_DIR "/resources/exercises").entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 7);
        for (const QFileInfo& file : files) {
            const Scenario scenario = loadScenario(file.filePath());
            QCOMPARE(formatScenario(scenario), readWholeFile(file.filePath()));
            QCOMPARE(runs::problemsOf(scenario), QString());
            const MarkSheet sheet = MarkSheet::of(
                Rules(scenario), {MUSTER_SOURCE_DIR "/tests/solutions/" + file.fileName()},
                loadScenario);
            const Score solved = sheet.entries.at(0).scores.at(0).value_or(Score{});
            qInfo("%s: nothing %g, solved %g", qPrintable(file.baseName()), sheet.idle.mean,
                  solved.mean);
            QCOMPARE(sheet.idle.medal, Medal::None);
            QCOMPARE(solved.medal, Medal::Gold);
        }
    }

    void theScoreIsTheMeanOverTheSeedsOnAnyThreads() {
        Scenario scenario = hall({widening()});
        scenario.settings.seed = 11;
        double sum = 0;
        for (const int seed : {11, 12, 13, 14}) {
            sum += runs::summarise(scenario, seed).time;
        }
        const Score idle = Score::of(Rules(scenario), {}, 1);
        QCOMPARE(idle.mean, rounded(sum / 4, 1));
        QCOMPARE(Score::of(Rules(scenario), {}, 3).curve, idle.curve);
        QCOMPARE(idle.losses.at(0).cause, Loss::Cause::Queue);
        VERIFY_NEAR(distance(idle.losses[0].place, {12, 4}), 0, 3);
        QCOMPARE(Score::of(Rules(scenario), widenedTo(2.4)).medal, Medal::Gold);
    }

    void leavingAnyoneInsideEarnsNoMedal() {
        Scenario scenario = hall({may<Wall>(Add)});
        scenario.settings.duration = 200;
        scenario.settings.exercise = Exercise{.runs = 2, .gold = 1000, .allowed = {may<Wall>(Add)}};
        const Score score = Score::of(Rules(scenario), {{{Wall{}, {{1.5, 0}, {1.5, 8}}}}});
        QCOMPARE(std::tuple(score.mean, score.failures, score.medal),
                 std::tuple(200.0, 2, Medal::None));
        QCOMPARE(score.losses.at(0).cause, Loss::Cause::LeftInside);
    }

    void theDebriefFindsTheWrongTurnAndTheCrash() {
        const auto firstLossOf = [](const QString& name) {
            return Score::of(Rules(loadScenario(MUSTER_SOURCE_DIR "/resources/exercises/" + name +
                                                ".muster")),
                             {})
                .losses.at(0);
        };
        const Loss turn = firstLossOf("signs-1-corridor");
        QCOMPARE(turn.cause, Loss::Cause::WrongWay);
        VERIFY_NEAR(distance(turn.place, {22, 1.2}), 0, 2);
        QCOMPARE(firstLossOf("street-1-ice").cause, Loss::Cause::Crash);
    }

    void whatTheRulesDoNotAllowIsRefused() {
        Allowance exit = may<Exit>(Add);
        exit.most = 1;
        Allowance signs = may<Sign>(Add);
        signs.count = 2;
        Allowance shift = may<Obstacle>(Move);
        shift.most = 2;
        const Scenario scenario = hall({widening(), exit, signs, shift});
        const Element sign{Sign{.heading = 90}, {{4, 4}}};
        const Element table{Obstacle{}, rectangle(2, 2, 3, 3), "obstacle-1"};
        const Element door = exitAt({}, {0, 3}, {0, 4});
        QCOMPARE(refusalOf(scenario, {{sign, sign.moved({3, 0}), door}, {table.moved({1, 1})}}),
                 QString());
        const std::vector<std::pair<Attempt, const char*>> cheats{
            {widenedTo(3), "must be from"},
            {{{}, {exitAt("out", {12, 1}, {12, 1.8})}}, "may not be moved"},
            {{{door, door.moved({0, 2})}}, "No more of these"},
            {{{exitAt({}, {0, 1}, {0, 7})}}, "a length of at most 1 m"},
            {{{door.moved({7, 0})}}, "stands indoors"},
            {{{sign, sign.moved({1, 0})}}, "2 m apart"},
            {{{sign.moved({500, 0})}}, "off the plan"},
            {{{{Sign{.flashing = true}, {{4, 4}}}}}, "may not be added"},
            {{{}, {table.moved({3, 0})}}, "at most 2 m"},
            {{{}, {table, table}}, "listed twice"},
            {{{}, {{Obstacle{}, rectangle(2, 2, 2.1, 2.1), "obstacle-1"}}}, "in that way"},
            {{{}, {{Pole{}, {{2, 2}}, "obstacle-1"}}}, "in that way"},
            {{{}, {}, {"obstacle-1"}}, "may not be removed"},
            {{{}, {}, {"fixed"}}, "may not be touched"},
            {{{}, {}, {"crowd-1"}}, "may not be touched"}};
        for (const auto& [attempt, words] : cheats) {
            VERIFY_CONTAINS(refusalOf(scenario, attempt), words);
        }
    }

    void rulesThatOverlapAreKeptApart() {
        Allowance narrow = may<Exit>(Add);
        narrow.most = 1;
        Allowance wide = narrow;
        wide.most = 3;
        Allowance block = may<Obstacle>(Add);
        block.most = 1;
        const Scenario scenario =
            hall({narrow, wide, block, may<Obstacle>(Move, "fixed"), may<Obstacle>(Remove)});
        QCOMPARE(refusalOf(scenario, {{exitAt({}, {0, 1}, {0, 3.5}), exitAt({}, {0, 5}, {0, 6})}}),
                 QString());
        VERIFY_CONTAINS(refusalOf(scenario, {{}, {}, {"fixed"}}), "may not be removed");
        VERIFY_CONTAINS(
            refusalOf(scenario, {{{Obstacle{}, {{7, 1}, {8, 1}, {9, 1}, {9, 2}, {8, 2}, {7, 2}}}}}),
            "a length of at most 1 m");
    }

    void blockingOrLeavingTheRoadEarnsNoMedal() {
        Scenario junction =
            loadScenario(MUSTER_SOURCE_DIR "/resources/exercises/street-2-sight.muster");
        junction.elements.back() = {TrafficSource{.flow = 200, .left = 100, .straight = 0},
                                    {{1.75, -47}}};
        junction.settings.duration = 180;
        junction.settings.exercise = Exercise{
            .goal = Objective::Danger, .runs = 3, .gold = 100, .allowed = {may<Obstacle>(Add)}};
        const Score blocked =
            Score::of(Rules(junction), {{{Obstacle{}, rectangle(-4, -16, 4, -14)}}});
        QCOMPARE(std::pair(blocked.medal, blocked.losses.at(0).cause),
                 std::pair(Medal::None, Loss::Cause::Blocked));
        VERIFY_BETWEEN(blocked.losses[0].place.y, -50, -16);
        Scenario bend = loadScenario(MUSTER_SOURCE_DIR "/resources/exercises/street-1-ice.muster");
        std::erase_if(bend.elements, [](const Element& element) {
            return element.is<Barrier>() || element.is<Tree>();
        });
        const Score slid = Score::of(Rules(bend), {});
        QCOMPARE(std::pair(slid.medal, slid.losses.at(0).cause),
                 std::pair(Medal::None, Loss::Cause::OffRoad));
    }

    void aClassIsMarkedByTheTrainersCopy() {
        const Scenario master = hall({widening()});
        QHash<QString, Scenario> files{
            {"honest", master}, {"emptied", master}, {"other", twoSigns()}};
        files["honest"].settings.trainee = "=1+1";
        files["honest"].settings.attempts = {widenedTo(1.2), widenedTo(5), widenedTo(2.4)};
        files["emptied"].elements[2].as<Crowd>()->count = 1;
        files["emptied"].settings.attempts = {{}};
        const MarkSheet sheet = MarkSheet::of(
            Rules(master), {"honest", "emptied", "other", "broken"}, [&files](const QString& name) {
                return parseScenario(files.contains(name) ? formatScenario(files[name]) : "{",
                                     name);
            });
        QCOMPARE(sheet.entries[0].best(), 2U);
        VERIFY_CONTAINS(sheet.entries[0].remarks.at(0).shown, "Attempt 2 does not count");
        QCOMPARE(sheet.entries[1].scores.at(0).value_or(Score{}).mean, sheet.idle.mean);
        VERIFY_CONTAINS(sheet.entries[1].remarks.at(0).shown, "differs");
        VERIFY_CONTAINS(sheet.entries[2].remarks.at(0).shown, "another exercise");
        VERIFY_CONTAINS(sheet.entries[3].remarks.at(0).shown, "broken");
        VERIFY_CONTAINS(QString(formatCsv(sheet)), "\n'=1+1,honest,3,");
    }

    void marksLieBetweenTheBestAndDoingNothing() {
        const Rules rules(hall({widening()}));
        QVERIFY(!Marks::suggestedFor(rules, {}).gold &&
                !Marks::suggestedFor(rules, {widenedTo(0.8)}).gold);
        const Marks marks =
            Marks::suggestedFor(rules, {widenedTo(1.2), widenedTo(9), widenedTo(2.4)});
        QCOMPARE(marks.solution, widenedTo(2.4));
        QVERIFY(marks.best.mean < marks.gold && marks.gold < marks.silver &&
                marks.silver < marks.bronze && marks.bronze < marks.idle.mean);
    }

    void anExerciseAndItsAttemptsSurviveTheFile() {
        Allowance signs = may<Sign>(Add);
        signs.like = Sign{.flashing = true};
        Scenario scenario = hall({widening(), signs, may<Obstacle>(Remove)});
        scenario.settings.trainee = "Zoë";
        scenario.settings.attempts = {{},
                                      {{{Sign{.heading = 45, .flashing = true}, {{4, 4}}}},
                                       widenedTo(2).changed,
                                       {"obstacle-1"}}};
        const QByteArray saved = formatScenario(scenario);
        QCOMPARE(parseScenario(saved, "a"), scenario);
        VERIFY_CONTAINS(runs::problemsOf(parseScenario(
                            QByteArray(saved).replace("\"width\"", "\"girth\""), "a")),
                        "no numeric, yes/no or choice field \"girth\"");
    }

private:
    static Scenario twoSigns() {
        return loadScenario(MUSTER_SOURCE_DIR "/resources/exercises/signs-2-junctions.muster");
    }
};

QTEST_GUILESS_MAIN(ExerciseTest)
#include "exercise_test.moc"
