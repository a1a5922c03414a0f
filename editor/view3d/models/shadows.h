#pragma once

#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

/// That of something that moves, as if it were convex and of one height.
void addCastShadow(Mesh& veil, Points outline, double floor, double height);

} // namespace muster::view3d
