#pragma once

#include "core/deck/state.h"

namespace muster::deck {

/// Aboard. Of a windlass: from the gypsy over the deck, through the hawse pipe, and down to the
/// anchor. Of a winch: from the drum through the fairlead to the eye. Empty if there is none.
std::vector<Vec3> cableOf(const Layout& layout, const State& state, std::size_t machine);

/// Aboard: in flight, or between the eye and the linesman. Empty at other times.
std::vector<Vec3> heavingLineOf(const Layout& layout, const State& state, std::size_t winch);

} // namespace muster::deck
