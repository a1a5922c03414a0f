#include "editor/view3d/camera/camera.h"

namespace muster::view3d {

Camera::Camera(Vec3 eye, Gaze gaze, double fieldOfView, double nearest, QSizeF size)
    : eye_(eye), forward_(gaze.direction()), right_(raised(unitAt(gaze.yaw - 90), 0)),
      up_(cross(right_, forward_)), nearest_(nearest), size_(size.expandedTo({1, 1})),
      focalLength_((size_.width() + size_.height()) / 4 /
                   std::tan(fieldOfView / 2 * radiansPerDegree)) {}

double Camera::angleAcross(double pixels) const {
    return 2 * degreesOf({focalLength_, pixels / 2});
}

std::optional<QPointF> Camera::pixelOf(Vec3 point) const {
    const Vec3 offset = point - eye_;
    if (dot(offset, forward_) < 1e-3) {
        return std::nullopt;
    }
    const double scale = focalLength_ / dot(offset, forward_);
    return QPointF(size_.width() / 2 + dot(offset, right_) * scale,
                   size_.height() / 2 - dot(offset, up_) * scale);
}

Ray Camera::rayThrough(QPointF pixel) const {
    return {eye_, unit(forward_ * focalLength_ + right_ * (pixel.x() - size_.width() / 2) +
                       up_ * (size_.height() / 2 - pixel.y()))};
}

double Camera::pixelsPerMetreAt(Vec3 point) const {
    return focalLength_ / std::max(distance(point, eye_), nearest_);
}

bool Camera::sees(Vec3 centre, double radius) const {
    const Vec3 offset = centre - eye_;
    const double reach = (dot(offset, forward_) + radius) / focalLength_ / 2;
    return reach > 0 && std::abs(dot(offset, right_)) - radius < reach * size_.width() &&
           std::abs(dot(offset, up_)) - radius < reach * size_.height();
}

} // namespace muster::view3d
