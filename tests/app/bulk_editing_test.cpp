#include "app/study_window.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/pole.h"
#include "editor/table/element_table.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

using namespace muster;
using namespace muster::scenes;

namespace {

constexpr auto ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

/// Three floors, each with a room and a door. The top one is drawn a little off.
Scenario school() {
    Scenario scenario;
    scenario.settings.levels = {{0, "Ground"}, {1, "First"}, {2, "Second"}};
    for (int level = 0; level < 3; ++level) {
        const Vec2 off{level == 2 ? 0.1 : 0, 0};
        scenario.elements.push_back(room(0, 0, 10, 6).moved(off));
        scenario.elements.back().level = level;
        scenario.elements.push_back({Door{},
                                     {Vec2{4, 0} + off, Vec2{5, 0} + off},
                                     QString("door-%1").arg(9 + level),
                                     level});
    }
    return scenario;
}

std::vector<double> doorWidthsOf(const User& user) {
    std::vector<double> widths;
    for (const Element& element : user.elements()) {
        if (element.is<Door>()) {
            widths.push_back(rounded(element.ends().length(), 3));
        }
    }
    return widths;
}

struct Sheet {
    explicit Sheet(const User& user) {
        user.press(Qt::Key_F4);
        dialog = user.window().findChild<ElementTable*>();
        view = dialog->findChild<QTableView*>();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
    }

    [[nodiscard]] int column(const QString& heading) const {
        int found = view->model()->columnCount() - 1;
        while (found >= 0 && view->model()->headerData(found, Qt::Horizontal) != heading) {
            --found;
        }
        return found;
    }
    [[nodiscard]] QString text(int row, const QString& heading) const {
        return view->model()->index(row, column(heading)).data().toString();
    }
    void click(int row, const QString& heading, Qt::KeyboardModifiers modifiers = {}) const {
        const QModelIndex cell = view->model()->index(row, column(heading));
        view->scrollTo(cell);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(cell).center());
    }
    void paste(const QString& text) const {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(dialog->windowHandle(), Qt::Key_V, Qt::ControlModifier);
    }
    [[nodiscard]] QString note() const { return dialog->findChild<QLabel*>("note")->text(); }

    ElementTable* dialog;
    QTableView* view;
};

} // namespace

class BulkEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneEditGoesToEveryLevel() {
        const User user;
        Scenario scenario = school();
        scenario.elements[3] = scenario.elements[3].moved({0.5, 0});
        user.open(scenario);
        user.click({4.5, 0});
        user.press(Qt::Key_E, ctrlShift);
        QCOMPARE(user.window().document().selection().size(), 3);
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.window().document().selection().size(), 3);
        user.typeInto("width", "1.4");
        user.press(Qt::Key_Return);
        QCOMPARE(doorWidthsOf(user), std::vector(3, 1.4));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.window().document().scenario(), scenario);
    }

    void aShiftClickAddsFromAnotherLevel() {
        const User user;
        user.open(school());
        user.press(Qt::Key_A, ctrlShift);
        user.window().document().setLevel(1);
        const QPoint upstairs = user.pixelOf({4.5, 0});
        user.window().document().setLevel(0);
        user.click({4.5, 0});
        QTest::mouseClick(user.window().view().viewport(), Qt::LeftButton, Qt::ShiftModifier,
                          upstairs);
        QCOMPARE(user.window().document().selection(),
                 (Selection{user.elements()[1].key, user.elements()[3].key}));
    }

    void pastingInPlaceKeepsTheCoordinates() {
        const User user;
        Scenario scenario = school();
        scenario.elements.push_back({Pole{0.3}, {{3.21, 4.56}}, "column"});
        user.open(scenario);
        user.click({3.21, 4.56});
        user.press(Qt::Key_C, Qt::ControlModifier);
        user.press(Qt::Key_PageUp);
        user.press(Qt::Key_V, ctrlShift);
        QCOMPARE(user.elements().back().points, scenario.elements.back().points);
        QCOMPARE(user.elements().back().level, 1);
        QVERIFY(user.elements().back().id != "column");
        QCOMPARE(user.window().findChild<QComboBox*>("level")->currentText(), "First");
        user.press(Qt::Key_V, ctrlShift);
        QCOMPARE(user.elements().size(), scenario.elements.size() + 1);
    }

    void copyingToLevelsUpdatesWhatIsThereAndAddsTheRest() {
        User user;
        Scenario scenario = school();
        scenario.elements[1].points = {{3.75, 0}, {5.25, 0}};
        scenario.elements.push_back({Stair{}, {{2, 3}, {8, 3}}, "stair"});
        user.open(scenario);
        Document& document = user.window().document();
        const Selection chosen{user.elements()[1].key, user.elements().back().key};
        for (int time = 0; time < 2; ++time) {
            document.select(chosen);
            user.willUse([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
            user.choose("Copy to Levels");
            QCOMPARE(doorWidthsOf(user), std::vector(3, 1.5));
            QCOMPARE(user.elements()[5].id, "door-11");
            // A third stair would lead to no level.
            QCOMPARE(document.census().indicesOf<Stair>().size(), 2U);
            QCOMPARE(user.elements().back().level, 1);
            QCOMPARE(document.level(), 0);
            QCOMPARE(document.selection(), chosen);
        }
        document.undoStack().setIndex(0);
        QCOMPARE(document.scenario(), scenario);
    }

    void aRightClickOffersWhatSuitsTheElement() {
        const User user;
        user.open(school());
        const auto rightClick = [&user](Vec2 place) {
            QWidget* plan = user.window().view().viewport();
            QTest::mouseClick(plan, Qt::RightButton, {}, user.pixelOf(place));
            QContextMenuEvent event(QContextMenuEvent::Mouse, user.pixelOf(place),
                                    plan->mapToGlobal(user.pixelOf(place)));
            QApplication::sendEvent(plan, &event);
            return qobject_cast<QMenu*>(QApplication::activePopupWidget());
        };
        user.press(Qt::Key_W);
        user.click({1, 1});
        user.click({3, 1});
        QVERIFY(rightClick({3, 1}) == nullptr);
        QCOMPARE(user.elements().size(), 7U);
        QMenu* menu = rightClick({4.5, 0});
        QVERIFY(menu != nullptr);
        QTest::keyClick(menu, Qt::Key_D);
        QCOMPARE(doorWidthsOf(user).size(), 2U);
    }

    void theTableSortsAndEditsInBulk() {
        const User user;
        user.open(school());
        const Sheet sheet(user);
        QCOMPARE(unnamedControlsOf(*sheet.dialog), QStringList());
        sheet.view->sortByColumn(0, Qt::DescendingOrder);
        QCOMPARE(sheet.text(0, "Name"), "door-11");
        QCOMPARE(sheet.text(2, "Name"), "door-9");
        QCOMPARE(sheet.text(0, "Level"), "Second");
        sheet.click(0, "Width, m");
        sheet.click(1, "Width, m", Qt::ShiftModifier);
        QTest::keyClick(sheet.view, Qt::Key_1);
        QTest::keyClicks(sheet.dialog->focusWidget(), ",2");
        QTest::keyClick(sheet.dialog->focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(doorWidthsOf(user), (std::vector{1.0, 1.2, 1.2}));
        QCOMPARE(user.window().document().undoStack().count(), 1);
        user.window().document().select({user.elements()[1].key});
        QCOMPARE(sheet.view->selectionModel()->selectedRows().value(0).data(), "door-9");
    }

    void theTableTakesWhatASpreadsheetCopies() {
        const User user;
        user.open(school());
        const Sheet sheet(user);
        sheet.click(1, "Width, m");
        sheet.paste("90 cm\r\n1,1\r\n");
        QCOMPARE(doorWidthsOf(user), (std::vector{1.0, 0.9, 1.1}));
        sheet.paste("WIDTH\tname\tClosed\r\n2\tdoor-11\tTRUE\r\n\t\t\r\n1.5\tdoor-9\tno\r\n");
        QCOMPARE(doorWidthsOf(user), (std::vector{1.5, 0.9, 2.0}));
        QVERIFY(user.elements()[5].as<Door>()->closed);
        QCOMPARE(user.window().document().undoStack().count(), 2);

        const Scenario before = user.window().document().scenario();
        for (const auto& [text, cause] :
             {std::pair("1.3\nwide", "row \"door-11\", column \"Width, m\""),
              std::pair("1\n1\n1", "more rows"),
              std::pair("Name\tWidth\nnone\t1", "no row is named \"none\""),
              std::pair("Name\tWdth\ndoor-9\t1", "no column \"Wdth\"")}) {
            sheet.paste(text);
            VERIFY_CONTAINS(sheet.note(), cause);
            QCOMPARE(user.window().document().scenario(), before);
        }
    }

    void whatIsCopiedComesBackUnchangedAndIsNoFormula() {
        for (const char* name : {"conference-centre", "street-signals", "building-3-museum"}) {
            const User user;
            Scenario scenario = example(name);
            scenario.elements.push_back({Pole{0.3}, {{-3, -3}}, "=SUM(\"A\")"});
            user.open(scenario);
            const Sheet sheet(user);
            auto* kinds = sheet.dialog->findChild<QComboBox*>();
            QString all;
            QTest::keyClick(kinds, Qt::Key_Home);
            for (int kind = 0; kind < kinds->count(); ++kind) {
                sheet.view->selectAll();
                QTest::keyClick(sheet.dialog->windowHandle(), Qt::Key_C, Qt::ControlModifier);
                all += QApplication::clipboard()->text();
                const int steps = user.window().document().undoStack().count();
                sheet.paste(QApplication::clipboard()->text());
                QCOMPARE(user.window().document().undoStack().count(), steps);
                QVERIFY2(!sheet.note().contains("Not changed"), qPrintable(sheet.note()));
                QTest::keyClick(kinds, Qt::Key_Down);
            }
            VERIFY_CONTAINS(all, "\n\"'=SUM(\"\"A\"\")\"\t");
        }
    }

    void aSheetStaysTrueWhenItIsPastedAgainOrAnElementHasGone() {
        const User user;
        Scenario scenario;
        for (const double x : {0, 10, 20}) {
            scenario.elements.push_back({Crowd{}, {{x, 0}, {x + 7, 0}, {x + 7, 7}}});
        }
        user.open(scenario);
        const Sheet sheet(user);
        sheet.view->selectAll();
        QTest::keyClick(sheet.dialog->windowHandle(), Qt::Key_C, Qt::ControlModifier);
        QStringList lines = QApplication::clipboard()->text().split('\n');
        QVERIFY(lines.front().startsWith("Name\tPeople"));
        lines[2] = "crowd-2\t77\t" + lines[2].section('\t', 2);
        lines.removeAt(1);
        user.window().document().select({user.elements().front().key});
        edits::removeSelection(user.window().document());
        for (int time = 0; time < 2; ++time) {
            sheet.paste(lines.join('\n'));
            QCOMPARE(user.elements().front().headcount(), 77);
            QCOMPARE(user.elements().front().points, scenario.elements[1].points);
        }
        sheet.paste("Name\tPeople\tDensity\ncrowd-2\t5\t1");
        VERIFY_CONTAINS(sheet.note(), "only one");
    }

    void aLogNormalTimeIsEnteredInSeconds() {
        const User user;
        Crowd crowd;
        crowd.premovement = {Distribution::Form::Lognormal, 3, 0.2};
        user.open({.elements = {room(0, 0, 10, 6), {crowd, {{1, 1}, {5, 1}, {5, 5}}, "crowd"}}});
        user.window().document().select({user.elements()[1].key});
        QCoreApplication::processEvents();
        const auto* editor = user.window().findChild<QWidget*>("premovement");
        QVERIFY(editor->findChild<QWidget*>("plot")->isVisible());
        const QList<QLineEdit*> fields = editor->findChildren<QLineEdit*>();
        QCOMPARE(fields[0]->text(), "20.09");
        for (const auto& [field, text] :
             {std::pair(fields[0], "60"), std::pair(fields[1], "180")}) {
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
        const auto spread = [&user] {
            return user.elements()[1].as<Crowd>()->premovement.value_or(Distribution{});
        };
        VERIFY_NEAR(std::exp(spread().first), 60, 1e-3);
        VERIFY_NEAR(
            std::erfc((spread().first - std::log(180)) / spread().second / std::numbers::sqrt2) / 2,
            0.99, 1e-6);
        QCOMPARE(fields[0]->text() + ' ' + fields[1]->text(), "60 180");

        const Sheet sheet(user);
        QCOMPARE(sheet.text(0, "Pre-movement, s"), "60 (p99 180)");
        sheet.click(0, "Pre-movement, s");
        sheet.paste("30 - 90");
        QCOMPARE(spread(), (Distribution{Distribution::Form::Uniform, 30, 90}));
        sheet.paste("30 +/- 5");
        QCOMPARE(spread(), (Distribution{Distribution::Form::Normal, 30, 5}));
    }

    void theStudyListsExitsFirstAndCanBeSearched() {
        const User user;
        user.open({.elements = {room(0, 0, 10, 6),
                                {Crowd{}, {{1, 1}, {5, 1}, {5, 5}}, "crowd"},
                                {Exit{}, {{10, 2}, {10, 4}}, "east"},
                                {Exit{}, {{0, 2}, {0, 4}}, "terrace"}}});
        user.press(Qt::Key_F7);
        auto* box = user.window().findChild<StudyWindow*>()->findChild<QComboBox*>("owner");
        QCOMPARE(box->itemText(1), "Exit: all");
        box->lineEdit()->selectAll();
        const auto* session = user.window().findChild<StudySession*>();
        QTRY_VERIFY_WITH_TIMEOUT(!session->isBusy(), 300'000);
        box->lineEdit()->selectAll();
        QTest::keyClicks(box, "none such");
        QTest::keyClick(box, Qt::Key_Return);
        QCOMPARE(box->currentText(), "none such");
        QVERIFY(!session->isBusy());
        QTest::keyClicks(box, "ACE terr");
        QCOMPARE(box->completer()->model()->rowCount(), 1);
        QTest::keyClick(box, Qt::Key_Return);
        QTRY_COMPARE(box->currentData().toStringList(), QStringList{"terrace"});
        QVERIFY(user.window().findChild<QComboBox*>("knob")->findData("width") >= 0);
    }

    void cancelKeepsTheRedoHistory() {
        User user;
        user.open(example("what-if-theatre"));
        Document& document = user.window().document();
        const Scenario before = document.scenario();
        user.press(Qt::Key_P);
        user.click({3, 3});
        user.press(Qt::Key_Z, Qt::ControlModifier);

        user.willUse([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        user.choose("Set Up an Exercise");
        auto* branches = user.window().findChild<QTreeWidget*>("branches");
        branches->setCurrentItem(branches->topLevelItem(1));
        user.willUse([&](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(name, "x");
            Q_EMIT name->editingFinished();
            QVERIFY(document.scenario() != before);
        });
        branches->parentWidget()->findChild<QPushButton*>()->click();
        QCOMPARE(document.scenario(), before);
        QVERIFY(!document.isModified());
        QCOMPARE(document.undoStack().redoText(), "Draw Pole");
    }
};

QTEST_MAIN(BulkEditingTest)
#include "bulk_editing_test.moc"
