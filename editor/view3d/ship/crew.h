#pragma once

#include "editor/deck/deck_snapshot.h"
#include "editor/view3d/camera/camera.h"
#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

/// With their shadows. The ways ahead of them, and the ring of the chosen one, go to the veil.
void addCrew(Mesh& mesh, Mesh& veil, const Overlays& overlays, const Camera& camera);

/// One for each line that is ashore, or that names the bollard that it will go to.
void addLinesmen(Mesh& mesh, const deck::Layout& layout, const deck::State& state,
                 const Camera& camera);

} // namespace muster::view3d
