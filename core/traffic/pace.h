#pragma once

#include "core/driving/following.h"
#include "core/model/vehicle_spec.h"
#include "core/traffic/vehicle_track.h"

namespace muster {

/// What a driver takes for normal, in m/s². They allow for the weather, but not for patches.
struct Habits {
    double speedingUp = 0;
    double slowing = 0;
    /// Anything harder is an emergency.
    double hardestRoutine = 0;
    double cornering = 0;
    /// For a driver ahead whom they have been watching.
    double hardestInTraffic = 0;

    static Habits on(double grip, double drivenShare) {
        const double most = std::max(grip, 0.01) * gravity;
        return {std::min(2.0, 0.6 * most * drivenShare), std::min(2.5, 0.6 * most),
                std::min(3.5, 0.85 * most), std::min(2.5, 0.5 * most), std::min(6.0, 0.85 * most)};
    }
};

/// From one of a driver's decisions to the next.
constexpr double lookTime = 0.1;

/// The least of the accelerations that a driver's concerns allow, and which concern that is.
struct Pace {
    /// How long a driver takes to make good a difference in speed.
    static constexpr double settlingTime = 0.6;

    Habits habits;
    double speed = 0;
    double acceleration = Box::far;
    Intent intent = Intent::Cruising;
    /// To where it means to stop.
    double freeAhead = Box::far;
    /// The vehicle that the concern is about.
    std::uint32_t waitsFor = nobody;

    void holdTo(double most, Intent why, std::uint32_t other = nobody) {
        if (most < acceleration) {
            acceleration = most;
            intent = why;
            waitsFor = other;
        }
    }

    [[nodiscard]] double brakingFor(double target, double distance) const {
        return (speed * speed - target * target) / (2 * std::max(distance, 0.01));
    }

    /// To be no faster than `target` after `distance`.
    void slowTo(double target, double distance, Intent why) {
        const double gentle = 0.8 * habits.slowing;
        const double allowed = std::sqrt(target * target + 2 * gentle * std::max(0.0, distance));
        if (speed > allowed && distance > 0.5) {
            holdTo(-brakingFor(target, distance), why);
        } else {
            holdTo(std::max((allowed - speed) / settlingTime, -habits.hardestRoutine), why);
        }
    }

    /// A gap that is merely too short is opened in comfort.
    void keepTo(const Leeway& leeway, Intent why) {
        constexpr double creep = 0.15;
        const double wanted = leeway.easy < creep ? -creep : leeway.easy;
        const double least = speed > leeway.hard ? std::max((leeway.hard - speed) / lookTime,
                                                            -habits.hardestInTraffic)
                                                 : 0;
        holdTo(std::max((wanted - speed) / lookTime, std::min(least, -habits.slowing)), why,
               leeway.leader);
    }

    /// As one does who moves up to a stop sign.
    void pullUpWithin(double distance, Intent why) {
        constexpr double queueSpeed = 4.5, margin = 0.4;
        if (speed > queueSpeed || distance < 1.5 * margin) {
            stopWithin(distance, why);
        } else if (brakingFor(0, distance - margin - speed * lookTime) >
                   0.9 * habits.hardestRoutine) {
            holdTo(-std::max(brakingFor(0, distance - margin), 0.9 * habits.hardestRoutine), why);
        }
        freeAhead = std::min(freeAhead, distance);
    }

    void stopWithin(double distance, Intent why) {
        constexpr double closeEnough = 0.5;
        freeAhead = std::min(freeAhead, distance);
        if (distance > closeEnough) {
            slowTo(0, distance, why);
        } else {
            holdTo(-std::max(habits.slowing, brakingFor(0, std::max(distance, closeEnough))), why);
        }
    }
};

} // namespace muster
