#pragma once

#include "editor/document/background_job.h"
#include "editor/playback/snapshot.h"

namespace muster {

/// The whole run that branches are compared with.
class OriginalRun {
public:
    /// `onArrival` is called when `simulate` is done.
    explicit OriginalRun(std::function<void()> onArrival);

    /// Takes a finished run, or with null drops the one that it has.
    void keep(std::shared_ptr<const Recording> recording);
    /// In the background, from where one of its branches leaves it.
    void simulate(std::shared_ptr<const Scenario> scenario,
                  std::shared_ptr<const Recording> branch);

    /// Null if it has none.
    [[nodiscard]] const std::shared_ptr<const Recording>& recording() const { return recording_; }
    /// These two need a recording.
    [[nodiscard]] const Tally& tally() { return reader().tally(); }
    const Snapshot& snapshotAt(double time);

private:
    SnapshotReader& reader();

    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<SnapshotReader> reader_;
    std::optional<double> time_;
    Snapshot snapshot_;
    BackgroundJob<std::shared_ptr<const Recording>> job_;
};

} // namespace muster
