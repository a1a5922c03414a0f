#include "core/analysis/maps/conflict_map.h"

namespace muster {

ConflictMap ConflictMap::of(const std::map<Vec2, IncidentCount>& spots, double weight) {
    constexpr double cell = 0.25;
    constexpr int reach = static_cast<int>(radius / cell);
    ConflictMap map;
    // Spots that share a cell are spread once.
    std::map<Vec2, double> centres;
    for (const auto& [spot, count] : spots) {
        centres[rounded(spot / cell, 0)] +=
            weight * static_cast<double>(count.conflicts + count.crashes);
        if (count.crashes > 0) {
            map.crashes.push_back(spot);
        }
    }
    std::map<Vec2, double> sums;
    for (const auto& [centre, value] : centres) {
        for (int x = -reach; x <= reach; ++x) {
            for (int y = -reach; y <= reach; ++y) {
                if (x * x + y * y < reach * reach) {
                    sums[centre + Vec2{static_cast<double>(x), static_cast<double>(y)}] += value;
                }
            }
        }
    }
    map.clusters = HeatMap::of(cell, [&sums](const HeatMap::Visit& visit) {
        for (const auto& [at, sum] : sums) {
            visit(0, at * cell, static_cast<float>(sum));
        }
    });
    return map;
}

ConflictMap ConflictMap::of(std::span<const Incident> incidents) {
    std::map<Vec2, IncidentCount> spots;
    for (const Incident& incident : incidents) {
        spots[incident.place].add(incident.severity);
    }
    return of(spots, 1);
}

} // namespace muster
