#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>
#include <tuple>

namespace muster {

/// A loose body at one time. A rebound has two of these: one before it and one after.
struct BodySample {
    double time = 0;
    Vec2 position{}, velocity{};
    /// Radians from how it was drawn, and radians a second.
    double angle = 0, spin = 0;
    /// The sum of all that acts on it, but for the blow of a rebound.
    Vec2 force{};
    /// The potential energy is that of gravity, from where it started, and its share of its
    /// springs'.
    double kinetic = 0, potential = 0;

    [[nodiscard]] double energy() const { return kinetic + potential; }

    /// In the order of recording files.
    auto figures() {
        return std::tie(time, position.x, position.y, velocity.x, velocity.y, angle, spin, force.x,
                        force.y, kinetic, potential);
    }
    /// None of them is beyond all reason.
    [[nodiscard]] bool isSound() const {
        constexpr double absurd = 1e18;
        BodySample copy = *this;
        return std::apply([](auto... each) { return ((std::abs(each) < absurd) && ...); },
                          copy.figures());
    }

    bool operator==(const BodySample&) const = default;
};

/// In order of time, and close enough for a cubic to join them.
using BodyTrack = std::vector<BodySample>;

/// Of one that is not empty. The time is held to what it covers.
BodySample sampleAt(const BodyTrack& track, double time);

/// What a whole run shows of a loose body.
struct BodyResult {
    BodySample start{}, end{};
    std::uint32_t rebounds = 0;
    /// Just before the first of them.
    std::optional<BodySample> landing{};
    /// The mean, if it swings, circles or bounces evenly.
    std::optional<double> period{};

    bool operator==(const BodyResult&) const = default;
};

} // namespace muster
