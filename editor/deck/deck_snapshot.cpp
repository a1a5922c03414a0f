#include "editor/deck/deck_snapshot.h"

#include "core/deck/hazards.h"
#include "editor/deck/deck_painter.h"

namespace muster {

const DeckSnapshot& DeckSnapshot::in(const Overlays& overlays) {
    static const DeckSnapshot none;
    const auto* found = overlays.find<DeckSnapshot>();
    return found != nullptr ? *found : none;
}

void DeckSnapshot::paint(const Canvas& canvas, Layer layer,
                         std::optional<std::size_t> chosen) const {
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

std::vector<Hazard> DeckSnapshot::hazards() const {
    return deck::hazardsOf(*layout, state);
}

std::shared_ptr<const Overlay> DeckSnapshotReader::at(double time) {
    auto snapshot = std::make_shared<DeckSnapshot>();
    snapshot->layout = layout();
    snapshot->state = stateAt(time);
    return snapshot;
}

} // namespace muster
