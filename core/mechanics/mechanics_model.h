#pragma once

#include "core/mechanics/body_log.h"
#include "core/mechanics/impulses.h"
#include "core/model/kinds/tie.h"
#include "core/physics/local_world.h"

namespace muster {

/// Steps a scenario's loose bodies. It is a pure function of the scenario and the visitors.
class MechanicsModel {
public:
    static constexpr double stepTime = 0.05;

    /// The scenario is relative to the run's origin, and has no blocking problem.
    explicit MechanicsModel(Scenario scenario, const Task& task = {});

    [[nodiscard]] std::size_t bytes() const;

    /// The visitors are people and vehicles. They coast through the step, and come back as the
    /// bodies have left them.
    void step(std::span<Solid> visitors = {});
    void noteFrame();

    [[nodiscard]] std::span<const Solid> bodies() const {
        return std::span(solids_).first(logs_.size());
    }
    /// All that each can reach in a step.
    [[nodiscard]] std::vector<Box> watchedAreas() const;
    /// All have been still for a while, or have flown far off.
    [[nodiscard]] bool isOver() const;

    std::vector<BodyTrack> takeTracks();
    [[nodiscard]] std::vector<BodyResult> results() const;

private:
    struct Extras {
        Vec2 start{}, force{};
        double floorFriction = 0;
        /// Of gravity and its springs, at the last step.
        double acceleration = 0;
        bool isTied = false, isGone = false;
    };

    [[nodiscard]] Impulses impulses() { return {solids_, rods_}; }
    [[nodiscard]] std::uint32_t ground() const {
        return static_cast<std::uint32_t>(solids_.size() - 1);
    }
    void addTies();
    void findStartingForces();
    void seat(std::span<const Solid> visitors);
    void findTouches();
    void findNeighbours();
    [[nodiscard]] bool isImpact(const Touch& touch);
    bool rebound();
    /// In radians a second.
    [[nodiscard]] double fastestWhip() const;
    [[nodiscard]] double longestSafeStep();
    void applyForces(double span);
    void advance(double span);
    [[nodiscard]] std::vector<BodySample> samples();

    std::shared_ptr<const LocalWorld> world_;
    const Scenario& scenario_;
    const Scenery& scenery_;
    /// The bodies, the visitors, and the ground.
    std::vector<Solid> solids_;
    std::vector<Extras> extras_;
    std::vector<BodyLog> logs_;
    std::vector<Tether> rods_, springs_;
    std::vector<Touch> touches_, lastTouches_;
    /// Each solid's bounds with room to move, and what lies in that room.
    BoxGrid rooms_;
    std::vector<BoxGrid::Pair> neighbours_;
    std::vector<Scenery::Nearby> surroundings_;
    double longestStep_;
    double topAcceleration_ = 0;
    int steps_ = 0;
    double time_ = 0, lastMotion_ = 0;
};

/// In radians a second: as fast as a spring can make a body of this mass move.
double fastestRateOf(const CoilSpring& spring, double mass);

} // namespace muster
