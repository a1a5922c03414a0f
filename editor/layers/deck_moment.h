#pragma once

#include "core/deck/state.h"
#include "core/zones/zone_watch.h"
#include "editor/paint/canvas.h"

namespace muster {

/// A ship with her gear and crew, and the danger zones, at one moment.
struct DeckMoment {
    /// Null if there is no ship.
    std::shared_ptr<const deck::Layout> layout{};
    deck::State state{};
    /// Those that are drawn, and those of the machines.
    std::vector<Hazard> hazards{};
    /// The one of the crew who takes the next order.
    std::optional<std::size_t> chosen{};
    /// By which a picture has moved the scenario.
    Vec2 offset{};

    static DeckMoment atStartOf(const Scenario& scenario);
    /// For a scenario with no ship, the layout is null and the state empty.
    static DeckMoment of(std::shared_ptr<const deck::Layout> layout, deck::State state,
                         const Scenario& scenario, const Log& log, double time);

    /// The sea, the hull and the quay, which lie under all that is drawn.
    void paintSurroundings(const Canvas& canvas) const;
    /// The live zones, and on level 0 the gear and the crew.
    void paint(const Canvas& canvas, int level) const;
};

} // namespace muster
