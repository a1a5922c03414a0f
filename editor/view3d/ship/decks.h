#pragma once

#include "core/deck/layout.h"
#include "editor/view3d/scene/set.h"

namespace muster::view3d {

/// The decks that are drawn, with their bulwarks, rails, ladders, bollards and fairleads.
void addDecks(Works& works, const Scenario& scenario, const deck::Layout& layout);

/// That of the deck at a height.
Finish deckPaintAt(double height);

} // namespace muster::view3d
