#include "editor/layers/overlay.h"

#include "editor/system_view.h"

namespace muster {

Overlays Overlays::atStartOf(const Scenario& scenario) {
    Overlays start{.hazards = drawnHazards(scenario)};
    for (const SystemView* view : systemViews()) {
        start.add(view->overlayAtStartOf(scenario));
    }
    return start;
}

void Overlays::add(std::shared_ptr<const Overlay> overlay) {
    if (overlay) {
        std::ranges::move(overlay->hazards(), std::back_inserter(hazards));
        all.push_back(std::move(overlay));
    }
}

void Overlays::paintSurroundings(const Canvas& canvas) const {
    canvas.painter.save();
    canvas.painter.translate(toQt(offset));
    for (const auto& overlay : all) {
        overlay->paint(canvas, Overlay::Layer::Surroundings, chosen);
    }
    canvas.painter.restore();
}

void Overlays::paint(const Canvas& canvas, int level) const {
    QPainter& painter = canvas.painter;
    const auto paintLayer = [&](Overlay::Layer layer) {
        for (const auto& overlay : std::span(all).first(level == 0 ? all.size() : 0)) {
            overlay->paint(canvas, layer, chosen);
        }
    };
    painter.save();
    painter.translate(toQt(offset));
    paintLayer(Overlay::Layer::Floor);
    for (const Hazard& hazard : hazards) {
        if (hazard.isLive && hazard.level == level) {
            painter.setPen(canvas.pen(canvas.colours.alarm, 1.5));
            painter.setBrush(withAlpha(canvas.colours.alarm, 105));
            painter.drawPolygon(toQt(hazard.outline));
        }
    }
    paintLayer(Overlay::Layer::Top);
    painter.restore();
}

} // namespace muster
