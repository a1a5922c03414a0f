#pragma once

#include "core/geometry/vec3.h"

#include <QPointF>
#include <QSizeF>

#include <optional>

namespace muster::view3d {

/// Which way someone looks, in degrees: anticlockwise from +x, and up from level.
struct Gaze {
    double yaw = 0;
    double pitch = 0;

    [[nodiscard]] Vec3 direction() const {
        return raised(unitAt(yaw) * unitAt(pitch).x, unitAt(pitch).y);
    }
};

/// A perspective picture of the scenario, in its coordinates.
class Camera {
public:
    /// The field of view is in degrees, across the mean of the picture's sides.
    Camera(Vec3 eye, Gaze gaze, double fieldOfView, double nearest, QSizeF size);

    [[nodiscard]] Vec3 eye() const { return eye_; }
    [[nodiscard]] Vec3 forward() const { return forward_; }
    [[nodiscard]] Vec3 right() const { return right_; }
    [[nodiscard]] Vec3 up() const { return up_; }
    /// Nothing nearer shows.
    [[nodiscard]] double nearest() const { return nearest_; }
    [[nodiscard]] QSizeF size() const { return size_; }
    /// In degrees, across so many pixels about the middle.
    [[nodiscard]] double angleAcross(double pixels) const;

    /// Nothing if it is behind the camera.
    [[nodiscard]] std::optional<QPointF> pixelOf(Vec3 point) const;
    [[nodiscard]] Ray rayThrough(QPointF pixel) const;
    [[nodiscard]] double pixelsPerMetreAt(Vec3 point) const;
    /// Whether any of a ball may be in the picture.
    [[nodiscard]] bool sees(Vec3 centre, double radius) const;

private:
    Vec3 eye_, forward_, right_, up_;
    double nearest_;
    QSizeF size_;
    /// In pixels.
    double focalLength_;
};

} // namespace muster::view3d
