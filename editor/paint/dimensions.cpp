#include "editor/paint/dimensions.h"

#include "core/text.h"
#include "editor/paint/overlays.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

constexpr double usualAside = 24;

} // namespace

void paintDimension(const Canvas& canvas, const Segment& span, const QString& text, double aside) {
    if (span.length() == 0) {
        return;
    }
    QPainter& painter = canvas.painter;
    const Vec2 normal = leftOf(span.direction()) * (aside < 0 ? -1 : 1);
    const Vec2 away = normal * canvas.metres(std::abs(aside));
    const Vec2 tick = (normal + span.direction()) * canvas.metres(3.5);
    painter.setPen(canvas.pen(canvas.colours.accent, 1.2));
    painter.drawLine(toQt(span.a + away), toQt(span.b + away));
    for (const Vec2 end : {span.a, span.b}) {
        painter.drawLine(toQt(end + away * 0.3), toQt(end + away * 1.2));
        painter.drawLine(toQt(end + away - tick), toQt(end + away + tick));
    }
    const QSizeF half(painter.fontMetrics().horizontalAdvance(text) / 2.0 + 8,
                      painter.fontMetrics().height() / 2.0 + 4);
    const QPointF centre = canvas.pixelOf(span.at(0.5) + away) +
                           QPointF(normal.x * half.width(), -normal.y * half.height());
    const QRectF room =
        canvas.frame().marginsRemoved({half.width(), half.height(), half.width(), half.height()});
    paintTag(canvas,
             {qBound(room.left(), centre.x(), std::max(room.left(), room.right())),
              qBound(room.top(), centre.y(), std::max(room.top(), room.bottom()))},
             text, canvas.colours.ink, canvas.colours.paper);
}

void paintLengthAndAngle(const Canvas& canvas, const Segment& span) {
    const double degrees = rounded(degreesOf(span.b - span.a), 1);
    paintDimension(
        canvas, span,
        Text::tr("%1  ∠ %2°")
            .arg(shownLength(span.length()), localNumber(degrees < 0 ? degrees + 360 : degrees)),
        usualAside);
}

void paintWidthAndHeight(const Canvas& canvas, const Box& box) {
    const Vec2 corner{box.max.x, box.min.y};
    paintDimension(canvas, {box.min, corner}, shownLength(box.size().x), -usualAside / 2);
    paintDimension(canvas, {corner, box.max}, shownLength(box.size().y), -usualAside / 2);
}

} // namespace muster
