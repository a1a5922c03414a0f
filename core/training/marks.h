#pragma once

#include "core/training/score.h"

namespace muster {

/// Marks for an exercise, from what doing nothing scores and from the best that is known.
struct Marks {
    Score idle;
    /// The optimiser's signs or the trainer's own attempt, whichever did better.
    std::optional<Attempt> solution{};
    Score best{};
    bool isByOptimiser = false;
    /// Nothing unless the best is clearly better than doing nothing.
    std::optional<double> gold{}, silver{}, bronze{};

    /// Throws InputError and Cancelled. Attempts that the rules refuse are left out.
    static Marks suggestedFor(const Rules& rules, const std::vector<Attempt>& known,
                              int threads = 0, const Task& task = {});
};

} // namespace muster
