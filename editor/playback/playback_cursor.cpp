#include "editor/playback/playback_cursor.h"

namespace muster {

PlaybackCursor::PlaybackCursor(const Document& document, RunController& runs, PlaybackClock& clock)
    : document_(document), runs_(runs), clock_(clock) {
    connect(&runs, &RunController::adopted, this, &PlaybackCursor::adopt);
    connect(&runs, &RunController::grew, this, [this] {
        if (reader_->catchUp()) {
            slowDownImpacts();
        }
        overlaysTime_.reset();
    });
}

void PlaybackCursor::adopt() {
    reader_ = std::make_unique<RunReader>(runs_.recording());
    bodies_ =
        runs_.recording() ? BodySnapshot::atStartOf(runs_.recording()->scenario()) : BodySnapshot{};
    traffic_.reset();
    peopleTime_.reset();
    overlaysTime_.reset();
    slowDownImpacts();
}

void PlaybackCursor::slowDownImpacts() {
    std::vector<TimeRange> ranges(impacts().size());
    std::ranges::transform(impacts(), ranges.begin(), [](const Impact& impact) {
        return TimeRange{rounded(impact.time, 3), rounded(impact.time + impact.duration, 3)};
    });
    clock_.setFineRanges(std::move(ranges));
}

const std::vector<PersonState>& PlaybackCursor::people() {
    if (std::exchange(peopleTime_, clock_.time()) != clock_.time()) {
        people_ = reader_->peopleAt(clock_.time());
    }
    return people_;
}

std::optional<PersonState> PlaybackCursor::stateOf(std::optional<std::uint32_t> person) {
    if (!person) {
        return std::nullopt;
    }
    const std::vector<PersonState>& inside = people();
    const auto found = std::ranges::lower_bound(inside, *person, {}, &PersonState::person);
    return found != inside.end() && found->person == *person ? std::optional(*found) : std::nullopt;
}

const TrafficSnapshot& PlaybackCursor::traffic() {
    if (!traffic_ || traffic_->signalClock.time != clock_.time()) {
        traffic_ = reader_->trafficAt(clock_.time());
    }
    return *traffic_;
}

const BodySnapshot& PlaybackCursor::bodies() {
    std::size_t watched = 0;
    for (BodySnapshot::Entry& body : bodies_.bodies) {
        body.isWatched = (bodies_.bodies.size() <= fewBodies ||
                          document_.selection().contains(body.element.key)) &&
                         ++watched <= 4 * fewBodies;
    }
    reader_->move(bodies_, clock_.time());
    return bodies_;
}

const Snapshot* PlaybackCursor::ghosts() {
    OriginalRun* run = runs_.original();
    const Branch* branch = document_.scenario().settings.branchNamed(runs_.branch());
    return run != nullptr && branch != nullptr && clock_.time() > branch->start()
               ? &run->snapshotAt(clock_.time())
               : nullptr;
}

const Overlays& PlaybackCursor::overlays(std::optional<std::size_t> chosen) {
    if (std::exchange(overlaysTime_, clock_.time()) != clock_.time()) {
        overlays_ = reader_->overlaysAt(clock_.time());
    }
    overlays_.chosen = chosen;
    return overlays_;
}

} // namespace muster
