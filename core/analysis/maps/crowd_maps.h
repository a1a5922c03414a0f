#pragma once

#include "core/analysis/maps/heat_map.h"
#include "core/recording/recording.h"
#include "core/task.h"

namespace muster {

/// In people/m²: where Fruin's walkway levels B to F begin.
inline constexpr std::array fruinDensities{1 / 3.25, 1 / 2.32, 1 / 1.39, 1 / 0.93, 1 / 0.46};

/// A place that stayed above a density.
struct Congestion {
    Vec2 place;
    int level = 0;
    /// The door, exit or flight that most of its people pass next, and whether that is right there.
    std::optional<std::uint32_t> element{};
    bool isBeside = false;
    double peak = 0;
    double peakTime = 0;
    /// From the first moment above it to the last, and how much of that time it was.
    double from = 0, to = 0, duration = 0;
};

/// What a whole run's people did to each spot.
struct CrowdMaps {
    static constexpr double usualThreshold = 2;

    double threshold = usualThreshold;
    /// The seconds between the moments that were measured.
    double interval = 0;
    HeatMap peak{}, timeAbove{};
    /// The longest that anyone took from there. It is infinite if one of them never got out.
    HeatMap timeToExit{};
    /// The worst first, by how far and for how long it was above the threshold.
    std::vector<Congestion> congestion{};

    static CrowdMaps of(const std::shared_ptr<const Recording>& recording,
                        double threshold = usualThreshold, const Task& task = {});
};

/// The shortest walk to an exit, in plan, from all ground that people can reach, with the doors as
/// they start. It is infinite where there is none.
HeatMap travelDistances(const Scenario& scenario, const Task& task = {});

} // namespace muster
