#pragma once

#include "core/crowd/crowd_system.h"
#include "core/crowd/wayfinding/wayfinder.h"

namespace muster {

/// People in a building whose doors and smoke change: all that a run needs to step them.
class Evacuation {
public:
    /// The site and the grid must have every door open. The scenario must outlive it.
    Evacuation(const Scenario& scenario, Site site, WalkGrid grid, Population population,
               const Task& task, const SharedWays* shared = nullptr);
    Evacuation(const Evacuation&) = delete;
    Evacuation& operator=(const Evacuation&) = delete;
    ~Evacuation() = default;

    /// Appends each person's first crossing of each line, in order of time.
    void step(std::vector<Crossing>& crossings, const Obstructions& obstructions = {});
    /// Takes someone out of the crowd who has not left by an exit.
    void remove(std::uint32_t person);
    /// After its target has been changed in the scenario.
    void heed(const Intervention& intervention, std::uint32_t target);

    [[nodiscard]] const std::vector<Walker>& walkers() const { return population_.walkers; }
    [[nodiscard]] const CrowdSystem& crowd() const { return crowd_; }
    [[nodiscard]] const Wayfinder& wayfinder() const { return wayfinder_; }
    std::vector<Decision> takeDecisions() { return wayfinder_.takeDecisions(); }

    /// Nobody who is left will go anywhere any more.
    [[nodiscard]] bool isOver() const;
    /// The last time within the run at which a door opens; negative if none does.
    [[nodiscard]] double lastOpening() const { return lastOpening_; }

private:
    /// Takes in the scenario's door events.
    void scheduleDoors();
    /// False if none has changed.
    bool setDoors(double time);
    const Terrain& terrainAtTheStart();
    void keepUpWithTheBuilding();

    const Scenario& scenario_;

    Site site_;
    WalkGrid grid_;
    Population population_;
    WayGraph graph_;
    SmokeField smoke_;
    Terrain terrain_{site_, grid_, smoke_};
    Routes routes_;
    Wayfinder wayfinder_;
    CrowdSystem crowd_;
    /// The times of door events, ascending, and how many have passed.
    std::vector<double> changes_;
    std::size_t changesMade_ = 0;
    double lastOpening_ = -1;
    bool hasNewSchedule_ = false;
};

} // namespace muster
