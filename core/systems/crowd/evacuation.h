#pragma once

#include "core/crowd/crowd_model.h"
#include "core/crowd/wayfinding/wayfinder.h"
#include "core/simulation/validation.h"

namespace muster {

/// People in a building whose doors and smoke change: all that a run needs to step them.
class Evacuation {
public:
    /// It takes the validation's site and people. None of its problems may be blocking.
    Evacuation(const std::shared_ptr<const Scenario>& scenario, Validation& validation);
    Evacuation& operator=(const Evacuation&) = delete;
    ~Evacuation() = default;

    [[nodiscard]] std::unique_ptr<Evacuation> clone() const;
    /// As `System::pack`.
    std::size_t pack();
    /// Takes a scenario that has been the same so far, with the interventions that have been done.
    void resumeIn(std::shared_ptr<const Scenario> scenario, std::span<const Intervention> past);

    /// Appends each person's first crossing of each line, in order of time.
    void step(std::vector<Crossing>& crossings, const Obstructions& obstructions = {});
    /// Takes someone out of the crowd who has not left by an exit.
    void remove(std::uint32_t person);
    /// It passes over those that are not for a building.
    void heed(const Intervention& intervention);
    /// Whether it is time to be told of the loose bodies.
    [[nodiscard]] bool looksAtBodies() const;
    /// The outlines of those that lie still.
    void routeRound(std::vector<Points> bodies);
    /// Whether anyone has got nearer to where they are going since the last call.
    bool takeProgress() { return wayfinder_.takeProgress(); }

    [[nodiscard]] const std::vector<Walker>& walkers() const { return population_->walkers; }
    [[nodiscard]] const CrowdModel& crowd() const { return crowd_; }
    [[nodiscard]] const Wayfinder& wayfinder() const { return wayfinder_; }
    std::vector<Decision> takeDecisions() { return wayfinder_.takeDecisions(); }
    /// All who are left wait, for good or for a door.
    [[nodiscard]] bool isSettled() const { return crowd_.peopleInside() == wayfinder_.settled(); }
    /// Nobody who is left will go anywhere any more.
    [[nodiscard]] bool isOver() const;

private:
    Evacuation(const Evacuation&) = default;

    /// To its door or its sign, whose index it returns.
    std::uint32_t apply(const Intervention& intervention);
    /// Takes in the scenario's door events.
    void scheduleDoors();
    void takeNewMesh();
    void keepUpWithTheBuilding();

    routing::Terrain terrain_;
    /// It never changes once the run has begun.
    std::shared_ptr<Population> population_;
    FlowMeters meters_;
    Wayfinder wayfinder_;
    CrowdModel crowd_;
    /// As the routes have them.
    std::vector<Points> bodies_;
    /// The times of door events, ascending, and how many have passed.
    std::vector<double> changes_;
    std::size_t changesMade_ = 0;
    double lastOpening_ = -1;
    bool hasNewSchedule_ = false;
};

/// The time by which all who wait have found the last door that opens; negative if none does.
double lastOpeningIn(const Scenario& scenario);

} // namespace muster
