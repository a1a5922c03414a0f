#pragma once

#include "core/deck/layout.h"
#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

/// Her sides and her main deck, and what stands on that aft of the decks that are drawn: hatches,
/// cranes, and the accommodation.
void addHull(Mesh& mesh, const deck::Layout& layout);

/// As low as the lowest deck that is drawn.
double mainDeckOf(const deck::Layout& layout);

} // namespace muster::view3d
