#include "core/mechanics/body_track.h"

#include <algorithm>

namespace muster {

BodySample sampleAt(const BodyTrack& track, double time) {
    const auto next = std::ranges::upper_bound(track, time, {}, &BodySample::time);
    if (next == track.begin() || next == track.end()) {
        return next == track.end() ? track.back() : *next;
    }
    const BodySample& last = *(next - 1);
    const double span = next->time - last.time;
    const double share = (time - last.time) / span;
    const Vec2 mean = (next->position - last.position) / span;
    const Vec2 bend = ((last.velocity - mean) * (1 - share) - (next->velocity - mean) * share) *
                      (span * share * (1 - share));
    return {time,
            lerp(last.position, next->position, share) + bend,
            lerp(last.velocity, next->velocity, share),
            std::lerp(last.angle, next->angle, share),
            std::lerp(last.spin, next->spin, share),
            lerp(last.force, next->force, share),
            std::lerp(last.kinetic, next->kinetic, share),
            std::lerp(last.potential, next->potential, share)};
}

} // namespace muster
