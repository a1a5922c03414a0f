#pragma once

#include "core/geometry/box.h"

#include <cstdint>

namespace muster {

constexpr std::uint32_t nobody = 0xFFFFFFFF;
/// Between two vehicles at rest.
constexpr double standingGap = 2;
/// A slower vehicle stands.
constexpr double standstill = 0.3;

/// How fast a driver may be, and still stop if those ahead do: the model of Gipps (1981).
struct Leeway {
    /// The driver's braking, which others are taken to share.
    double braking = 0;
    double timeGap = 0;
    /// With the driver's gaps kept, and with only just enough.
    double easy = Box::far, hard = Box::far;
    std::uint32_t leader = nobody;

    /// For a leader that leaves this gap after braking for some time. By default, it has stopped.
    void keepTo(double gap, std::uint32_t vehicle, double after = Box::far) {
        constexpr double leastGap = 0.9, leastLag = 0.15, passingLag = 0.4;
        if (const double speed =
                speedFor(gap - standingGap, after < Box::far ? passingLag : timeGap, after);
            speed < easy) {
            easy = speed;
            leader = vehicle;
        }
        hard = std::min(hard, speedFor(gap - leastGap, leastLag, after));
    }
    void follow(double gap, double speed, std::uint32_t vehicle) {
        keepTo(gap + speed * speed / (2 * braking), vehicle);
    }

private:
    [[nodiscard]] double speedFor(double room, double lag, double after) const {
        room = std::max(0.0, room);
        const double toStop =
            std::sqrt(braking * braking * lag * lag + 2 * braking * room) - braking * lag;
        return toStop <= braking * after ? toStop
                                         : (room + braking * after * after / 2) / (after + lag);
    }
};

} // namespace muster
