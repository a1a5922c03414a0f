#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// How far the ground round a point is taken.
enum class Reach : std::uint8_t { Room, WholeFloor };

/// The outline of the room that a point is in, or of all that can be walked to from there indoors.
/// A room ends at its doors, and where it narrows to a doorway. Throws InputError if there is none.
Points outlineAround(const Scenario& scenario, int level, Vec2 point, Reach reach,
                     const Task& task = {});

} // namespace muster
