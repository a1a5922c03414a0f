#pragma once

#include "core/geometry/vec3.h"

namespace muster::deck {

/// A light rope in flight, with a weight at one end and the thrower's hand at the other.
class HeavingLine {
public:
    HeavingLine(Vec3 hand, Vec3 velocity);

    /// The velocity that lands the weight on a spot in still air, or the hardest throw that way.
    static Vec3 aim(Vec3 hand, Vec3 spot);

    /// From the weight to the hand.
    [[nodiscard]] const std::vector<Vec3>& knots() const { return knots_; }
    /// By a hundredth of a second.
    void fly(Vec2 wind);

private:
    std::vector<Vec3> knots_, velocities_;
};

} // namespace muster::deck
