#pragma once

#include "core/deck/crew.h"
#include "core/deck/hull.h"
#include "core/deck/procedure.h"

namespace muster::deck {

/// A ship with her machinery and her crew, a step at a time. It works in the scenario's
/// coordinates.
class DeckSystem {
public:
    /// It writes to the log, and its crew keep out of the live ones among the drawn zones.
    DeckSystem(const Scenario& scenario, Log& log, const std::vector<Hazard>& drawnZones);
    DeckSystem(const DeckSystem&) = delete;
    DeckSystem& operator=(const DeckSystem&) = delete;
    ~DeckSystem() = default;

    /// As it is before the first step, with no crew's ways worked out.
    static State startOf(const Layout& layout);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Walkways& walkways() const { return walkways_; }
    [[nodiscard]] const State& state() const { return state_; }
    /// Its procedure has been finished for a few seconds.
    [[nodiscard]] bool isOver() const { return state_.time >= procedure_.endsAt() - 1e-6; }
    /// Whether a chain or a line that the zone depends on is dangerous.
    [[nodiscard]] bool causes(const DangerZone& zone) const;

    void give(const Order& order) { crew_.give(order); }
    void step();

private:
    void noteDone(const Order& order);
    void recoil(std::size_t winch);

    Layout layout_;
    Walkways walkways_;
    ProcedureWatch procedure_;
    const std::vector<Hazard>& drawnZones_;
    State state_;
    Workings workings_;
    Hull hull_;
    Crew::Gears gears_;
    Crew crew_;
    std::int64_t stepCount_ = 0;
};

} // namespace muster::deck
