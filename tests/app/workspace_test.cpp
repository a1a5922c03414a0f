#include "app/start_page.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/file_workflow.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/backdrop.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/vehicle.h"
#include "core/model/schema.h"
#include "editor/document/edits.h"
#include "editor/tools/tool_palette.h"
#include "editor/view3d/view3d.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QThread>
#include <QToolButton>
#include <QTreeView>

using namespace muster;
using namespace muster::scenes;

namespace {

Scenario twoRooms() {
    return {.elements = {room(0, 0, 10, 6),
                         {Exit{}, {{10, 2}, {10, 3}}, "east"},
                         {Pole{0.3}, {{4, 3}}, "Main column"},
                         {Pole{0.3}, {{4, 3}}, "upper column", 1}}};
}

/// Those that show, in alphabetical order.
QStringList panelsOf(const User& user) {
    QTest::qWait(20);
    QStringList names;
    for (const QDockWidget* panel : user.window().findChildren<QDockWidget*>()) {
        names += panel->isHidden() ? QStringList() : QStringList{panel->objectName()};
    }
    names.sort();
    return names;
}

void collect(const QMenu& menu, QSet<const QAction*>& actions) {
    for (const QAction* action : menu.actions()) {
        actions.insert(action);
        if (action->menu() != nullptr) {
            collect(*action->menu(), actions);
        }
    }
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOutlineFindsAnElementOnAnyLevel() {
        const User user;
        user.open(twoRooms());
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.enter("COL upp");
        QCOMPARE(user.window().document().level(), 1);
        QCOMPARE(user.window().document().selection(), Selection{user.elements()[3].key});
        const QAbstractItemModel& model =
            *user.window().findChild<QTreeView*>("outlineTree")->model();
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, 0).data().toString(), "Pole (1)");
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.enter("level 1");
        QCOMPARE(model.rowCount(), 1);
    }

    void whatIsHiddenOrLockedIsLeftAlone() {
        const User user;
        user.open(twoRooms());
        auto* tree = user.window().findChild<QTreeView*>("outlineTree");
        QTRY_COMPARE(tree->model()->rowCount(), 3);
        const auto toggle = [tree](int row, int column) {
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                              tree->visualRect(tree->model()->index(row, column)).center());
            QCoreApplication::processEvents();
        };
        const auto greyOfPole = [&] {
            return qGray(user.window().view().grab().toImage().pixel(user.pixelOf({4, 3})));
        };
        QVERIFY(greyOfPole() < 100);
        toggle(0, 2);
        toggle(1, 1);
        QVERIFY(greyOfPole() > 200);
        QVERIFY(user.elements()[0].locked && user.elements()[2].hidden);
        user.activate();
        user.drag({5, 0}, {5, 1});
        user.click({4, 3});
        QVERIFY(user.window().document().selection().isEmpty());
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.elements().size(), 3U);
        user.window().document().select({user.elements()[0].key});
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Delete);
        QVERIFY(user.elements()[0].actsLike(room(0, 0, 10, 6)));
        user.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(greyOfPole() < 100);
    }

    void theStartPageFillsTheWindowAndOpensTemplatesAndRecentFiles() {
        User user;
        user.open(twoRooms());
        user.willPick(user.path("mine.muster"));
        user.choose("Save As");
        const auto* page = user.window().findChild<StartPage*>();
        user.window().files().start({});
        QTRY_COMPARE(page->size(),
                     user.window().size() - QSize(0, user.window().menuBar()->height()));
        user.pressButton("Lecture theatre");
        QCOMPARE(user.window().document().scenario(),
                 loadScenario(":/templates/lecture-theatre.muster"));
        QVERIFY(page->isHidden());

        user.press(Qt::Key_A, Qt::ControlModifier);
        user.choose("Start Page");
        user.press(Qt::Key_Delete);
        user.pressButton("Back to Your Plan");
        QVERIFY(page->isHidden() && !user.window().document().isModified());
        user.choose("Start Page");
        QCoreApplication::processEvents();
        const auto* recent = page->findChild<QListWidget*>();
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->item(0)).center());
        QCOMPARE(user.window().document().path(), user.path("mine.muster"));
        user.window().files().start({});
        QVERIFY(page->isVisible());
        user.press(Qt::Key_R);
        QVERIFY(page->isHidden());
    }

    void aFirstEvacuationTakesSevenActionsAndPanelsComeAsTheyAreNeeded() {
        const User user;
        user.window().files().start({});
        user.pressButton("Draw a Floor Plan");
        QTRY_VERIFY(user.window().checker().isCurrent());
        QCOMPARE(panelsOf(user), QStringList{"properties"});
        user.drag({2, 2}, {14, 10});
        QTRY_VERIFY(user.window().checker().isCurrent());
        QCOMPARE(panelsOf(user), (QStringList{"outline", "properties"}));
        user.pressButton("Exit");
        user.drag({14, 5}, {14, 6.5});
        user.pressButton("Fill");
        user.click({8, 6});
        QTRY_COMPARE(user.elements().size(), 3U);
        user.pressButton("Run");
        QVERIFY(user.waitForRun());
        QCOMPARE(user.player().runs().recording()->outcome()->ending, Ending::EveryoneOut);
        QCOMPARE(panelsOf(user),
                 (QStringList{"charts", "outline", "properties", "results", "transport"}));

        user.press(Qt::Key_K);
        user.pressButton("Obstacle");
        QCOMPARE(panelsOf(user), (QStringList{"outline", "properties", "results"}));
        const QPoint corner = user.pixelOf({2, 10});
        user.drag({13, 4}, {15, 8});
        QTRY_VERIFY(panelsOf(user).contains("problems"));
        QCOMPARE(user.pixelOf({2, 10}), corner);
    }

    void aFirstCrashTakesSixActions() {
        const User user;
        user.window().files().start({});
        user.pressButton("Crossroads");
        user.pressButton("Car");
        user.click({-50, -6});
        user.click({2, -40});
        user.pressButton("Set Up a Crash");
        user.pressButton("Run");
        QVERIFY(user.waitForRun());
        QVERIFY(!user.player().cursor().impacts().empty());
    }

    void theScenarioOrAKeyPicksTheWorkspace() {
        const User user;
        auto* box = user.window().findChild<QComboBox*>("workspace");
        const auto tools = [&user] {
            QStringList labels;
            for (const QToolButton* button :
                 user.window().findChild<ToolPalette*>()->findChildren<QToolButton*>()) {
                labels << button->text();
            }
            return labels;
        };
        for (const auto& [file, workspace, own, foreign] :
             {std::tuple("offices", "Building", "Stair", "Road"),
              std::tuple("crossroads", "Street", "Road", "Stair"),
              std::tuple("mooring-deck", "Deck", "Winch", "Car"),
              std::tuple("mechanics-lab", "Lab", "Spring", "Winch")}) {
            user.window().files().open(QString(":/templates/%1.muster").arg(file));
            QCOMPARE(box->currentText(), workspace);
            QVERIFY(tools().contains(own) && !tools().contains(foreign));
        }
        user.press(Qt::Key_W);
        QCOMPARE(box->currentText(), "Lab");
        user.press(Qt::Key_M);
        QCOMPARE(box->currentText(), "Street");
        user.click({5, 5});
        QVERIFY(user.elements().back().is<Vehicle>());
        QTest::keyClick(box, Qt::Key_Up);
        QVERIFY(tools().contains("Stair"));
    }

    void everyReleasedKeyWorksInEveryWorkspace() {
        const User user;
        for (const char* file : {"offices", "crossroads", "mooring-deck", "mechanics-lab"}) {
            user.window().files().open(QString(":/templates/%1.muster").arg(file));
            QSet<const QAction*> inMenus;
            for (const QAction* title : user.window().menuBar()->actions()) {
                collect(*title->menu(), inMenus);
            }
            QStringList lost;
            for (const QAction* action : user.window().findChildren<QAction*>()) {
                if (!action->shortcut().isEmpty() && !action->text().contains("Edit Scenario") &&
                    (!inMenus.contains(action) || !action->isVisible())) {
                    lost << action->text();
                }
            }
            QCOMPARE(lost, QStringList());
        }
        user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.window().document().levels().size(), 2U);
    }

    void theSearchCarriesOutACommand() {
        User user;
        const auto search = [&user](const QString& words) {
            user.willUse([words](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
                QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
            });
            user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            user.activate();
            QCoreApplication::processEvents();
        };
        search("PENDUL");
        QTRY_COMPARE(user.window().document().scenario(), example("lab-5-pendulum"));
        search("above level");
        QTRY_COMPARE(user.window().document().levels().size(), 2U);
    }

    void aLargeBackdropLooksTheSameWhenItsPictureIsKept() {
        const User user;
        Backdrop backdrop;
        backdrop.width = 10;
        for (int i = 0; i < 6000; ++i) {
            backdrop.lines.push_back(
                {{i % 100 / 100.0, i / 6000.0}, {i % 100 / 100.0 + 0.004, i / 6000.0}});
        }
        user.open({.elements = {room(0, 0, 10, 10), {backdrop, {{0, 0}}}}});
        QTRY_VERIFY(user.window().checker().isCurrent());
        const auto picture = [&user] { return user.window().view().viewport()->grab().toImage(); };
        user.window().view().zoomBy(0.9);
        const QImage fresh = picture();
        QCOMPARE(picture(), fresh);
        edits::replace(user.window().document(), {user.elements()[1].moved({1, 0})}, {});
        QVERIFY(picture() != fresh);
    }

    void theLayoutIsRemembered() {
        const User user;
        const auto panel = [](const QMainWindow& window, const char* name) {
            return window.findChild<QDockWidget*>(name);
        };
        user.window().addDockWidget(Qt::LeftDockWidgetArea, panel(user.window(), "outline"));
        panel(user.window(), "properties")->close();
        QVERIFY(user.window().close());
        MainWindow next;
        next.show();
        QCOMPARE(next.dockWidgetArea(panel(next, "outline")), Qt::LeftDockWidgetArea);
        next.document().reset(twoRooms(), false);
        QTRY_VERIFY(panel(next, "properties")->isHidden() && panel(next, "outline")->isVisible());
    }

    void workThatLingersAtItsEndIsNotTakenForCancelled() {
        const User user;
        QVERIFY(
            dialogs::runWithProgress(&user.window(), "Working", "It failed", [](const Task& task) {
                task.report(1, 1);
                QThread::msleep(400);
            }));
    }

    void everyControlHasAnAccessibleName() {
        const User user;
        user.window().files().start({});
        QCoreApplication::processEvents();
        QCOMPARE(unnamedControlsOf(user.window()).join(", "), "");
        for (const Kind& kind : allKinds()) {
            Element element = kind.blank;
            element.points = Points{{0, 0}, {4, 0}, {4, 4}};
            element.points.resize(static_cast<std::size_t>(kind.geometry().min));
            user.open({.elements = {element}});
            user.window().document().select({user.elements()[0].key});
            QTest::qWait(5);
            QCOMPARE(unnamedControlsOf(user.window()).join(", "), "");
        }
    }

    void keysReachEveryButtonAndPanel() {
        const User user;
        user.open(twoRooms());
        QSet<const QAction*> inMenus;
        for (const QAction* title : user.window().menuBar()->actions()) {
            collect(*title->menu(), inMenus);
        }
        QSet<QKeySequence> keys;
        for (const QAction* action : std::as_const(inMenus)) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys.insert(key);
            }
        }
        for (const QToolButton* button : user.window().findChildren<QToolButton*>()) {
            // The cameras have keys of their own, which view3d_test presses.
            QVERIFY2(button->defaultAction() == nullptr ||
                         user.window().view3d().isAncestorOf(button) ||
                         inMenus.contains(button->defaultAction()),
                     qPrintable(button->text()));
        }
        QStringList visited;
        do {
            user.press(Qt::Key_F6);
            for (const QDockWidget* panel : user.window().findChildren<QDockWidget*>()) {
                visited += panel->isAncestorOf(QApplication::focusWidget())
                               ? QStringList{panel->objectName()}
                               : QStringList();
            }
        } while (!user.window().view().hasFocus() && visited.size() < 10);
        QCOMPARE(visited, (QStringList{"properties", "outline"}));
        QVERIFY(user.window().view().hasFocus());
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
