#pragma once

#include "editor/style/time_range.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>
#include <optional>
#include <vector>

namespace muster {

/// The time of the first frame that is not before this.
double frameAfter(double time);

/// The playhead. It knows how much of a run exists, and nothing else of it.
class PlaybackClock : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.01, 0.03, 0.1, 0.25, 0.5,  1.0,
                                       2.0,  4.0,  8.0, 16.0, 32.0, 64.0};
    static constexpr std::size_t slowMotion = 1;
    static constexpr std::size_t realTime = 5;
    enum class Direction : std::uint8_t { Paused, Forward, Backward };

    PlaybackClock();

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double end() const { return end_; }
    [[nodiscard]] Direction direction() const { return direction_; }
    [[nodiscard]] bool isPlaying() const { return direction_ != Direction::Paused; }
    /// An index into `speeds`.
    [[nodiscard]] std::size_t speed() const {
        return std::min(chosenSpeed_ + boost_, speeds.size() - 1);
    }
    [[nodiscard]] bool loops() const { return loops_; }
    [[nodiscard]] double loopStart() const { return std::min(loopStart_, end_); }
    [[nodiscard]] double loopEnd() const { return std::min(loopEnd_.value_or(end_), end_); }

    /// Back to the start, paused, with no loop.
    void reset();
    /// While the run is not complete, playing waits at its end, as a video does that buffers.
    void setExtent(double end, bool complete);
    void seek(double time);
    /// A frame is a millisecond within these.
    void setFineRanges(std::vector<TimeRange> ranges) { fineRanges_ = std::move(ranges); }
    [[nodiscard]] bool isInFineRange() const;
    /// One frame on, or with -1 back.
    void stepFrames(int frames);
    /// Starts over if it is at the end already.
    void play(Direction direction);
    /// Plays, or speeds up if it is playing that way already.
    void shuttle(Direction direction);
    void pause();
    void setSpeed(std::size_t index);
    void setLooping(bool loops);
    void markLoopStart();
    void markLoopEnd();
    void loopOver(TimeRange range);
    /// Moves on by this much real time. The clock's own timer calls it.
    void advance(double seconds);

Q_SIGNALS:
    void timeChanged();
    void stateChanged();

private:
    double time_ = 0;
    double end_ = 0;
    bool complete_ = false;
    Direction direction_ = Direction::Paused;
    std::size_t chosenSpeed_ = realTime;
    std::vector<TimeRange> fineRanges_;
    std::size_t boost_ = 0;
    bool loops_ = false;
    double loopStart_ = 0;
    std::optional<double> loopEnd_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace muster
