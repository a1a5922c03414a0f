#include "app/start_page.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/file_workflow.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/pole.h"
#include "core/model/schema.h"
#include "editor/view3d/view3d.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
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

    void theStartPageOpensTemplatesAndRecentFilesAndGivesWayToATool() {
        User user;
        user.open(twoRooms());
        user.willPick(user.path("mine.muster"));
        user.choose("Save As");
        const auto* page = user.window().findChild<StartPage*>();
        const auto choose = [&](int list, const QString& text) {
            user.window().files().start({});
            QCoreApplication::processEvents();
            const QListWidget* items = page->findChildren<QListWidget*>().at(list);
            QTest::mouseClick(
                items->viewport(), Qt::LeftButton, {},
                items->visualItemRect(items->findItems(text, Qt::MatchStartsWith).at(0)).center());
        };
        choose(0, "Lecture theatre");
        QCOMPARE(user.window().document().scenario(),
                 loadScenario(":/templates/lecture-theatre.muster"));
        QVERIFY(page->isHidden());
        choose(1, "mine.muster");
        QCOMPARE(user.window().document().path(), user.path("mine.muster"));

        user.window().files().start({});
        QVERIFY(page->isVisible());
        user.press(Qt::Key_R);
        QVERIFY(page->isHidden());
    }

    void theLayoutIsRemembered() {
        const User user;
        const auto panel = [](const QMainWindow& window, const char* name) {
            return window.findChild<QDockWidget*>(name);
        };
        user.window().addDockWidget(Qt::LeftDockWidgetArea, panel(user.window(), "outline"));
        panel(user.window(), "charts")->close();
        QVERIFY(user.window().close());
        MainWindow next;
        next.show();
        QCOMPARE(next.dockWidgetArea(panel(next, "outline")), Qt::LeftDockWidgetArea);
        QVERIFY(panel(next, "charts")->isHidden() && panel(next, "problems")->isVisible());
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
        QCOMPARE(unnamedControlsOf(user.window()).join(", "), "");
        for (const Kind& kind : allKinds()) {
            Element element = kind.blank;
            element.points = Points{{0, 0}, {4, 0}, {4, 4}};
            element.points.resize(static_cast<std::size_t>(kind.geometry().min));
            user.open({.elements = {element}});
            user.window().document().select({user.elements()[0].key});
            QCoreApplication::processEvents();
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
        QCOMPARE(visited.mid(0, 4),
                 (QStringList{"transport", "properties", "problems", "outline"}));
        QVERIFY(user.window().view().hasFocus());
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
