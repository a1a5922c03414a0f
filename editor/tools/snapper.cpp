#include "editor/tools/snapper.h"

#include "core/geometry/polygon.h"
#include "core/model/flight_shape.h"
#include "core/roads/road_links.h"
#include "editor/canvas/overlays.h"

namespace muster {

void Snap::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const QPointF at = canvas.pixelOf(point);
    const InPixels inPixels(painter);
    painter.setPen(
        QPen(to == To::Vertex || to == To::Edge ? exitColour(5) : canvas.colours.accent, 1.6));
    painter.setBrush(Qt::NoBrush);
    if (to == To::Vertex) {
        painter.drawRect(QRectF(at - QPointF(6, 6), QSizeF(12, 12)));
    } else if (to == To::Edge) {
        painter.drawPolygon(QPolygonF(
            {at + QPointF(7, 0), at + QPointF(0, 7), at - QPointF(7, 0), at - QPointF(0, 7)}));
    } else if (to == To::Grid) {
        painter.drawEllipse(at, 3, 3);
    }
}

Snap Snapper::snap(const Pointer& pointer, const SnapOptions& options) const {
    const bool snaps = snapsAt(pointer);
    const double step = snaps ? gridStep(pointer.metresPerPixel) : 0.001;
    const Snap::To plain = snaps ? Snap::To::Grid : Snap::To::Nothing;
    if (options.from && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        constexpr double angleStep = 15;
        const Vec2 way = pointer.at - *options.from;
        const Vec2 direction = unitAt(std::round(degreesOf(way) / angleStep) * angleStep);
        return {
            rounded(*options.from + direction * (std::round(dot(way, direction) / step) * step), 6),
            plain};
    }
    const Vec2 onGrid = rounded(rounded(pointer.at / step, 0) * step, 6);
    const std::optional<Snap> onElement =
        snaps && options.toElements ? toElement(pointer, onGrid, options) : std::nullopt;
    return onElement.value_or(Snap{onGrid, plain});
}

std::optional<Snap> Snapper::toElement(const Pointer& pointer, Vec2 onGrid,
                                       const SnapOptions& options) const {
    const double reach = pointer.metres(9);
    Points vertices = options.extraVertices;
    std::optional<Snap> best;
    double least = Box::far;
    for (const Element* element : scene_.elementsIn(Box{pointer.at, pointer.at}.grown(reach))) {
        if (options.ignored.contains(element->key) || element->is<Occupants>() ||
            element->is<Vehicle>() || element->is<Sign>() || element->is<Smoke>() ||
            element->is<Road>() != options.toRoads) {
            continue;
        }
        const Points corners =
            element->is<Flight>() ? FlightShape::of(*element).outline : element->points;
        vertices.insert(vertices.end(), corners.begin(), corners.end());
        for (const Segment& edge : element->is<Road>()
                                       ? polylineEdges(centreLineOf(*element).points())
                                   : element->is<Flight>() ? polygonEdges(corners)
                                                           : element->edges()) {
            const double away = edge.distanceTo(pointer.at);
            if (away < least && away < std::max(pointer.metres(7), element->halfWidth())) {
                least = away;
                best = {rounded(edge.closestTo(onGrid), 6), Snap::To::Edge};
            }
        }
    }
    least = reach;
    for (const Vec2 vertex : vertices) {
        if (const double away = distance(vertex, pointer.at); away < least) {
            least = away;
            best = {vertex, Snap::To::Vertex};
        }
    }
    return best;
}

} // namespace muster
