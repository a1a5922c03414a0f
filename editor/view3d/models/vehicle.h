#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

Vec3 driversEyes(const VehicleMark& vehicle, TrafficSide side, double ground);

/// Those that the camera sees, with their dents. The one that it sits in has a lining and no glass.
/// Shadows and skid marks go to the veil.
void addVehicles(Mesh& mesh, Mesh& veil, const Instant& instant, const Camera& camera,
                 std::optional<std::uint32_t> occupied);

} // namespace muster::view3d
