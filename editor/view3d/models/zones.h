#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// Live danger zones in red, and all of a ship's decks in amber while a line is loaded. A quiet
/// zone is left out, since what lay outside it would pass for safe.
void addHazards(Mesh& veil, const Instant& instant);

} // namespace muster::view3d
