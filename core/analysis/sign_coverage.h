#pragma once

#include "core/geometry/region.h"
#include "core/model/scenario.h"
#include "core/task.h"

#include <map>

namespace muster {

/// From where signs and exits can be seen, in clear air and with the doors as they start. All in
/// the scenario's coordinates.
struct SignCoverage {
    /// By sign element.
    std::map<std::uint32_t, std::vector<PolygonWithHoles>> catchments;
    /// By level: the floor, and the rooms that walls enclose, from which neither can be seen.
    std::map<int, std::vector<PolygonWithHoles>> blindSpots;

    /// Whether the scenario has a sign or an unfamiliar occupant.
    static bool mattersTo(const Scenario& scenario);
    /// The scenario must have no blocking problem.
    static SignCoverage of(const Scenario& scenario, const Task& task = {});
};

} // namespace muster
