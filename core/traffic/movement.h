#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <optional>

namespace muster {

/// One way through an intersection, which is a junction, a roundabout, or junctions that lie close.
struct Movement {
    struct Arm {
        QString road;
        /// An index into `compassPoints`.
        std::uint8_t side = 0;

        bool operator==(const Arm&) const = default;
    };

    /// The names of its roads.
    QString junction;
    Arm from, to;
    bool hasSignal = false;
    /// Where it begins, relative to the run's origin.
    Vec2 place{};

    bool operator==(const Movement&) const = default;
};

/// One vehicle on one movement.
struct MovementUse {
    std::uint32_t movement = 0, vehicle = 0;
    /// When it joined the queue, and when it crossed the line or the run ended.
    double queuedAt = 0, leftAt = 0;
    bool hasPassed = true;
    /// The time that it lost against a free run.
    double delay = 0;

    bool operator==(const MovementUse&) const = default;
};

/// A vehicle passes a counter.
struct VehicleCount {
    double time = 0;
    std::uint32_t vehicle = 0, element = 0;

    bool operator==(const VehicleCount&) const = default;
};

struct TrafficCounts {
    std::vector<Movement> movements;
    std::vector<MovementUse> uses;
    std::vector<VehicleCount> counts;
};

} // namespace muster
