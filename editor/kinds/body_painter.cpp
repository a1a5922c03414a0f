#include "editor/kinds/body_painter.h"

#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/tie.h"
#include "core/model/ties.h"

namespace muster {

Points outlineOf(const Element& block, const BodySample& sample) {
    const Vec2 forward = unitAt(sample.angle / radiansPerDegree);
    Points outline = block.points;
    std::ranges::transform(outline, outline.begin(), [&, centre = centreOf(block)](Vec2 point) {
        return sample.position + turned(point - centre, forward);
    });
    return outline;
}

void paintLooseBody(const Canvas& canvas, const Element& body, const BodySample& sample,
                    const QColor& colour) {
    QPainter& painter = canvas.painter;
    const Vec2 forward = unitAt(sample.angle / radiansPerDegree);
    painter.setPen(canvas.pen(colour.darker(170), 1.2));
    painter.setBrush(colour);
    if (body.is<LooseDisc>()) {
        const double radius = std::max(body.halfWidth(), canvas.metres(3));
        painter.drawEllipse(toQt(sample.position), radius, radius);
        // It shows the spin.
        painter.drawLine(toQt(sample.position), toQt(sample.position + forward * radius));
        return;
    }
    painter.drawPolygon(toQt(outlineOf(body, sample)));
}

void paintTie(const Canvas& canvas, const Element& tie, const Segment& line,
              std::array<bool, 2> areFixed) {
    constexpr int coils = 10;
    constexpr double lead = 0.15;
    QPainter& painter = canvas.painter;
    Points path{line.a};
    const Vec2 aside = leftOf(line.direction()) *
                       std::clamp(tie.ends().length() / 25, canvas.metres(3), canvas.metres(12));
    for (int bend = 0; bend <= 2 * coils && tie.is<CoilSpring>(); ++bend) {
        path.push_back(line.at(std::lerp(lead, 1 - lead, bend / (2.0 * coils))) +
                       aside * (bend % (2 * coils) == 0 ? 0
                                : bend % 2 == 0         ? 1
                                                        : -1));
    }
    path.push_back(line.b);
    painter.setPen(QPen(canvas.colours.ink, canvas.metres(tie.is<Rod>() ? 2.5 : 1.5), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(toQt(path));
    painter.setPen(canvas.pen(canvas.colours.ink, 1.5));
    painter.setBrush(canvas.colours.paper);
    for (const std::size_t end : {0U, 1U}) {
        const double radius = canvas.metres(areFixed[end] ? 4.5 : 2);
        painter.drawEllipse(toQt(end == 0 ? line.a : line.b), radius, radius);
    }
}

void paintVector(const Canvas& canvas, Vec2 from, Vec2 arrow, const QColor& colour,
                 const QString& text, bool isTextBeside) {
    constexpr double head = 9;
    constexpr double longest = 170;
    const double pixels = std::min(length(arrow), longest);
    if (pixels < head / 2) {
        return;
    }
    QPainter& painter = canvas.painter;
    const Vec2 start = fromQt(canvas.pixelOf(from));
    const InPixels inPixels(painter);
    const Vec2 way = unit({arrow.x, -arrow.y});
    const Vec2 tip = start + way * pixels;
    const Vec2 neck = tip - way * std::min(head, pixels);
    painter.setPen(QPen(colour, 2.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(toQt(start), toQt(neck));
    const Vec2 size = Vec2{painter.fontMetrics().horizontalAdvance(text) + 6.0,
                           painter.fontMetrics().height() + 2.0} /
                      2;
    const Vec2 away = isTextBeside ? leftOf(way) * -1 : way;
    const Vec2 middle =
        tip + Vec2{away.x * size.x, away.y * size.y} * 1.25 + away * (isTextBeside ? head : 0);
    painter.fillRect(toQt(Box{middle - size, middle + size}), withAlpha(canvas.colours.paper, 200));
    painter.drawText(toQt(Box{middle - size, middle + size}), Qt::AlignCenter, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        toQt(Points{tip, neck + leftOf(way) * (head / 2), neck - leftOf(way) * (head / 2)}));
}

} // namespace muster
