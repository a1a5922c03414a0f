#pragma once

#include "core/systems/deck/drill_score.h"

#include <nlohmann/json_fwd.hpp>

namespace muster {

/// The members "deck" and "drill" of a finished run's summary.
nlohmann::ordered_json deckJson(const Recording& recording);
/// What a summary and a class's marks both tell of a drill.
nlohmann::ordered_json drillScoreJson(const DrillScore& score, Drill::Mode mode);

} // namespace muster
