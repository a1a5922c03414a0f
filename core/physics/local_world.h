#pragma once

#include "core/physics/scenery.h"

namespace muster {

/// A scenario relative to a run's origin, with what stands still in it. Copies of a run share it.
struct LocalWorld {
    LocalWorld(Scenario local, const Task& task)
        : scenario(std::move(local)), scenery(scenario, task) {}
    LocalWorld(const LocalWorld&) = delete;
    LocalWorld& operator=(const LocalWorld&) = delete;
    ~LocalWorld() = default;

    Scenario scenario;
    Scenery scenery;
};

} // namespace muster
