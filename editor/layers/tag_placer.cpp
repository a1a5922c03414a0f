#include "editor/layers/tag_placer.h"

#include "core/geometry/polygon.h"
#include "editor/paint/overlays.h"

namespace muster {
namespace {

OrientedBox boxOfPlate(const QRectF& plate) {
    return {fromQt(plate.center()), {1, 0}, {plate.width() / 2, plate.height() / 2}};
}

} // namespace

TagPlacer::TagPlacer(const Canvas& canvas) : canvas_(canvas) {
    constexpr QSizeF scaleBar(170, 40);
    taken_.push_back(
        boxOfPlate({canvas.frame().bottomLeft() - QPointF(0, scaleBar.height()), scaleBar}));
}

void TagPlacer::keepClear(const OrientedBox& box) {
    if (canvas_.visible().overlaps(box.bounds())) {
        taken_.push_back({fromQt(canvas_.pixelOf(box.centre)),
                          {box.forward.x, -box.forward.y},
                          box.half / canvas_.metres(1)});
    }
}

void TagPlacer::keepClear(const Points& line) {
    for (const Segment& edge : polylineEdges(line)) {
        keepClear(OrientedBox::along(edge, canvas_.metres(2)));
    }
}

bool TagPlacer::isFree(const QRectF& plate) const {
    return canvas_.frame().contains(plate) &&
           std::ranges::none_of(taken_, [own = boxOfPlate(plate)](const OrientedBox& other) {
               return separation(own, other) < 1;
           });
}

void TagPlacer::paint(const Box& subject, const QString& text, const QColor& ink) {
    constexpr int rings = 8;
    constexpr std::array<Vec2, 8> ways{
        {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    const QRectF body = canvas_.painter.worldTransform().mapRect(toQt(subject));
    if (!body.adjusted(-1, -1, 1, 1).intersects(canvas_.frame())) {
        return;
    }
    QRectF plate = tagRect(canvas_.painter, {}, text);
    for (int ring = 0; ring < rings; ++ring) {
        for (const Vec2 way : ways) {
            const double gap = 4 + ring * plate.height();
            plate.moveCenter(body.center() +
                             QPointF(way.x * ((body.width() + plate.width()) / 2 + gap),
                                     way.y * ((body.height() + plate.height()) / 2 + gap)));
            if (!isFree(plate)) {
                continue;
            }
            const OrientedBox& placed = taken_.emplace_back(boxOfPlate(plate));
            if (ring > 0 || way.x * way.y != 0) {
                const InPixels inPixels(canvas_.painter);
                canvas_.painter.setPen(QPen(ink, 0.8));
                canvas_.painter.drawLine(body.center(),
                                         toQt(placed.closestTo(fromQt(body.center()))));
            }
            paintTag(canvas_, plate.center(), text, withAlpha(canvas_.colours.floor, 225), ink);
            return;
        }
    }
}

} // namespace muster
