#pragma once

#include "core/geometry/vec2.h"

namespace muster {

/// Where the two unit vectors and the origin go.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin{};

    static Affine moving(Vec2 offset) { return {.origin = offset}; }
    static Affine turning(double degrees, Vec2 about = {}) {
        // Rounded, so that a right angle is exact.
        const Vec2 forward = rounded(unitAt(degrees), 15);
        return Affine{forward, leftOf(forward)}.holding(about);
    }
    /// A negative factor mirrors.
    static Affine scaling(Vec2 factors, Vec2 about = {}) {
        return Affine{{factors.x, 0}, {0, factors.y}}.holding(about);
    }

    [[nodiscard]] Vec2 along(Vec2 way) const { return xAxis * way.x + yAxis * way.y; }
    [[nodiscard]] Vec2 operator()(Vec2 point) const { return origin + along(point); }
    [[nodiscard]] Points operator()(Points points) const {
        for (Vec2& point : points) {
            point = (*this)(point);
        }
        return points;
    }
    [[nodiscard]] Affine after(const Affine& first) const {
        return {along(first.xAxis), along(first.yAxis), (*this)(first.origin)};
    }
    [[nodiscard]] Affine inverse() const {
        const double area = cross(xAxis, yAxis);
        Affine back{Vec2{yAxis.y, -xAxis.y} / area, Vec2{-yAxis.x, xAxis.x} / area};
        back.origin = back.along(origin) * -1;
        return back;
    }
    [[nodiscard]] bool mirrors() const { return cross(xAxis, yAxis) < 0; }

private:
    [[nodiscard]] Affine holding(Vec2 point) const { return {xAxis, yAxis, point - along(point)}; }
};

} // namespace muster
