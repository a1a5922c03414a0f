#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/source.h"
#include "core/recording/file/recording_file.h"
#include "core/systems/crowd/smoke_watch.h"
#include "editor/charts/study_graphs.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QRegularExpression>

using namespace muster;
using namespace muster::scenes;

namespace {

/// It passes, unless the smoke is thick.
Scenario club(double extinction = 0, std::optional<Distribution> premovement = Distribution{}) {
    Scenario scenario{{},
                      {room(0, 0, 8, 5),
                       exitAt("east", {8, 2}, {8, 3}),
                       crowdIn(rectangle(0, 0, 4, 5), 6, "guests"),
                       {Smoke{{{0, extinction}}}, rectangle(5, 0, 8, 5)}}};
    scenario.settings.availableTime = 60;
    peopleOf(scenario.elements[2]).premovement = premovement;
    return scenario;
}

Judgement judgementOf(const Scenario& scenario) {
    return Judgement::ofRun(runs::summarise(scenario, 1), scenario.settings.availableTime);
}

/// With its first reason.
QString verdictIn(const User& user) {
    const auto* reasons = user.window().findChild<QListWidget*>("reasons");
    return user.window().findChild<QLabel*>("verdict")->text() + ' ' +
           (reasons->count() > 0 ? reasons->item(0)->text() : QString());
}

StudyPlan planFor(const Scenario& scenario, std::uint32_t runs) {
    return {{{"club", std::make_shared<const Scenario>(scenario)}}, runs};
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

public:
    using Verdict = Judgement::Verdict;

private Q_SLOTS:
    void aPremovementOfZeroIsSetAndNoneIsNot() {
        QCOMPARE(judgementOf(parseScenario(formatScenario(club()), "club")).verdict,
                 Verdict::Passes);
        Scenario scenario = parseScenario(formatScenario(club(0, std::nullopt)), "club");
        QCOMPARE(judgementOf(scenario).verdict, Verdict::Incomplete);
        scenario.settings.availableTime = 1;
        QCOMPARE(judgementOf(scenario).verdict, Verdict::Fails);
        scenario.settings.availableTime.reset();
        QCOMPARE(judgementOf(scenario).verdict, Verdict::None);
    }

    void everyMemberOfAMixNeedsAPremovement() {
        Scenario scenario = club(0, std::nullopt);
        scenario.elements.push_back({Source{}, rectangle(1, 1, 2, 2)});
        scenario.elements.push_back(crowdIn(rectangle(1, 1, 2, 2), 0));
        scenario.settings.types = {{.id = "staff", .premovement = Distribution{}},
                                   {.id = "some", .mix = {{"staff", 9}, {"child", 1}}},
                                   {.id = "all", .mix = {{"staff", 9}, {"imo_day", 1}}}};
        for (const QString type : {"adult", "imo", "some", "staff", "all", "imo_night"}) {
            peopleOf(scenario.elements[2]).type = type;
            QCOMPARE(namesWithoutPremovement(scenario),
                     QStringList({"adult", "imo", "some"}).contains(type) ? QStringList{"guests"}
                                                                          : QStringList());
        }
    }

    void aSweepSetsThePremovement() {
        StudyPlan plan = planFor(club(0, std::nullopt), 80);
        QCOMPARE(VariantFigures::of(conduct(plan), 0).verdict, Verdict::Incomplete);
        plan.parameter = ParameterName::parse("guests.premovement", plan.base());
        plan.values = {0};
        QCOMPARE(VariantFigures::of(conduct(plan), 0).verdict, Verdict::Passes);
    }

    void smokeFailsADesignOnlyWhereAndWhenPeopleAreInIt() {
        QCOMPARE(judgementOf(club(0.3)).verdict, Verdict::Passes);
        const Judgement thick = judgementOf(club(0.5));
        QCOMPARE(thick.verdict, Verdict::Fails);
        QVERIFY(thick.smoke.people == 6 && thick.smoke.time > 0 &&
                thick.smoke.leastVisibility == 6);
        VERIFY_BETWEEN(thick.smoke.place.x, 5, 5.2);
        Scenario late = club();
        late.elements.back().details = Smoke{{{50, 0}, {51, 9}}};
        QCOMPARE(judgementOf(late).verdict, Verdict::Passes);
        late.settings.interventions.push_back(
            {1, acts::AddSmoke{.points = rectangle(0, 0, 8, 5), .buildUp = 1}});
        VERIFY_NEAR(judgementOf(late).smoke.time, 1.2, 1e-6);
    }

    void smokeFillsTheStairsThatRiseFromItsLevel() {
        const auto isExposed = [](int smokeLevel, Vec2 place, std::int16_t level) {
            SmokeWatch watch(
                Scenario{{},
                         {{Stair{}, {{0, 0}, {4, 0}}},
                          {Smoke{{{0, 1}}}, rectangle(-9, -9, 9, 9), {}, smokeLevel}}});
            PersonSample person = PersonSample::of(place, 0, 0);
            person.level = level;
            watch.look(0, {&person, 1});
            return watch.exposure().people > 0;
        };
        QVERIFY(isExposed(0, {1, 0}, 0) && isExposed(0, {3, 0}, 1) && !isExposed(0, {5, 0}, 1));
        QVERIFY(!isExposed(1, {1, 0}, 0) && !isExposed(1, {3, 0}, 1) && isExposed(1, {5, 0}, 1));
    }

    void aRecordingAndARunWithoutFramesGiveTheSameExposure() {
        const Program muster;
        const auto recording = runs::record(club(2));
        OutputFile file(muster.path("club.mrec"));
        saveRecording(*recording, file);
        const SmokeExposure smoke = smokeExposureOf(*recording);
        QVERIFY(smokeExposureOf(*loadRecording(muster.path("club.mrec"))) == smoke);
        QVERIFY(smokeExposureOf(*runs::record(club(2), {.keepFrames = false})) == smoke);
    }

    void shardsKeepTheExposureAndAnOldStudyDoesNotPass() {
        const Program muster;
        muster.store("club.muster", club(2));
        const Program::Result whole = muster("study club.muster --runs 80 --json");
        QCOMPARE(whole.json()["verdict"], "fails");
        QCOMPARE(whole.json()["reasons"].toArray(), QJsonArray{"smoke_past_visibility_limit"});
        for (const QString shard : {"1", "2"}) {
            QCOMPARE(muster("study club.muster --runs 80 -o s --shard " + shard + "/2").status, 0);
        }
        QCOMPARE(muster("merge s --json").out, whole.out);
        for (const QString name : {"s/shard-1-of-2.jsonl", "s/shard-2-of-2.jsonl"}) {
            writeWholeFile(muster.path(name),
                           QString::fromUtf8(muster.contents(name))
                               .remove(QRegularExpression(R"(,"in_smoke":{.*?})"))
                               .toUtf8());
        }
        const QJsonValue old = muster("merge s --json").json();
        QCOMPARE(old["verdict"], "incomplete");
        QCOMPARE(old["reasons"].toArray(), QJsonArray{"smoke_not_measured"});
    }

    void theWindowTheTerminalAndTheReportUseTheSameWords() {
        const QString words = "Verdict: fails. The visibility falls below the limit of 10";
        const Program muster;
        muster.store("club.muster", club(2));
        VERIFY_CONTAINS(muster("run club.muster").out, words);
        VERIFY_CONTAINS(muster("study club.muster --runs 2").out, words);
        QCOMPARE(muster("run club.muster --json").json()["in_smoke"]["people"], 6);
        QCOMPARE(muster("report club.muster -o club.pdf").status, 0);
        QPdfDocument report;
        report.load(muster.path("club.pdf"));
        VERIFY_CONTAINS(report.getAllText(0).text().simplified(), words);
        const User user;
        user.open(club(2));
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        VERIFY_CONTAINS(verdictIn(user), words);
    }

    void theResultsPanelFollowsThePremovementAndTheAvailableTime() {
        const User user;
        user.open(club(0, std::nullopt));
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        VERIFY_CONTAINS(verdictIn(user), "Verdict: incomplete. No pre-movement time is set");
        user.typeInto("available_time", "1");
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(verdictIn(user), "Verdict: fails.");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.window().document().select({user.elements()[2].key});
        QCoreApplication::processEvents();
        auto* form = user.window().findChild<QWidget*>("premovement")->findChild<QComboBox*>();
        QTest::mouseClick(form, Qt::LeftButton);
        QTest::keyClick(form->view(), Qt::Key_Home);
        QTest::keyClick(form->view(), Qt::Key_Return);
        QVERIFY(user.elements()[2].as<Crowd>()->premovement == Distribution{});
        user.player().runs().run();
        QVERIFY(user.waitForRun());
        VERIFY_CONTAINS(verdictIn(user), "Verdict: passes.");
    }

    void anUnfinishedRunHasNoPlaceOnATimeAxis() {
        StudyPlan plan = planFor(club(), 2);
        plan.parameter = ParameterName::parse("east.width", plan.base());
        plan.values = {1, 2, 3};
        Study study(plan);
        for (const RunId id : study.missing()) {
            const bool isLate = id == RunId{1, 0};
            study.add({{.id = id,
                        .people = 6,
                        .remaining = isLate ? 1U : 0U,
                        .safeTime = isLate ? std::nullopt : std::optional(9.0)}});
        }
        double drawn = 0;
        for (const Graph::Series& series : histogramOf(study, 1, PlanColours::light()).series) {
            for (const QPointF bar : series.curve.points) {
                drawn += bar.y();
            }
        }
        QCOMPARE(drawn, 1);
        const Graph sweep = sweepGraphOf(study, PlanColours::light()).value_or(Graph{});
        QVERIFY(!sweep.series.empty());
        for (const Graph::Series& series : sweep.series) {
            QVERIFY(series.style != Graph::Style::Marked || series.curve.points.size() == 1);
        }
    }
};

QTEST_MAIN(VerdictTest)
#include "verdict_test.moc"
