#include "core/geometry/polygon.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/backdrop.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/wall.h"
#include "core/model/schema.h"
#include "editor/document/edits.h"
#include "editor/panels/property_panel.h"
#include "editor/style/units.h"
#include "editor/tools/measure_tool.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QLabel>
#include <QLineEdit>

using namespace muster;
using namespace muster::scenes;

namespace {

Scenario templateNamed(const QString& name) {
    return loadScenario(":/templates/" + name + ".muster");
}

} // namespace

class DraftingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWallIsAimedAndTyped() {
        const User user;
        user.press(Qt::Key_W);
        user.click({2, 2});
        user.point({9, 2.25});
        user.enter("4,35");
        user.enter("@0,2.5");
        user.enter("@2<150");
        user.enter("@-0,5;120cm");
        user.press(Qt::Key_C);
        QCOMPARE(
            user.elements().at(0).points,
            (Points{{2, 2}, {6.35, 2}, {6.35, 4.5}, {4.617949, 5.5}, {4.117949, 6.7}, {2, 2}}));
    }

    void aPointThatMakesNoSenseStaysToBeMended_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        QTest::addRow("decimal commas") << "@1,5,2,5" << "semicolon";
        QTest::addRow("one number") << "@3" << "two numbers";
        QTest::addRow("a word") << "3 furlongs" << "not a number";
        QTest::addRow("grouped") << "1,500" << "could mean";
        QTest::addRow("far") << "#1e30,0" << "too far";
    }

    void aPointThatMakesNoSenseStaysToBeMended() {
        QFETCH(const QString, typed);
        QFETCH(const QString, cause);
        const User user;
        user.press(Qt::Key_D);
        user.click({2, 2});
        user.point({5, 2});
        user.enter(typed);
        auto* box = user.window().findChild<QLineEdit*>("typedPoint");
        QVERIFY(box->hasFocus() && user.elements().empty());
        VERIFY_CONTAINS(box->parentWidget()->findChild<QLabel*>()->text(), cause);
        box->selectAll();
        user.enter("0.9");
        QCOMPARE(user.elements().at(0).points, (Points{{2, 2}, {2.9, 2}}));
    }

    void aRoomIsDrawnFilledAndEmptiedByKeysAlone() {
        const User user;
        user.press(Qt::Key_R);
        user.enter("#0,0");
        user.enter("@8,5");
        user.press(Qt::Key_E);
        user.enter("#8,2");
        user.enter("1.2<90");
        user.press(Qt::Key_H, Qt::ShiftModifier);
        user.enter("#3,3");
        QTRY_COMPARE(user.elements().size(), 3U);
        user.enter("12");
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        QCOMPARE(user.elements()[0].points, room(0, 0, 8, 5).points);
        QCOMPARE(user.elements()[1].points, (Points{{8, 2}, {8, 3.2}}));
        QCOMPARE(walkersOf(*user.player().runs().recording()).size(), 12U);
        QCOMPARE(user.player().runs().recording()->outcome()->ending, Ending::EveryoneOut);
    }

    void pointsSnap_data() {
        QTest::addColumn<QPointF>("near");
        QTest::addColumn<QPointF>("expected");
        QTest::addRow("end") << QPointF(10.4, 1.4) << QPointF(10.37, 1.37);
        QTest::addRow("midpoint") << QPointF(5.42, 1.32) << QPointF(5.37, 1.37);
        QTest::addRow("intersection") << QPointF(8.2, 1.42) << QPointF(8.13, 1.37);
        QTest::addRow("perpendicular") << QPointF(3.18, 1.4) << QPointF(3.11, 1.37);
        QTest::addRow("end in the backdrop") << QPointF(14.2, 8.15) << QPointF(14.13, 8.21);
        QTest::addRow("line in the backdrop") << QPointF(15.01, 8.26) << QPointF(15, 8.21);
    }

    void pointsSnap() {
        QFETCH(const QPointF, near);
        QFETCH(const QPointF, expected);
        const User user;
        user.open(
            {.elements = {
                 {Wall{}, {{0.37, 1.37}, {10.37, 1.37}}},
                 {Wall{}, {{8.13, 0}, {8.13, 12}}},
                 {Backdrop{.width = 10, .aspect = 0.2, .lines = {{{-0.087, 0.021}, {0.4, 0.021}}}},
                  {{15, 8}}}}});
        user.press(Qt::Key_N);
        user.enter("#3.11,6");
        user.click(fromQt(near));
        QCOMPARE(user.elements().at(3).points.back(), fromQt(expected));
    }

    void theMeasureGivesTheClearWidthBetweenWalls() {
        const User user;
        user.open({.elements = {{Wall{0.2}, room(0, 0, 10, 6).points}}});
        const QImage before = user.window().view().grab().toImage();
        user.press(Qt::Key_M, Qt::ShiftModifier);
        user.drag({0.12, 2}, {9.88, 2.03});
        const Points line = dynamic_cast<const MeasureTool&>(*user.window().view().tool()).line();
        VERIFY_NEAR(polylineLength(line), 9.8, 1e-6);
        QVERIFY(user.window().view().grab().toImage() != before);
        QCOMPARE(user.window().document().undoStack().count(), 0);
    }

    void aLabelIsTypedWhereItIsPlacedAndKeepsARunCurrent() {
        const User user;
        user.open(
            {.elements = {room(0, 0, 10, 6), {Exit{}, {{10, 2}, {10, 3}}}, {Person{}, {{5, 3}}}}});
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        user.press(Qt::Key_L, Qt::ShiftModifier);
        user.click({3, 3});
        user.enter("<b>Store room");
        QCOMPARE(user.elements().at(3).as<Label>()->text, "<b>Store room");
        QVERIFY(!user.player().runs().isOutOfDate());
    }

    void aDoorSlidesAlongItsWallAndGoesWithIt() {
        const User user;
        user.open({.elements = {room(0, 0, 10, 6), {Door{}, {{2, 0}, {3, 0}}}}});
        const auto door = [&] { return user.elements()[1].points; };
        user.drag({2.5, 0}, {4.5, 0.3});
        QCOMPARE(door(), (Points{{4, 0}, {5, 0}}));
        user.drag({4.5, 0}, {10.2, -0.2});
        QCOMPARE(door(), (Points{{9, 0}, {10, 0}}));
        user.hold({9.5, 0}, {7, 0.1});
        user.enter("3.33");
        user.letGo({7, 0.1});
        QCOMPARE(door(), (Points{{5.67, 0}, {6.67, 0}}));

        user.click({0, 3});
        user.enter("@1,0.5");
        QCOMPARE(door(), (Points{{6.67, 0.5}, {7.67, 0.5}}));
        user.press(Qt::Key_0, Qt::ControlModifier);
        user.drag({11, 0.5}, {11, 2});
        for (const Vec2 end : door()) {
            VERIFY_NEAR(user.elements()[0].edges().front().distanceTo(end), 0, 1e-5);
        }
        VERIFY_NEAR(distance(door()[0], door()[1]), 1, 1e-5);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(door(), (Points{{6.67, 0.5}, {7.67, 0.5}}));
    }

    void rotateMirrorAndAlign() {
        const User user;
        user.open({.elements = {{Wall{}, {{0, 0}, {8, 0}, {8, 4}}},
                                {Door{}, {{1, 0}, {2, 0}}},
                                {Sign{.heading = 30}, {{4, 2}}},
                                {Pole{0.5}, {{12, 9}}},
                                {Pole{0.25}, {{13, 3}}},
                                {Pole{0.25}, {{19, 4}}}}});
        user.click({5, 0});
        user.click({4, 2}, Qt::ShiftModifier);
        user.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(user.elements()[0].points, (Points{{6, -2}, {6, 6}, {2, 6}}));
        QCOMPARE(user.elements()[1].points, (Points{{6, -1}, {6, 0}}));
        QCOMPARE(user.elements()[2].as<Sign>()->heading, 120);
        user.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(user.elements()[0].points, (Points{{2, -2}, {2, 6}, {6, 6}}));
        QCOMPARE(user.elements()[1].points, (Points{{2, -1}, {2, 0}}));
        QCOMPARE(user.elements()[2].as<Sign>()->heading, 60);

        user.drag({10, 1}, {19.6, 9.8});
        user.choose("Bottom Edges");
        user.choose("Space Evenly Across");
        QCOMPARE((Points{user.elements()[3].points[0], user.elements()[4].points[0],
                         user.elements()[5].points[0]}),
                 (Points{{12, 3.25}, {15.5, 3}, {19, 3}}));
    }

    void anArrayMakesSeatingRowsInOneStep() {
        User user;
        user.press(Qt::Key_B);
        user.drag({2, 2}, {8, 2.5});
        user.willType({{"rows", "10"},
                       {"row_pitch", "0.95"},
                       {"columns", "2"},
                       {"column_pitch", "7.2"},
                       {"stagger", "0.25"}});
        user.choose("Array");
        QCOMPARE(user.elements().size(), 20U);
        QCOMPARE(user.elements().back().points.front(), (Vec2{9.45, 10.55}));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.elements().size(), 1U);
    }

    void aClickFillsItsRoomByCountOrDensity() {
        const User user;
        user.open(templateNamed("offices"));
        const std::size_t built = user.elements().size();
        user.press(Qt::Key_H, Qt::ShiftModifier);
        user.click({7, 3});
        QTRY_COMPARE(user.elements().size(), built + 1);
        VERIFY_NEAR(polygonArea(user.elements().back().points), (5 - 0.12) * (6 - 0.21), 0.02);
        user.typeInto("density", "0.5");
        user.press(Qt::Key_Return);
        QCOMPARE(user.elements().back().headcount(), 15);
        user.click({15, 7});
        QTRY_COMPARE(user.elements().size(), built + 2);
        VERIFY_NEAR(polygonArea(user.elements().back().points), 29.7 * 1.88, 0.05);
        VERIFY_NEAR(user.elements().back().headcount(), 15 / 28.26 * 55.84, 1);
        user.click({8, 2});
        QTRY_COMPARE(user.window().document().selection(), Selection{user.elements()[built].key});
        QCOMPARE(user.elements().size(), built + 2);
    }

    void manyKindsAreEditedAtOnce() {
        const User user;
        user.open({.elements = {
                       room(0, 0, 10, 6), {Door{}, {{2, 0}, {3, 0}}}, {Exit{}, {{5, 0}, {7, 0}}}}});
        user.drag({1, -0.4}, {8, 1});
        QCoreApplication::processEvents();
        QCOMPARE(
            user.window().findChild<QWidget*>("width")->findChild<QLineEdit*>()->placeholderText(),
            "various");
        user.typeInto("width", "1.4");
        user.press(Qt::Key_Return);
        QCOMPARE(user.elements()[1].points, (Points{{1.8, 0}, {3.2, 0}}));
        QCOMPARE(user.elements()[2].points, (Points{{5.3, 0}, {6.7, 0}}));
        QCOMPARE(user.window().document().undoStack().count(), 1);
    }

    void anyTwoKindsCanBeSelectedTogether() {
        const User user;
        Scenario all;
        for (const Kind& kind : allKinds()) {
            all.elements.push_back({kind.blank.details, {{0, 0}, {4, 0}, {4, 4}}});
            all.elements.back().points.resize(static_cast<std::size_t>(kind.geometry().min));
        }
        for (int order = 0; order < 2; ++order, std::ranges::reverse(all.elements)) {
            user.open(all);
            for (const Element& first : user.elements()) {
                for (const Element& second : std::span(&first + 1, &user.elements().back() + 1)) {
                    user.window().document().select({first.key, second.key});
                    const QWidget* form = user.window().findChild<PropertyPanel*>()->widget();
                    QCOMPARE(form->findChild<QWidget*>("width") != nullptr &&
                                 (first.is<Backdrop>() || second.is<Backdrop>()) &&
                                 (first.is<Opening>() || second.is<Opening>()),
                             false);
                    QCOMPARE(form->findChild<QWidget*>("closed") != nullptr,
                             first.is<Opening>() && second.is<Opening>());
                }
            }
        }
    }

    void aDragEndsWhenItsSelectionIsTakenAway() {
        const User user;
        user.open({.elements = {room(0, 0, 10, 6), {Door{}, {{2, 0}, {3, 0}}}}});
        user.hold({2.5, 0}, {5, 0});
        user.window().document().select({});
        user.window().view().repaint();
        user.letGo({5, 0});
        QCOMPARE(user.window().document().undoStack().count(), 0);
    }

    void aNumberMayStartWithItsDecimalSeparator() {
        const User user;
        user.press(Qt::Key_E);
        user.click({2, 2});
        user.point({6, 2});
        user.press(Qt::Key_Period);
        user.enter("8");
        VERIFY_NEAR(user.elements().at(0).ends().length(), 0.8, 1e-6);
        QCoreApplication::processEvents();
        user.press(Qt::Key_Comma);
        user.enter("9");
        VERIFY_NEAR(user.elements().at(0).ends().length(), 0.9, 1e-6);
    }

    void quickClicksFillEachRoomAtOneDensity() {
        const User user;
        user.open({.elements = {room(0, 0, 2, 1.5), room(3, 0, 23, 20)}});
        user.press(Qt::Key_H, Qt::ShiftModifier);
        user.click({1, 0.7});
        user.click({10, 10});
        QTRY_COMPARE(user.elements().size(), 4U);
        QCOMPARE(user.elements()[2].headcount(), 1);
        QCOMPARE(user.elements()[3].headcount(), 100);
    }

    void fillKeepsItsTypeAndPremovementAcrossLevels() {
        const User user;
        const Scenario storeys{
            .elements = {room(0, 0, 10, 10), onLevel(1, room(0, 0, 10, 10)),
                         onLevel(2, room(0, 0, 10, 10)),
                         with(crowdIn(rectangle(1, 1, 9, 9), 32), [](Occupants& people) {
                             people.type = "elderly";
                             people.premovement = Distribution{.first = 30};
                         })}};
        user.open(storeys);
        user.click({5, 5});
        user.press(Qt::Key_H, Qt::ShiftModifier);
        for (const int level : {1, 2}) {
            user.typeInto("premovement", QString::number(60 * level));
            user.press(Qt::Key_Return);
            user.press(Qt::Key_PageUp);
            const std::size_t before = user.elements().size();
            user.click({5, 5});
            QTRY_COMPARE(user.elements().size(), before + 1);
            const Element& filled = user.elements().back();
            QCOMPARE(filled.level, level);
            QCOMPARE(filled.as<Crowd>()->type, "elderly");
            QVERIFY(filled.as<Crowd>()->premovement == Distribution{.first = 60.0 * level});
            VERIFY_NEAR(filled.headcount(), 50, 1);
        }
        user.window().document().undoStack().setClean();
        user.open({.elements = {room(0, 0, 10, 10)}});
        user.press(Qt::Key_H, Qt::ShiftModifier);
        user.click({5, 5});
        QTRY_COMPARE(user.elements().size(), 2U);
        QCOMPARE(user.elements().back().as<Crowd>()->type, "adult");
    }

    void eachCopyOfACrowdGoesToItsOwnCopyOfTheExit() {
        User user;
        Crowd crowd;
        crowd.exit = "out";
        user.open(
            {.elements = {{crowd, rectangle(0, 0, 4, 4)}, {Exit{}, {{4, 1}, {4, 2}}, "out"}}});
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.willType({{"rows", "1"}, {"columns", "3"}});
        user.choose("Array");
        QCOMPARE(user.elements().size(), 6U);
        for (std::size_t i = 0; i < 6; i += 2) {
            QCOMPARE(user.elements()[i].as<Crowd>()->exit, user.elements()[i + 1].id);
        }
    }

    void anExitStaysOnAWallThatLosesACornerAndALockedOneHoldsIt() {
        const User user;
        user.open({.elements = {room(0, 0, 10, 6), {Exit{}, {{7, 0}, {8, 0}}}}});
        user.click({0, 3});
        user.doubleClick({10, 0});
        QCOMPARE(user.elements()[0].points.size(), 4U);
        VERIFY_NEAR((Segment{{0, 0}, {10, 6}}.distanceTo(user.elements()[1].points[0])), 0, 1e-5);
        edits::setLocked(user.window().document(), {user.elements()[1].key}, true);
        user.press(Qt::Key_Right);
        QCOMPARE(user.window().document().undoStack().count(), 2);
    }

    void settingARoadsLanesClearsTheMarkOfAGuess() {
        const User user;
        user.open(
            {.elements = {{Road{.lanesGuessed = true, .widthGuessed = true}, {{0, 0}, {80, 0}}}}});
        user.click({10, 0});
        user.typeInto("lanes_forward", "2");
        user.press(Qt::Key_Return);
        QCOMPARE(*user.elements()[0].as<Road>(), (Road{.lanesForward = 2, .widthGuessed = true}));
    }

    void imperialUnitsChangeOnlyWhatIsShownAndTyped() {
        const User user;
        user.open({.elements = {{Door{}, {{0, 0}, {0.9144, 0}}}}});
        user.click({0.4, 0});
        user.choose("Imperial Units");
        QTRY_COMPARE(user.window().findChildren<QWidget*>("width").size(), 1);
        QCOMPARE(user.window().findChild<QWidget*>("width")->findChild<QLineEdit*>()->text(), "3");
        QCOMPARE(user.window().document().undoStack().count(), 0);
        user.typeInto("width", "3'6\"");
        user.press(Qt::Key_Return);
        VERIFY_NEAR(user.elements()[0].ends().length(), 1.0668, 1e-6);
        user.press(Qt::Key_W);
        user.enter("#10,0");
        user.enter("@20,1m");
        user.press(Qt::Key_Return);
        QCOMPARE(user.elements().at(1).points, (Points{{3.048, 0}, {9.144, 1}}));
        QCOMPARE(ShownUnit::of("m").parse("5'-6 1/2\""), 1.6891);
        QCOMPARE(ShownUnit::of("m").parse("3/4in"), 0.01905);
        QCOMPARE(shownVehicleSpeed(13.4112), "30 mph");
        QCOMPARE(shownLength(3.048, 1), "10.0 ft");
    }
};

QTEST_MAIN(DraftingTest)
#include "drafting_test.moc"
