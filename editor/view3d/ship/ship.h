#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// All that stands still aboard.
void addShip(Works& works, const Scenario& scenario, const deck::Layout& layout);

/// All that moves as seen from her: gear, cables, crew, and the shore. It needs a ship.
void addShipAt(Mesh& mesh, Mesh& veil, const Instant& instant, const Camera& camera);

} // namespace muster::view3d
