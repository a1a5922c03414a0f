#include "editor/panels/inspector.h"

#include "editor/panels/impact_panel.h"
#include "editor/panels/person_panel.h"
#include "editor/panels/vehicle_panel.h"

#include <QVBoxLayout>

namespace muster {

Inspector::Inspector(Document& document, const Street& street, Player& player)
    : document_(document), player_(player), fields_(new PropertyPanel(document, street)),
      person_(new PersonPanel(player)), vehicle_(new VehiclePanel(player)),
      impact_(new ImpactPanel(player)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(vehicle_, 0, Qt::AlignTop);
    for (QWidget* panel : {static_cast<QWidget*>(fields_), person_, impact_}) {
        column->addWidget(panel, 1);
    }
    connect(&player.view(), &ViewState::followedChanged, this, &Inspector::refresh);
    connect(&player.view(), &ViewState::chosenVehicleChanged, this, &Inspector::refresh);
    connect(&player.view(), &ViewState::zoomChanged, this, [this] {
        if (player_.view().shownImpact()) {
            document_.setLevel(0);
            document_.select({});
            player_.view().follow(std::nullopt);
        }
        refresh();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        player_.view().follow(std::nullopt);
        refresh();
    });
    refresh();
}

void Inspector::setEditable(bool isEditable) {
    isEditable_ = isEditable;
    refresh();
}

bool Inspector::hasContent() const {
    const ViewState& view = player_.view();
    return isEditable_ || view.followed() || view.chosenVehicle() || view.shownImpact();
}

void Inspector::refresh() {
    const ViewState& view = player_.view();
    const bool showsImpact =
        !view.followed() && view.shownImpact() && (document_.selection().isEmpty() || !isEditable_);
    vehicle_->setVisible(view.chosenVehicle() && !view.followed());
    person_->setVisible(view.followed().has_value());
    impact_->setVisible(showsImpact);
    fields_->setVisible(isEditable_ && !view.followed() && !showsImpact);
}

} // namespace muster
