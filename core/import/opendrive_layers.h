#pragma once

#include "core/import/opendrive_survey.h"

namespace muster::opendrive {

/// Where a road passes over another, puts it on a higher layer. Throws InputError if too many roads
/// lie over each other.
void findLayers(std::vector<SurveyedRoad>& roads, const Map& map, const Task& task);

} // namespace muster::opendrive
