#pragma once

#include "core/simulation/recording.h"

#include <nlohmann/json.hpp>

namespace muster {

/// To the thousandth; null for what is unset or endless.
nlohmann::ordered_json jsonNumber(std::optional<double> value, int decimals = 3);

/// An object with "vehicles", "collisions" and "conflicts".
nlohmann::ordered_json trafficJson(const Recording& recording);

} // namespace muster
