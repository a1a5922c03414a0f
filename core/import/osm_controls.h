#pragma once

#include "core/import/osm_roads.h"
#include "core/model/scenario.h"

namespace muster {

/// Adds the crossings, signals and signs that the map has on these roads, which are the scenario's
/// first elements.
void addControls(Scenario& scenario, const OsmMap& map, const std::vector<const MappedRoad*>& roads,
                 Skipped& skipped, const Task& task);

} // namespace muster
