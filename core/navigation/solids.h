#pragma once

#include "core/geometry/region.h"
#include "core/geometry/segment.h"
#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// What is solid in a scenario, once its openings are cut.
struct Solids {
    Region walls;
    /// Obstacles and poles.
    Region objects;
    /// Thin partitions, and closed doors and exits.
    std::vector<Segment> thin;
    /// The centre lines of the other walls.
    std::vector<Segment> middles;

    static Solids of(const Scenario& scenario, const Task& task);
};

} // namespace muster
