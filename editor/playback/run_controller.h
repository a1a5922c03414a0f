#pragma once

#include "editor/document/document.h"
#include "editor/playback/original_run.h"
#include "editor/playback/playback_clock.h"

#include <thread>

namespace muster {

/// Runs the document's scenario and its branches in the background, and says which recording is
/// shown.
class RunController : public QObject {
    Q_OBJECT

public:
    RunController(Document& document, PlaybackClock& clock);

    /// Null until a run has its first frames.
    [[nodiscard]] const std::shared_ptr<const Recording>& recording() const { return recording_; }
    [[nodiscard]] bool isPreparing() const { return pending_ != nullptr; }
    [[nodiscard]] bool isSimulating() const { return poll_.isActive(); }
    /// The scenario has been edited since the recording was made.
    [[nodiscard]] bool isOutOfDate() const { return outOfDate_; }
    /// There is a recording that is current, or that stands in until the next one is ready.
    [[nodiscard]] bool showsRun() const { return recording_ && (!outOfDate_ || isPreparing()); }
    /// The time that the whole timeline covers. It grows in steps during a run.
    [[nodiscard]] double span() const;

    /// Plays from the start. The recording there is stays until the new one has frames.
    void run();
    /// From then on, in place of the scenario's seed.
    void runWithSeed(int seed) { start({shown_.branch, seed}, 0, true); }
    void stopSimulating();
    /// Plays or pauses; runs first if there is no recording of the scenario as it is now.
    void toggle();
    void show(std::shared_ptr<const Recording> recording);

    /// The name of the one that is shown; empty for the original.
    [[nodiscard]] const QString& branch() const { return shown_.branch; }
    /// At a time, or else with the playhead where it is. It simulates first if it has to.
    void showBranch(const QString& name, bool plays, std::optional<double> time = std::nullopt);
    /// The document's, in the branch that is shown.
    [[nodiscard]] std::shared_ptr<const Scenario> scenario() const { return scenarioOf(shown_); }
    /// As it is now, since it can change without a new run.
    [[nodiscard]] std::optional<double> availableTime() const {
        return document_.scenario().settings.availableTime;
    }
    [[nodiscard]] std::vector<Bookmark> bookmarks() const {
        return document_.scenario().settings.bookmarksOf(shown_.branch);
    }
    /// Null unless a current branch is shown, and the original has been run to its end.
    [[nodiscard]] OriginalRun* original() {
        return hasOriginal_ && !shown_.branch.isEmpty() && !outOfDate_ ? &original_ : nullptr;
    }

Q_SIGNALS:
    /// Just before, and just after, another recording is shown.
    void leaving();
    void adopted();
    /// It has more frames, or its outcome.
    void grew();
    void wentOutOfDate();
    /// Any of those, or a change in whether it is running.
    void changed();
    /// The plan has something else to show.
    void pictureChanged();
    /// A run is about to take the document as it is.
    void starting();
    void finished();
    void failed(const QString& message);

private:
    /// Which of the document's runs is meant.
    struct Version {
        QString branch{};
        std::optional<int> seed{};
    };

    [[nodiscard]] Settings settingsOf(const Version& version) const;
    [[nodiscard]] std::shared_ptr<const Scenario> scenarioOf(const Version& version) const;
    void start(const Version& version, double time, bool plays);
    /// False if the pending run has not got far enough, or has failed.
    bool takePending();
    void followBranch();
    void adopt(std::shared_ptr<const Recording> recording);
    void dropRun();
    void poll();
    void compareWithDocument();

    Document& document_;
    PlaybackClock& clock_;
    std::shared_ptr<const Recording> recording_;
    std::shared_ptr<const Recording> pending_;
    /// The one that was given to `show`, which a new run might not give again.
    std::shared_ptr<const Recording> given_;
    bool outOfDate_ = false;
    bool playWhenReady_ = false;
    Version shown_, pendingVersion_;
    double resumeAt_ = 0;
    OriginalRun original_;
    bool hasOriginal_ = false;

    QTimer poll_;
    std::jthread thread_;
    QThreadPool retiredRuns_;
};

} // namespace muster
