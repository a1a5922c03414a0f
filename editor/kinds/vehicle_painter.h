#pragma once

#include "editor/kinds/vehicle_mark.h"
#include "editor/paint/canvas.h"

namespace muster {

/// From above, with every part squeezed as far as the dent beside it goes.
void paintVehicle(const Canvas& canvas, const VehicleMark& vehicle);

void paintGuardRail(const Canvas& canvas, const Points& line, double thickness);

} // namespace muster
