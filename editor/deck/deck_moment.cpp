#include "editor/deck/deck_moment.h"

#include "core/deck/hazards.h"
#include "editor/deck/deck_painter.h"

namespace muster {

const DeckMoment& DeckMoment::in(const Overlays& overlays) {
    static const DeckMoment none;
    const auto* found = overlays.find<DeckMoment>();
    return found != nullptr ? *found : none;
}

void DeckMoment::paint(const Canvas& canvas, Layer layer, std::optional<std::size_t> chosen) const {
    if (layer == Layer::Surroundings) {
        paintSeaAndShore(canvas, *layout, state);
    } else if (layer == Layer::Top) {
        paintGear(canvas, *layout, state);
        paintCrew(canvas, *layout, state, chosen);
    } else if (state.hasLoadedLine()) {
        // No part of a mooring deck is safe while a line is loaded, so none is drawn as if it were.
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(QColor(0xff, 0xa0, 0x10, 70));
        for (const Prism& each : layout->decks) {
            canvas.painter.drawPolygon(toQt(each.outline));
        }
    }
}

std::vector<Hazard> DeckMoment::hazards() const {
    return deck::hazardsOf(*layout, state);
}

std::shared_ptr<const Overlay> DeckMomentReader::at(double time) {
    auto moment = std::make_shared<DeckMoment>();
    moment->layout = layout();
    moment->state = stateAt(time);
    return moment;
}

} // namespace muster
