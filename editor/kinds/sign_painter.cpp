#include "editor/kinds/sign_painter.h"

#include "core/text.h"

namespace muster {
namespace {

const QColor signRed(0xd3, 0x1f, 0x26);
const QColor housing(0x1b, 0x1e, 0x23);
const std::array lamps{QColor(0x1f, 0xd6, 0x9b), QColor(0xff, 0xb0, 0x1f),
                       QColor(0xff, 0x3b, 0x30)};

/// While it lives, the painter's unit is a sign's radius, about the sign's middle, with y down.
class AtSign {
public:
    AtSign(const Canvas& canvas, Vec2 place)
        : radius_(signRadius(canvas) / canvas.metres(1)), centre_(canvas.pixelOf(place)),
          inPixels_(canvas.painter) {
        canvas.painter.translate(centre_);
        canvas.painter.scale(radius_, radius_);
    }

private:
    double radius_;
    QPointF centre_;
    InPixels inPixels_;
};

QPolygonF regularPolygon(int sides, double firstDegrees) {
    QPolygonF polygon;
    for (int i = 0; i < sides; ++i) {
        polygon.push_back(toQt(unitAt(firstDegrees + 360.0 * i / sides)));
    }
    return polygon;
}

} // namespace

QColor lampColour(Light light) {
    return lamps.at(static_cast<std::size_t>(light));
}

double signRadius(const Canvas& canvas) {
    return std::clamp(canvas.metres(9), 0.55, 2.0);
}

void paintGiveWaySign(const Canvas& canvas, Vec2 place) {
    const AtSign atSign(canvas, place);
    canvas.painter.setPen(QPen(signRed, 0.3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    canvas.painter.setBrush(Qt::white);
    canvas.painter.drawPolygon(regularPolygon(3, 90));
}

void paintStopSign(const Canvas& canvas, Vec2 place) {
    constexpr int letterSize = 100;
    const AtSign atSign(canvas, place);
    QPainter& painter = canvas.painter;
    painter.setPen(QPen(Qt::white, 0.1));
    painter.setBrush(signRed);
    painter.drawPolygon(regularPolygon(8, 22.5));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(letterSize);
    painter.setFont(font);
    const QString word = Text::tr("STOP");
    const double scale = 1.55 / QFontMetricsF(font).horizontalAdvance(word);
    painter.scale(scale, scale);
    painter.drawText(QRectF(-1 / scale, -1 / scale, 2 / scale, 2 / scale), Qt::AlignCenter, word);
}

void paintSignalHead(const Canvas& canvas, Vec2 place, Light light) {
    const AtSign atSign(canvas, place);
    QPainter& painter = canvas.painter;
    painter.setPen(QPen(Qt::white, 0.08));
    painter.setBrush(housing);
    painter.drawRoundedRect(QRectF(-0.58, -1.45, 1.16, 2.9), 0.35, 0.35);
    painter.setPen(Qt::NoPen);
    for (std::size_t lamp = 0; lamp < lamps.size(); ++lamp) {
        painter.setBrush(lamp == static_cast<std::size_t>(light) ? lamps[lamp]
                                                                 : housing.lighter(230));
        painter.drawEllipse(QPointF(0, 0.9 - 0.9 * static_cast<double>(lamp)), 0.4, 0.4);
    }
}

void paintWalkLight(const Canvas& canvas, Vec2 place, bool isGreen) {
    const AtSign atSign(canvas, place);
    QPainter& painter = canvas.painter;
    painter.setPen(Qt::NoPen);
    painter.setBrush(housing);
    painter.drawRoundedRect(QRectF(-0.55, -0.7, 1.1, 1.4), 0.25, 0.25);
    const double stride = isGreen ? 0.3 : 0.08;
    painter.setPen(QPen(isGreen ? lamps.front() : lamps.back(), 0.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(QPointF(0, -0.45));
    painter.drawLines(
        {QLineF(0, -0.2, 0, 0.1), QLineF(0, 0.1, -stride, 0.5), QLineF(0, 0.1, stride, 0.5)});
}

} // namespace muster
