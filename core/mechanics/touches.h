#pragma once

#include "core/mechanics/solid.h"
#include "core/physics/scenery.h"

namespace muster {

/// Where two solids touch, or soon may.
struct Touch {
    /// They touch if their gap is no wider.
    static constexpr double tolerance = 1e-4;

    /// Indices of solids, and a number for the two features, which stays while they are near.
    std::uint32_t first = 0, second = 0, feature = 0;
    Vec2 point{};
    /// From the second to the first.
    Vec2 normal{};
    double gap = 0;
    /// A corner that lies behind one of its own edges. It bounds a step, but bears nothing.
    bool isHidden = false;
    /// Along the normal and to its left: the impulse so far, and the force that was last needed.
    Vec2 impulse{}, load{};
    /// Of a rebound, the impulse along the normal that it is owed.
    double owed = 0;

    [[nodiscard]] bool bears() const { return gap <= tolerance && !isHidden; }
    [[nodiscard]] auto key() const { return std::tuple(first, second, feature); }
};

/// Each adds those with a gap under `widest`, in the order of their features. `pair` names the
/// solids.
void addTouches(const Solid& first, const Solid& second, Touch pair, double widest,
                std::vector<Touch>& touches);
void addTouches(const Solid& solid, const Scenery::Nearby& scenery, Touch pair, double widest,
                std::vector<Touch>& touches);

} // namespace muster
