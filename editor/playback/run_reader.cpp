#include "editor/playback/run_reader.h"

namespace muster {

RunReader::RunReader(std::shared_ptr<const Recording> recording)
    : recording_(std::move(recording)) {
    if (!recording_) {
        return;
    }
    people_.emplace(recording_);
    vehicles_.emplace(*recording_);
    bodies_.emplace(*recording_);
    if (recording_->layout().hasDeck) {
        deck_.emplace(*recording_);
    }
    catchUp();
}

bool RunReader::catchUp() {
    tally_.update(*recording_);
    std::ranges::move(recording_->log(log_.size()), std::back_inserter(log_));
    const TrafficEvents fresh = recording_->events(events_);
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

TrafficMoment RunReader::trafficAt(double time) {
    return vehicles_ ? TrafficMoment::of(*recording_, vehicles_->vehiclesAt(time), events_, time)
                     : TrafficMoment{};
}

DeckMoment RunReader::deckAt(double time) {
    return recording_ ? DeckMoment::of(deck_ ? deck_->layout() : nullptr,
                                       deck_ ? deck_->stateAt(time) : deck::State{},
                                       recording_->scenario(), log_, time)
                      : DeckMoment{};
}

void RunReader::move(BodyMoment& bodies, double time) {
    if (bodies_) {
        bodies.moveTo(time, *bodies_);
    }
}

} // namespace muster
