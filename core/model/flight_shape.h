#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/element.h"
#include "core/model/settings.h"

namespace muster {

/// A stair or a ramp in plan.
struct FlightShape {
    /// The sloping parts, each with `forward` uphill, from the foot up.
    std::vector<OrientedBox> runs;
    Points outline;
    /// Where people step on and off. The flight lies to the left of each.
    Segment foot, head;
    /// Parts the lower half from the upper, which lies to its left.
    Segment middle;
    /// What keeps people on it: its sides, and the wall between the flights of a U.
    std::vector<Points> sides;
    std::optional<Segment> divider{};

    static FlightShape of(const Element& flight);

    /// The length of the runs in plan.
    [[nodiscard]] double going() const;
    [[nodiscard]] bool isOnUpperHalf(Vec2 point) const {
        return cross(middle.b - middle.a, point - middle.a) > 0;
    }
};

/// Rise over going.
double gradientOf(const Element& flight, const Settings& settings);

bool isStepFree(const Element& flight, const Settings& settings);

} // namespace muster
