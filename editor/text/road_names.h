#pragma once

#include "core/roads/compass.h"
#include "core/roads/flow_table.h"

namespace muster {

/// Its number, its side of the network, and its road if that has a name.
QString nameOfPlace(const FlowTable::Place& place, const RoadNetwork& network,
                    const Scenario& scenario);

/// The approaches and the crossings that are green in it.
QString servedBy(const TimedPlan::Phase& phase, const Street& street);

} // namespace muster
