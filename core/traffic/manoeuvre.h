#pragma once

#include "core/geometry/polyline.h"
#include "core/model/acts.h"
#include "core/traffic/moving_vehicle.h"

namespace muster {

/// A brake or a swerve that an intervention asks for. It overrules that one control, and leaves
/// the rest to the driver.
class Manoeuvre {
public:
    Manoeuvre(const acts::Brake& act, std::uint32_t index, double time);
    /// `course` is the line that the vehicle would have taken, from its front bumper on.
    Manoeuvre(const acts::Swerve& act, std::uint32_t index, const MovingVehicle& vehicle,
              const Polyline& course, double time);

    /// Its index.
    [[nodiscard]] std::uint32_t vehicle() const { return vehicle_; }
    /// Infinite if it is for good.
    [[nodiscard]] double end() const { return end_; }
    /// Each tick, before the driver. False once it has handed the control back.
    bool goesOn(MovingVehicle& vehicle, double time) const;
    /// Each tick, after the driver.
    void overrule(MovingVehicle& vehicle);

private:
    void steer(MovingVehicle& vehicle);

    std::uint32_t vehicle_;
    double end_;
    /// It swerves if there is none.
    std::optional<double> brake_;
    Polyline line_;
    double along_ = 0;
    double steer_ = 0;
};

} // namespace muster
