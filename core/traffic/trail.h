#pragma once

#include "core/traffic/mover.h"

namespace muster {

/// A mover's outlines at its last looks, which are counted from the start of the run.
class Trail {
public:
    static constexpr int looksKept = 64;

    Trail(Party party, int look) : party_(party), first_(look), last_(look) {}

    void extend(const Mover& mover, int look) {
        first_ = look > last_ + 1 ? look : std::max(first_, look - looksKept + 1);
        last_ = look;
        half_ = mover.outline.half;
        layers_ = mover.layers;
        marks_[static_cast<std::size_t>(look) % looksKept] = {mover.outline.centre,
                                                              mover.outline.forward, mover.stream};
    }

    [[nodiscard]] Party party() const { return party_; }
    [[nodiscard]] int first() const { return first_; }
    [[nodiscard]] int last() const { return last_; }
    [[nodiscard]] Layers layers() const { return layers_; }
    [[nodiscard]] double radius() const { return length(half_); }
    [[nodiscard]] Vec2 centreAt(int look) const { return markAt(look).centre; }
    [[nodiscard]] OrientedBox outlineAt(int look) const {
        return {markAt(look).centre, markAt(look).forward, half_};
    }
    /// The move that ended at that look.
    [[nodiscard]] Sweep sweepTo(int look) const {
        const Mark& from = markAt(std::max(look - 1, first_));
        return {{from.centre, unit(from.forward * 0.999 + markAt(look).forward), half_},
                markAt(look).centre - from.centre};
    }
    /// Of all that it has covered from that look on.
    [[nodiscard]] Box boundsFrom(int look) const {
        constexpr int stride = 4;
        Box bounds = outlineAt(last_).bounds();
        for (look = std::max(look, first_); look < last_; look += stride) {
            bounds.include(outlineAt(look).bounds());
        }
        return bounds.grown(0.3);
    }
    [[nodiscard]] bool isStraight() const {
        return std::abs(cross(markAt(first_).forward, markAt(last_).forward)) < 1e-3;
    }
    /// Whether it has been on the road that the other was on at first. Nothing if either is on
    /// none.
    [[nodiscard]] std::optional<bool> comesAfter(const Trail& other) const {
        const std::uint32_t stream = other.markAt(other.first_).stream;
        if (stream == nobody || markAt(last_).stream == nobody) {
            return std::nullopt;
        }
        for (int look = first_; look <= last_; ++look) {
            if (markAt(look).stream == stream) {
                return true;
            }
        }
        return false;
    }

private:
    struct Mark {
        Vec2 centre, forward;
        std::uint32_t stream = nobody;
    };

    [[nodiscard]] const Mark& markAt(int look) const {
        return marks_[static_cast<std::size_t>(look) % looksKept];
    }

    Party party_;
    int first_, last_;
    Vec2 half_;
    Layers layers_;
    std::array<Mark, looksKept> marks_{};
};

} // namespace muster
