#include "core/deck/catenary.h"

#include "core/deck/root.h"
#include "core/model/basics/kind_info.h"

#include <algorithm>

namespace muster::deck {

namespace {

constexpr double slackPull = 1;

/// How far along and up a piece reaches, whose upright pull grows from `foot` to `head`.
Vec2 reachOf(const Catenary& chain, double level, double foot, double head) {
    const double piece = (head - foot) / chain.weight;
    return {level / chain.weight * (std::asinh(head / level) - std::asinh(foot / level)) +
                level * piece / chain.stiffness,
            (std::hypot(level, head) - std::hypot(level, foot)) / chain.weight +
                (head + foot) / 2 * piece / chain.stiffness};
}

} // namespace

Catenary::Shape Catenary::pulledBy(double level) const {
    level = std::max(level, slackPull);
    // The rise in tension along a chain that leaves the bed level, from a quadratic.
    const double taut = 1 + level / stiffness;
    const double gain =
        2 * weight * height / (taut + std::sqrt(taut * taut + 2 * weight * height / stiffness));
    double atShip = std::sqrt(gain * (gain + 2 * level));
    const double whole = weight * length;
    double atAnchor = 0;
    if (atShip > whole) {
        const double steepest =
            std::min(stiffness, level * height /
                                    std::sqrt(std::max(1e-12, length * length - height * height)));
        atAnchor = rootOf(
            [&](double foot) { return reachOf(*this, level, foot, foot + whole).y - height; }, 0,
            steepest, 1e-9);
        atShip = atAnchor + whole;
    }
    const double onBed = length - (atShip - atAnchor) / weight;
    return {level, atAnchor, atShip, onBed * taut + reachOf(*this, level, atAnchor, atShip).x,
            onBed};
}

Catenary::Shape Catenary::spanning(double span) const {
    const auto excess = [&](double logOfPull) { return pulledBy(std::exp(logOfPull)).span - span; };
    return pulledBy(std::exp(rootOf(excess, std::log(slackPull), std::log(stiffness / 20), 1e-7)));
}

Points Catenary::curveOf(const Shape& shape, int pieces) const {
    const double whole = reachOf(*this, shape.level, shape.atAnchor, shape.atShip).x;
    Points curve;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Vec2 reach = reachOf(*this, shape.level, shape.atAnchor,
                                   std::lerp(shape.atAnchor, shape.atShip, 1.0 * piece / pieces));
        curve.push_back({whole - reach.x, reach.y});
    }
    return curve;
}

} // namespace muster::deck
