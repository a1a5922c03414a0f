#pragma once

#include "core/systems/traffic/traffic_record.h"

namespace muster {

/// Those worth a curve, ascending. Of a few, that is all. Of many, it is those that were made to
/// brake or swerve, those in the hardest impacts and the closest conflicts, or else the most
/// delayed.
std::vector<std::uint32_t> notableVehiclesOf(const Recording& recording,
                                             const TrafficEvents& events);

} // namespace muster
