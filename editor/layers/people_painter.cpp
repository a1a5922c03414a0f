#include "editor/layers/people_painter.h"

#include "core/model/basics/body.h"

#include <QPaintEngine>

namespace muster {
namespace {

constexpr double smallestRadius = 1.3;
/// Radii in pixels from which a person has shoulders and a head, and from which few are in view.
constexpr double detailedRadius = 4.5;
constexpr double largestSprite = 40;
constexpr int phases = 4;
constexpr int headings = 32;

/// Seen from above, in pixels with y down.
void paintPerson(QPainter& painter, QPointF centre, double radius, double heading,
                 const QColor& colour) {
    painter.setBrush(colour);
    if (radius < detailedRadius) {
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    const QTransform before = painter.worldTransform();
    painter.translate(centre);
    painter.rotate(-heading);
    painter.setPen(QPen(colour.darker(150), radius / 10));
    painter.drawEllipse(QPointF(), 0.68 * radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.darker(190));
    painter.drawEllipse(QPointF(0.25 * radius, 0), 0.48 * radius, 0.42 * radius);
    painter.setWorldTransform(before);
}

/// Under whoever sits in it.
void paintWheelchair(QPainter& painter, QPointF centre, double radius, double heading,
                     const QColor& colour) {
    const QTransform before = painter.worldTransform();
    painter.translate(centre);
    painter.rotate(-heading);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.lighter(140));
    painter.drawRoundedRect(QRectF(-0.6, -0.55, 1.5, 1.1), 0.2, 0.2);
    painter.setBrush(colour.darker(220));
    for (const double side : {-0.8, 0.6}) {
        painter.drawRoundedRect(QRectF(-0.75, side, 1.25, 0.2), 0.1, 0.1);
    }
    painter.setWorldTransform(before);
}

/// Anyone, of any size. `scale` is in pixels per metre.
void paintShaped(QPainter& painter, QPointF centre, double scale, const PersonMark& person) {
    if (person.isInWheelchair) {
        paintWheelchair(painter, centre, person.radius * scale, person.heading, person.colour);
    }
    paintPerson(
        painter, centre,
        std::max(smallestRadius, (person.isInWheelchair ? body::radius : person.radius) * scale),
        person.heading, person.colour);
}

/// Lying along the way that they were thrown, in a ring.
void paintCasualty(const Canvas& canvas, const PersonMark& person) {
    QPainter& painter = canvas.painter;
    const auto at = [&](double along, double aside) {
        return toQt(person.position + turned({along, aside}, unitAt(person.heading)));
    };
    const double ring = std::max(1.1, canvas.metres(8));
    painter.setPen(canvas.pen(canvas.colours.alarm, 1.5));
    painter.setBrush(withAlpha(canvas.colours.floor, 120));
    painter.drawEllipse(at(0, 0), ring, ring);
    painter.setPen(QPen(canvas.colours.alarm, 0.16, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(
        {QLineF(at(-0.8, 0.25), at(-0.1, 0.05)), QLineF(at(-0.8, -0.25), at(-0.1, -0.05)),
         QLineF(at(0.35, 0.1), at(0.1, 0.55)), QLineF(at(0.35, -0.1), at(0.55, -0.55))});
    painter.setPen(QPen(canvas.colours.alarm, 0.32, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(-0.1, 0), at(0.32, 0));
    painter.drawPoint(at(0.7, 0));
}

/// Each of a pixel's four channels times `factor` / 256.
QRgb scaled(QRgb pixel, std::uint32_t factor) {
    return ((pixel & 0x00ff00ff) * factor >> 8 & 0x00ff00ff) |
           ((pixel >> 8 & 0x00ff00ff) * factor & 0xff00ff00);
}

} // namespace

void PeoplePainter::paint(const Canvas& canvas, std::span<const PersonMark> people) {
    if (people.empty()) {
        return;
    }
    QPainter& painter = canvas.painter;
    const Box visible = canvas.visible().grown(body::radius);
    for (const PersonMark& person : people) {
        if (person.isDown) {
            paintCasualty(canvas, person);
        }
    }
    const QTransform toPixels = painter.worldTransform();
    const double radius = std::max(smallestRadius, body::radius / canvas.metres(1));
    const QSizeF size = canvas.frame().size();
    const InPixels inPixels(painter);

    const bool hasSprites =
        painter.paintEngine()->type() == QPaintEngine::Raster && radius <= largestSprite;
    // Within a pixel, another size would not show.
    const auto isStamped = [&](const PersonMark& person) {
        return hasSprites && std::abs(person.radius - body::radius) * toPixels.m11() < 0.75;
    };
    for (const PersonMark& person : people) {
        if (!isStamped(person) && visible.contains(person.position) && !person.isDown) {
            paintShaped(painter, toPixels.map(toQt(person.position)), toPixels.m11(), person);
        }
    }
    if (!hasSprites) {
        return;
    }

    const double ratio = painter.device()->devicePixelRatio();
    const QSize devicePixels = (size * ratio).toSize();
    prepareLayer(devicePixels, radius * ratio);
    const QTransform toPhases = toPixels * QTransform::fromScale(ratio * phases, ratio * phases);
    auto* const pixels = reinterpret_cast<QRgb*>(layer_.bits());
    const std::ptrdiff_t stride = layer_.width();
    for (const PersonMark& person : people) {
        if (isStamped(person) && visible.contains(person.position) && !person.isDown) {
            const int x =
                qRound(person.position.x * toPhases.m11() + toPhases.dx()) + margin_ * phases;
            const int y =
                qRound(person.position.y * toPhases.m22() + toPhases.dy()) + margin_ * phases;
            QRgb* const centre = pixels + y / phases * stride + x / phases;
            const QRgb colour = person.colour & RGB_MASK;
            for (const auto [offset, white] : spriteFor(x % phases, y % phases, person.heading)) {
                const QRgb tinted = scaled(colour, (white & 0xff) + 1) | (white & ~RGB_MASK);
                centre[offset] = tinted + scaled(centre[offset], 256 - (white >> 24));
            }
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.drawImage(QRectF({}, QSizeF(devicePixels) / ratio), layer_,
                      QRect({margin_, margin_}, devicePixels));
}

void PeoplePainter::prepareLayer(QSize size, double radius) {
    margin_ = 2 * static_cast<int>(std::ceil(1.05 * radius)) + 3;
    const QSize padded = size + 2 * QSize(margin_, margin_);
    if (radius_ != radius || layer_.size() != padded) {
        radius_ = radius;
        sprites_.assign(std::size_t{phases} * phases * headings, {});
        layer_ = QImage(padded, QImage::Format_ARGB32_Premultiplied);
    }
    layer_.fill(0);
}

/// The phases put its centre a fraction of a pixel off.
const PeoplePainter::Sprite& PeoplePainter::spriteFor(int phaseX, int phaseY, float heading) {
    const int turn =
        radius_ < detailedRadius ? 0 : qRound(heading * headings / 360) & (headings - 1);
    const int index = (turn * phases + phaseY) * phases + phaseX;
    Sprite& sprite = sprites_[static_cast<std::size_t>(index)];
    if (!sprite.empty()) {
        return sprite;
    }
    const int half = margin_ / 2;
    QImage picture(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPerson(painter, QPointF(half, half) + QPointF(phaseX, phaseY) / phases, radius_,
                turn * 360.0 / headings, Qt::white);
    for (int y = -half; y <= half; ++y) {
        for (int x = -half; x <= half; ++x) {
            if (const QRgb white = picture.pixel(half + x, half + y); white != 0) {
                sprite.push_back({y * layer_.width() + x, white});
            }
        }
    }
    return sprite;
}

} // namespace muster
