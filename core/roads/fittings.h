#pragma once

#include "core/roads/street.h"

namespace muster {

/// Elements that fit the roads at some spot, and the ones that they take the place of.
struct Fitting {
    std::vector<Element> added;
    /// Indices into the scenario's elements.
    std::vector<std::uint32_t> replaced{};
    /// The lanes that a traffic source would feed, which show its direction.
    std::vector<Pose> fedLanes{};
};

/// Each is empty where it does not apply.
/// Across the lanes under the point; near a junction, at its mouth.
Fitting stopLineAt(const Street& street, Vec2 point, Control control);
/// From kerb to kerb of the road under the point.
Fitting crossingAt(const Street& street, Vec2 point);
/// On the lane under the point, with shares for the ways that lead on from it.
Fitting trafficSourceAt(const Street& street, Vec2 point);
/// For the junction under the point: a plan with a phase for each road through it, a signal on each
/// approach, and a phase for each crossing there. On a road between junctions, a signal and a plan.
Fitting signalsAt(const Scenario& scenario, const Street& street, Vec2 point);

} // namespace muster
