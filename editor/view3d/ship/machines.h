#pragma once

#include "core/deck/state.h"
#include "editor/view3d/scene/set.h"

namespace muster::view3d {

/// What stands still of a windlass or a winch.
void addMachineFrame(Works& works, const deck::Machine& machine);

/// Its drum, its clutch and its controls, whose grips are larger than life from afar.
void addMachineParts(Mesh& mesh, const deck::Machine& machine, const deck::MachineState& state,
                     const Camera& camera);

} // namespace muster::view3d
