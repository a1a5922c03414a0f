#include "core/mechanics/body_log.h"

namespace muster {

/// A body that rattles would fill the recording.
bool BodyLog::hasRoom() const {
    constexpr std::size_t mostInAFrame = 100;
    return track_.size() < sizeAtFrame_ + mostInAFrame;
}

void BodyLog::follow(const BodySample& sample) {
    constexpr double closest = 0.002;
    constexpr double tolerance = 0.01;
    meter_.look(sample.time, sample.position, sample.velocity);
    result_.end = sample;
    if (track_.empty()) {
        result_.start = sample;
        track_.push_back(sample);
        return;
    }
    const BodySample& last = track_.back();
    const double span = sample.time - last.time;
    if (span >= closest && hasRoom() &&
        distance(sample.velocity, last.velocity + last.force * (span / mass_)) >
            tolerance * (length(sample.velocity) + 0.1)) {
        track_.push_back(sample);
    }
}

void BodyLog::noteRebound(const BodySample& before, const BodySample& after) {
    ++result_.rebounds;
    result_.landing = result_.landing.value_or(before);
    meter_.look(before.time, before.position, before.velocity);
    if (hasRoom()) {
        track_.insert(track_.end(), {before, after});
    }
}

void BodyLog::noteFrame() {
    if (track_.back().time < result_.end.time) {
        track_.push_back(result_.end);
    }
    sizeAtFrame_ = track_.size();
}

BodyTrack BodyLog::takeTrack() {
    sizeAtFrame_ = 1;
    return std::exchange(track_, {track_.back()});
}

BodyResult BodyLog::result() const {
    BodyResult result = result_;
    result.period = meter_.period();
    return result;
}

} // namespace muster
