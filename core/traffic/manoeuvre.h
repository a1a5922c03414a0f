#pragma once

#include "core/geometry/polyline.h"
#include "core/model/intervention.h"
#include "core/traffic/moving_vehicle.h"

namespace muster {

/// A brake or a swerve that an intervention asks for. It overrules that one control, and leaves
/// the rest to the driver.
class Manoeuvre {
public:
    /// `course` is the line that the vehicle would have taken, from its front bumper on.
    Manoeuvre(const Intervention& order, MovingVehicle& vehicle, const Polyline& course,
              double time);

    /// Infinite if it is for good.
    [[nodiscard]] double end() const { return end_; }
    /// Each tick, before the driver. False once it has handed the control back.
    bool goesOn(double time);
    /// Each tick, after the driver.
    void overrule();

private:
    void steer();

    MovingVehicle* vehicle_;
    double end_;
    /// It swerves if there is none.
    std::optional<double> brake_;
    Polyline line_;
    double along_ = 0;
    double steer_;
};

} // namespace muster
