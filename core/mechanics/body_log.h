#pragma once

#include "core/mechanics/body_track.h"
#include "core/mechanics/period_meter.h"

namespace muster {

/// What is kept of one loose body's motion.
class BodyLog {
public:
    BodyLog(double mass, const PeriodMeter& meter) : mass_(mass), meter_(meter) {}

    /// After each step. It keeps the sample if the last one no longer foretells it.
    void follow(const BodySample& sample);
    void noteRebound(const BodySample& before, const BodySample& after);
    /// It keeps the latest sample in any case.
    void noteFrame();

    /// From the last sample that was taken before.
    BodyTrack takeTrack();
    [[nodiscard]] BodyResult result() const;

private:
    [[nodiscard]] bool hasRoom() const;

    double mass_;
    PeriodMeter meter_;
    BodyTrack track_;
    std::size_t sizeAtFrame_ = 0;
    BodyResult result_;
};

} // namespace muster
