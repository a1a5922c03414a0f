#pragma once

#include "core/deck/state.h"
#include "editor/kinds/element_painter.h"

namespace muster {

/// Of a helmet, which tells the roles apart.
QColor colourOf(Rank role);

/// What moves in a run gets only a dashed outline where it starts.
void paintDeckElement(const Canvas& canvas, const Element& element, const Viewing& viewing);

/// All three as they are in that state, with the ship where she is drawn.
void paintSeaAndShore(const Canvas& canvas, const deck::Layout& layout, const deck::State& state);
void paintGear(const Canvas& canvas, const deck::Layout& layout, const deck::State& state);
void paintCrew(const Canvas& canvas, const deck::Layout& layout, const deck::State& state,
               std::optional<std::size_t> chosen);

} // namespace muster
