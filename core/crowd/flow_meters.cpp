#include "core/crowd/flow_meters.h"

#include "core/crowd/walking_model.h"

namespace muster {

namespace {

/// Speed is k (1 - 0.266 D), so the flow peaks at k / 1.064, and a speed of k / 2. On a stair, k
/// falls with its pitch (SFPE).
constexpr double onTheLevel = 1.4, onStairs = 0.863, perPeakFlow = 1.064;

} // namespace

routing::Load loadOf(const Walker& walker) {
    // Whoever cannot keep up with a full stream holds it up, and a wide body takes more of the gap.
    constexpr double longestHold = 3;
    const double breadth = std::max(1.0, walker.radius / body::radius);
    return {
        static_cast<float>(walker.radius > body::largestNimbleRadius ? breadth * breadth : 1),
        static_cast<float>(std::clamp(onTheLevel / 2 / walker.speed, 1.0, longestHold) * breadth)};
}

double capacityOf(const routing::Bottleneck& bottleneck, CrowdProfile profile) {
    const double k = bottleneck.pitch > 0
                         ? std::min(onTheLevel, onStairs / std::sqrt(bottleneck.pitch))
                         : onTheLevel;
    if (profile == CrowdProfile::Design) {
        return k / perPeakFlow * bottleneck.effectiveWidth;
    }
    // Fruin's stairs were no steeper than 7 in 11.
    constexpr double atUsualPitch = 1.08;
    return bottleneck.width * (bottleneck.pitch > 0
                                   ? walking::measuredStairFlow * std::min(1.0, k / atUsualPitch)
                                   : walking::measuredFlow);
}

FlowMeters::FlowMeters(const routing::NavMesh& mesh, CrowdProfile profile) {
    for (const routing::Bottleneck& bottleneck : mesh.bottlenecks) {
        meters_.push_back({capacityOf(bottleneck, profile)});
    }
}

void FlowMeters::note(const routing::Portal& portal, const routing::Passage& passage, double time) {
    Meter& meter = meters_[portal.bottleneck];
    meter.clearsAt = std::max(meter.clearsAt, time) +
                     passage.people * static_cast<double>(passage.load.time) / meter.capacity;
    meter.passed.at(portal.direction) += passage.people * static_cast<double>(passage.load.room);
}

/// The more it is ahead of its capacity, the slower they go. A gate that only opened and shut
/// would let people through in bursts.
float FlowMeters::topSpeedAt(std::uint32_t bottleneck, double time) const {
    constexpr double brisk = 1.6, leastLeeway = 2.2, secondsOfLeeway = 1.3, unhindered = 0.7;
    const Meter& meter = meters_[bottleneck];
    const double leeway = std::max(leastLeeway, secondsOfLeeway * meter.capacity);
    const double left = 1 - (meter.clearsAt - time) * meter.capacity / leeway;
    return static_cast<float>(left > unhindered ? limits::walkingSpeed
                                                : std::max(0.0, brisk * left / unhindered));
}

} // namespace muster
