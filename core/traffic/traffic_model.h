#pragma once

#include "core/physics/local_world.h"
#include "core/traffic/casualties.h"
#include "core/traffic/deadlocks.h"
#include "core/traffic/guard_rails.h"
#include "core/traffic/impact_log.h"
#include "core/traffic/inflow.h"
#include "core/traffic/manoeuvre.h"
#include "core/traffic/near_miss_watch.h"
#include "core/traffic/stalls.h"
#include "core/traffic/traffic_survey.h"

namespace muster {

/// What stands still in a run of traffic. Runs that differ only in their vehicles can share it.
struct TrafficSite {
    std::shared_ptr<const LocalWorld> world;
    std::shared_ptr<const Street> street;
    Ground ground;
    GuardRails rails;

    /// The scenario is relative to the run's origin. Its street is worked out unless it is given.
    static TrafficSite of(Scenario scenario, const Task& task,
                          std::shared_ptr<const Street> street = nullptr);
};

/// Steps a scenario's vehicles, and the people whom they strike. It is a pure function of the
/// scenario and the pedestrians.
class TrafficModel {
public:
    static constexpr int ticksPerStep = 5;

    /// The scenario is relative to the run's origin, and has no blocking problem. Its street is
    /// worked out unless it is given.
    explicit TrafficModel(Scenario scenario, const Task& task = {},
                          crash::Resolution resolution = {},
                          std::shared_ptr<const Street> street = nullptr);
    /// With the vehicles of another scenario.
    TrafficModel(const TrafficSite& site, std::shared_ptr<const Scenario> vehicles,
                 const Task& task = {}, crash::Resolution resolution = {});
    TrafficModel& operator=(const TrafficModel&) = delete;
    ~TrafficModel() = default;

    [[nodiscard]] std::unique_ptr<TrafficModel> clone() const;
    /// As `System::pack`.
    std::size_t pack();

    /// `pedestrians` are those in `watchedAreas`.
    void step(std::vector<Pedestrian> pedestrians = {});
    /// Makes its target brake or swerve from now on, or as soon as its source lets it in.
    void heed(const Intervention& intervention);
    /// Notes the impacts and near misses that are still going on.
    void finish();

    [[nodiscard]] double time() const { return ticks_ * crash::tickTime; }
    /// Nothing moves, and nothing will.
    [[nodiscard]] bool isOver() const;
    /// Where drivers have come to wait for good, if they have.
    [[nodiscard]] const std::optional<Gridlock>& gridlock() const { return gridlock_; }
    [[nodiscard]] const Driver* driverOf(std::uint32_t vehicle) const {
        return isDriven(vehicle) ? drivers_[vehicle].get() : nullptr;
    }
    [[nodiscard]] const Roadway& roadway() const { return road_; }
    [[nodiscard]] const std::vector<MovingVehicle>& vehicles() const { return vehicles_; }
    /// The units that were on the plan at the last look, ascending, and are not gone since.
    [[nodiscard]] std::vector<std::uint32_t> unitsOnPlan() const;
    [[nodiscard]] const MovingVehicle& unitAt(std::uint32_t unit) const {
        return unit < vehicles_.size() ? vehicles_[unit]
                                       : *vehicles_[unit - vehicles_.size()].trailer;
    }
    /// For what else pushes a unit, between two steps.
    [[nodiscard]] RigidBody& bodyOf(std::uint32_t unit) {
        putOnTyres(fleet().indexOf(unit));
        return fleet()[unit].body;
    }
    [[nodiscard]] const std::vector<SourcedVehicle>& sourcedVehicles() const {
        return inflow_.vehicles();
    }
    [[nodiscard]] const std::vector<Casualty>& casualties() const { return casualties_.all(); }

    /// Where people matter to the traffic.
    [[nodiscard]] std::vector<Box> watchedAreas() const;
    /// Ground that careful people do not step onto now: before moving vehicles, and at red lights.
    [[nodiscard]] std::vector<OrientedBox> unsafeGround() const;

    /// Each holds what has come about since it was last taken.
    TrafficEvents takeEvents() { return std::exchange(events_, {}); }
    TrafficCounts takeCounts() { return survey_.take(); }
    std::vector<VehicleTrack> takeTracks();

private:
    TrafficModel(const TrafficModel&) = default;

    [[nodiscard]] Fleet fleet() { return Fleet(vehicles_); }
    [[nodiscard]] bool isDriven(std::size_t vehicle) const;
    [[nodiscard]] std::size_t drawnCount() const {
        return vehicles_.size() - inflow_.vehicles().size();
    }
    [[nodiscard]] bool isDueToBeCleared(std::size_t vehicle) const;
    [[nodiscard]] Mover moverOf(std::uint32_t vehicle) const;
    void comeAndGo(const std::vector<Pedestrian>& pedestrians);
    void lookAround(const std::vector<Pedestrian>& pedestrians);
    [[nodiscard]] std::vector<Mover> moversWith(const std::vector<Pedestrian>& pedestrians) const;
    [[nodiscard]] std::vector<Box> areasInView(const std::vector<Mover>& movers,
                                               double aside) const;
    void announceAll();
    void putOnTyres(std::uint32_t vehicle);
    void sortOutTyres();
    void glide();
    void clearRuleBreakerIn(const Deadlock& deadlock);
    void watchForGridlock(std::size_t round);
    void setPedals();
    void strikePeople(std::vector<Pedestrian>& pedestrians, const std::vector<BoxGrid::Pair>& near,
                      double elapsed);
    [[nodiscard]] bool allHaveRoom() const;
    void findNeighbours();
    void moveAlone(std::uint32_t unit);
    void moveVehicles();

    std::shared_ptr<const LocalWorld> world_;
    std::shared_ptr<const Scenario> keptScenario_;
    const Scenario& scenario_;
    const Scenery& scenery_;
    std::shared_ptr<const Street> street_;
    Ground ground_;
    GuardRails rails_;
    crash::Resolution resolution_;
    Inflow inflow_;
    std::vector<MovingVehicle> vehicles_;
    std::vector<Boxed<Driver>> drivers_;
    /// The vehicles that were on the plan at the last look, ascending.
    std::vector<std::uint32_t> present_;
    std::vector<Manoeuvre> manoeuvres_;
    std::multimap<std::uint32_t, Intervention> awaitingEntry_;
    TrafficEvents events_;
    ImpactLog impacts_;
    Casualties casualties_;
    NearMissWatch nearMisses_;
    Roadway road_;
    Stalls stalls_;
    TrafficSurvey survey_;
    /// Of the grip patches.
    BoxGrid patches_;
    std::optional<Gridlock> gridlock_;
    /// By vehicle: since when something in the road has been seen to stop it.
    std::map<std::uint32_t, double> blockedSince_;
    /// The units of those of `present_` that are not guided.
    std::vector<std::uint32_t> onTyres_;
    /// These three go by `onTyres_`: each outline with room to move, and what lies in that room.
    BoxGrid rooms_;
    std::vector<BoxGrid::Pair> neighbours_;
    std::vector<Scenery::Nearby> surroundings_;
    bool peopleWalk_ = false;
    int ticks_ = 0;
    double lastMotion_ = 0;
};

} // namespace muster
