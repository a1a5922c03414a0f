#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// Live danger zones in red, over whatever a setting tints. A quiet
/// zone is left out, since what lay outside it would pass for safe.
void addHazards(Mesh& veil, const Instant& instant);

} // namespace muster::view3d
