#pragma once

#include <QKeyEvent>
#include <QWheelEvent>

#include <cmath>
#include <optional>

/// How the wheel and the keys move any view of a plan.
namespace muster {

/// In pixels, for a touchpad's scroll. Anything else zooms.
inline std::optional<QPointF> panOf(const QWheelEvent& event) {
    if (event.deviceType() != QInputDevice::DeviceType::TouchPad ||
        event.modifiers().testFlag(Qt::ControlModifier)) {
        return std::nullopt;
    }
    return event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
}

inline double zoomOf(const QWheelEvent& event) {
    return std::pow(1.25, event.angleDelta().y() / 120.0);
}

/// The way that the picture moves, for an arrow key.
inline std::optional<QPointF> panOf(const QKeyEvent& event) {
    static const QHash<int, QPointF> ways{{Qt::Key_Left, {1, 0}},
                                          {Qt::Key_Right, {-1, 0}},
                                          {Qt::Key_Up, {0, 1}},
                                          {Qt::Key_Down, {0, -1}}};
    return ways.contains(event.key()) ? std::optional(ways[event.key()]) : std::nullopt;
}

} // namespace muster
