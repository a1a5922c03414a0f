#pragma once

#include "core/geometry/region.h"
#include "core/model/kinds/vehicle.h"
#include "core/model/scenario.h"
#include "core/traffic/vehicle_track.h"

namespace muster {

/// The ground that a vehicle and its trailer cover over these samples.
std::vector<PolygonWithHoles> sweptGroundOf(const Vehicle& vehicle,
                                            std::span<const VehicleSample> samples);

/// The same for one of a scenario's vehicles, as it would go with the roads to itself. Empty if it
/// cannot run.
std::vector<PolygonWithHoles> sweptGroundOf(const Scenario& scenario, const Element& vehicle);

} // namespace muster
