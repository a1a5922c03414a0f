#include "app/workflows/file_workflow.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/tree.h"
#include "editor/canvas/plan_scene.h"
#include "editor/canvas/selection_painter.h"
#include "editor/charts/time_chart.h"
#include "editor/charts/vehicle_charts.h"
#include "editor/panels/impact_panel.h"
#include "editor/panels/incident_list.h"
#include "editor/playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"
#include "tests/support/user.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

using namespace muster;
using namespace muster::streets;

namespace {

void simulate(const User& user) {
    user.press(Qt::Key_Space);
    QVERIFY(user.waitForRun());
    user.press(Qt::Key_K);
}

QString textOf(const QWidget* widget) {
    QStringList lines;
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        lines.push_back(label->text());
    }
    return lines.join('\n');
}

const Vehicle& lastVehicle(const User& user) {
    return *user.elements().back().as<Vehicle>();
}

} // namespace

class IntersectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placeCrashSwitchToIceAndScrub() {
        User user;
        user.choose("Template: crossroads");
        user.choose("Car");
        user.click({-42, -6.5});
        user.choose("Truck");
        user.click({1.5, -41});
        QCOMPARE(lastVehicle(user).heading, 90);
        user.press(Qt::Key_X);
        simulate(user);
        const auto dry = user.player().runs().recording();
        QVERIFY(!user.player().cursor().impacts().empty());

        user.choose("Ice");
        QVERIFY(user.player().runs().isOutOfDate());
        simulate(user);
        QVERIFY(distance(vehicleEndsOf(*user.player().runs().recording())[0].position,
                         vehicleEndsOf(*dry)[0].position) > 10);

        const Impact impact = user.player().cursor().impacts().at(0);
        auto* timeline = user.window().findChild<Timeline*>();
        QTest::mouseClick(timeline, Qt::LeftButton, {},
                          QPoint(qRound(timeline->xOf(impact.time)), 4));
        QCOMPARE(PlaybackClock::speeds.at(user.player().clock().speed()), 0.03);
        VERIFY_CONTAINS(textOf(user.window().findChild<ImpactPanel*>()), "NHTSA DOT HS 813 219");
        const auto dentAt = [&](double time) {
            QTest::mouseClick(timeline, Qt::LeftButton, {},
                              QPoint(qRound(timeline->xOf(time)), 18));
            const std::vector<double>& travels =
                user.player().cursor().traffic().vehicles.at(0).mark.travels;
            return travels.empty() ? 0 : std::ranges::max(travels);
        };
        QCOMPARE(dentAt(impact.time - 0.02), 0);
        const QImage whole = user.window().view().grab().toImage();
        const double early = dentAt(impact.time + 0.02);
        QVERIFY(early > 0 && dentAt(impact.time + 0.06) > early &&
                user.window().view().grab().toImage() != whole);
        user.press(Qt::Key_Period);
        const double before = user.player().clock().time();
        user.press(Qt::Key_Period);
        VERIFY_NEAR(user.player().clock().time() - before, 0.001, 1e-9);

        const auto* chart = user.window().findChild<VehicleCharts*>()->findChild<TimeChart*>();
        QTRY_COMPARE(chart->chart()->series().size(), 2);
        VERIFY_NEAR(static_cast<QLineSeries*>(chart->chart()->series().front())->at(0).y(), 50,
                    0.5);
        user.pressButton("By Distance");
        QVERIFY(static_cast<QLineSeries*>(chart->chart()->series().front())->at(0).x() > 10);
        user.press(Qt::Key_PageUp);
        QCOMPARE(PlaybackClock::speeds.at(user.player().clock().speed()), 1);

        const TrafficEvents first = user.player().cursor().events();
        user.press(Qt::Key_F5);
        QVERIFY(user.waitForRun());
        QVERIFY(user.player().cursor().events() == first &&
                first == eventsOf(*runs::record(parseScenario(
                             formatScenario(user.window().document().scenario()), "saved"))));
    }

    void drawAJunctionAndFitItOut() {
        const User user;
        user.open({.elements = {{Road{}, {{-60, 0}, {60, 0}}}, {Tree{}, {{30, -50}}}}});
        user.press(Qt::Key_A);
        user.drag({0, -50}, {0, -2});
        QCOMPARE(user.elements().back().points.back().y, 0);
        user.press(Qt::Key_Z);
        user.click({1.5, -11});
        user.press(Qt::Key_G);
        user.click({1.5, -18});
        VERIFY_NEAR(user.elements().back().ends().at(0.5).y,
                    user.elements().at(3).points[0].y - 2.5, 0.01);
        user.press(Qt::Key_T);
        user.click({0, 0});
        const Scenario& signalled = user.window().document().scenario();
        QCOMPARE(signalled.indicesOf<StopLine>().size(), 3U);

        auto* phases = user.window().findChild<QWidget*>("phases")->findChild<QTableWidget*>();
        phases->setFocus();
        phases->setCurrentCell(1, 0);
        user.press(Qt::Key_7);
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.elements().back().as<SignalPlan>()->phases.at(1).at(0), 7);
        user.window().view().setFocus();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.elements().back().as<StopLine>()->control, Control::GiveWay);
    }

    void aVehicleIsSetInItsUsersUnits() {
        const User user;
        user.press(Qt::Key_M);
        user.drag({5, 5}, {5, 9});
        QCOMPARE(lastVehicle(user).heading, 90);
        QVERIFY(!lastVehicle(user).hasDriver());
        user.typeInto("speed", "72");
        user.typeInto("mass", "1900");
        user.press(Qt::Key_Return);
        QCOMPARE(lastVehicle(user).speed, 20);
        QCOMPARE(lastVehicle(user).mass, 1900);
        user.typeInto("speed", "400");
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(user.window().findChild<QLabel*>("complaint")->text(), "0 to 360 km/h");
        user.typeInto("mass", "1");
        user.press(Qt::Key_Backspace);
        user.press(Qt::Key_Return);
        QVERIFY(!lastVehicle(user).mass);

        user.pressButton("Controls, vehicle data");
        user.pressButton("Add Row");
        user.pressButton("Add Row");
        QCOMPARE(lastVehicle(user).controls, (Rows{{0, 0, 0, 0}, {1, 0, 0, 0}}));
        user.window().view().setFocus();
        user.press(Qt::Key_V);
        user.drag(
            headingHandleOf(user.elements().back(), user.window().view().metresPerPixel()).value(),
            {0, 5});
        VERIFY_NEAR(std::abs(lastVehicle(user).heading), 180, 1);
    }

    void routesAndPathsAreClickedAndVehiclesKeepToLanes() {
        const User user;
        Scenario scenario = fromTemplate("crossroads");
        scenario.elements.push_back(driven("car", {1.75, -45}, 90, 10));
        user.open(scenario);
        user.press(Qt::Key_U);
        user.click({1.75, -45});
        user.click({-50, 5});
        VERIFY_NEAR(distance(lastVehicle(user).destination.at(0), {-50, 5}), 0, 0.3);
        user.press(Qt::Key_V);
        user.drag({1.75, -45}, {50, 6});
        QCOMPARE(user.elements().back().points[0].y, 6.75);
        VERIFY_NEAR(std::abs(lastVehicle(user).heading), 180, 1e-9);
        VERIFY_NEAR(lastVehicle(user).destination.at(0).x, -50, 0.3);
        user.press(Qt::Key_U, Qt::ShiftModifier);
        user.click({20, 5});
        user.click({0, 20});
        user.press(Qt::Key_Return);
        QVERIFY(lastVehicle(user).path.size() == 2 && lastVehicle(user).destination.empty());
    }

    void changingSidesTakesVehiclesAndSignsAlong() {
        const User user;
        Scenario scenario = fromTemplate("roundabout");
        scenario.elements.push_back(driven("car", {2.5, -50}, 90, 10, Route::Left));
        user.open(scenario);
        auto* side = user.window().findChild<QComboBox*>("traffic_side");
        QTest::keyClick(side, Qt::Key_Down);
        QCOMPARE(user.elements().back().points[0], (Vec2{-2.5, -50}));
        QTRY_VERIFY(user.window().checker().isCurrent());
        QVERIFY(user.window().checker().result().problems.empty());
        user.window().view().setFocus();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.window().document().scenario(), scenario);
    }

    void aNearMissIsAClickAway() {
        const User user;
        user.open({{.title = {}, .duration = 6, .friction = 0},
                   {vehicleAt("a", {-20, 0}, 0, 10), vehicleAt("<b>", {0, -45}, 90, 14)}});
        simulate(user);
        auto* list = user.window().findChild<IncidentList*>();
        VERIFY_CONTAINS(list->item(0)->text(), "a and <b>");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(0)).center());
        QCOMPARE(user.player().clock().time(),
                 user.player().cursor().events().nearMisses.at(0).time);
        QCOMPARE(user.window().document().selection().size(), 2);
    }

    void theClosestApproachIsToldInWords() {
        const OrientedBox car{{}, {1, 0}, {2, 1}};
        QCOMPARE(describeApproach({{}, {10, 0}, car, {}},
                                  {{30, -40}, {0, 10}, car.moved({30, -40}), {}}),
                 "DCPA 7.1 m between centres · TCPA 3.5 s");
        VERIFY_CONTAINS(
            describeApproach({{}, {10, 0}, car, {}}, {{24, 0}, {}, car.moved({24, 0}), {}}),
            "contact in 2.0 s");
    }
};

QTEST_MAIN(IntersectionTest)
#include "intersection_test.moc"
