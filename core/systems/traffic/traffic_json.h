#pragma once

#include "core/io/json_number.h"
#include "core/recording/recording.h"
#include "core/systems/traffic/movement_figures.h"

namespace muster {

/// An object with "vehicles", "collisions" and "conflicts".
nlohmann::ordered_json trafficJson(const Recording& recording);

OrderedJson movementsJson(std::span<const MovementFigures> movements);

} // namespace muster
