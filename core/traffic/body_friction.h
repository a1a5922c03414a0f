#pragma once

#include "core/traffic/impact_log.h"
#include "core/traffic/shell_contacts.h"

namespace muster {

struct Friction {
    /// On the first party: at most what stops the sliding.
    Vec2 impulse;
    /// How much of it comes from parts that interlock, and so tears at the bodies.
    double tearingShare = 0;
};

/// Over this time. `second` is null for the scenery.
Friction frictionOf(const Shove& shove, std::span<const ShellContact> contacts,
                    const MovingVehicle& first, const MovingVehicle* second, double time,
                    double coefficient);

} // namespace muster
