#pragma once

#include "editor/deck/deck_snapshot.h"

namespace muster {

/// A machine's chain or line to scale, in the upright plane that it leads in.
void paintSideView(QPainter& painter, const QRect& frame, const DeckSnapshot& snapshot,
                   std::size_t machine, const PlanColours& colours);

} // namespace muster
