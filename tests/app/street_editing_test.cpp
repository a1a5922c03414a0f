#include "core/model/kinds/connection.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "editor/canvas/plan_scene.h"
#include "editor/panels/signal_diagram.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/streets.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPdfDocument>
#include <QStatusBar>
#include <QTabBar>
#include <QTableWidget>

using namespace muster;
using namespace muster::streets;

namespace {

const Scenario& scenarioOf(const User& user) {
    return user.window().document().scenario();
}

const StreetPainter& streetOf(const User& user) {
    return static_cast<const PlanScene*>(user.window().view().scene())->traffic().painter();
}

const Lane& laneUnder(const User& user, Vec2 point) {
    const RoadNetwork& network = streetOf(user).street().network;
    return network.lanes[network.laneAt(point).value().lane];
}

QColor colourOn(const User& user, Vec2 point) {
    return user.window().view().viewport()->grab().toImage().pixelColor(user.pixelOf(point));
}

void undoOnce(const User& user) {
    user.window().view().setFocus();
    user.press(Qt::Key_Z, Qt::ControlModifier);
}

/// Works the table of the Flows dialog.
struct FlowsUser {
    QDialog& dialog;
    QTableWidget& table = *dialog.findChild<QTableWidget*>();

    void click(int row, int column) const {
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(row, column)).center());
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(dialog.windowHandle(), key, modifiers);
        QTest::qWait(1);
    }
    void paste(int row, int column, const QString& text) const {
        click(row, column);
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }
    void showMatrix() const {
        auto* tabs = dialog.findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    }
    [[nodiscard]] QString rowText(int row) const {
        QStringList cells;
        for (int column = 0; column < table.columnCount(); ++column) {
            cells << table.item(row, column)->text();
        }
        return cells.join(' ');
    }
    [[nodiscard]] QString note() const { return dialog.findChild<QLabel*>("note")->text(); }
};

/// With flows that Webster's method gives 18 s and 12 s, and the plan selected.
void openTimedSignals(const User& user) {
    Scenario scenario = plainCrossroads();
    scenario.elements.push_back({TrafficSource{.flow = 380}, {{1.75, -77}}, "south"});
    scenario.elements.push_back({TrafficSource{.flow = 570}, {{-77, -1.75}}, "west"});
    user.open(scenario);
    user.press(Qt::Key_T);
    user.click({0, 0});
    QTest::qWait(1);
}

void dragEdge(const User& user, std::size_t phase, double from, double to) {
    QTest::qWait(1);
    auto* diagram = user.window().findChild<SignalDiagram*>();
    const QPoint end = diagram->pixelOf(phase, to);
    QTest::mousePress(diagram, Qt::LeftButton, {}, diagram->pixelOf(phase, from));
    QTest::mouseMove(diagram, end);
    QTest::mouseRelease(diagram, Qt::LeftButton, {}, end);
}

} // namespace

class StreetEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickOnACurveBansItAndAnotherAllowsIt() {
        const User user;
        user.open(plainCrossroads(40));
        const auto arrows = [&] {
            return streetOf(user).layers().at(0).markings.arrowHeads.size();
        };
        QCOMPARE(arrows(), 0U);
        user.press(Qt::Key_Q, Qt::ShiftModifier);
        const Polyline right =
            bendBetween(laneUnder(user, {-20, -1.75}).end(), laneUnder(user, {-1.75, -20}).start());
        const Vec2 onCurve = right.at(right.length() / 2);
        const QColor bare = colourOn(user, onCurve);
        user.point({-6, 12});
        QVERIFY(colourOn(user, onCurve) != bare);

        user.click(onCurve);
        QCOMPARE(laneUnder(user, {-20, -1.75}).next.size(), 2U);
        QCOMPARE(arrows(), 2U);
        user.click(onCurve);
        QCOMPARE(scenarioOf(user), plainCrossroads(40));
        undoOnce(user);
        QVERIFY(!user.elements().back().as<Connection>()->allowed);
        user.press(Qt::Key_Escape);
        user.click(onCurve);
        QVERIFY(user.window().document().selectedElements().at(0).is<Connection>());
    }

    void aDragFromLaneToLaneAllowsAWay() {
        const User user;
        user.open(fromTemplate("crossroads"));
        user.choose("Connections");
        const Vec2 kerbLane{-25, -6.75};
        const std::size_t usual = laneUnder(user, kerbLane).next.size();
        user.drag(kerbLane, {1.75, 25});
        QCOMPARE(laneUnder(user, kerbLane).next.size(), usual + 1);
        user.drag(kerbLane, {25, 6.75});
        VERIFY_CONTAINS(user.window().statusBar()->currentMessage(), "leads into a junction");
        user.hold(kerbLane, {1.75, 25});
        user.press(Qt::Key_Escape);
        user.letGo({1.75, 25});
        QCOMPARE(scenarioOf(user).indicesOf<Connection>().size(), 1U);
        user.drag({1.75, 25}, kerbLane);
        QCOMPARE(scenarioOf(user), fromTemplate("crossroads"));
    }

    void aTurnLaneIsOneClickAndOneUndo() {
        const User user;
        openTimedSignals(user);
        const Scenario before = scenarioOf(user);
        user.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        user.click({50, 50});
        VERIFY_CONTAINS(user.window().statusBar()->currentMessage(), "before a junction");
        const QColor bare = colourOn(user, {-14, -5.25});
        user.point({-30, -5});
        QVERIFY(colourOn(user, {-14, -5.25}) != bare);
        user.click({-30, -5});
        QCOMPARE(laneUnder(user, {-20, -5.25}).next.size(), 1U);
        QCOMPARE(laneUnder(user, {-20, -1.75}).next.size(), 2U);
        QTRY_VERIFY(user.window().checker().isCurrent());
        QVERIFY(user.window().checker().result().problems.empty());
        undoOnce(user);
        QCOMPARE(scenarioOf(user), before);
    }

    void turningCountsAreTypedAndPasted() {
        User user;
        user.open(fromTemplate("crossroads"));
        user.willUse([&](QDialog& dialog) {
            const FlowsUser flows{dialog};
            QCOMPARE(unnamedControlsOf(dialog), QStringList());
            QCOMPARE(flows.table.verticalHeaderItem(3)->text(), "From 4 west · avenue");
            flows.click(3, 1);
            flows.press(Qt::Key_9);
            flows.press(Qt::Key_0);
            flows.press(Qt::Key_Return);
            QTRY_COMPARE(flows.rowText(3), "0 90 0 90");
            QVERIFY(dialog.isVisible());
            flows.paste(0, 0, "10\t20,5\t\r\n1 200\t300\t40\r\n");
            QCOMPARE(flows.rowText(0), "10 20.5 0 30.5");
            QCOMPARE(flows.rowText(1), "1200 300 40 1540");
            flows.paste(2, 0, "5\t6\n7\tmany\n");
            VERIFY_CONTAINS(flows.note(), "\"many\" is not a number");
            QCOMPARE(flows.rowText(2), "0 0 0 0");
            flows.paste(3, 0, "5\n6\n");
            VERIFY_CONTAINS(flows.note(), "do not fit");
            flows.click(1, 0);
            flows.press(Qt::Key_C, Qt::ControlModifier);
            QCOMPARE(QApplication::clipboard()->text(), "1200\n");
            flows.press(Qt::Key_Delete);
            QCOMPARE(flows.rowText(1), "0 300 40 340");
            flows.press(Qt::Key_Z, Qt::ControlModifier);
            flows.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(flows.rowText(0), "0 0 0 0");
        });
        user.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(scenarioOf(user).indicesOf<TrafficSource>().size(), 1U);
        QCOMPARE(user.elements().back().as<TrafficSource>()->flow, 90);
    }

    void aMatrixGivesSourcesDestinationsThatThePlanShows() {
        User user;
        user.open(plainCrossroads());
        user.willUse([&](QDialog& dialog) {
            const FlowsUser flows{dialog};
            flows.showMatrix();
            QCOMPARE(flows.table.horizontalHeaderItem(1)->text(), "To 2 east");
            QVERIFY(!flows.table.item(0, 0)->flags().testFlag(Qt::ItemIsEditable));
            flows.paste(0, 0, "7\t100\t200\t0\n");
            VERIFY_CONTAINS(flows.note(), "no road leads");
            flows.paste(0, 0, "-\t100\t200\t0\n");
            QCOMPARE(flows.rowText(0), "– 100 200 0 300");
            flows.click(0, 3);
            flows.press(Qt::Key_5);
            flows.press(Qt::Key_T, Qt::AltModifier);
            QCOMPARE(flows.rowText(0), "100 200 5 305");
            flows.press(Qt::Key_Z, Qt::ControlModifier);
        });
        user.choose("Flows");
        QCOMPARE(user.elements().back().as<TrafficSource>()->destinations,
                 (Rows{{78, -1.75, 100}, {-1.75, -78, 200}}));
        user.click({60, 60});
        const QColor bare = colourOn(user, {40, -1.75});
        user.click({-1.75, 77});
        QVERIFY(colourOn(user, {40, -1.75}).blue() > bare.blue() + 40);
    }

    void trafficComesInAtBothEndsOfASingleTrack() {
        const User user;
        user.open({.elements = {{Road{.singleTrack = true}, {{-60, 0}, {60, 0}}}}});
        QVERIFY(streetOf(user).layers().at(0).markings.dashedLines.empty());
        user.press(Qt::Key_N, Qt::ShiftModifier);
        user.click({-50, 0.5});
        user.click({35, -0.5});
        const std::vector<Inlet>& inlets = streetOf(user).street().inlets;
        QCOMPARE(inlets.at(0).lanes.at(0).forward.x, 1);
        QCOMPARE(inlets.at(1).lanes.at(0).forward.x, -1);
    }

    void draggingAnEdgeFixesTheGreensThatApplied() {
        const User user;
        openTimedSignals(user);
        const auto plan = [&] { return *user.elements().back().as<SignalPlan>(); };
        const QString words = user.window().findChild<SignalDiagram*>()->accessibleDescription();
        VERIFY_CONTAINS(words, "1 · From: south, north");
        VERIFY_CONTAINS(words, "Cycle 40 s, calculated from the flows");
        dragEdge(user, 0, 6, 9);
        QVERIFY(plan().timedByFlows);
        dragEdge(user, 0, 12, 16);
        QCOMPARE(plan().phases, (Rows{{16, 3, 2}, {18, 3, 2}}));
        QVERIFY(!plan().timedByFlows);
        dragEdge(user, 1, 21, 15);
        QCOMPARE(plan().phases, (Rows{{10, 3, 2}, {24, 3, 2}}));
        dragEdge(user, 1, 44, 20);
        QCOMPARE(plan().phases.at(1), (std::vector<double>{24, 3, 0}));
        for (int step = 0; step < 3; ++step) {
            undoOnce(user);
        }
        QVERIFY(plan().timedByFlows);
    }

    void typingAGreenFixesThemButAnAmberDoesNot() {
        const User user;
        openTimedSignals(user);
        const auto plan = [&] { return *user.elements().back().as<SignalPlan>(); };
        auto* table = user.window().findChild<QWidget*>("phases")->findChild<QTableWidget*>();
        QCOMPARE(table->item(1, 0)->text(), "18");
        const auto type = [&](int column, int key) {
            table->setFocus();
            table->setCurrentCell(0, column);
            user.press(key);
            user.press(Qt::Key_Return);
        };
        type(1, Qt::Key_8);
        QTRY_COMPARE(plan().phases, (Rows{{20, 8, 2}, {20, 3, 2}}));
        QVERIFY(plan().timedByFlows);
        // (1.5 × 15 + 5) / 0.5 = 55 s.
        QCOMPARE(table->item(1, 0)->text(), "24");
        type(0, Qt::Key_9);
        QTRY_COMPARE(plan().phases, (Rows{{9, 8, 2}, {24, 3, 2}}));
        QVERIFY(!plan().timedByFlows);
    }

    void theReportListsWhatApplies() {
        Scenario scenario = plainCrossroads();
        scenario.settings.duration = 10;
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        scenario.elements.push_back(
            {TrafficSource{.flow = 380, .criticalGap = 4.7}, {{1.75, -77}}});
        scenario.elements.push_back(
            {TrafficSource{.flow = 570, .destinations = {{78, -1.75, 1}}}, {{-77, -1.75}}});
        scenario.elements.push_back({Connection{false}, {{-20, -1.75}, {1.75, 20}}});
        scenario.elements.push_back({Road{.layer = 2}, {{40, -30}, {40, 30}}});
        const Program muster;
        muster.store("a.muster", scenario);
        muster("report a.muster -o a.pdf");
        QPdfDocument report;
        report.load(muster.path("a.pdf"));
        QString text;
        for (int page = 0; page < report.pageCount(); ++page) {
            text += report.getAllText(page).text().simplified();
        }
        for (const char* part : {"12 + 3 + 2; 18 + 3 + 2", "Webster", "bridge, layer 2",
                                 "heading north banned", "3 east 570", "1.45 4.7"}) {
            VERIFY_CONTAINS(text, part);
        }
    }

    void bridgesLieOverAndTunnelsUnder() {
        const User user;
        user.open({.elements = {{Road{.footway = 3, .layer = 1}, {{-20, -30}, {-20, 30}}},
                                {Road{}, {{-50, 0}, {50, 0}}},
                                {Road{.footway = 3, .layer = -1}, {{20, -30}, {20, 30}}},
                                {Road{.connecting = true}, {{-5, 15}, {5, 25}}}}});
        const RoadColours colours = coloursIn(Weather::Dry, PlanColours::current());
        QCOMPARE(colourOn(user, {-15.3, 1.4}), colours.footway);
        QCOMPARE(colourOn(user, {24.7, 1.4}), colours.asphalt);
        QCOMPARE(colourOn(user, {21.4, 4.6}), colours.footway);
        QVERIFY(colourOn(user, {21.4, 21.4}).lightness() > colours.asphalt.lightness() + 30);
        QCOMPARE(colourOn(user, {1.4, 18.6}), colourOn(user, {1.4, -18.6}));
        user.click({1.4, 18.6});
        QVERIFY(user.window().document().selection().isEmpty());
        user.click({0, 20});
        QVERIFY(user.window().document().selectedElements().at(0).as<Road>()->connecting);
    }
};

QTEST_MAIN(StreetEditingTest)
#include "street_editing_test.moc"
