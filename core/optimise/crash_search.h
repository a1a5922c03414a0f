#pragma once

#include "core/optimise/crash_trials.h"

namespace muster {

/// The trials of a crash that fit its evidence.
struct CrashSearch {
    static constexpr double fastest = 60;

    CrashTrials::Trial best;
    /// Each is the best fit once the evidence and all that was entered have been moved by chance,
    /// as their tolerances allow.
    std::vector<CrashTrials::Trial> samples{};
    /// Other trials that fit about as well as the best.
    std::vector<CrashTrials::Trial> rivals{};
    std::size_t trials = 0;

    /// It is the same on any number of threads.
    static CrashSearch of(const CrashTrials& crash, int threads, const Task& task);
};

} // namespace muster
