#pragma once

#include "core/crowd/crowd_system.h"
#include "core/crowd/wayfinding/wayfinder.h"
#include "core/simulation/validation.h"

namespace muster {

/// People in a building whose doors and smoke change: all that a run needs to step them.
class Evacuation {
public:
    /// It takes the validation's site and people. The scenario must outlive it. Throws InputError,
    /// with the problems, if one is blocking.
    Evacuation(const Scenario& scenario, Validation& validation);
    Evacuation(const Evacuation&) = delete;
    Evacuation& operator=(const Evacuation&) = delete;
    ~Evacuation() = default;

    /// Appends each person's first crossing of each line, in order of time.
    void step(std::vector<Crossing>& crossings, const Obstructions& obstructions = {});
    /// Takes someone out of the crowd who has not left by an exit.
    void remove(std::uint32_t person);
    /// After its target has been changed in the scenario.
    void heed(const Intervention& intervention, std::uint32_t target);
    /// Whether it is time to be told of the loose bodies.
    [[nodiscard]] bool looksAtBodies() const;
    /// The outlines of those that lie still.
    void routeRound(std::vector<Points> bodies);
    /// Whether anyone has got nearer to where they are going since the last call.
    bool takeProgress() { return wayfinder_.takeProgress(); }

    [[nodiscard]] const std::vector<Walker>& walkers() const { return population_.walkers; }
    [[nodiscard]] const CrowdSystem& crowd() const { return crowd_; }
    [[nodiscard]] const Wayfinder& wayfinder() const { return wayfinder_; }
    std::vector<Decision> takeDecisions() { return wayfinder_.takeDecisions(); }
    /// Nobody who is left will go anywhere any more.
    [[nodiscard]] bool isOver() const;
    /// The time by which all who wait have found the last door that opens; negative if none does.
    [[nodiscard]] double lastOpening() const { return lastOpening_; }

private:
    /// Takes in the scenario's door events.
    void scheduleDoors();
    void takeNewMesh();
    void keepUpWithTheBuilding();

    const Scenario& scenario_;
    routing::Terrain terrain_;
    Population population_;
    FlowMeters meters_;
    Wayfinder wayfinder_;
    CrowdSystem crowd_;
    /// As the routes have them.
    std::vector<Points> bodies_;
    /// The times of door events, ascending, and how many have passed.
    std::vector<double> changes_;
    std::size_t changesMade_ = 0;
    double lastOpening_ = -1;
    bool hasNewSchedule_ = false;
};

} // namespace muster
