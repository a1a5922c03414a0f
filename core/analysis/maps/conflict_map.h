#pragma once

#include "core/analysis/maps/heat_map.h"
#include "core/systems/traffic/incidents.h"

namespace muster {

/// Where conflicts cluster, and where the crashes were.
struct ConflictMap {
    static constexpr double radius = 3;

    /// The conflicts and crashes within the radius, each counting `weight`.
    HeatMap clusters;
    Points crashes{};

    static ConflictMap of(const std::map<Vec2, IncidentCount>& spots, double weight);
    static ConflictMap of(std::span<const Incident> incidents);
};

} // namespace muster
