#include "app/workflows/file_workflow.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "editor/charts/people_charts.h"
#include "editor/charts/time_chart.h"
#include "editor/panels/person_panel.h"
#include "editor/playback/timeline.h"
#include "editor/playback/transport_bar.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineSeries>
#include <QProcess>

using namespace muster;
using namespace muster::scenes;

namespace {

void scrub(const User& user, double from, double to) {
    auto* timeline = user.window().findChild<Timeline*>();
    const auto pixelOf = [&](double time) { return QPoint(qRound(timeline->xOf(time)), 12); };
    QTest::mousePress(timeline, Qt::LeftButton, {}, pixelOf(from));
    QTest::mouseMove(timeline, pixelOf(to));
    QTest::mouseRelease(timeline, Qt::LeftButton, {}, pixelOf(to));
}

void simulate(const User& user) {
    user.press(Qt::Key_Space);
    QVERIFY(user.waitForRun());
    QVERIFY(user.player().clock().isPlaying());
    user.press(Qt::Key_K);
}

QImage pictureOfPlan(const User& user) {
    return user.window().view().grab().toImage();
}

} // namespace

class EvacuationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawPlayScrubSaveAndReopen() {
        User user;
        user.press(Qt::Key_R);
        user.drag({2, 2}, {14, 10});
        user.press(Qt::Key_E);
        user.drag({14, 5}, {14, 6.5});
        user.press(Qt::Key_C);
        user.drag({3, 3}, {12, 9});
        user.typeInto("count", "80");
        simulate(user);
        const std::shared_ptr<const Recording> first = user.player().runs().recording();
        VERIFY_CONTAINS(user.window().findChild<QLabel*>("verdict")->text(),
                        "Everyone is out: 80 people");

        scrub(user, 1, 10);
        VERIFY_NEAR(user.player().clock().time(), 10, 0.2);
        const QImage atTen = pictureOfPlan(user);
        const std::size_t insideAtTen = user.player().cursor().people().size();
        scrub(user, 10, 30);
        QVERIFY(user.player().cursor().people().size() < insideAtTen &&
                pictureOfPlan(user) != atTen);
        scrub(user, 30, 10);
        QCOMPARE(pictureOfPlan(user), atTen);

        user.willPick(user.path("hall"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.activate();
        QVERIFY(!user.window().isWindowModified());
        user.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user.elements().empty() && !user.player().runs().recording());
        user.willPick(user.path("hall.muster"));
        user.press(Qt::Key_O, Qt::ControlModifier);
        user.activate();
        simulate(user);
        QVERIFY(runs::sameFrames(user.player().runs().recording(), first));

        user.willPick(user.path("window.csv"));
        user.choose("Tracks");
        QCOMPARE(QProcess::execute(MUSTER_PROGRAM, {"run", user.path("hall.muster"), "--threads",
                                                    "1", "--tracks", user.path("verb.csv")}),
                 0);
        QCOMPARE(readWholeFile(user.path("window.csv")), readWholeFile(user.path("verb.csv")));
    }

    void aRealPlanIsImportedAndEvacuated() {
        const QString plan = outsidePlan("university-floor.wkt");
        if (plan.isEmpty()) {
            QSKIP("The real floor plans are not beside the checkout, in ../shared/data/plans.");
        }
        User user;
        user.willPick(plan);
        user.press(Qt::Key_I, Qt::ControlModifier);
        user.activate();
        user.press(Qt::Key_E);
        user.drag({30.05, 8.5}, {32.03, 8.5});
        user.drag({58.5, 26.85}, {58.5, 28.8});
        QCOMPARE(user.elements().back().points, (Points{{58.56, 26.8}, {58.56, 28.85}}));
        user.press(Qt::Key_C);
        user.drag({7, 7}, {60, 42});
        user.typeInto("count", "600");
        simulate(user);
        QCOMPARE(Summary::of(*user.player().runs().recording()).evacuated, 600U);
    }

    void transportKeysWorkFromAnyPanel() {
        const User user;
        user.open(example("imo-4-exit-flow"));
        simulate(user);
        const PlaybackClock& clock = user.player().clock();
        user.window().findChild<QAbstractItemView*>()->setFocus();
        user.press(Qt::Key_End);
        QCOMPARE(clock.time(), clock.end());
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Period);
        user.press(Qt::Key_Period);
        user.press(Qt::Key_I);
        user.press(Qt::Key_Comma);
        QCOMPARE(clock.time(), 0.1);
        QVERIFY(clock.loops() && qFuzzyCompare(clock.loopStart(), 0.2));
        user.press(Qt::Key_L);
        user.press(Qt::Key_L);
        QCOMPARE(PlaybackClock::speeds.at(clock.speed()), 2);
        QTRY_VERIFY(clock.time() > 0.5);
        user.press(Qt::Key_J);
        QCOMPARE(clock.direction(), PlaybackClock::Direction::Backward);
        user.press(Qt::Key_Space);
        QVERIFY(!clock.isPlaying());

        user.typeInto("title", "j k l");
        user.press(Qt::Key_Return);
        QCOMPARE(user.window().document().scenario().settings.title, "j k l");
        QVERIFY(!clock.isPlaying() && !user.player().runs().isOutOfDate());
    }

    void theTimelineCanBeDraggedWhileItStillRuns() {
        const User user;
        Scenario hall = referenceHall(20'000);
        hall.settings.duration = limits::duration;
        user.open(hall);
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.player().clock().end() > 5, 60'000);
        user.press(Qt::Key_K);
        scrub(user, 0, user.player().runs().span());
        QVERIFY(user.player().runs().isSimulating());
        QCOMPARE(user.player().clock().time(), user.player().clock().end());
        user.choose("Stop Simulating");
        QVERIFY(user.waitForRun());
        VERIFY_CONTAINS(user.window().findChild<QLabel*>("verdict")->text(),
                        "No evacuation time: stopped");
    }

    void chartsColoursAndAPersonsPath() {
        const User user;
        Scenario scenario = example("imo-4-exit-flow");
        named(scenario, "east").id = "<b>x";
        user.open(scenario);
        simulate(user);
        const QList<TimeChart*> charts =
            user.window().findChild<PeopleCharts*>()->findChildren<TimeChart*>();
        QTRY_VERIFY(!charts.at(1)->chart()->series().isEmpty());
        QTest::qWait(50);
        const QList<QPointF> remaining =
            static_cast<QLineSeries*>(charts[0]->chart()->series().at(0))->points();
        QVERIFY(remaining.front().y() == 100 && remaining.back().y() == 0);
        QCOMPARE(charts[1]->chart()->series().at(0)->name(), "&lt;b&gt;x");
        QTest::mouseClick(charts[1]->viewport(), Qt::LeftButton, {},
                          {qRound(charts[1]->xOf(40)), 60});
        VERIFY_NEAR(user.player().clock().time(), 40, 0.3);

        QComboBox* colouring =
            user.window().findChild<TransportBar*>()->findChildren<QComboBox*>().back();
        for (const ColourBy expected : {ColourBy::Density, ColourBy::Exit}) {
            const QImage before = pictureOfPlan(user);
            QTest::keyClick(colouring, Qt::Key_Down);
            QVERIFY(user.player().view().colourBy() == expected && pictureOfPlan(user) != before);
        }
        const PersonState person = user.player().cursor().people().front();
        user.click(person.position);
        QCOMPARE(user.player().view().followed(), std::optional(person.person));
        QTRY_COMPARE(user.player().view().followedTrack().points,
                     runs::pathOf(*user.player().runs().recording(), person.person));
        const auto* panel = user.window().findChild<PersonPanel*>();
        QVERIFY(panel->isVisible());
        QCOMPARE(panel->findChild<QLabel*>()->text(),
                 QString("Person room.%1").arg(person.person + 1));
    }

    void anEditMarksTheRunOutOfDateAndKeepsIt() {
        User user;
        user.open(example("imo-4-exit-flow"));
        simulate(user);
        const std::shared_ptr<const Recording> first = user.player().runs().recording();
        user.press(Qt::Key_P);
        user.click({4, 4});
        QVERIFY(user.player().runs().isOutOfDate() &&
                user.window().findChild<QWidget*>("banner")->isVisible());
        scrub(user, 0, 20);
        QVERIFY(user.player().runs().recording() == first &&
                user.player().cursor().people().size() < 100);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.player().runs().isOutOfDate());

        user.press(Qt::Key_H);
        user.click({4, 0});
        user.willAnswer("OK");
        user.press(Qt::Key_Space);
        QTRY_VERIFY(user.lastMessage().contains("no room to stand"));
        QVERIFY2(user.player().runs().recording() == first,
                 "a run that cannot start costs the old one nothing");
    }

    void aRecordingSavesAndReopens() {
        User user;
        user.open(example("imo-6-corner"));
        simulate(user);
        const std::shared_ptr<const Recording> first = user.player().runs().recording();
        user.willPick(user.path("corner"));
        user.choose("Save Recording");
        user.choose("Conference centre");
        user.willPick(user.path("corner.mrec"));
        user.choose("Open…");
        QVERIFY(runs::sameFrames(user.player().runs().recording(), first) &&
                !user.player().runs().isOutOfDate());
        QCOMPARE(user.player().clock().end(), first->duration());
        VERIFY_CONTAINS(user.window().windowTitle(), "corner.mrec");

        const std::shared_ptr<const Recording> opened = user.player().runs().recording();
        user.activate();
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.press(Qt::Key_K);
        user.choose("Pole");
        user.click(user.elements().front().bounds().centre());
        simulate(user);
        QVERIFY(user.player().runs().recording() != opened);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.player().runs().recording() == opened && !user.player().runs().isOutOfDate());
    }

    void badFilesAndFullDisksLoseNothing() {
        User user;
        const QByteArray saved = formatScenario(example("imo-4-exit-flow"));
        writeWholeFile(user.path("hall.muster"), saved);
        writeWholeFile(user.path("cut.muster"), saved.first(200));
        user.window().files().open(user.path("hall.muster"));
        user.press(Qt::Key_P);
        user.click({4, 4});
        const Scenario edited = user.window().document().scenario();

        user.willAnswer("Discard");
        user.willAnswer("OK");
        user.window().files().open(user.path("cut.muster"));
        VERIFY_CONTAINS(user.lastMessage(), "cut short");
        user.willAnswer("OK");
        {
            const checks::FullDisk full(100);
            user.choose("Save");
        }
        VERIFY_CONTAINS(user.lastMessage(), "cannot be written");
        QCOMPARE(readWholeFile(user.path("hall.muster")), saved);
        user.willAnswer("Cancel");
        QVERIFY(!user.window().close());
        QVERIFY(user.window().isWindowModified() && user.window().document().scenario() == edited);
    }
};

QTEST_MAIN(EvacuationTest)
#include "evacuation_test.moc"
