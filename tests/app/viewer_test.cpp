#include "app/train_menu.h"
#include "app/training/exercise_window.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/sign.h"
#include "editor/charts/notable_vehicles.h"
#include "editor/document/edits.h"
#include "editor/panels/chapter_list.h"
#include "editor/panels/vehicle_panel.h"
#include "editor/tools/tool_palette.h"
#include "editor/view3d/director.h"
#include "editor/view3d/view3d.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QLabel>

using namespace muster;
using namespace muster::scenes;

namespace {

/// Has just opened a recording of an example.
struct Watcher : User {
    explicit Watcher(const QString& example) {
        QCOMPARE(
            Program()("run :/examples/" + example + ".muster --record " + path("run.mrec")).status,
            0);
        window().files().start(path("run.mrec"));
        QCoreApplication::processEvents();
    }

    void goToChapter(const QString& words) const {
        auto* list = window().findChild<ChapterList*>();
        QTRY_VERIFY_WITH_TIMEOUT(!list->findItems(words, Qt::MatchContains).isEmpty(), 30'000);
        const QListWidgetItem* item = list->findItems(words, Qt::MatchContains).front();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(item).center());
    }

    /// Both views have it in the middle.
    void verifyShows(Vec2 place) const {
        QTRY_VERIFY_WITH_TIMEOUT(window().view3d().isCurrent(), 30'000);
        QVERIFY(distance(window().view3d().director().rig().spot().flat(), place) < 0.01);
        QVERIFY(distance(window().view3d().director().camera().eye().flat(), place) < 20);
        QVERIFY(distance(window().view().visibleArea().centre(), place) < 0.5);
    }
};

} // namespace

class ViewerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRecordingPlaysAtOnceAndCannotBeEdited() {
        const Watcher user("conference-centre");
        QVERIFY(user.player().clock().isPlaying());
        QVERIFY(!user.window().findChild<ToolPalette*>()->isVisible());
        const Element wall = user.elements().front();
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_V, Qt::Key_Delete, Qt::Key_Right}) {
            user.press(Qt::Key_A, Qt::ControlModifier);
            user.press(key);
            user.drag(wall.points[0], wall.points[0] + Vec2{1, 1});
        }
        user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.window().document().undoStack().count(), 0);
        QVERIFY_THROWS_EXCEPTION(InputError, edits::add(user.window().document(), wall, {}));

        user.pressButton("Edit Scenario");
        user.press(Qt::Key_P);
        user.click({5, 5});
        QCOMPARE(user.window().document().undoStack().count(), 1);
    }

    void chaptersGoToTheKeyMomentsInBothViews() {
        const Watcher user("conference-centre");
        user.press(Qt::Key_K);
        user.goToChapter("Half of the people");
        QCOMPARE(user.player().cursor().tally().insideAt(user.player().clock().time()),
                 walkersOf(*user.player().runs().recording()).size() / 2);
        user.goToChapter("Densest queue");
        const std::vector<Congestion> queues =
            user.player().view().maps().congestion().value_or(std::vector<Congestion>{});
        const auto queue =
            std::ranges::find(queues, user.player().clock().time(), &Congestion::peakTime);
        QVERIFY(queue != queues.end());
        // The 3D view comes only now, and still goes there.
        user.press(Qt::Key_F3);
        user.verifyShows(queue->place);
    }

    void anImpactMovesBothViewsAnd3dCanTakeTheWindow() {
        const Watcher user("street-crash");
        user.press(Qt::Key_F3);
        user.goToChapter("Impact");
        QVERIFY(user.player().view().shownImpact().has_value());
        user.verifyShows(user.player().view().shownImpact().value_or(Impact{}).place);
        user.press(Qt::Key_F3, Qt::ShiftModifier);
        QTRY_COMPARE(user.window().view3d().width(), user.window().width());
        QVERIFY(user.window().view3d().height() > 0.75 * user.window().height());
        user.press(Qt::Key_F3);
        QTRY_VERIFY(user.window().view().isVisible());
        QVERIFY(user.window().findChild<ChapterList*>()->width() >= 260);
    }

    void aClickedVehicleShowsItsFiguresAtThePlayhead() {
        const Watcher user("traffic-1-signals");
        user.press(Qt::Key_K);
        user.player().clock().seek(60);
        const std::vector<TrafficSnapshot::Entry> vehicles =
            user.player().cursor().traffic().vehicles;
        const auto fastest =
            std::ranges::max(vehicles, {}, [](const auto& each) { return length(each.velocity); });
        user.window().view().pointOut(fastest.mark.pose.position);
        user.click(fastest.mark.outline().centre);
        QCOMPARE(user.player().view().chosenVehicle(), fastest.vehicle);
        const auto* panel = user.window().findChild<VehiclePanel*>();
        const auto figures = [panel] {
            QString text;
            for (const QLabel* label : panel->findChildren<QLabel*>()) {
                text += label->text() + '\n';
            }
            return text;
        };
        QTRY_VERIFY(panel->isVisible());
        VERIFY_CONTAINS(figures(),
                        QString::number(length(fastest.velocity) * kmPerHour, 'f', 1) + " km/h");
        user.player().clock().seek(user.player().clock().end());
        VERIFY_CONTAINS(figures(), "Not on the plan");
    }

    void ofManyVehiclesTheChartsShowThoseThatMatter() {
        const Watcher user("traffic-1-signals");
        const Recording& recording = *user.player().runs().recording();
        const MovementUse slowest =
            std::ranges::max(recording.whole(tables::movementUses), {}, &MovementUse::delay);
        QCOMPARE(std::ranges::count(notableVehiclesOf(recording, {}), slowest.vehicle), 1);
        TrafficEvents events;
        for (const std::uint32_t first : {10U, 20U, 30U}) {
            events.impacts.push_back({.place = {},
                                      .parties = {Party{Party::Type::Vehicle, first},
                                                  Party{Party::Type::Vehicle, first + 1}},
                                      .closingSpeed = 1.0 * first});
        }
        QCOMPARE(notableVehiclesOf(recording, events),
                 (std::vector<std::uint32_t>{20, 21, 30, 31}));
    }

    void aTraineeSeesTheirSignAtEyeHeight() {
        const User user;
        user.window().files().open(":/exercises/signs-1-corridor.muster");
        auto& window =
            dynamic_cast<ExerciseWindow&>(*user.window().findChild<TrainMenu*>()->traineeWindow());
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const Element sign =
            loadScenario(MUSTER_SOURCE_DIR "/tests/solutions/signs-1-corridor.muster")
                .settings.attempts.back()
                .added.front();
        edits::add(window.session().draft(), sign, {});
        QTest::keyClick(window.windowHandle(), Qt::Key_F3);
        const auto* space = window.findChild<View3D*>();
        QTRY_VERIFY_WITH_TIMEOUT(space->isCurrent(), 30'000);
        const Vec3 eye = space->director().camera().eye();
        VERIFY_BETWEEN(eye.z, 1.5, 1.75);
        VERIFY_BETWEEN(distance(eye.flat(), sign.points.front()), 1.5, 4);
        QVERIFY(space->surface()->rect().contains(
            space->pixelOf(raised(sign.points.front(), 2.2)).value_or(QPoint(-1, -1))));
    }
};

QTEST_MAIN(ViewerTest)
#include "viewer_test.moc"
