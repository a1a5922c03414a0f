#include "editor/panels/flows_map.h"

#include "editor/kinds/course_painter.h"
#include "editor/paint/overlays.h"

#include <set>

namespace muster {

void paintFlowsMap(QPainter& painter, const QRect& frame, const StreetPainter& street,
                   const FlowTable& flows, const Polyline& way) {
    constexpr double margin = 64;
    Box all;
    for (const Box& box : street.street().network.laneGrid.boxes()) {
        all.include(box);
    }
    if (all.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWorldTransform(planTransform(
        all.centre(),
        std::min((frame.width() - margin) / all.size().x, (frame.height() - margin) / all.size().y),
        frame.size()));
    const Canvas canvas{painter, PlanColours::current()};
    street.paintRoads(canvas);
    paintCourse(canvas, way, QColor(0xff, 0x9f, 0x1c), 3);
    std::set<int> shown;
    for (const auto* places : {&flows.origins(), &flows.destinations()}) {
        for (const FlowTable::Place& place : *places) {
            if (shown.insert(place.number).second) {
                paintTag(canvas,
                         canvas.pixelOf(place.point + place.bearing * (3 + canvas.metres(14))),
                         QString::number(place.number), canvas.colours.accent, Qt::white);
            }
        }
    }
}

} // namespace muster
