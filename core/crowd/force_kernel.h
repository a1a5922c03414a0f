#pragma once

#include "core/crowd/columns.h"
#include "core/crowd/walking_model.h"
#include "core/navigation/site.h"

#include <array>

namespace muster {

/// Whoever crosses an exit is safe, but walks on for a moment, unseen and through any wall. If
/// they vanished, those behind would rush into the gap, and an exit would pass twice what a door
/// does.
struct Departure {
    /// Where they crossed. Whoever can see this spot feels them.
    Vec2 spot;
    Vec2 direction;
    /// The nearer end of the exit, which they still steer clear of.
    Vec2 jamb;
    std::uint32_t step = 0;
    /// The width that they left by, which still sets their time gap.
    float passage = walking::openGround;
    /// Their speed on crossing. They no longer feel the crowd behind, and would dart off.
    float speed = 0;
};

struct ForceInput {
    const Motion& now;
    const Traits& traits;

    const Surroundings& surroundings;
    const Site& site;
    /// By person.
    std::span<const Departure> departures;
    walking::Profile profile;
    /// Differs for each seed and step.
    std::uint32_t swayKey = 0;
};

/// Works out the next motion of the people in the middle strip, ignoring walls in their way.
/// Ghosts and those who have been removed get none.
///
/// Each vector lane is one person, and meets the neighbours in slot order, with exact arithmetic
/// only. So the result does not depend on the vector width, the processor or the threads.
void applyForces(const ForceInput& input, const std::array<Strip, 3>& strips, const Motion& next);

} // namespace muster
