#include "editor/playback/run_controller.h"

#include "core/simulation/run.h"
#include "editor/style/numbers.h"

namespace muster {

RunController::RunController(Document& document, PlaybackClock& clock)
    : document_(document), clock_(clock), original_([this] { compareWithDocument(); }) {
    poll_.setInterval(std::chrono::milliseconds(40));
    connect(&poll_, &QTimer::timeout, this, &RunController::poll);
    connect(&document, &Document::changed, this, [this] {
        followBranch();
        compareWithDocument();
        if (outOfDate_ && given_ && shown_.branch.isEmpty() &&
            given_->scenario().runsLike(document_.scenario())) {
            show(given_);
        }
    });
    connect(&document, &Document::replaced, this, [this] { show(nullptr); });
}

double RunController::span() const {
    constexpr double shortest = 20;
    if (recording_ && isSimulating() && !isPreparing()) {
        return std::min(roundUpNicely(std::max(shortest, 1.1 * clock_.end())),
                        recording_->scenario().settings.duration);
    }
    const double other =
        hasOriginal_ && !shown_.branch.isEmpty() ? original_.recording()->duration() : 0;
    return recording_ ? std::max({clock_.end(), other, frameTime}) : shortest;
}

void RunController::dropRun() {
    poll_.stop();
    pending_.reset();
    // The thread may be deep in a library call, so a pool thread does the waiting.
    thread_.request_stop();
    retiredRuns_.start([old = std::make_shared<std::jthread>(std::move(thread_))] {
        if (old->joinable()) {
            old->join();
        }
    });
}

Settings RunController::settingsOf(const Version& version) const {
    Settings settings = document_.scenario().settings.inBranch(version.branch);
    settings.seed = version.seed.value_or(settings.seed);
    return settings;
}

std::shared_ptr<const Scenario> RunController::scenarioOf(const Version& version) const {
    return version.branch.isEmpty() && !version.seed
               ? document_.revision()->scenario()
               : std::make_shared<const Scenario>(
                     Scenario{settingsOf(version), document_.scenario().elements});
}

void RunController::run() {
    start(shown_, 0, true);
}

void RunController::start(const Version& version, double time, bool plays) {
    pendingVersion_ = version;
    Q_EMIT starting();
    RunOptions options{.checkpoints = CheckpointOptions::usual(),
                       .earlier = {recording_, original_.recording(), pending_}};
    dropRun();
    clock_.pause();
    auto recording = std::make_shared<Recording>(scenarioOf(pendingVersion_));
    pending_ = recording;
    playWhenReady_ = plays;
    resumeAt_ = time;
    thread_ = runInBackground(std::move(recording), std::move(options));
    poll_.start();
    Q_EMIT changed();
}

void RunController::showBranch(const QString& name, bool plays, std::optional<double> time) {
    const double resumeAt = time.value_or(clock_.time());
    const bool isShown = recording_ && !outOfDate_ && !isPreparing() && name == shown_.branch;
    if (!isShown && !(name.isEmpty() && hasOriginal_)) {
        start({name, shown_.seed}, resumeAt, plays);
        return;
    }
    if (!isShown) {
        dropRun();
        shown_.branch.clear();
        adopt(original_.recording());
        poll();
    }
    clock_.seek(resumeAt);
    if (plays && clock_.time() < clock_.end()) {
        clock_.play(PlaybackClock::Direction::Forward);
    } else {
        clock_.pause();
    }
}

/// The branch that is shown may have been renamed, or deleted.
void RunController::followBranch() {
    const Scenario& now = document_.scenario();
    if (pending_ && !pendingVersion_.branch.isEmpty() &&
        now.settings.branchNamed(pendingVersion_.branch) == nullptr) {
        dropRun();
    }
    if (shown_.branch.isEmpty() || now.settings.branchNamed(shown_.branch) != nullptr) {
        return;
    }
    const auto renamed = std::ranges::find_if(now.settings.branches, [&](const Branch& each) {
        return recording_ && recording_->scenario().settings.interventions ==
                                 settingsOf({each.name}).interventions;
    });
    shown_.branch = renamed != now.settings.branches.end() ? renamed->name : QString();
    if (shown_.branch.isEmpty() && original_.recording() &&
        original_.recording()->scenario().runsLike(now)) {
        hasOriginal_ = outOfDate_ = true;
        showBranch({}, false);
    }
}

void RunController::stopSimulating() {
    thread_.request_stop();
}

void RunController::toggle() {
    if (isPreparing()) {
        playWhenReady_ = !playWhenReady_;
    } else if (clock_.isPlaying()) {
        clock_.pause();
    } else if (!recording_ || outOfDate_) {
        run();
    } else {
        clock_.play(PlaybackClock::Direction::Forward);
    }
}

void RunController::show(std::shared_ptr<const Recording> recording) {
    dropRun();
    given_ = recording;
    shown_ = {};
    hasOriginal_ = false;
    original_.keep(nullptr);
    adopt(std::move(recording));
    if (recording_) {
        poll();
    }
}

bool RunController::takePending() {
    const Outcome* outcome = pending_->outcome();
    if (pending_->frameCount() > 0 && (outcome != nullptr || pending_->duration() >= resumeAt_)) {
        shown_ = pendingVersion_;
        adopt(std::exchange(pending_, nullptr));
        if (shown_.branch.isEmpty()) {
            hasOriginal_ = false;
            original_.keep(nullptr);
        } else if (!hasOriginal_) {
            original_.simulate(scenarioOf({{}, shown_.seed}), recording_);
        }
        clock_.setExtent(std::min(resumeAt_, recording_->duration()), false);
        clock_.seek(resumeAt_);
        if (playWhenReady_ && !outOfDate_) {
            clock_.play(PlaybackClock::Direction::Forward);
        }
        return true;
    }
    if (outcome != nullptr) {
        const QString failure = outcome->failure;
        dropRun();
        Q_EMIT changed();
        if (!failure.isEmpty()) {
            Q_EMIT failed(failure);
        }
    }
    return false;
}

void RunController::poll() {
    if (pending_ && !takePending()) {
        return;
    }
    const Outcome* outcome = recording_->outcome();
    const double end = recording_->duration();
    if (outcome == nullptr && end == clock_.end()) {
        return;
    }
    Q_EMIT grew();
    if (outcome != nullptr) {
        poll_.stop();
        if (shown_.branch.isEmpty() && outcome->ending != Ending::Stopped &&
            outcome->ending != Ending::Failed) {
            original_.keep(recording_);
            hasOriginal_ = !outOfDate_;
        }
    }
    clock_.setExtent(end, outcome != nullptr);
    Q_EMIT changed();
    if (outcome != nullptr) {
        Q_EMIT pictureChanged();
        Q_EMIT finished();
    }
}

void RunController::compareWithDocument() {
    const auto isOf = [this](const Recording& run, const Version& version) {
        return run.scenario().runsLike(settingsOf(version), document_.scenario().elements);
    };
    const bool wasOutOfDate = std::exchange(outOfDate_, recording_ && !isOf(*recording_, shown_));
    const std::shared_ptr<const Recording>& kept = original_.recording();
    hasOriginal_ =
        kept && (kept == recording_ && shown_.branch.isEmpty() ? !outOfDate_
                                                               : isOf(*kept, {{}, shown_.seed}));
    if (outOfDate_) {
        clock_.pause();
    }
    if (outOfDate_ && !wasOutOfDate) {
        Q_EMIT wentOutOfDate();
    }
    Q_EMIT changed();
    Q_EMIT pictureChanged();
}

void RunController::adopt(std::shared_ptr<const Recording> recording) {
    Q_EMIT leaving();
    // Readers of the last one are replaced before it goes.
    const std::shared_ptr<const Recording> last = std::exchange(recording_, std::move(recording));
    Q_EMIT adopted();
    clock_.reset();
    compareWithDocument();
}

} // namespace muster
