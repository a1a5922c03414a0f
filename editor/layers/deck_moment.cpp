#include "editor/layers/deck_moment.h"

#include "core/deck/deck_checks.h"
#include "core/deck/deck_system.h"
#include "core/deck/hazards.h"
#include "editor/kinds/deck_painter.h"

namespace muster {

DeckMoment DeckMoment::atStartOf(const Scenario& scenario) {
    const auto layout = deck::hasSoundShip(scenario)
                            ? std::make_shared<const deck::Layout>(deck::Layout::of(scenario))
                            : nullptr;
    return of(layout, layout ? deck::DeckSystem::startOf(*layout) : deck::State{}, scenario, {}, 0);
}

DeckMoment DeckMoment::of(std::shared_ptr<const deck::Layout> layout, deck::State state,
                          const Scenario& scenario, const Log& log, double time) {
    DeckMoment moment{std::move(layout), std::move(state), drawnHazards(scenario, log, time)};
    if (moment.layout) {
        std::ranges::move(deck::hazardsOf(*moment.layout, moment.state),
                          std::back_inserter(moment.hazards));
    }
    return moment;
}

void DeckMoment::paintSurroundings(const Canvas& canvas) const {
    if (layout) {
        canvas.painter.save();
        canvas.painter.translate(toQt(offset));
        paintSeaAndShore(canvas, *layout, state);
        canvas.painter.restore();
    }
}

void DeckMoment::paint(const Canvas& canvas, int level) const {
    QPainter& painter = canvas.painter;
    const bool showsDeck = layout && level == 0;
    painter.save();
    painter.translate(toQt(offset));
    // No part of a mooring deck is safe while a line is loaded, so none is drawn as if it were.
    if (showsDeck && state.hasLoadedLine()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xff, 0xa0, 0x10, 70));
        for (const Prism& each : layout->decks) {
            painter.drawPolygon(toQt(each.outline));
        }
    }
    for (const Hazard& hazard : hazards) {
        if (hazard.isLive && hazard.level == level) {
            painter.setPen(canvas.pen(canvas.colours.alarm, 1.5));
            painter.setBrush(withAlpha(canvas.colours.alarm, 105));
            painter.drawPolygon(toQt(hazard.outline));
        }
    }
    if (showsDeck) {
        paintGear(canvas, *layout, state);
        paintCrew(canvas, *layout, state, chosen);
    }
    painter.restore();
}

} // namespace muster
