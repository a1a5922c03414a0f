#pragma once

#include "core/driving/tracking.h"

#include <cstdint>

namespace muster {

/// A vehicle's outlines, with room to spare, at even strides. Places are from the first.
struct SweptPath {
    static constexpr double stride = 0.5;

    /// Paths with the same number are the same.
    std::uint32_t number = 0;
    std::vector<OrientedBox> outlines{};
    std::vector<Layers> layers{};
    Box bounds{};
    /// At each stride; empty if it has no trailer.
    std::vector<OrientedBox> trailers{};

    /// As `separation`, at one stride.
    [[nodiscard]] double separationAt(std::size_t step, const OrientedBox& box) const {
        const double own = separation(box, outlines[step]);
        return trailers.empty() ? own : std::min(own, separation(box, trailers[step]));
    }
};

/// Ground that two swept paths share in one piece: a crossing, a merge, or a lane that both take.
struct ConflictArea {
    /// As one of the two meets it.
    struct Side {
        /// Where it first touches, and where it is clear.
        double from = 0, to = 0;
        /// How far the other may go if it is second, at each stride from `from` on.
        std::vector<float> limits{};

        [[nodiscard]] double limitBehind(double place) const;
    };

    std::array<Side, 2> sides{};
    /// They cannot pass each other on it.
    bool isHeadOn = false;
};

/// In the order that the first meets them.
std::vector<ConflictArea> conflictAreasOf(const SweptPath& first, const SweptPath& second);

} // namespace muster
