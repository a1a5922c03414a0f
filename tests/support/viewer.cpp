#include "tests/support/viewer.h"

#include "core/io/scenario_file.h"
#include "editor/view3d/small_plan.h"
#include "tests/support/decks.h"

#include <QDockWidget>
#include <QTest>
#include <QToolButton>

namespace muster {

Scenario mooringDeck() {
    return loadScenario(MUSTER_SOURCE_DIR "/resources/templates/mooring-deck.muster");
}

Scenario demonstratedDrill(const QString& name) {
    return decks::demonstrated(decks::drill(name));
}

Viewer::Viewer(const Scenario& scenario) {
    open(scenario);
    press(Qt::Key_F3);
    // The spots that tests look at are in sight at this width.
    window().resizeDocks({window().findChild<QDockWidget*>("view3d")}, {672}, Qt::Horizontal);
    settle();
}

void Viewer::settle() const {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return view().isCurrent() && window().checker().isCurrent(); },
                            60'000));
    QCoreApplication::processEvents();
}

void Viewer::runAndPauseAt(double time) const {
    press(Qt::Key_Space);
    QVERIFY(waitForRun());
    press(Qt::Key_K);
    player().clock().seek(time);
}

void Viewer::chooseCamera(const QString& name) const {
    const QList<QToolButton*> buttons = view().findChildren<QToolButton*>();
    const auto found = std::ranges::find(buttons, name, &QToolButton::text);
    QVERIFY(found != buttons.end() && (*found)->isVisible() && (*found)->isEnabled());
    QTest::mouseClick(*found, Qt::LeftButton);
    settle();
}

void Viewer::clickSmallPlan(Vec2 place) const {
    auto* plan = view().findChild<view3d::SmallPlan*>();
    QTest::mouseClick(plan, Qt::LeftButton, {}, plan->pixelOf(place).toPoint());
    settle();
}

void Viewer::lookAt(Vec3 point) const {
    const auto gazeAlong = [](Vec3 way) {
        return Vec2{degreesOf(way.flat()), degreesOf({length(way.flat()), way.z})};
    };
    const Vec2 turn = gazeAlong(point - eye()) - gazeAlong(director().camera().forward());
    director().turn({turn.x, turn.y});
}

} // namespace muster
