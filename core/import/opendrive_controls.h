#pragma once

#include "core/import/opendrive_survey.h"
#include "core/import/skipped.h"
#include "core/model/scenario.h"

namespace muster::opendrive {

/// Adds the crossings, signals and signs of these roads to the scenario that was made of them.
/// Throws InputError if there are too many.
void addControls(Scenario& scenario, const Map& map, const std::vector<SurveyedRoad>& roads,
                 Skipped& skipped, const Task& task);

} // namespace muster::opendrive
