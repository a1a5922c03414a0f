#pragma once

#include "core/model/settings.h"
#include "core/model/vehicle_spec.h"

namespace muster {

/// What the driver of a truck or a bus can see of the ground round it: through the windscreen and
/// the side windows, and in the two main mirrors. Points are in the vehicle's own coordinates.
class CabView {
public:
    /// Of a cyclist's shoulders. It takes that much of someone to notice them.
    static constexpr double cyclistHeight = 1.4;

    CabView(const Vehicle& vehicle, TrafficSide side);

    /// Whether something of this height shows there.
    [[nodiscard]] bool sees(Vec2 point, double height = cyclistHeight) const;
    /// Convex areas where a cyclist does not show, out to some metres from the vehicle.
    [[nodiscard]] std::vector<Points> blindSpots() const;

private:
    /// How far from the eyes the cab hides something of this height, in a direction.
    [[nodiscard]] double hiddenTo(Vec2 direction, double height) const;
    /// How far out from the side a mirror shows the ground, this far behind the eyes.
    [[nodiscard]] static double mirrorWidthAt(double behind);

    Vec2 eyes_;
    double front_, halfWidth_, length_;
    double eyeHeight_, sillHeight_;
};

} // namespace muster
