#pragma once

#include "core/simulation/validation.h"

namespace muster {

/// What the runs of one scenario have in common, whatever their seeds and whatever signs are added
/// at its end: the checks, the ground and the ways across it. Threads may share it.
struct PreparedWorld {
    /// Throws InputError, with the problems, if the scenario cannot run.
    PreparedWorld(const Scenario& scenario, const Task& task)
        : validation(Validation::of(scenario, task)) {
        validation.requireRunnable();
    }

    Validation validation;
};

} // namespace muster
