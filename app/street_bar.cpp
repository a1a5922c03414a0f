#include "app/street_bar.h"

#include "core/error.h"
#include "core/model/kinds/road.h"
#include "core/model/kinds/vehicle.h"
#include "core/traffic/crash_staging.h"
#include "editor/document/edits.h"
#include "editor/panels/flows_dialog.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace muster {

StreetBar::StreetBar(Document& document, const StreetPainter& street, QWidget& window)
    : QToolBar(tr("Street"), &window), document_(document) {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    weather_ = new QMenu(tr("Weather"), this);
    addAction(weather_->menuAction());
    static_cast<QToolButton*>(widgetForAction(weather_->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Choice& choice : Settings::weathers) {
        const auto weather = static_cast<Weather>(weathers_.size());
        QAction* action = group->addAction(weather_->addAction(
            iconNamed(choice.key), Text::tr(choice.label), this, [this, weather] {
                Settings settings = document_.scenario().settings;
                settings.weather = weather;
                settings.friction.reset();
                document_.apply(Patch::changingSettings(document_.scenario(), settings),
                                tr("Change Weather"));
                refresh();
            }));
        action->setCheckable(true);
        action->setToolTip(
            tr("Tyre grip %1").arg(localNumber(Settings{.title = {}, .weather = weather}.grip())));
        weathers_.push_back(action);
    }
    flows_ = addAction(iconNamed("flows"), tr("Flows…"), this, [&document, &street, &window] {
        FlowsDialog(document, street, &window).exec();
    });
    flows_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    flows_->setToolTip(tr("Enter the traffic as turning counts, or by origin and destination"));
    crash_ = addAction(iconNamed("impact"), tr("Set Up a Crash"), this, &StreetBar::stageCrash);
    crash_->setShortcut(Qt::Key_X);
    crash_->setToolTip(tr("Time two vehicles to collide where their paths cross (X). If there are "
                          "more than two, select two first."));
    connect(&document, &Document::changed, this, &StreetBar::refresh);
    connect(&document, &Document::selectionChanged, this, &StreetBar::refresh);
    refresh();
}

std::optional<std::array<Element, 2>> StreetBar::pair() const {
    const Scenario& scenario = document_.scenario();
    std::vector<std::uint32_t> vehicles = document_.census().indicesOf<Vehicle>();
    if (vehicles.size() > 2) {
        std::erase_if(vehicles, [&](std::uint32_t index) {
            return !document_.selection().contains(scenario.elements[index].key);
        });
    }
    return vehicles.size() == 2 ? std::optional(std::array{scenario.elements[vehicles[0]],
                                                           scenario.elements[vehicles[1]]})
                                : std::nullopt;
}

void StreetBar::stageCrash() {
    try {
        if (const auto vehicles = pair()) {
            const auto [first, second] = stagedToCrash(document_.scenario(), *vehicles);
            edits::replace(document_, {first, second}, tr("Set Up a Crash"));
            const bool isSlowed =
                first.as<Vehicle>()->speed + second.as<Vehicle>()->speed <
                vehicles->front().as<Vehicle>()->speed + vehicles->back().as<Vehicle>()->speed;
            Q_EMIT notice(isSlowed ? tr("One vehicle had to be slowed. The two now arrive "
                                        "together, and neither driver will react. Press Space.")
                                   : tr("The two vehicles now arrive together, and neither driver "
                                        "will react. Press Space."));
        }
    } catch (const InputError& error) {
        Q_EMIT refused(error.message());
    }
}

void StreetBar::refresh() {
    const Scenario& scenario = document_.scenario();
    for (qsizetype i = 0; i < weathers_.size(); ++i) {
        weathers_[i]->setChecked(!scenario.settings.friction &&
                                 i == static_cast<qsizetype>(scenario.settings.weather));
    }
    const QAction* shown = weathers_.at(static_cast<qsizetype>(scenario.settings.weather));
    weather_->setIcon(shown->icon());
    weather_->menuAction()->setIconText(shown->isChecked() ? shown->text() : tr("Weather"));
    flows_->setEnabled(document_.census().has<Road>());
    crash_->setEnabled(pair().has_value());
}

} // namespace muster
