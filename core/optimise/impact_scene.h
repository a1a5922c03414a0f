#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// A crash from just before its impact, so that other speeds still give a crash.
struct ImpactScene {
    struct Witness {
        /// Indices into the scenario's elements.
        std::uint32_t vehicle = 0;
        std::uint32_t rest = 0;
    };

    /// The scenario, with the vehicles that take part put there. Timed controls do what their
    /// drivers would have done.
    Scenario scenario;
    /// Those vehicles, ascending.
    std::vector<std::uint32_t> vehicles{};
    /// Those that have a rest position.
    std::vector<Witness> witnesses{};

    /// Throws InputError if there is no evidence, or no crash.
    static ImpactScene of(const Scenario& scenario, const Task& task);
};

} // namespace muster
