#pragma once

#include "core/deck/deck_system.h"
#include "core/mechanics/mechanics_system.h"
#include "core/simulation/evacuation.h"
#include "core/simulation/outcome.h"
#include "core/simulation/prepared_world.h"
#include "core/simulation/progress_watch.h"
#include "core/traffic/traffic_system.h"

namespace muster {

/// A scenario in motion, a frame at a time. It is a pure function of the scenario.
class Simulation {
public:
    /// Throws InputError, with the problems, if the scenario cannot run.
    explicit Simulation(Scenario scenario, const Task& task = {},
                        const PreparedWorld* prepared = nullptr);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation() = default;

    [[nodiscard]] const Cast& cast() const { return cast_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] double time() const;
    [[nodiscard]] std::size_t peopleInside() const {
        return evacuation_.crowd().peopleInside() + struck_;
    }
    /// Null if there is no vehicle and no crossing.
    [[nodiscard]] TrafficSystem* traffic() const { return traffic_.get(); }
    /// Null if there is no ship.
    [[nodiscard]] deck::DeckSystem* deck() const { return deck_.get(); }

    /// Set once nothing more can happen.
    [[nodiscard]] std::optional<Ending> ending() const;
    /// How things stand, were the run to end now.
    [[nodiscard]] Outcome outcome(Ending ending) const;

    void advanceFrame(std::vector<Crossing>& crossings);
    void sample(Frame& frame) const;
    /// Those since the last call, in order of time.
    std::vector<Decision> takeDecisions() { return evacuation_.takeDecisions(); }
    Log takeLog() { return std::exchange(log_, {}); }
    std::vector<BodyTrack> takeBodyTracks() {
        return mechanics_ ? mechanics_->takeTracks() : std::vector<BodyTrack>{};
    }

private:
    Simulation(Validation validation, Scenario& scenario, const Task& task);
    [[nodiscard]] bool awaitsOpening() const;
    void intervene();
    Obstructions stepTraffic();
    void stepTogether(std::vector<Crossing>& crossings);
    void watchProgress();
    void raiseAlarms();

    Scenario scenario_;
    Cast cast_;
    Evacuation evacuation_;
    std::unique_ptr<TrafficSystem> traffic_;
    std::unique_ptr<MechanicsSystem> mechanics_;
    Log log_;
    ZoneWatch zones_;
    std::unique_ptr<deck::DeckSystem> deck_;
    std::vector<Problem> problems_;
    /// The indices of those that are still to come, the next first.
    std::vector<std::size_t> interventions_;
    std::bitset<limits::interventions> inVain_;
    /// So that there is time to open a way again, a run goes on for a while after one is blocked.
    double heldUntil_ = 0;

    int frames_ = 0;
    std::vector<bool> isOut_;
    std::size_t struck_ = 0;
    bool hasBystanders_;
    double lastEscape_ = 0;
    ProgressWatch watch_;
};

} // namespace muster
