#pragma once

namespace muster {

/// A stretch of a run, in seconds.
struct TimeRange {
    double from = 0;
    double to = 0;

    [[nodiscard]] double span() const { return to - from; }
    [[nodiscard]] double shareOf(double time) const { return (time - from) / span(); }
    [[nodiscard]] double at(double share) const { return from + share * span(); }
    [[nodiscard]] bool contains(double time) const { return time >= from && time <= to; }
};

} // namespace muster
