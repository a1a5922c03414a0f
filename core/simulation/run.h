#pragma once

#include "core/model/problem.h"
#include "core/recording/recording.h"
#include "core/task.h"

#include <thread>

namespace muster {

struct PreparedWorld;

struct CheckpointOptions {
    /// For all of a run's together. With 0 it keeps none.
    std::size_t memoryCap = 0;
    /// Of a run's time, taking them may use about this much.
    double timeShare = 0.04;

    /// For runs that may be branched.
    static CheckpointOptions usual() { return {std::size_t{512} << 20}; }
};

struct RunOptions {
    /// 0 uses every core.
    int threads = 0;
    /// Without frames, a recording holds only its tables and the outcome.
    bool keepFrames = true;
    double stopAt = limits::duration;
    /// Hears of each problem that does not keep the scenario from running.
    std::function<void(const Problem&)> onProblem{};
    /// Hears of each frame.
    std::function<void(double time, std::size_t peopleInside)> onFrame{};
    /// Spares the run the work that others of its scenario have done. The result is the same.
    const PreparedWorld* prepared = nullptr;
    /// They need frames.
    CheckpointOptions checkpoints{};
    /// It goes on from the latest of their checkpoints that its own run would pass, and shares the
    /// frames before that. The result is the same.
    std::vector<std::shared_ptr<const Recording>> earlier{};
};

/// Simulates the recording's scenario into it, and finishes it. The window and the command line
/// both come through here. Throws InputError if the scenario cannot run, Error if the recording
/// has no room, and Cancelled if it is stopped before the first frame.
void run(Recording& recording, RunOptions options = {}, const Task& task = {});

/// Does `run` on a thread of its own, and puts any failure in the recording's outcome.
/// Destroying it stops the run and waits for that.
std::jthread runInBackground(std::shared_ptr<Recording> recording, RunOptions options = {});

} // namespace muster
