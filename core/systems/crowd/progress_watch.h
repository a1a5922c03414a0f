#pragma once

#include <algorithm>
#include <optional>

namespace muster {

/// Tells when a run has stopped getting anywhere, so that it ends by itself.
class ProgressWatch {
public:
    /// A run is stuck when, for this long, nobody starts, nobody leaves, and nobody gets nearer to
    /// the end of their route than they have been.
    static constexpr double patience = 60;

    /// Someone starts to walk or leaves at this time, which may lie ahead.
    void noteEvent(double time) { lastEvent_ = std::max(lastEvent_, time); }
    /// Things have changed, so whoever was stuck gets another chance.
    void noteChange(double time) {
        noteEvent(time);
        stuckSince_.reset();
    }
    [[nodiscard]] bool isDueAt(double time) const {
        return !lastLook_ || time >= *lastLook_ + patience;
    }
    void look(double time, bool hasAnyoneProgressed) {
        stuckSince_ = lastLook_ >= lastEvent_ && !hasAnyoneProgressed ? lastLook_ : std::nullopt;
        lastLook_ = time;
    }
    /// The look before the last, if nothing has happened between the two.
    [[nodiscard]] std::optional<double> stuckSince() const { return stuckSince_; }

private:
    double lastEvent_ = 0;
    std::optional<double> lastLook_, stuckSince_;
};

} // namespace muster
