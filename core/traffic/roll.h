#pragma once

#include "core/model/vehicle_spec.h"

namespace muster {

/// How a vehicle tips and rolls about its long axis: its cross-section pivots on the ground, driven
/// by the ground's side force. Angles are radians, positive with the right side down.
class Roll {
public:
    explicit Roll(const Vehicle& vehicle);

    /// `sideForce` is to the left.
    void advance(double sideForce, double time);

    [[nodiscard]] double angle() const { return angle_; }
    [[nodiscard]] bool isSteady() const { return rate_ == 0 && isOnAFace_; }
    [[nodiscard]] bool isOnWheels() const { return isOnWheels_; }
    /// 1 if only its right side bears on the ground, -1 for the left, and else 0.
    [[nodiscard]] double bearingSide() const { return isOnAFace_ ? 0 : pivot_ % 2 == 0 ? 1 : -1; }
    /// How fast the pivot moves to the left of the centre of gravity.
    [[nodiscard]] double pivotSpeed() const {
        return rate_ == 0 ? 0 : -placeOf(pivot_, angle_).y * rate_;
    }
    /// The share of the mass that a side force meets at the pivot.
    [[nodiscard]] double massShare() const;

private:
    /// To the right of the centre of gravity, and above it.
    [[nodiscard]] Vec2 placeOf(std::size_t corner, double angle) const {
        return turnedBack(corners_.at(corner), {std::cos(angle), std::sin(angle)});
    }
    [[nodiscard]] std::size_t lowestAt(double angle) const;
    [[nodiscard]] double accelerationOn(std::size_t corner, double sideForce) const;
    bool leavesItsFace(double sideForce);
    void landOn(std::size_t corner);

    double mass_;
    /// The square of the radius of gyration.
    double gyration_;
    /// Right and left: the tyres, the sills and the roof.
    std::array<Vec2, 6> corners_;
    double angle_ = 0, rate_ = 0;
    std::size_t pivot_ = 0;
    bool isOnAFace_ = true, isOnWheels_ = true;
};

} // namespace muster
