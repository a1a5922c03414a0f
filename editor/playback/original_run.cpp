#include "editor/playback/original_run.h"

#include "core/simulation/run.h"

namespace muster {

OriginalRun::OriginalRun(std::function<void()> onArrival)
    : job_([this, onArrival = std::move(onArrival)](std::shared_ptr<const Recording> recording) {
          keep(std::move(recording));
          onArrival();
      }) {}

void OriginalRun::keep(std::shared_ptr<const Recording> recording) {
    job_.cancel();
    reader_.reset();
    time_.reset();
    recording_ = std::move(recording);
}

void OriginalRun::simulate(std::shared_ptr<const Scenario> scenario,
                           std::shared_ptr<const Recording> branch) {
    keep(nullptr);
    job_.start([scenario = std::move(scenario), branch = std::move(branch)](const Task& task) {
        const auto recording = std::make_shared<Recording>(scenario);
        run(*recording, {.checkpoints = CheckpointOptions::usual(), .earlier = {branch}}, task);
        return std::shared_ptr<const Recording>(recording);
    });
}

SnapshotReader& OriginalRun::reader() {
    reader_ = reader_ ? std::move(reader_) : std::make_unique<SnapshotReader>(recording_);
    return *reader_;
}

const Snapshot& OriginalRun::snapshotAt(double time) {
    if (std::exchange(time_, time) != time) {
        snapshot_ = reader().at(time, ColourBy::Plain);
    }
    return snapshot_;
}

} // namespace muster
