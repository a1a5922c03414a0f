#pragma once

#include "core/recording/recording.h"
#include "core/traffic/movement.h"
#include <map>

namespace muster {

/// The measures of a traffic study for one movement. Its place is in the scenario's coordinates.
struct MovementFigures : Movement {
    /// Those that have crossed its line.
    double vehicles = 0;
    /// The mean of theirs and of those that still queue.
    double delay = 0;
    /// The vehicles that its queue is no longer than for 95 % of the time.
    double queue95 = 0;

    /// By intersection, and then by arm.
    static std::vector<MovementFigures> of(const Recording& recording);

    /// From A to F, by the delay.
    [[nodiscard]] QChar levelOfService() const;
    [[nodiscard]] auto order() const {
        return std::tie(junction, from.side, from.road, to.side, to.road);
    }
};

/// In English, such as "High Street, west".
QString nameOf(const Movement::Arm& arm);

/// By the counter's element: the vehicles that have passed it.
std::map<std::uint32_t, std::size_t> vehicleCountsOf(const Recording& recording);

} // namespace muster
