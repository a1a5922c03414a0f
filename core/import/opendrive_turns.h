#pragma once

#include "core/import/lane_choices.h"
#include "core/import/opendrive_links.h"
#include "core/import/opendrive_pieces.h"

namespace muster::opendrive {

/// Where the network's lanes lead, by the file's links. `pieces` has those of each road, and the
/// network's elements are the same in the same order.
LaneChoices turnsOf(const Map& map, const LaneLinks& links,
                    const std::vector<std::vector<RoadPiece>>& pieces, const RoadNetwork& network,
                    Skipped& skipped, const Task& task);

} // namespace muster::opendrive
