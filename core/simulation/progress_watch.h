#pragma once

#include "core/crowd/person_sample.h"

#include <algorithm>
#include <optional>

namespace muster {

/// Tells when a run has stopped getting anywhere, so that it ends by itself.
class ProgressWatch {
public:
    /// A run is stuck when, for this long, nobody starts, nobody leaves and nobody gets this far.
    static constexpr double patience = 60;
    static constexpr double headway = 2;

    /// Someone starts to walk or leaves at this time, which may lie ahead.
    void noteEvent(double time) { lastEvent_ = std::max(lastEvent_, time); }
    /// Things have changed, so whoever was stuck gets another chance.
    void noteChange(double time) {
        noteEvent(time);
        stuck_ = false;
    }

    [[nodiscard]] bool wantsFrameAt(double time) const {
        return !earlierTime_ || time >= *earlierTime_ + patience;
    }
    void look(double time, Frame frame);
    [[nodiscard]] bool isStuck() const { return stuck_; }

private:
    double lastEvent_ = 0;
    std::optional<double> earlierTime_;
    Frame earlier_;
    bool stuck_ = false;
};

} // namespace muster
