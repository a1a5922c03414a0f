#include "core/traffic/wreck_drag.h"

namespace muster {
namespace {

/// Of the whole weight: an engine that has stalled in top gear.
double ofDrivetrain(double deltaV) {
    constexpr double most = 0.024, stallingDeltaV = 1;
    return most * (1 - std::exp(-deltaV / stallingDeltaV));
}

/// A bent body, and parts of it that trail on the ground.
double ofBody(double deepestDent) {
    constexpr double most = 0.5, typicalDent = 0.368, steepness = 3.66;
    return most * (1 - std::exp(-std::pow(deepestDent / typicalDent, steepness)));
}

/// Panels that are pushed against a tyre. Those on the side of the doors jam it sooner.
double ofDent(const Shell& shell, Vec2 hub) {
    constexpr double toEnd = 0.1, toDoors = 0.3, inset = 0.03, weightOfDoors = 1.5;
    constexpr double gain = 2.45, steepness = 1.8;
    const double y = hub.y - std::copysign(inset, hub.y);
    const double share =
        std::max(shell.intrusionAt({hub.x + std::copysign(toEnd, hub.x), y}),
                 weightOfDoors * shell.intrusionAt({hub.x - std::copysign(toDoors, hub.x), y}));
    return gain * std::pow(share, steepness);
}

} // namespace

std::array<double, 4> wreckDragsOf(const Tyres& tyres, const Shell& shell, double deltaV) {
    const double onAll = ofBody(shell.deepestDent());
    std::array<double, 4> drags{};
    for (std::size_t wheel = 0; wheel < drags.size(); ++wheel) {
        const double driven =
            tyres.isDriven(wheel) ? ofDrivetrain(deltaV) / tyres.drivenShare() : 0;
        drags.at(wheel) = std::min(1.0, onAll + driven + ofDent(shell, tyres.wheels().at(wheel)));
    }
    return drags;
}

} // namespace muster
