#pragma once

#include "editor/kinds/vehicle_mark.h"

namespace muster {

/// A rod with round ends, in the scenario's coordinates and above the ground.
struct Limb {
    Vec3 from, to;
    double radius = 0;
    QRgb colour = 0;
};

/// A bicycle or a motorcycle as it leans or lies, with its rider on it or off it. The plan and the
/// 3D view both draw these.
std::vector<Limb> limbsOf(const VehicleMark& vehicle);

} // namespace muster
