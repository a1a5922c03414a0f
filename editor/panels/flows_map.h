#pragma once

#include "core/roads/flow_table.h"
#include "editor/kinds/street_painter.h"

namespace muster {

/// The roads with the number of each entry and exit, and a line for the way that traffic takes.
void paintFlowsMap(QPainter& painter, const QRect& frame, const StreetPainter& street,
                   const FlowTable& flows, const Polyline& way);

} // namespace muster
