#pragma once

#include "core/geometry/vec2.h"

namespace muster::deck {

/// A chain that stretches, from an anchor on a level bed without friction up to a hawse pipe.
struct Catenary {
    /// Newtons a metre, in water; and EA, in newtons.
    double weight = 0, stiffness = 0;
    /// Unstretched, and no less than the height.
    double length = 0;
    double height = 0;

    struct Shape {
        /// The level pull, which is the same all along; and the upright pull at each end.
        double level = 0, atAnchor = 0, atShip = 0;
        /// From the anchor to below the hawse pipe.
        double span = 0;
        double onBed = 0;

        [[nodiscard]] double tension() const { return std::hypot(level, atShip); }
    };

    [[nodiscard]] Shape pulledBy(double level) const;
    /// Too close for a pull, the rest lies in a heap.
    [[nodiscard]] Shape spanning(double span) const;
    /// Of the part that hangs, from its foot up: how far from below the hawse pipe, and how high.
    [[nodiscard]] Points curveOf(const Shape& shape, int pieces) const;
};

} // namespace muster::deck
