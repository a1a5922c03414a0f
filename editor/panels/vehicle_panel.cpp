#include "editor/panels/vehicle_panel.h"

#include "editor/style/labels.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

#include <QFormLayout>

namespace muster {

VehiclePanel::VehiclePanel(Player& player) : player_(player), name_(plainLabel({}, true)) {
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(2);
    form->addRow(name_);
    for (const QString& label :
         {tr("Doing now"), tr("Speed now"), tr("Acceleration"), tr("Lateral acceleration"),
          tr("Heading"), tr("Distance so far")}) {
        form->addRow(label, figures_.emplace_back(plainLabel()));
    }
    connect(&player.view(), &ViewState::chosenVehicleChanged, this, [this] {
        reader_.reset();
        if (const std::optional<std::uint32_t> vehicle = player_.view().chosenVehicle()) {
            reader_.emplace(*player_.runs().recording());
            name_->setText(
                Parties(*player_.runs().recording()).nameOf({Party::Type::Vehicle, *vehicle}));
        }
    });
    connect(&player, &Player::pictureChanged, this, &VehiclePanel::refresh);
    onUnitsChanged(*this, [this] { refresh(); });
}

void VehiclePanel::refresh() {
    if (!reader_) {
        return;
    }
    QStringList figures{tr("Not on the plan now")};
    const ShownUnit acceleration = ShownUnit::of("m/s²");
    for (const VehicleState& state : reader_->vehiclesAt(player_.clock().time())) {
        if (const VehicleSample& now = state.motion;
            state.vehicle == player_.view().chosenVehicle()) {
            figures = {describe(now.intent),
                       ShownUnit::of("km/h").text(length(now.velocity), 1),
                       acceleration.text(now.acceleration.x, 1),
                       acceleration.text(now.acceleration.y, 1),
                       tr("%1°").arg(localNumber(now.heading(), 0)),
                       shownLength(now.travelled, 1)};
        }
    }
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        figures_[i]->setText(figures.value(static_cast<qsizetype>(i), QStringLiteral("–")));
    }
}

} // namespace muster
