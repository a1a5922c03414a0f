#pragma once

#include "core/systems/crowd/judgement.h"

#include <nlohmann/json.hpp>

namespace muster {

/// The keys that a run and a study's variant share.
nlohmann::ordered_json judgementJson(const Judgement& judgement);

/// Null if nobody was in it.
nlohmann::ordered_json smokeJson(const SmokeExposure& smoke);

} // namespace muster
