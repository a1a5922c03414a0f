#pragma once

#include "core/mechanics/touches.h"

namespace muster {

/// A rod or a spring. An end is at an offset from the centre of a solid, which only the ground's
/// has.
struct Tether {
    std::array<std::uint32_t, 2> solids{};
    std::array<Vec2, 2> offsets{};
    double length = 0;
    double stiffness = 0, damping = 0;
};

/// Finds the impulses that keep solids out of each other and rods at their length, by projected
/// Gauss-Seidel. All rods are one block of that.
class Impulses {
public:
    /// The last solid is the ground.
    Impulses(std::span<Solid> solids, std::span<const Tether> rods)
        : solids_(solids), rods_(rods) {}

    /// From the first end to the second, and how fast that changes.
    [[nodiscard]] Vec2 spanOf(const Tether& tether) const;
    [[nodiscard]] Vec2 driftOf(const Tether& tether) const;
    /// Draws its ends together.
    void pull(const Tether& tether, Vec2 impulse) const;
    /// Negative if they close.
    [[nodiscard]] double partingSpeed(const Touch& touch) const;

    /// Stops all closing, after forces have acted for `span`. With a time `ahead`, each rod will
    /// have its length then; without, it stops changing.
    void hold(std::span<Touch> touches, double span, double ahead) const;
    /// Poisson's rule: the touches of one pair give back a share of the impulse that stopped them.
    void rebound(std::span<Touch> touches) const;
    /// Moves what overlaps a little apart, at no speed.
    void part(const Touch& touch) const;

private:
    void solve(std::span<Touch> touches, double ahead) const;
    void solveWithCare(std::span<Touch> touches, double ahead) const;
    void give(Touch& touch, Vec2 impulse) const;
    /// Each returns the change of speed that it has made.
    [[nodiscard]] double relax(Touch& touch) const;
    [[nodiscard]] double relaxRods(double ahead) const;
    /// The speed along it that a rod has to lose.
    [[nodiscard]] double stretchingOf(const Tether& rod, double ahead) const;
    [[nodiscard]] double mobilityOf(const Tether& rod) const;
    /// The impulses, by rod, that take those speeds away.
    [[nodiscard]] std::vector<double> tensionsFor(std::vector<double> speeds) const;
    [[nodiscard]] double mobilityOf(const Touch& touch, Vec2 direction) const;
    [[nodiscard]] Vec2 slipAt(const Touch& touch) const;

    std::span<Solid> solids_;
    std::span<const Tether> rods_;
};

} // namespace muster
