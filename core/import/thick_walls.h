#pragma once

#include "core/import/line_cleanup.h"
#include "core/model/element.h"

namespace muster {

/// Architects draw the two faces of a wall. This makes such pairs of lines one wall with a
/// thickness, fills other hollows that nobody could get into, and keeps the rest as thin walls.
/// `acrossDoors` close the gaps that doors stand in, so that each door has a wall to slide along.
std::vector<Element> wallsFrom(const std::vector<Segment>& lines,
                               const std::vector<Bar>& acrossDoors, const Task& task);

} // namespace muster
