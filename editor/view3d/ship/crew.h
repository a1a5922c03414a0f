#pragma once

#include "editor/layers/deck_moment.h"
#include "editor/view3d/camera/camera.h"
#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

/// With their shadows. The ways ahead of them, and the ring of the chosen one, go to the veil.
void addCrew(Mesh& mesh, Mesh& veil, const DeckMoment& moment, const Camera& camera);

/// One for each line that is ashore, or that names the bollard that it will go to.
void addLinesmen(Mesh& mesh, const deck::Layout& layout, const deck::State& state,
                 const Camera& camera);

} // namespace muster::view3d
