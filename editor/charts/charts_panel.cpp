#include "editor/charts/charts_panel.h"

#include "core/model/kinds/loose_body.h"
#include "editor/charts/body_charts.h"
#include "editor/charts/instruments.h"
#include "editor/charts/people_charts.h"
#include "editor/charts/vehicle_charts.h"

#include <QTabBar>

namespace muster {

ChartsPanel::ChartsPanel(const Document& document, Player& player, QWidget* parent)
    : QTabWidget(parent), document_(document), player_(player), people_(new PeopleCharts(player)),
      vehicles_(new VehicleCharts(document, player)), bodies_(new BodyCharts(document, player)) {
    setDocumentMode(true);
    setTabPosition(West);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    addTab(people_, tr("People", "not their number"));
    addTab(vehicles_, tr("Vehicles"));
    addTab(bodies_, tr("Bodies"));
    addTab(new Instruments(player), tr("Deck"));
    throttle_.setSingleShot(true);
    connect(&throttle_, &QTimer::timeout, this, &ChartsPanel::refresh);
    connect(&player, &Player::changed, this, [this] {
        // To lay out the charts takes longer than an edit does, so that waits for a pause.
        if (!player_.isSimulating() || !throttle_.isActive()) {
            throttle_.start(
                player_.isSimulating() || !player_.recording() || player_.isOutOfDate() ? 400 : 0);
        }
    });
    connect(&player, &Player::zoomChanged, this, [this] {
        people_->refresh();
        if (player_.shownImpact()) {
            setCurrentWidget(vehicles_);
        }
    });
    refresh();
}

void ChartsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        throttle_.start(0);
    }
    QTabWidget::changeEvent(event);
}

void ChartsPanel::refresh() {
    const Scenario& scenario =
        player_.recording() ? player_.recording()->scenario() : document_.scenario();
    const bool hasVehicles =
        player_.recording() ? !player_.recording()->vehicleElements().empty()
                            : document_.census().has<Vehicle>() ||
                                  (document_.census().has<Road>() && scenario.headcount() == 0);
    const bool hasBodies = player_.recording() ? player_.recording()->layout().bodies > 0
                                               : document_.census().has<LooseBody>() ||
                                                     scenario.settings.gravity != Vec2{};
    const bool hasDeck = player_.recording() ? player_.recording()->layout().hasDeck
                                             : document_.census().has<Ship>();
    const bool hasPeople = (!hasVehicles && !hasBodies && !hasDeck) ||
                           (scenario.headcount() > 0 && !scenario.hasBystanders());
    const std::array areShown{hasPeople, hasVehicles, hasBodies, hasDeck};
    const int current =
        areShown.at(static_cast<std::size_t>(currentIndex()))
            ? currentIndex()
            : static_cast<int>(std::ranges::find(areShown, true) - areShown.begin());
    for (int tab = 0; tab < count(); ++tab) {
        setTabVisible(tab, areShown.at(static_cast<std::size_t>(tab)));
    }
    setCurrentIndex(current);
    tabBar()->setVisible(std::ranges::count(areShown, true) > 1);
    bodies_->refresh();
    people_->refresh();
    vehicles_->refresh();
}

} // namespace muster
