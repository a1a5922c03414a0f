#include "core/geometry/polygon.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/smoke.h"
#include "editor/deck/deck_snapshot.h"
#include "editor/view3d/models/crowd.h"
#include "tests/support/checks.h"
#include "tests/support/decks.h"
#include "tests/support/scenes.h"
#include "tests/support/viewer.h"

#include <ranges>

using namespace muster;
using namespace muster::scenes;
using namespace muster::view3d;

namespace {

QImage pictureOf(const Viewer& viewer) {
    viewer.settle();
    return viewer.view().surface()->grab().toImage();
}

QColor colourAt(const Viewer& viewer, Vec3 point) {
    return pictureOf(viewer).pixelColor(viewer.view().pixelOf(point).value());
}

bool isMostly(Qt::GlobalColor primary, const QColor& colour) {
    std::array parts{colour.red(), colour.green(), colour.blue()};
    std::swap(parts[0], parts[primary == Qt::red ? 0 : primary == Qt::green ? 1 : 2]);
    return parts[0] > std::max(parts[1], parts[2]) + 20;
}

int countOf(Qt::GlobalColor primary, const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += isMostly(primary, picture.pixelColor(x, y)) ? 1 : 0;
        }
    }
    return count;
}

Scenario hall() {
    return {.elements = {room(0, 0, 16, 10, 0.2),
                         {Floor{}, rectangle(0, 0, 16, 10)},
                         exitAt("east", {16, 4}, {16, 6}),
                         {Exit{{.events = {{2, 1}}}}, {{4, 0}, {6, 0}}, "south"},
                         {Obstacle{}, rectangle(9, 6, 11, 7)},
                         personAt("one", {7, 5}, 1, 3)}};
}

} // namespace

/// What is drawn, by Mesa on a virtual display.
class View3dPixelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("(?i)shader|qml|rhi|mesh|texture")); }

    void aBuildingIsLitAndShadowed_data() {
        QTest::addColumn<double>("offset");
        QTest::newRow("near the origin") << 0.0;
        QTest::newRow("on a map") << 5'400'000.0;
    }
    void aBuildingIsLitAndShadowed() {
        QFETCH(double, offset);
        const Viewer viewer(hall().relativeTo({-offset, -offset}));
        const auto at = [&](Vec3 point) {
            return colourAt(viewer, point + Vec3{offset, offset, 0});
        };
        QVERIFY(isMostly(Qt::green, at({8, -2, 0})));
        QVERIFY(isMostly(Qt::blue, at({7, 5, 1.25})));
        const int sunlit = at({4, 7, 0}).lightness();
        QVERIFY(sunlit > 190);
        QVERIFY(at({8.7, 7, 0}).lightness() < 0.8 * sunlit);
        QVERIFY(at({8, 0, 2.7}).lightness() < 0.6 * sunlit);
    }

    void itShowsThePlayhead() {
        const Viewer viewer(hall());
        viewer.runAndPauseAt(1);
        viewer.player().view().setColourBy(ColourBy::Type);
        QVERIFY(!isMostly(Qt::red, colourAt(viewer, {5, -0.1, 0.6})));
        const QColor shirt = colourAt(viewer, {7, 5, 1.25});
        viewer.player().clock().seek(6);
        QVERIFY(isMostly(Qt::red, colourAt(viewer, {5, -0.1, 0.6})));
        QVERIFY(colourAt(viewer, {7, 5, 1.25}).saturation() < shirt.saturation() / 2);
        VERIFY_NEAR(colourAt(viewer, viewer.instant().people.front().feet + upward * 1.25).hue(),
                    shirt.hue(), 10);
    }

    void smokeHidesASign() {
        Scenario scenario = hall();
        scenario.elements.push_back({Smoke{{{0, 0}, {1, 1.5}}}, rectangle(0, 0, 16, 10)});
        scenario.elements.push_back({Sign{.mount = Mount::OnWall, .height = 0.4}, {{3, 9.8}}});
        const Viewer viewer(scenario);
        viewer.runAndPauseAt(0);
        viewer.chooseCamera("Walk");
        viewer.clickSmallPlan({3, 6});
        viewer.lookAt({3, 9.9, 2.4});
        const QRect middle(viewer.view().surface()->rect().center() - QPoint(80, 40),
                           QSize(160, 80));
        QVERIFY(countOf(Qt::green, pictureOf(viewer).copy(middle)) > 1000);
        viewer.player().clock().seek(2);
        QCOMPARE(countOf(Qt::green, pictureOf(viewer).copy(middle)), 0);
    }

    void aDentShowsWhereTheBonnetWas() {
        const Viewer viewer(example("test-camry-barrier"));
        viewer.runAndPauseAt(0);
        const auto colourAtNose = [&] {
            const OrientedBox body = viewer.instant().vehicle(0)->mark.outline();
            const Vec3 nose = raised(body.toWorld({body.half.x - 0.12, 0}), 0.7);
            viewer.director().goTo(nose.flat());
            viewer.director().zoom(distance(viewer.eye(), nose) / 8);
            viewer.director().turn({0, -90});
            return colourAt(viewer, nose);
        };
        QVERIFY(isMostly(Qt::red, colourAtNose()));
        viewer.press(Qt::Key_End);
        QVERIFY(!isMostly(Qt::red, colourAtNose()));
    }

    void aZoneShowsOnlyWhileItIsLive() {
        Scenario scenario = hall();
        const QColor bare = colourAt(Viewer(scenario), {4, 7, 0});
        scenario.elements.push_back({DangerZone{.from = 2, .until = 4}, rectangle(2, 5, 6, 9)});
        const Viewer viewer(scenario);
        viewer.runAndPauseAt(1);
        QCOMPARE(colourAt(viewer, {4, 7, 0}), bare);
        viewer.player().clock().seek(3);
        QVERIFY(isMostly(Qt::red, colourAt(viewer, {4, 7, 0})));
        viewer.player().clock().seek(5);
        QCOMPARE(colourAt(viewer, {4, 7, 0}), bare);
    }

    void aLoadedLineTintsTheDeckAmberAndItsFanRed() {
        const Viewer viewer(demonstratedDrill("3-berth"));
        viewer.runAndPauseAt(0);
        const Vec3 farSide{8, 11, 0};
        QVERIFY(colourAt(viewer, farSide).saturation() < 50);
        QVERIFY(isMostly(Qt::blue, colourAt(viewer, {40, 16, -9})));
        PlaybackClock& clock = viewer.player().clock();
        while (!DeckSnapshot::in(viewer.player().view().overlays()).state.hasLoadedLine()) {
            QVERIFY(clock.time() < clock.end());
            clock.seek(clock.time() + 1);
        }
        VERIFY_BETWEEN(colourAt(viewer, farSide).hue(), 30, 50);
        const Hazard fan = *std::ranges::find(
            viewer.instant().overlays.hazards | std::views::reverse, true, &Hazard::isLive);
        const QColor worst = colourAt(viewer, raised(polygonCentroid(fan.outline), 0));
        QVERIFY(isMostly(Qt::red, worst) && worst.hue() < 25);
    }

    void theClutchLeverIsWhereItsSettingPutsIt() {
        const Viewer viewer(demonstratedDrill("1-let-go"));
        viewer.runAndPauseAt(0);
        const deck::Layout& ship = *DeckSnapshot::in(viewer.instant().set->overlaysAsDrawn).layout;
        const Intervention order =
            *std::ranges::find(viewer.instant().interventions, Job::ClutchIn, decks::jobOf);
        const std::size_t machine = ship.machineNamed(order.target()).value();
        const deck::Fitting& clutch = ship.machines[machine].fittings[deck::Clutch];
        viewer.director().goTo(clutch.pivot.flat());
        viewer.director().zoom(distance(viewer.eye(), clutch.pivot) / 5);
        viewer.director().turn({0, -90});
        const auto isYellowAt = [&](double setting) {
            const QColor colour = colourAt(viewer, clutch.gripAt(setting));
            return std::abs(colour.hue() - 48) < 8 && colour.saturation() > 180;
        };
        QVERIFY(isYellowAt(0) && !isYellowAt(1));
        // Once the hand has left it.
        const auto isInAndFree = [&](const deck::State& state) {
            return state.machines[machine].isOn(deck::Clutch) &&
                   std::ranges::none_of(state.crew, [&](const deck::CrewState& member) {
                       return distance(member.position, clutch.stand) < 0.7;
                   });
        };
        PlaybackClock& clock = viewer.player().clock();
        while (!isInAndFree(DeckSnapshot::in(viewer.player().view().overlays()).state)) {
            QVERIFY(clock.time() < clock.end());
            clock.seek(clock.time() + 1);
        }
        QVERIFY(!isYellowAt(0) && isYellowAt(1));
    }

    void aCrowdIsInstanced() {
        const Viewer viewer(referenceHall(2000));
        const CrowdTables tables = crowdIn(viewer.instant(), viewer.director().camera());
        QCOMPARE(tables[0].size() + tables[1].size() + tables[2].size(), 2000U);
        QVERIFY(countOf(Qt::blue, pictureOf(viewer)) > 2000 * 4);
    }

    void twoViewsWorkSideBySide() {
        const Viewer viewer(hall());
        Checker checker(viewer.window().document());
        View3D other(viewer.window().document(), viewer.player(), checker);
        other.show();
        QTRY_VERIFY(other.isCurrent());
        QVERIFY(countOf(Qt::green, other.surface()->grab().toImage()) > 10'000);
        viewer.director().zoom(1.1);
        QVERIFY(countOf(Qt::green, pictureOf(viewer)) > 10'000);
    }
};

QTEST_MAIN(View3dPixelsTest)
#include "view3d_pixels_test.moc"
