#pragma once

#include "core/training/loss.h"

namespace muster {

/// One run of an exercise, judged by its goal.
struct Trial {
    static constexpr double crashPoints = 10, seriousPoints = 3, conflictPoints = 1;

    double score = 0;
    /// Someone was left inside, a driver did not get there unharmed, or traffic was blocked. Where
    /// the score is a time, it is then the time limit.
    bool hasFailed = false;
    /// For each second: the people inside, the metres driven, or the points so far.
    std::vector<double> curve{};
    std::vector<Loss> losses{};

    static Trial of(const std::shared_ptr<const Recording>& recording, Objective goal,
                    const routing::ExitMap& exits);
};

} // namespace muster
