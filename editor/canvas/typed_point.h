#pragma once

#include "core/geometry/segment.h"

#include <QString>

namespace muster {

/// A point that is typed in place of a click.
struct TypedPoint {
    Vec2 point;
    /// From the last point, unless it was given by its coordinates.
    std::optional<Vec2> offset{};
    /// Those that were held with Enter.
    Qt::KeyboardModifiers modifiers{};

    /// Reads `length`, `@dx,dy`, `@length<angle` or `#x,y`. `aim` leads from the last point towards
    /// the pointer. Throws InputError.
    static TypedPoint of(const QString& text, const Segment& aim);
};

} // namespace muster
