#pragma once

#include "core/deck/crew.h"
#include "core/deck/hull.h"
#include "core/deck/procedure.h"

namespace muster::deck {

/// A ship with her machinery and her crew, a step at a time. It works in the scenario's
/// coordinates.
class DeckModel {
public:
    explicit DeckModel(const Scenario& scenario);
    DeckModel& operator=(const DeckModel&) = delete;
    ~DeckModel() = default;

    [[nodiscard]] std::unique_ptr<DeckModel> clone() const;

    /// As it is before the first step, with no crew's ways worked out.
    static State startOf(const Layout& layout);

    [[nodiscard]] const Layout& layout() const { return *layout_; }
    [[nodiscard]] const Walkways& walkways() const { return *walkways_; }
    [[nodiscard]] const State& state() const { return workings_.state; }
    /// Its procedure has been finished for a few seconds.
    [[nodiscard]] bool isOver() const { return state().time >= procedure_.endsAt() - 1e-6; }
    /// Whether a chain or a line that the zone depends on is dangerous.
    [[nodiscard]] bool causes(const DangerZone& zone) const;

    void give(const Order& order) { crew_.give(order); }
    /// The crew keep out of the live ones among the drawn zones.
    void step(std::span<const Hazard> drawnZones = {});
    /// What has happened since the last call.
    Log takeLog() { return std::exchange(workings_.log, {}); }

private:
    DeckModel(const DeckModel&) = default;

    void noteDone(const Order& order);
    void recoil(std::size_t winch);

    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const Walkways> walkways_;
    ProcedureWatch procedure_;
    Workings workings_;
    Hull hull_;
    Crew::Gears gears_;
    Crew crew_;
    std::int64_t stepCount_ = 0;
};

} // namespace muster::deck
