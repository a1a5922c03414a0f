#pragma once

#include "core/deck/state.h"
#include "editor/paint/canvas.h"

namespace muster {

/// Of a helmet, which tells the roles apart.
QColor colourOf(Rank role);

/// A deck at that height, or a ladder, a fairlead, a bollard, or the bed of a machine.
void paintDeckPart(const Canvas& canvas, const Element& element);

/// All three as they are in that state, with the ship where she is drawn.
void paintSeaAndShore(const Canvas& canvas, const deck::Layout& layout, const deck::State& state);
void paintGear(const Canvas& canvas, const deck::Layout& layout, const deck::State& state);
void paintCrew(const Canvas& canvas, const deck::Layout& layout, const deck::State& state,
               std::optional<std::size_t> chosen);

} // namespace muster
