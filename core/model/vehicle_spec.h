#pragma once

#include "core/geometry/curves.h"
#include "core/geometry/oriented_box.h"
#include "core/model/kinds/vehicle.h"

namespace muster {

constexpr double gravity = 9.81;
/// What a cyclist aims for, unless it is set.
constexpr double cyclingSpeed = 20 / kmPerHour;

/// CRASH3 coefficients: the force per width is `a + b * residual crush`.
struct Stiffness {
    double a = 0;
    double b = 0;
};

/// A vehicle's build: its class's figures, with its overrides. Lengths that are not overridden
/// keep their proportions to those that are.
struct VehicleSpec {
    double mass = 0;
    double yawInertia = 0;
    double length = 0;
    double width = 0;
    double wheelbase = 0;
    double cgToFront = 0;
    double cgToFrontAxle = 0;
    double cgHeight = 0;
    double power = 0;
    /// The most that the engine pulls with, in first gear.
    double pull = 0;
    /// Front, side and rear.
    std::array<Stiffness, 3> stiffness{};
    double height = 0;
    /// Of the bonnet's leading edge, or of a flat front.
    double frontHeight = 0;
    /// 0 on two wheels.
    double track = 0;
    /// The share of a rigid body's tipping threshold that its springs leave.
    double tippingShare = 1;
    /// From the front, and from the rear, to the cabin.
    double frontSpace = 0, rearSpace = 0;
    double slidingFriction = 0.5;
    double riderMass = 0;
    /// How far the kingpin is ahead of the centre of gravity.
    std::optional<double> hitch{};
    /// It has no front axle: `wheelbase` and `cgToFrontAxle` are to its kingpin.
    bool isTrailer = false;
    /// The mass that a trailer rests on it.
    double hitchLoad = 0;

    /// For a semitrailer, that of the tractor.
    static VehicleSpec of(const Vehicle& vehicle);
    static std::optional<VehicleSpec> trailerOf(const Vehicle& vehicle);

    [[nodiscard]] Stiffness stiffnessOf(Face face) const {
        return stiffness.at(face == Face::Front ? 0 : face == Face::Rear ? 2 : 1);
    }
    [[nodiscard]] bool isTwoWheeler() const { return track == 0; }
    /// What its occupants sit in, in its own coordinates. Empty if it has none.
    [[nodiscard]] Box cabin() const;
    /// Where a trailer is that hangs on this tractor and points that way.
    [[nodiscard]] Pose poseOf(const VehicleSpec& trailer, const Pose& own, Vec2 forward) const {
        return {own.position + own.forward * hitch.value_or(0) - forward * trailer.cgToFrontAxle,
                forward};
    }

    [[nodiscard]] double cgToRear() const { return length - cgToFront; }
    [[nodiscard]] double cgToRearAxle() const { return wheelbase - cgToFrontAxle; }
    /// From the centre of gravity: front left, front right, rear left, rear right.
    [[nodiscard]] std::array<Vec2, 4> wheels() const;
    /// Its undamaged outline, with the centre of gravity at the pose.
    [[nodiscard]] OrientedBox outlineAt(const Pose& pose) const {
        return {pose.position + pose.forward * (cgToFront - length / 2),
                pose.forward,
                {length / 2, width / 2}};
    }
};

/// With its trailer.
double massOf(const Vehicle& vehicle);
/// Of the whole of it.
double cgHeightOf(const Vehicle& vehicle);
/// The sideways acceleration at which it tips over. Infinite on two wheels, which lean.
double tippingAccelerationOf(const Vehicle& vehicle);
/// Its own and that of any trailer, as it is drawn.
std::vector<OrientedBox> outlinesOf(const Vehicle& vehicle, Vec2 position);

/// The vehicle with all of its build written out.
Vehicle withBuildFilledIn(Vehicle vehicle);

} // namespace muster
