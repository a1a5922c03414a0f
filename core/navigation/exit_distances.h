#pragma once

#include "core/navigation/way_graph.h"

namespace muster {

/// By place: the metres to an exit of `Site::lines`, or else to the nearest, with every door open.
std::vector<double> distancesToExit(const WayGraph& graph,
                                    std::optional<std::uint32_t> exitLine = std::nullopt);

} // namespace muster
