#include "editor/panels/impact_panel.h"

#include "editor/style/labels.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

#include <QFormLayout>

namespace muster {

ImpactPanel::ImpactPanel(Player& player, QWidget* parent) : QScrollArea(parent), player_(player) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&player.view(), &ViewState::zoomChanged, this, &ImpactPanel::refresh);
    onUnitsChanged(*this, [this] { refresh(); });
}

void ImpactPanel::refresh() {
    const std::optional<Impact>& impact = player_.view().shownImpact();
    if (!impact) {
        return;
    }
    const Parties parties(*player_.runs().recording());
    auto* form = new QFormLayout(new QWidget);
    form->setVerticalSpacing(2);
    const QString title = tr("Impact at %1").arg(inSeconds(impact->time, 3));
    form->addRow(plainLabel(
        impact->strikesPerson()
            ? title
            : tr("%1, lasting %2 ms").arg(title, localNumber(impact->duration * 1000, 0)),
        true));
    form->addRow(plainLabel(withUnitsHeld(headlineOf(*impact, parties))));
    for (std::size_t side = 0; side < impact->parties.size(); ++side) {
        const auto figures = figuresOf(*impact, side, parties);
        if (!figures.isEmpty()) {
            QLabel* name = plainLabel(parties.nameOf(impact->parties[side]), true);
            name->setContentsMargins(0, 6, 0, 0);
            form->addRow(name);
        }
        for (const auto& [label, value] : figures) {
            QLabel* caption = faintLabel(label);
            caption->setWordWrap(false);
            form->addRow(caption, plainLabel(withUnitsHeld(value)));
        }
    }
    setWidget(form->parentWidget());
}

} // namespace muster
