#pragma once

#include "core/model/problem.h"
#include "core/simulation/recording.h"
#include "core/task.h"

#include <thread>

namespace muster {

struct PreparedWorld;

struct RunOptions {
    /// 0 uses every core.
    int threads = 0;
    /// Without frames, a recording holds only the crossings and the outcome.
    bool keepFrames = true;
    double stopAt = limits::duration;
    /// Hears of each problem that does not keep the scenario from running.
    std::function<void(const Problem&)> onProblem{};
    /// Hears of each frame.
    std::function<void(double time, std::size_t peopleInside)> onFrame{};
    /// Spares the run the work that others of its scenario have done. The result is the same.
    const PreparedWorld* prepared = nullptr;
};

/// Simulates the recording's scenario into it, and finishes it. The window and the command line
/// both come through here. Throws InputError if the scenario cannot run, Error if the recording
/// has no room, and Cancelled if it is stopped before the first frame.
void run(Recording& recording, const RunOptions& options = {}, const Task& task = {});

/// Does `run` on a thread of its own, and puts any failure in the recording's outcome.
/// Destroying it stops the run and waits for that.
std::jthread runInBackground(std::shared_ptr<Recording> recording);

} // namespace muster
