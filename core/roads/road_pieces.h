#pragma once

#include "core/geometry/polyline.h"
#include "core/model/element.h"

namespace muster {

/// A road's line as it is built, before its offset.
Polyline baseLineOf(Element road);

/// The part of a road between two distances along its base line, with as many points as it needs
/// to keep its shape.
Element pieceOfRoad(Element road, double from, double to);

} // namespace muster
