#pragma once

#include "core/model/vehicle_spec.h"

namespace muster {

/// Why no such vehicle can exist, if none can. It is to follow the vehicle's name.
std::optional<QString> objectionToBuild(const Vehicle& vehicle);

} // namespace muster
