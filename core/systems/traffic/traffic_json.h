#pragma once

#include "core/io/json_number.h"
#include "core/recording/recording.h"

namespace muster {

/// An object with "vehicles", "collisions" and "conflicts".
nlohmann::ordered_json trafficJson(const Recording& recording);

} // namespace muster
