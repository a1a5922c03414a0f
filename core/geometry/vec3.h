#pragma once

#include "core/geometry/vec2.h"

#include <concepts>

namespace muster {

/// x and y as on the plan, and z up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    [[nodiscard]] constexpr Vec2 flat() const { return {x, y}; }

    auto operator<=>(const Vec3&) const = default;
};

struct Ray {
    Vec3 from;
    /// A unit vector.
    Vec3 along;
};

constexpr Vec3 raised(Vec2 point, double height) {
    return {point.x, point.y, height};
}

// Templates, so that a pair in braces still means a Vec2.
template <class V>
concept Spatial = std::same_as<V, Vec3>;

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 v, double factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}
template <Spatial V>
constexpr double dot(V a, V b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
template <Spatial V>
constexpr V cross(V a, V b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
template <Spatial V>
constexpr V lerp(V from, V to, double share) {
    return from + (to - from) * share;
}
template <Spatial V>
double length(V v) {
    return std::sqrt(dot(v, v));
}
template <Spatial V>
double distance(V a, V b) {
    return length(b - a);
}

/// The zero vector stays zero.
template <Spatial V>
V unit(V v) {
    const double size = length(v);
    return size > 0 ? v * (1 / size) : V{};
}

/// About the upright, as +x would have to be to point along the unit vector `forward`.
template <Spatial V>
constexpr V turned(V v, Vec2 forward) {
    return raised(turned(v.flat(), forward), v.z);
}

/// Anticlockwise about a unit axis, as seen from its tip.
inline Vec3 rotated(Vec3 v, Vec3 axis, double radians) {
    return v * std::cos(radians) + cross(axis, v) * std::sin(radians) +
           axis * (dot(axis, v) * (1 - std::cos(radians)));
}

} // namespace muster
