#pragma once

#include "core/import/lane_choices.h"

namespace muster {

/// Changes the choices of the leg's lanes to follow the arrows on them, which are given from left
/// to right as in OpenStreetMap's `turn:lanes`. An exit that no arrow points to keeps its lanes.
void followArrows(const RoadNetwork& network, Leg leg, const QStringList& arrows,
                  LaneChoices& choices);

} // namespace muster
