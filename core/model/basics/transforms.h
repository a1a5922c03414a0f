#pragma once

#include "core/geometry/affine.h"

namespace muster {

// For a kind's `transform`. Each rounds off the dust that a turn leaves.

inline void carry(Points& points, const Affine& motion) {
    for (Vec2& point : points) {
        point = rounded(motion(point), 6);
    }
}

inline void turnHeading(double& degrees, const Affine& motion) {
    if (motion.xAxis != Vec2{1, 0} || motion.mirrors()) {
        degrees = rounded(degreesOf(motion.along(unitAt(degrees))), 6);
        degrees = degrees == -180 ? 180 : degrees;
    }
}

inline void turnVector(Vec2& vector, const Affine& motion) {
    vector = rounded(motion.along(vector), 9);
}

template <class Way>
void mirrorSide(Way& way, const Affine& motion) {
    if (motion.mirrors()) {
        way = way == Way::Left ? Way::Right : way == Way::Right ? Way::Left : way;
    }
}

} // namespace muster
