#pragma once

#include "core/physics/rigid_body.h"

namespace muster {

/// A pin that joins two bodies, and lets them fold only so far. It keeps their momentum, and never
/// adds to their energy.
struct Hitch {
    /// Where a trailer meets the cab.
    static constexpr double widestFold = 100 * radiansPerDegree;

    RigidBody& tractor;
    RigidBody& trailer;
    /// How far the pin is ahead of each centre of gravity.
    double onTractor = 0, onTrailer = 0;

    [[nodiscard]] double fold() const { return trailer.angle - tractor.angle; }
    /// After they have been pushed.
    void matchVelocities() const;
    /// After they have moved.
    void closeGap() const;
};

} // namespace muster
