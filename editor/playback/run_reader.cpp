#include "editor/playback/run_reader.h"
#include "core/systems/zones/log_record.h"
#include "editor/system_view.h"

namespace muster {

RunReader::RunReader(std::shared_ptr<const Recording> recording)
    : recording_(std::move(recording)) {
    if (!recording_) {
        return;
    }
    people_.emplace(recording_);
    vehicles_.emplace(*recording_);
    bodies_.emplace(*recording_);
    for (const SystemView* view : systemViews()) {
        if (auto reader = view->overlayReader(*recording_)) {
            overlays_.push_back(std::move(reader));
        }
    }
    catchUp();
}

bool RunReader::catchUp() {
    tally_.update(*recording_);
    std::ranges::move(logOf(*recording_, log_.size()), std::back_inserter(log_));
    const TrafficEvents fresh = eventsOf(*recording_, events_);
    events_.append(fresh);
    if (!fresh.impacts.empty()) {
        impacts_ = TrafficSummary::of(*recording_, {events_.impacts, {}, {}}).impacts;
    }
    return !fresh.impacts.empty();
}

std::vector<PersonState> RunReader::peopleAt(double time) {
    std::vector<PersonState> people =
        people_ ? people_->peopleAt(time) : std::vector<PersonState>{};
    holdUntilStruck(people, impacts_, time);
    return people;
}

TrafficSnapshot RunReader::trafficAt(double time) {
    if (!vehicles_) {
        return {};
    }
    // While a run goes on, they are worked out only now and then.
    if (const std::size_t frames = recording_->frameCount();
        frames > sweptFrames_ && (recording_->outcome() != nullptr || frames > 2 * sweptFrames_)) {
        sweptPaths_ = TrafficSnapshot::sweptPathsOf(*recording_);
        sweptFrames_ = frames;
    }
    TrafficSnapshot snapshot =
        TrafficSnapshot::of(*recording_, vehicles_->vehiclesAt(time), events_, time);
    snapshot.sweptPaths = sweptPaths_;
    return snapshot;
}

Overlays RunReader::overlaysAt(double time) {
    Overlays now{.hazards = recording_ ? drawnHazards(recording_->scenario(), log_, time)
                                       : std::vector<Hazard>{}};
    for (const auto& reader : overlays_) {
        now.add(reader->at(time));
    }
    return now;
}

void RunReader::move(BodySnapshot& bodies, double time) {
    if (bodies_) {
        bodies.moveTo(time, *bodies_);
    }
}

} // namespace muster
