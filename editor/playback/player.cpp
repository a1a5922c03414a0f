#include "editor/playback/player.h"

#include "core/simulation/run.h"
#include "editor/style/numbers.h"

namespace muster {

Player::Player(Document& document)
    : document_(document), original_([this] { compareWithDocument(); }),
      pathJob_([this](Track path) {
          path_ = std::move(path);
          loadingPath_ = false;
          Q_EMIT pictureChanged();
      }) {
    poll_.setInterval(std::chrono::milliseconds(40));
    connect(&poll_, &QTimer::timeout, this, &Player::poll);
    connect(&clock_, &PlaybackClock::timeChanged, this, &Player::pictureChanged);
    const auto moveMaps = [this] { maps_.follow(recording_, clock_.time()); };
    connect(&clock_, &PlaybackClock::timeChanged, this, moveMaps);
    connect(this, &Player::changed, this, moveMaps);
    connect(&maps_, &RunMaps::changed, this, &Player::pictureChanged);
    connect(&document, &Document::changed, this, [this] {
        followBranch();
        compareWithDocument();
        if (outOfDate_ && given_ && shown_.branch.isEmpty() &&
            given_->scenario().runsLike(document_.scenario())) {
            show(given_);
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        show(nullptr);
        maps_.setKind(std::nullopt);
    });
}

double Player::span() const {
    constexpr double shortest = 20;
    if (recording_ && isSimulating() && !isPreparing()) {
        return std::min(roundUpNicely(std::max(shortest, 1.1 * clock_.end())),
                        recording_->scenario().settings.duration);
    }
    const double other =
        hasOriginal_ && !shown_.branch.isEmpty() ? original_.recording()->duration() : 0;
    return recording_ ? std::max({clock_.end(), other, frameTime}) : shortest;
}

const std::vector<PersonState>& Player::people() {
    if (std::exchange(peopleTime_, clock_.time()) != clock_.time()) {
        people_ = reader_->peopleAt(clock_.time());
    }
    return people_;
}

const TrafficMoment& Player::traffic() {
    if (!traffic_ || traffic_->time != clock_.time()) {
        traffic_ = reader_->trafficAt(clock_.time());
    }
    return *traffic_;
}

const BodyMoment& Player::bodies() {
    std::size_t watched = 0;
    for (BodyMoment::Entry& body : bodies_.bodies) {
        body.isWatched = (bodies_.bodies.size() <= fewBodies ||
                          document_.selection().contains(body.element.key)) &&
                         ++watched <= 4 * fewBodies;
    }
    reader_->move(bodies_, clock_.time());
    return bodies_;
}

const DeckMoment& Player::deck() {
    if (recording_ && std::exchange(deckTime_, clock_.time()) != clock_.time()) {
        const std::optional<std::size_t> chosen = deck_.chosen;
        deck_ = reader_->deckAt(clock_.time());
        deck_.chosen = chosen;
    }
    return deck_;
}

void Player::chooseCrew(std::optional<std::size_t> member) {
    deck_.chosen = member;
    Q_EMIT pictureChanged();
}

void Player::slowDownImpacts() {
    std::vector<TimeRange> ranges(impacts().size());
    std::ranges::transform(impacts(), ranges.begin(), [](const Impact& impact) {
        return TimeRange{rounded(impact.time, 3), rounded(impact.time + impact.duration, 3)};
    });
    clock_.setFineRanges(std::move(ranges));
}

void Player::zoomTo(TimeRange range) {
    constexpr double shortest = 0.05;
    if (range.span() >= span()) {
        zoomOut();
        return;
    }
    const double length = std::max(shortest, range.span());
    const double from = std::clamp(range.from, 0.0, std::max(0.0, span() - length));
    zoom_ = {from, from + length};
    Q_EMIT zoomChanged();
}

void Player::zoomOut() {
    if (shownImpact_) {
        clock_.setLooping(false);
        clock_.setSpeed(PlaybackClock::realTime);
    }
    if (zoom_ || shownImpact_) {
        zoom_.reset();
        shownImpact_.reset();
        Q_EMIT zoomChanged();
    }
}

void Player::showImpact(const Impact& impact) {
    const double aftermath = impact.strikesPerson() ? 1.5 : 0.15;
    const TimeRange range{std::max(0.0, impact.time - impactLead),
                          std::min(clock_.end(), impact.time + impact.duration + aftermath)};
    shownImpact_ = impact;
    zoom_ = range.span() > 0 ? std::optional(range) : std::nullopt;
    clock_.seek(range.from);
    clock_.loopOver(range);
    clock_.setSpeed(PlaybackClock::slowMotion + (impact.strikesPerson() ? 2 : 0));
    clock_.play(PlaybackClock::Direction::Forward);
    Q_EMIT zoomChanged();
}

void Player::showNextImpact() {
    const auto next =
        shownImpact_
            ? std::ranges::next(std::ranges::find(impacts(), *shownImpact_), 1, impacts().end())
            : std::ranges::lower_bound(impacts(), clock_.time(), {}, &Impact::time);
    if (!impacts().empty()) {
        showImpact(next < impacts().end() ? *next : impacts().front());
    }
}

void Player::dropRun() {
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

Settings Player::settingsOf(const Version& version) const {
    Settings settings = document_.scenario().settings.inBranch(version.branch);
    settings.seed = version.seed.value_or(settings.seed);
    return settings;
}

std::shared_ptr<const Scenario> Player::scenarioOf(const Version& version) const {
    return version.branch.isEmpty() && !version.seed
               ? document_.revision()->scenario()
               : std::make_shared<const Scenario>(
                     Scenario{settingsOf(version), document_.scenario().elements});
}

void Player::run() {
    start(shown_, 0, true);
}

void Player::start(const Version& version, double time, bool plays) {
    pendingVersion_ = version;
    Q_EMIT starting();
    dropRun();
    clock_.pause();
    auto recording = std::make_shared<Recording>(scenarioOf(pendingVersion_));
    pending_ = recording;
    playWhenReady_ = plays;
    resumeAt_ = time;
    thread_ = runInBackground(std::move(recording));
    poll_.start();
    Q_EMIT changed();
}

void Player::showBranch(const QString& name, bool plays, std::optional<double> time) {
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
void Player::followBranch() {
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

const Moment* Player::ghosts() {
    OriginalRun* run = original();
    const Branch* branch = document_.scenario().settings.branchNamed(shown_.branch);
    return run != nullptr && branch != nullptr && clock_.time() > branch->start()
               ? &run->momentAt(clock_.time())
               : nullptr;
}

void Player::stopSimulating() {
    thread_.request_stop();
}

void Player::toggle() {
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

void Player::show(std::shared_ptr<const Recording> recording) {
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

void Player::adopt(std::shared_ptr<const Recording> recording) {
    follow(std::nullopt);
    zoomOut();
    companion_.reset();
    reader_ = std::make_unique<RunReader>(recording);
    deck_ = {.chosen = recording ? deck_.chosen : std::nullopt};
    deckTime_.reset();
    bodies_ = recording ? BodyMoment::atStartOf(recording->scenario()) : BodyMoment{};
    traffic_.reset();
    peopleTime_.reset();
    recording_ = std::move(recording);
    slowDownImpacts();
    clock_.reset();
    compareWithDocument();
}

bool Player::takePending() {
    const Outcome* outcome = pending_->outcome();
    if (pending_->frameCount() > 0 && (outcome != nullptr || pending_->duration() >= resumeAt_)) {
        shown_ = pendingVersion_;
        adopt(std::exchange(pending_, nullptr));
        if (shown_.branch.isEmpty()) {
            hasOriginal_ = false;
            original_.keep(nullptr);
        } else if (!hasOriginal_) {
            original_.simulate(scenarioOf({{}, shown_.seed}));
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

void Player::poll() {
    if (pending_ && !takePending()) {
        return;
    }
    const Outcome* outcome = recording_->outcome();
    const double end = recording_->duration();
    if (outcome == nullptr && end == clock_.end()) {
        return;
    }
    if (reader_->catchUp()) {
        slowDownImpacts();
    }
    deckTime_.reset();
    if (outcome != nullptr) {
        poll_.stop();
        if (shown_.branch.isEmpty() && outcome->ending != Ending::Stopped &&
            outcome->ending != Ending::Failed) {
            original_.keep(recording_);
            hasOriginal_ = !outOfDate_;
        }
    }
    clock_.setExtent(end, outcome != nullptr);
    if (followed_ && (!loadingPath_ || outcome != nullptr)) {
        loadPath();
    }
    Q_EMIT changed();
    if (outcome != nullptr) {
        Q_EMIT pictureChanged();
        Q_EMIT finished();
    }
}

void Player::compareWithDocument() {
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
        zoomOut();
    }
    Q_EMIT changed();
    Q_EMIT pictureChanged();
}

void Player::setColourBy(ColourBy by) {
    colourBy_ = by;
    Q_EMIT pictureChanged();
}

std::optional<PersonState> Player::stateOf(std::optional<std::uint32_t> person) {
    if (!person) {
        return std::nullopt;
    }
    const std::vector<PersonState>& inside = people();
    const auto found = std::ranges::lower_bound(inside, *person, {}, &PersonState::person);
    return found != inside.end() && found->person == *person ? std::optional(*found) : std::nullopt;
}

std::optional<PersonState> Player::followedState() {
    return stateOf(followed_);
}

void Player::setCompanion(std::optional<std::uint32_t> person) {
    companion_ = person;
    Q_EMIT pictureChanged();
}

std::vector<PersonState> Player::chosenPeople() {
    std::vector<PersonState> chosen;
    for (const auto& state :
         {stateOf(followed_), companion_ != followed_ ? stateOf(companion_) : std::nullopt}) {
        if (state) {
            chosen.push_back(*state);
        }
    }
    return chosen;
}

void Player::follow(std::optional<std::uint32_t> person) {
    if (person == followed_) {
        return;
    }
    followed_ = person;
    path_ = {};
    loadPath();
    Q_EMIT followedChanged();
    Q_EMIT pictureChanged();
}

void Player::loadPath() {
    pathJob_.cancel();
    loadingPath_ = followed_.has_value();
    if (followed_) {
        pathJob_.start([recording = recording_, person = *followed_](const Task& task) {
            return Track::of(*recording, person, task);
        });
    }
}

} // namespace muster
