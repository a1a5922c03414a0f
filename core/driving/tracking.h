#pragma once

#include "core/model/vehicle_spec.h"

namespace muster {

/// The layers of road that something is on. In a junction, those are all that meet there.
struct Layers {
    int lowest = 0, highest = 0;

    [[nodiscard]] bool meets(Layers other) const {
        return lowest <= other.highest && other.lowest <= highest;
    }
    /// Half on a bridge or in a tunnel, it may be over or under what stands on the ground.
    [[nodiscard]] bool isGround() const { return lowest == 0 && highest == 0; }
    void include(Layers other) {
        *this = {std::min(lowest, other.lowest), std::max(highest, other.highest)};
    }
};

/// What sets the ground that a vehicle sweeps. Its poses are those of the rear axle.
struct Chassis {
    struct Trailer {
        double length = 0;
        /// From its axle to the kingpin, and to its front.
        double wheelbase = 0, nose = 0;
        /// How far the kingpin is ahead of the tractor's rear axle.
        double hitch = 0;

        auto operator<=>(const Trailer&) const = default;
    };

    /// With any trailer.
    double length = 0;
    double width = 0, wheelbase = 0;
    /// From the rear axle to the front bumper.
    double nose = 0;
    /// Without a trailer.
    double ownLength = 0;
    std::optional<Trailer> trailer{};

    static Chassis of(const Vehicle& vehicle) {
        const VehicleSpec spec = VehicleSpec::of(vehicle);
        Chassis chassis{spec.length, spec.width, spec.wheelbase,
                        spec.cgToFront + spec.cgToRearAxle(), spec.length};
        if (const std::optional<VehicleSpec> towed = VehicleSpec::trailerOf(vehicle)) {
            chassis.trailer =
                Trailer{towed->length, towed->wheelbase, towed->cgToFront + towed->cgToRearAxle(),
                        *spec.hitch + spec.cgToRearAxle()};
            chassis.length = spec.cgToFront - *spec.hitch + *towed->hitch + towed->cgToRear();
        }
        return chassis;
    }

    [[nodiscard]] OrientedBox outlineAt(const Pose& axle) const {
        return {axle.position + axle.forward * (nose - ownLength / 2),
                axle.forward,
                {ownLength / 2, width / 2}};
    }
    /// How far ahead of the rear axle the point lies that is kept on the line. At 0, the nose and
    /// the tail share the room that a bend takes, at 1 the tail takes it all, and below 0 the nose
    /// takes more.
    [[nodiscard]] double lead(double forwards) const {
        return 0.65 * wheelbase + forwards * ((wheelbase + nose) / 2 - 0.65 * wheelbase);
    }
    /// From the end of a junction to its bumper, when it is out and straight again.
    [[nodiscard]] double clearance() const { return length + wheelbase; }
    /// The shortest way in which it changes lanes in comfort.
    [[nodiscard]] double shortestShift() const { return 6 + 1.3 * length; }

    auto operator<=>(const Chassis&) const = default;
};

/// The pose after the point `lead` ahead of the axle has gone straight to `point`: a tractrix.
inline Pose trailed(const Pose& axle, Vec2 point, double lead) {
    const Vec2 move = point - (axle.position + axle.forward * lead);
    const double stride = length(move);
    if (stride < 1e-9 || std::abs(cross(move, axle.forward)) < 1e-9) {
        return {point - axle.forward * lead, axle.forward};
    }
    const Vec2 way = move / stride;
    const double half = cross(way, axle.forward) / std::max(1 + dot(way, axle.forward), 0.1) *
                        std::exp(-stride / lead);
    const Vec2 forward =
        unit(dot(way, axle.forward) < -0.9 ? axle.forward
                                           : turned(Vec2{1 - half * half, 2 * half}, way));
    return {point - forward * lead, forward};
}

/// Follows a chassis with its trailer, if it has one.
class Tow {
public:
    /// It starts in line, or pointing that way.
    Tow(const Chassis& chassis, const Pose& axle, std::optional<Vec2> forward = std::nullopt)
        : chassis_(chassis) {
        if (const Vec2 way = forward.value_or(axle.forward); chassis.trailer) {
            axle_ = {kingpinOf(axle) - way * chassis.trailer->wheelbase, way};
        }
    }

    /// The trailer's outline, once the tractor's axle has come there.
    std::optional<OrientedBox> after(const Pose& axle) {
        if (!chassis_.trailer) {
            return std::nullopt;
        }
        const Chassis::Trailer& trailer = *chassis_.trailer;
        axle_ = trailed(axle_, kingpinOf(axle), trailer.wheelbase);
        return OrientedBox{axle_.position + axle_.forward * (trailer.nose - trailer.length / 2),
                           axle_.forward,
                           {trailer.length / 2, chassis_.width / 2}};
    }

private:
    [[nodiscard]] Vec2 kingpinOf(const Pose& axle) const {
        return axle.position + axle.forward * chassis_.trailer->hitch;
    }

    const Chassis& chassis_;
    Pose axle_;
};

/// The outline with room to spare, which is more in a bend. `turn` is in radians for each metre.
inline OrientedBox withBerth(const OrientedBox& outline, double turn) {
    constexpr double straight = 0.08, inABend = 0.25, perTurn = 6;
    return outline.grown(straight + std::min(inABend, perTurn * std::abs(turn)));
}

} // namespace muster
