#include "app/training/present_window.h"
#include "app/workflows/file_workflow.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/sign.h"
#include "editor/charts/people_charts.h"
#include "editor/charts/time_chart.h"
#include "editor/playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"
#include "tests/support/user.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace muster;
using namespace muster::scenes;

namespace {

Scenario twoExits() {
    return {.elements = {room(0, 0, 30, 6),
                         exitAt({}, {0, 2}, {0, 4}),
                         exitAt("east", {30, 2}, {30, 4}),
                         crowdIn(rectangle(6, 1, 12, 5), 30),
                         {Sign{}, {{20, 3}}, "sign"}}};
}

void runAndPauseAt(const User& user, double time) {
    user.press(Qt::Key_Space);
    QVERIFY(user.waitForRun());
    user.press(Qt::Key_K);
    user.player().clock().seek(time);
}

const std::vector<Branch>& branchesOf(const User& user) {
    return user.window().document().scenario().settings.branches;
}

void clickRow(const User& user, int row) {
    auto* tree = user.window().findChild<QTreeWidget*>("branches");
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                      tree->visualItemRect(tree->topLevelItem(row)).center());
    QCoreApplication::processEvents();
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExitIsBlockedComparedRenamedAndUndone() {
        User user;
        user.open(twoExits());
        runAndPauseAt(user, 6.02);
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.click({0, 3});
        QCOMPARE(branchesOf(user).at(0).name, "exit-1 is blocked at 6 s");
        QTRY_VERIFY(user.player().runs().original() != nullptr &&
                    !user.player().runs().isSimulating());
        QVERIFY(user.player().clock().isPlaying() && user.player().clock().time() >= 6);
        user.press(Qt::Key_K);
        user.player().clock().seek(10);
        QVERIFY(user.player().cursor().ghosts()->people.size() <
                user.player().cursor().people().size());
        QTRY_COMPARE(user.window()
                         .findChild<PeopleCharts*>()
                         ->findChild<TimeChart*>()
                         ->chart()
                         ->series()
                         .size(),
                     2);
        VERIFY_CONTAINS(user.window().findChild<QLabel*>("comparison")->text(),
                        "\nOriginal: Everyone is out");

        user.willType({{"name", "West lost"}});
        QTest::mouseClick(
            user.window().findChild<QTreeWidget*>("branches")->parent()->findChild<QPushButton*>(),
            Qt::LeftButton);
        user.activate();
        QCOMPARE(user.player().runs().branch(), "West lost");
        clickRow(user, 0);
        QVERIFY(user.player().runs().branch().isEmpty() &&
                user.player().cursor().ghosts() == nullptr && user.player().clock().time() == 10);
        clickRow(user, 1);
        QTRY_COMPARE(user.player().runs().branch(), "West lost");

        user.window().document().select({user.elements()[1].key});
        user.typeInto("id", "west");
        user.press(Qt::Key_Return);
        QCOMPARE(branchesOf(user)[0].interventions.at(0).target(), "west");
        for (int step = 0; step < 3; ++step) {
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(user.window().document().scenario(), twoExits());
        QVERIFY(user.player().runs().branch().isEmpty());
    }

    void aBranchOfABranchKeepsWhatCameBefore() {
        const User user;
        user.open(twoExits());
        runAndPauseAt(user, 2);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.drag({1, 1}, {5, 5});
        QVERIFY(user.waitForRun());
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.player().clock().seek(4);
        user.drag({20, 3}, {20, 5.5});
        QVERIFY(user.waitForRun());
        const std::vector<Intervention>& both = branchesOf(user).at(1).interventions;
        QCOMPARE(both.at(0), branchesOf(user)[0].interventions.at(0));
        QCOMPARE(std::pair(both[0].as<acts::AddSmoke>()->points,
                           both.at(1).as<acts::TurnSign>()->heading),
                 std::pair(rectangle(1, 1, 5, 5), 90.0));
        const auto sign = [&user](double time) {
            user.player().clock().seek(time);
            return user.window()
                .view()
                .grab(QRect(user.pixelOf({20, 3}) - QPoint(30, 30), QSize(60, 60)))
                .toImage();
        };
        user.press(Qt::Key_K);
        QVERIFY(sign(3) == sign(3.5) && sign(3.5) != sign(4.5));
    }

    void aNameFollowsItsInterventionAndUndoNeedNotWait() {
        User user;
        user.open(twoExits());
        runAndPauseAt(user, 2);
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.click({30, 3});
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.waitForRun() && user.player().runs().branch().isEmpty() &&
                !user.player().runs().isOutOfDate());
        user.press(Qt::Key_Y, Qt::ControlModifier);
        clickRow(user, 1);
        QVERIFY(user.waitForRun());
        auto* tree = user.window().findChild<QTreeWidget*>("branches");
        tree->setCurrentItem(tree->topLevelItem(1)->child(0));
        user.willType({{"time", "5"}});
        QTest::mouseClick(tree->parent()->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_COMPARE(user.player().runs().branch(), "east is blocked at 5 s");
    }

    void aDriverIsMadeToSwerve() {
        const User user;
        user.open({.elements = {{Road{}, {{-10, 0}, {90, 0}}},
                                streets::driven("car", {0, -1.75}, 0, 10)}});
        runAndPauseAt(user, 2);
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.drag({20, -1.75}, {21, 1.75});
        QTRY_VERIFY(user.player().runs().original() != nullptr &&
                    !user.player().runs().isSimulating());
        user.player().clock().seek(5);
        VERIFY_NEAR(user.player().cursor().traffic().vehicles.at(0).mark.pose.position.y, 1.75,
                    0.5);
        VERIFY_NEAR(user.player().cursor().ghosts()->traffic.vehicles.at(0).mark.pose.position.y,
                    -1.75, 0.05);
    }

    void bookmarksLeadThroughAPresentation() {
        User user;
        user.open(twoExits());
        runAndPauseAt(user, 3);
        user.willUse([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "They set off");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.press(Qt::Key_B, Qt::ControlModifier);
        user.activate();
        QCOMPARE(user.player().runs().bookmarks(), (std::vector<Bookmark>{{3, "They set off"}}));
        QVERIFY(!user.player().runs().isOutOfDate());
        user.press(Qt::Key_End);
        auto* timeline = user.window().findChild<Timeline*>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(3)) + 4, 5));
        QCOMPARE(user.player().clock().time(), 3);

        user.press(Qt::Key_Home);
        user.press(Qt::Key_F11);
        const QPointer shown = user.window().findChild<PresentWindow*>();
        QVERIFY(QTest::qWaitForWindowActive(shown) && shown->isFullScreen());
        QTest::keyClick(shown->windowHandle(), Qt::Key_PageDown);
        QCOMPARE(user.player().clock().time(), 3);
        QTest::keyClick(shown->windowHandle(), Qt::Key_Space);
        QVERIFY(user.player().clock().isPlaying());
        QTest::keyClick(shown->windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(shown.isNull());
    }

    void theCommandLineRunsABranch() {
        const Program muster;
        muster.store("a.muster", example("what-if-theatre"));
        const auto timeOf = [&muster](const QString& options) {
            return muster("run a.muster --json " + options)
                .json()["people"]["evacuation_time"]
                .toDouble();
        };
        QVERIFY(timeOf("--branch \"The east exit is lost\"") > timeOf({}) + 10);
        VERIFY_CONTAINS(muster("run a.muster --branch x").errors,
                        "It has: \"The east exit is lost\"");
        QCOMPARE(muster("study a.muster --runs 2 --branch \"The east exit is lost\" -o s").status,
                 0);
        VERIFY_CONTAINS(QString(muster.contents("s/design-1.muster")), "\"interventions\"");
    }
};

QTEST_MAIN(WhatIfTest)
#include "what_if_test.moc"
