#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

std::vector<Block> closedDoors(const Instant& instant);
/// Those, and the vehicles, bodies and people about a spot.
std::vector<Block> blocksNear(const Instant& instant, Vec2 spot);

} // namespace muster::view3d
