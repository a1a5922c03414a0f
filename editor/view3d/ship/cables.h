#pragma once

#include "core/deck/state.h"
#include "editor/view3d/camera/camera.h"
#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

/// The look of a winch's line.
Finish ropeOf(const deck::Machine& winch);

/// A machine's chain and anchor, or its mooring line and heaving line.
void addCable(Mesh& mesh, const deck::Layout& layout, const deck::State& state, std::size_t machine,
              const Camera& camera);

/// The blur behind a line that has just parted.
void addRecoil(Mesh& veil, const deck::Layout& layout, const deck::State& state,
               std::size_t machine);

} // namespace muster::view3d
