#pragma once

#include "core/crowd/routes.h"
#include "core/crowd/wayfinding/views.h"
#include "core/navigation/local_routes.h"

namespace muster {

/// What the runs of one scenario know of its ways, with the doors as they start. Threads may share
/// it.
struct SharedWays {
    WayGraph graph;
    mutable RouteStore routes{};
    mutable PlaceMemo<LocalRoute> localRoutes{};
    mutable PlaceMemo<Views::Sight> sights{};
};

} // namespace muster
