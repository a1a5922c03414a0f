#pragma once

#include "core/roads/street.h"

namespace muster {

/// What one phase of a plan has to serve.
struct PhaseDemand {
    /// Vehicles an hour on its busiest lane.
    double laneFlow = 0;
    /// Its amber and all-red.
    double lostTime = 0;
    double shortestGreen = 0;
};

/// Whole seconds of green by Webster's method. At least one phase must have a flow.
std::vector<double> websterGreens(const std::vector<PhaseDemand>& phases);

/// Sets the greens of each plan that is timed by the flows, if any flow passes its signals.
void timeByFlows(Street& street, const Scenario& scenario);

} // namespace muster
