#include "editor/playback/playback_clock.h"

#include "core/model/basics/field.h"
#include "core/recording/recording.h"

namespace muster {

double frameAfter(double time) {
    return rounded(std::ceil(time / frameTime - 1e-6) * frameTime, 1);
}

PlaybackClock::PlaybackClock() {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(std::chrono::milliseconds(16));
    connect(&ticker_, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(sinceTick_.restart()) / 1000); });
}

void PlaybackClock::reset() {
    setLooping(false);
    pause();
    setExtent(0, false);
}

void PlaybackClock::setExtent(double end, bool complete) {
    end_ = end;
    complete_ = complete;
    seek(time_);
    Q_EMIT stateChanged();
}

void PlaybackClock::seek(double time) {
    time = std::clamp(time, 0.0, end_);
    if (time != time_) {
        time_ = time;
        Q_EMIT timeChanged();
    }
}

bool PlaybackClock::isInFineRange() const {
    return std::ranges::any_of(fineRanges_,
                               [this](TimeRange range) { return range.contains(time_); });
}

void PlaybackClock::stepFrames(int frames) {
    constexpr double slack = 1e-6;
    pause();
    const auto next = [&](double step) {
        return (frames > 0 ? std::floor(time_ / step + slack) + 1
                           : std::ceil(time_ / step - slack) - 1) *
               step;
    };
    double time = next(frameTime);
    for (const TimeRange range : fineRanges_) {
        const double fine = std::clamp(next(crash::stepTime), range.from, range.to);
        if ((fine - time_) * frames > slack && (fine - time) * frames < 0) {
            time = fine;
        }
    }
    seek(time);
}

void PlaybackClock::play(Direction direction) {
    if (direction == Direction::Forward && complete_ && time_ >= end_) {
        seek(0);
    }
    direction_ = direction;
    boost_ = 0;
    sinceTick_.start();
    ticker_.start();
    Q_EMIT stateChanged();
}

void PlaybackClock::shuttle(Direction direction) {
    if (direction != direction_) {
        play(direction);
        return;
    }
    ++boost_;
    Q_EMIT stateChanged();
}

void PlaybackClock::pause() {
    direction_ = Direction::Paused;
    boost_ = 0;
    ticker_.stop();
    Q_EMIT stateChanged();
}

void PlaybackClock::setSpeed(std::size_t index) {
    chosenSpeed_ = index;
    boost_ = 0;
    Q_EMIT stateChanged();
}

void PlaybackClock::setLooping(bool loops) {
    loops_ = loops;
    loopStart_ = 0;
    loopEnd_.reset();
    Q_EMIT stateChanged();
}

void PlaybackClock::markLoopStart() {
    loops_ = true;
    loopStart_ = time_;
    if (loopEnd_ <= time_) {
        loopEnd_.reset();
    }
    Q_EMIT stateChanged();
}

void PlaybackClock::markLoopEnd() {
    loops_ = true;
    loopEnd_ = time_;
    loopStart_ = loopStart_ < time_ ? loopStart_ : 0;
    Q_EMIT stateChanged();
}

void PlaybackClock::loopOver(TimeRange range) {
    loops_ = true;
    loopStart_ = range.from;
    loopEnd_ = range.to;
    Q_EMIT stateChanged();
}

void PlaybackClock::advance(double seconds) {
    if (!isPlaying()) {
        return;
    }
    const bool forward = direction_ == Direction::Forward;
    const double wanted = time_ + seconds * speeds.at(speed()) * (forward ? 1 : -1);
    const double span = loopEnd() - loopStart();
    if (loops_ && span > 0 && (complete_ || loopEnd_)) {
        const bool inLoop = time_ >= loopStart() && time_ <= loopEnd();
        const double into = inLoop ? wanted - loopStart() : 0;
        seek(loopStart() + into - span * std::floor(into / span));
        return;
    }
    seek(wanted);
    if (forward ? complete_ && wanted >= end_ : wanted <= 0) {
        pause();
    }
}

} // namespace muster
