#pragma once

#include "editor/view3d/scene/set.h"

namespace muster::view3d {

/// A stair or a ramp, with its landing and its handrails.
void addFlight(Works& works, const Climb& climb, bool hasSteps);

} // namespace muster::view3d
