#pragma once

#include "core/deck/state.h"

namespace muster::deck {

/// An arm or a leg: shoulder, elbow and palm, or hip, knee and ankle.
struct Limb {
    Vec3 root, joint, tip;

    /// 0 when it is straight.
    [[nodiscard]] double bend() const;
};

/// The joints of one of the crew, aboard. Of each pair, the left comes first.
struct Skeleton {
    /// The bones, in metres. The forearm reaches to the palm.
    static constexpr double upperArm = 0.31, forearm = 0.35, thigh = 0.44, shin = 0.43, spine = 0.5;
    /// What the joints allow, in radians: an elbow or a knee, the hips, and an arm behind the back.
    static constexpr double mostBend = 150 * radiansPerDegree, mostLean = 70 * radiansPerDegree,
                            mostBack = 50 * radiansPerDegree;

    /// The neck is between the shoulders, and the head is the middle of it.
    Vec3 pelvis, neck, head;
    /// The unit vector that the chest faces.
    Vec3 front;
    std::array<Limb, 2> arms, legs;

    static Skeleton of(const Layout& layout, const State& state, std::size_t member);
    /// One who works no control.
    static Skeleton of(const CrewState& member, std::optional<Vec3> grip = std::nullopt,
                       bool isRightHanded = true);
};

} // namespace muster::deck
