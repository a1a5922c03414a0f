#pragma once

#include "editor/kinds/street_painter.h"
#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// Roads, markings, crossings, signs, and signals with their lamps dark.
void addStreet(Works& works, const StreetPainter& painter, Weather weather, double height);

/// The lamp of each signal that is lit.
void addSignalLamps(Mesh& mesh, const Instant& instant);

} // namespace muster::view3d
