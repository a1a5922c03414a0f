#pragma once

#include "core/model/vehicle_spec.h"
#include "core/physics/rigid_body.h"
#include "core/traffic/crash_model.h"
#include "core/traffic/ground.h"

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

/// How a vehicle bears on the ground.
struct Bearing {
    /// It lies on its body.
    bool slides = false;
    /// These three are as in `Roll`.
    double bearingSide = 0, pivotSpeed = 0, massShare = 1;
};

/// Four tyres, in the order of `VehicleSpec::wheels`, each with its load and its friction circle.
/// Two that are side by side make the one tyre of a two-wheeler.
class Tyres {
public:
    using Roadbeds = std::array<Roadbed, 4>;

    Tyres(const Vehicle& vehicle, const VehicleSpec& spec);

    /// Notes the pull of the slope.
    void standOn(const RigidBody& body, const Roadbeds& roadbeds);
    /// Changes the body's velocities by what the ground does to it in this time. Returns the force
    /// to its left at the ground.
    double act(RigidBody& body, const Pedals& pedals, const Roadbeds& roadbeds,
               const Bearing& bearing, double time);
    /// Each brakes a wheel by that share of its load. At 1 it turns no more.
    void setDrags(const std::array<double, 4>& drags) { drags_ = drags; }
    /// Once a rider is off.
    void carry(double mass);

    [[nodiscard]] const std::array<double, 4>& drags() const { return drags_; }
    [[nodiscard]] const std::array<Vec2, 4>& wheels() const { return wheels_; }
    /// Those that slid fast enough to leave a mark, in the last `act`.
    [[nodiscard]] std::bitset<4> skidding() const { return skidding_; }
    /// What full throttle asks of the driven wheels together.
    [[nodiscard]] double fullPull(double speed) const {
        return std::min(spec_.pull, spec_.power / std::max(speed, 1.0));
    }
    /// The share of the weight that rests on the driven wheels.
    [[nodiscard]] double drivenShare() const;
    [[nodiscard]] bool isDriven(std::size_t wheel) const { return pullShares_.at(wheel) > 0; }
    /// The slope under it, forward and to the left.
    [[nodiscard]] Vec2 slope() const { return slope_; }
    /// That, and what kerbs add to it.
    [[nodiscard]] double climb() const { return slope_.x + kerbClimb_; }
    /// Whether it can stay at rest on its slope.
    [[nodiscard]] bool holds(const Pedals& pedals, const Bearing& bearing) const;

private:
    struct Contact {
        /// Of the wheel over the ground, along and across its own plane.
        Vec2 velocity;
        double load, grip, pull, brake;
        /// For each m/s, the force that stops the wheel within the step. No force may do more.
        double stopping;
    };

    [[nodiscard]] std::array<double, 4> loads(const Bearing& bearing) const;
    Vec2 forceOn(std::size_t wheel, const Contact& contact);
    [[nodiscard]] Vec2 forceOfKerb(std::size_t wheel, const Contact& contact, Vec2 kerb) const;

    VehicleSpec spec_;
    std::array<Vec2, 4> wheels_;
    std::array<double, 4> restingLoads_{}, pullShares_{}, drags_{};
    double weight_ = 0;
    /// How much of the mass on a wheel its force may stop in one step without setting up a shake.
    double steadyShare_;
    bool abs_;
    std::bitset<4> skidding_;
    /// Forward and to the left, smoothed as the suspension would.
    Vec2 acceleration_;
    Vec2 slope_;
    double grip_ = 0, kerbClimb_ = 0;
};

} // namespace muster
