#pragma once

#include "core/model/kinds/vehicle.h"

namespace muster {

/// One of the vehicles that a traffic source sends. A run has those that are drawn, and then these,
/// source by source.
struct SourcedVehicle {
    /// Among its source's, from 1.
    std::uint32_t number = 1;
    /// It comes later if its lane is not free then.
    double due = 0;
    Vehicle settings{};

    bool operator==(const SourcedVehicle&) const = default;
};

} // namespace muster
