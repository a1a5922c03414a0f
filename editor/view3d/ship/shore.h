#pragma once

#include "core/deck/layout.h"
#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

/// The unit vector abeam, on the side where a place is.
Vec2 landwardOf(const deck::Layout& layout, Vec2 ashore);

/// What stays behind as the ship moves: quays, with their fenders and bollards, and far hills.
Mesh shoreOf(const deck::Layout& layout, Vec2 origin, double horizon);

Mesh seaOf(const deck::Layout& layout, Vec2 origin, double horizon);

} // namespace muster::view3d
