#include "editor/kinds/building_painter.h"

#include "core/model/flight_shape.h"
#include "core/model/kinds/flight.h"
#include "core/text.h"

#include <QPainterPath>

namespace muster {
namespace {

void paintArrowHead(QPainter& painter, Vec2 tip, Vec2 way, double size) {
    painter.drawPolyline(toQt(Points{tip + turned({-size, 0.7 * size}, way), tip,
                                     tip + turned({-size, -0.7 * size}, way)}));
}

/// Treads for a stair, and for a ramp two lines that meet at its top.
void paintSlope(const Canvas& canvas, const OrientedBox& run, bool hasSteps) {
    if (!hasSteps) {
        canvas.painter.drawPolyline(
            toQt(Points{run.toWorld({-run.half.x, run.half.y}), run.toWorld({run.half.x, 0}),
                        run.toWorld({-run.half.x, -run.half.y})}));
    }
    const double tread = std::max(0.28, canvas.metres(3));
    const int treads = hasSteps ? std::clamp(qRound(2 * run.half.x / tread), 1, 300) : 1;
    for (int i = 0; i <= treads; ++i) {
        const double along = run.half.x * (2.0 * i / treads - 1);
        canvas.painter.drawLine(toQt(run.toWorld({along, -run.half.y})),
                                toQt(run.toWorld({along, run.half.y})));
    }
}

QPainterPath halfOf(const FlightShape& shape, bool isUpper) {
    const double reach = 2 * Box::around(shape.outline).longerSide();
    const Vec2 along = shape.middle.direction() * reach;
    const Vec2 aside = leftOf(along) * (isUpper ? 1 : -1);
    const Vec2 start = shape.middle.a;
    // Near the origin, because Qt's clipping of paths goes wrong at map coordinates.
    QPainterPath outline;
    QPainterPath side;
    outline.addPolygon(toQt(shape.outline).translated(-toQt(start)));
    side.addPolygon(toQt(Points{along, along + aside, aside - along, along * -1}));
    return outline.intersected(side).translated(toQt(start));
}

void paintRunner(QPainter& painter) {
    for (const Points& stroke : runnerStrokes()) {
        painter.drawPolyline(toQt(stroke));
    }
    painter.drawEllipse(toQt(runnerHead), 0.04, 0.04);
}

} // namespace

std::vector<Points> runnerStrokes() {
    return {{{-0.36, -0.02}, {-0.2, -0.19}, {0.04, -0.17}, {0.17, 0}, {0.34, 0}},
            {{0.03, -0.16}, {-0.07, 0.12}, {0.13, 0.22}, {0.17, 0.44}},
            {{-0.07, 0.12}, {-0.16, 0.3}, {-0.4, 0.3}}};
}

void paintFlight(const Canvas& canvas, const Element& flight, int level) {
    QPainter& painter = canvas.painter;
    const FlightShape shape = FlightShape::of(flight);
    const bool isFromAbove = level != flight.level;
    const auto paintLines = [&](int alpha) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(canvas.pen(withAlpha(canvas.colours.faintInk, alpha), 1));
        for (const OrientedBox& run : shape.runs) {
            paintSlope(canvas, run, flight.is<Stair>());
        }
        painter.setPen(canvas.pen(withAlpha(canvas.colours.wall, alpha), 1.6));
        for (const Points& side : shape.sides) {
            painter.drawPolyline(toQt(side));
        }
    };
    paintLines(90);
    painter.save();
    const QPainterPath half = halfOf(shape, isFromAbove);
    painter.fillPath(half, withAlpha(canvas.colours.obstacle, 90));
    painter.setClipPath(half, Qt::IntersectClip);
    paintLines(255);
    painter.restore();

    const Segment& transition = isFromAbove ? shape.head : shape.foot;
    const Vec2 way = leftOf(transition.direction());
    const double length = std::min(2.4, shape.going() / 2) - 0.15;
    const Vec2 tip = transition.at(0.5) + way * length;
    painter.setPen(canvas.pen(canvas.colours.ink, 1.6));
    painter.drawLine(toQt(transition.at(0.5)), toQt(tip));
    paintArrowHead(painter, tip, way, std::min(0.3, transition.length() / 4));
    if (constexpr double fewestPixels = 22; transition.length() > canvas.metres(fewestPixels)) {
        const QPointF centre = canvas.pixelOf(transition.at(0.5) -
                                              way * canvas.metres(std::abs(way.x) > 0.5 ? 19 : 9));
        const InPixels inPixels(painter);
        QFont font = painter.font();
        font.setPixelSize(10);
        painter.setFont(font);
        painter.setPen(canvas.colours.ink);
        painter.drawText(QRectF(centre - QPointF(30, 8), QSizeF(60, 16)), Qt::AlignCenter,
                         isFromAbove ? Text::tr("down") : Text::tr("up"));
    }
}

void paintExitSign(const Canvas& canvas, Vec2 place, const Sign& sign, double time) {
    QPainter& painter = canvas.painter;
    const double height = exitSignHeight(canvas) / canvas.metres(1);
    const QPointF centre = canvas.pixelOf(place);
    const InPixels inPixels(painter);
    painter.translate(centre);
    painter.scale(height, height);
    const QRectF plate(-0.95, -0.5, 1.9, 1);
    const QColor light(0xff, 0xd8, 0x3d);
    if (sign.flashing && std::fmod(time, 1) < 0.6) {
        painter.setPen(QPen(light.darker(115), 0.12, Qt::SolidLine, Qt::RoundCap));
        for (const double angle : {35, 90, 145, 215, 270, 325}) {
            const Vec2 ray{1.25 * unitAt(angle).x, 0.85 * unitAt(angle).y};
            painter.drawLine(toQt(ray * 1.05), toQt(ray * 1.35));
        }
    }
    painter.setPen(QPen(sign.shines() ? light : QColor(Qt::white), sign.shines() ? 0.2 : 0.1));
    painter.setBrush(QColor(0x0b, 0x80, 0x45));
    painter.drawRoundedRect(plate, 0.12, 0.12);

    const Vec2 arrow = unitAt(-sign.heading);
    const double side = arrow.x < -0.01 ? -1 : 1;
    painter.setPen(QPen(Qt::white, 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    const Vec2 middle{0.44 * side, 0};
    painter.drawLine(toQt(middle - arrow * 0.3), toQt(middle + arrow * 0.28));
    paintArrowHead(painter, middle + arrow * 0.3, arrow, 0.27);
    painter.translate(-0.42 * side, 0);
    painter.scale(0.8 * side, 0.8);
    paintRunner(painter);
}

void paintRefugeMark(const Canvas& canvas, const Box& within) {
    QPainter& painter = canvas.painter;
    const double size = std::min({within.size().x, within.size().y, 1.5}) / canvas.metres(1) * 0.6;
    const QPointF centre = canvas.pixelOf(within.centre());
    const InPixels inPixels(painter);
    painter.translate(centre);
    painter.scale(size, size);
    painter.setPen(QPen(withAlpha(canvas.colours.exit, 190), 0.09, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawArc(QRectF(-0.42, -0.08, 0.56, 0.56), 110 * 16, 240 * 16);
    painter.drawPolyline(
        QPolygonF({{-0.14, -0.28}, {-0.12, 0.12}, {0.2, 0.12}, {0.33, 0.42}, {0.44, 0.38}}));
    painter.drawLine(QLineF(-0.13, -0.1, 0.14, -0.1));
    painter.drawEllipse(QPointF(-0.15, -0.43), 0.04, 0.04);
}

} // namespace muster
