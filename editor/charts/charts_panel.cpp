#include "editor/charts/charts_panel.h"

#include "core/model/kinds/loose_body.h"
#include "editor/charts/body_charts.h"
#include "editor/charts/people_charts.h"
#include "editor/charts/vehicle_charts.h"
#include "editor/system_view.h"

#include <QTabBar>

namespace muster {

ChartsPanel::ChartsPanel(const Document& document, Player& player, QWidget* parent)
    : QTabWidget(parent), document_(document), player_(player) {}

// Making charts takes a tenth of the program's start, so they wait until they are first needed.
void ChartsPanel::showEvent(QShowEvent* event) {
    if (people_ == nullptr) {
        createCharts();
    }
    QTabWidget::showEvent(event);
}

void ChartsPanel::createCharts() {
    people_ = new PeopleCharts(player_);
    vehicles_ = new VehicleCharts(document_, player_);
    bodies_ = new BodyCharts(document_, player_);
    setDocumentMode(true);
    setTabPosition(West);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    addTab(people_, tr("People", "not their number"));
    addTab(vehicles_, tr("Vehicles"));
    addTab(bodies_, tr("Bodies"));
    for (const SystemView* view : systemViews()) {
        if (const auto [widget, title, suits] = view->charts(player_); widget != nullptr) {
            addTab(widget, title);
            othersSuit_.push_back(suits);
        }
    }
    throttle_.setSingleShot(true);
    connect(&throttle_, &QTimer::timeout, this, &ChartsPanel::refresh);
    connect(&player_.runs(), &RunController::changed, this, [this] {
        // To lay out the charts takes longer than an edit does, so that waits for a pause.
        if (!player_.runs().isSimulating() || !throttle_.isActive()) {
            throttle_.start(player_.runs().isSimulating() || !player_.runs().recording() ||
                                    player_.runs().isOutOfDate()
                                ? 400
                                : 0);
        }
    });
    connect(&player_.view(), &ViewState::zoomChanged, this, [this] {
        people_->refresh();
        if (player_.view().shownImpact()) {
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
        player_.runs().recording() ? player_.runs().recording()->scenario() : document_.scenario();
    const bool hasVehicles =
        player_.runs().recording()
            ? !vehicleElementsOf(*player_.runs().recording()).empty()
            : document_.census().has<Vehicle>() ||
                  (document_.census().has<Road>() && scenario.headcount() == 0);
    const bool hasBodies = player_.runs().recording() ? bodyCountOf(*player_.runs().recording()) > 0
                                                      : document_.census().has<LooseBody>() ||
                                                            scenario.settings.gravity != Vec2{};
    std::vector<bool> areShown{false, hasVehicles, hasBodies};
    for (const auto suits : othersSuit_) {
        areShown.push_back(suits(scenario));
    }
    areShown.front() = std::ranges::count(areShown, true) == 0 ||
                       (scenario.headcount() > 0 && !scenario.hasBystanders());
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
