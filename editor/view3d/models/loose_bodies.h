#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// The room that a loose body takes up.
Block blockOf(const BodySnapshot::Entry& body, double floor);

/// With their rods and springs. Their shadows go to the veil.
void addLooseBodies(Mesh& mesh, Mesh& veil, const Instant& instant);

} // namespace muster::view3d
