#include "editor/view3d/ship/ship.h"

#include "editor/view3d/ship/cables.h"
#include "editor/view3d/ship/crew.h"
#include "editor/view3d/ship/decks.h"
#include "editor/view3d/ship/hull.h"
#include "editor/view3d/ship/machines.h"

namespace muster::view3d {

void addShip(Works& works, const Scenario& scenario, const deck::Layout& layout) {
    for (const deck::Machine& machine : layout.machines) {
        addMachineFrame(works, machine);
    }
    addDecks(works, scenario, layout);
    addHull(works.mesh, layout);
}

void addShipAt(Mesh& mesh, Mesh& veil, const Instant& instant, const Camera& camera) {
    const deck::Layout& layout = *instant.deck.layout;
    const deck::State& state = instant.deck.state;
    for (std::size_t index = 0; index < layout.machines.size(); ++index) {
        addMachineParts(mesh, layout.machines[index], state.machines[index], camera);
        addCable(mesh, layout, state, index, camera);
        addRecoil(veil, layout, state, index);
    }
    addCrew(mesh, veil, instant.deck, camera);
    addLinesmen(mesh, layout, state, camera);
    const Mesh& shore = instant.set->shore;
    mesh.place(shore, state.aboard(layout, raised(shore.origin(), 0)),
               turnedBack({1, 0}, state.axis()));
}

} // namespace muster::view3d
