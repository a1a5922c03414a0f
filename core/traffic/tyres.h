#pragma once

#include "core/model/vehicle_spec.h"
#include "core/physics/rigid_body.h"
#include "core/traffic/crash_model.h"

#include <bitset>

namespace muster {

/// Of the load: what it costs to keep a wheel rolling.
constexpr double rollingDrag = 0.02;

struct Pedals {
    /// The front wheels' angle, in radians to the left.
    double steer = 0;
    double brake = 0;
    double throttle = 0;
};

/// The front wheels' angle after a tick of turning them as fast as a driver can.
inline double steeredTowards(double wanted, double steer) {
    constexpr double fullLock = 45 * radiansPerDegree;
    constexpr double fastestTurn = 1.2 * crash::tickTime;
    return steer +
           std::clamp(std::clamp(wanted, -fullLock, fullLock) - steer, -fastestTurn, fastestTurn);
}

/// Four tyres, in the order of `VehicleSpec::wheels`, each with its load and its friction circle.
class Tyres {
public:
    Tyres(const Vehicle& vehicle, const VehicleSpec& spec);

    /// Changes the body's velocities by what the ground does to it in this time.
    void act(RigidBody& body, const Pedals& pedals, const std::array<double, 4>& grips,
             double time);
    /// Damage brakes a wheel by this share of its load. At 1 it turns no more.
    void setDamageDrag(std::size_t wheel, double drag) { damageDrags_.at(wheel) = drag; }

    [[nodiscard]] const std::array<Vec2, 4>& wheels() const { return wheels_; }
    /// Those that slid fast enough to leave a mark, in the last `act`.
    [[nodiscard]] std::bitset<4> skidding() const { return skidding_; }
    /// What full throttle asks of the driven wheels together.
    [[nodiscard]] double fullPull(double speed) const {
        return std::min(spec_.pull, spec_.power / std::max(speed, 1.0));
    }
    /// The share of the weight that rests on the driven wheels.
    [[nodiscard]] double drivenShare() const;

private:
    struct Contact {
        /// Of the wheel over the ground, along and across its own plane.
        Vec2 velocity;
        double load, grip, pull, brake;
    };

    [[nodiscard]] std::array<double, 4> loads() const;
    Vec2 forceOn(std::size_t wheel, const Contact& contact, double time);

    VehicleSpec spec_;
    std::array<Vec2, 4> wheels_;
    std::array<double, 4> restingLoads_{}, pullShares_{}, damageDrags_{};
    /// How much of the mass on a wheel its force may stop in one step without setting up a shake.
    double steadyShare_;
    bool abs_;
    std::bitset<4> skidding_;
    /// Forward and to the left, smoothed as the suspension would.
    Vec2 acceleration_;
};

} // namespace muster
