#pragma once

#include "core/run_state.h"
#include "core/traffic/hazards.h"
#include "core/traffic/lane_changes.h"

namespace muster {

/// Chooses a vehicle's speed along its course, and works its controls.
class Driver {
public:
    struct Errand {
        std::shared_ptr<const Course> course;
        /// Null away from the lanes.
        std::shared_ptr<const Trip> trip{};
        double timeGap = 0;
        std::optional<double> criticalGap{};
        /// If it is set, they aim for this share of each speed limit.
        std::optional<double> shareOfLimit{};
        /// Otherwise any way out will do, once they are caught in a jam.
        bool hasDestination = false;
    };

    Driver(std::uint32_t index, MovingVehicle& vehicle, Errand errand, const Street& street,
           double grip);

    /// For a copy.
    void link(MovingVehicle& vehicle) { vehicle_.reset(vehicle); }

    /// What others need to know, before anyone decides. One who is overruled takes no part in the
    /// traffic.
    void announce(Roadway& road, bool isOverruled);
    /// Adds where it will be, up to `Mover::horizon` or for fewer steps.
    void foresee(Mover& mover, int steps) const;
    /// All that it may have to brake for.
    [[nodiscard]] Box areaInView() const;
    /// Ten times a second. There is no lookout while all movers are orderly.
    void decide(Roadway& road, const Lookout* lookout, double time);
    /// As `LaneChanges::divert`.
    bool divert(Roadway& road);
    /// Something may need its tyres soon.
    void takeTheWheel(double time);
    /// Each step, for one that is guided. `slope` is the rise ahead.
    void glide(double time, double slope);
    /// Each tick, for one that is not: sets the vehicle's pedals and intent.
    void drive(double time);

    [[nodiscard]] const Steering& steering() const { return steering_; }
    [[nodiscard]] const Pace& pace() const { return pace_; }
    /// What it could do now with the road to itself, were it up to speed.
    [[nodiscard]] double freeSpeed() const { return freeSpeed_; }
    [[nodiscard]] double standingSince() const { return standingSince_; }
    /// It stands for something that is not part of the traffic.
    [[nodiscard]] bool isObstructed() const { return isObstructed_; }
    /// The same, or it waits for a way round that.
    [[nodiscard]] bool isBlocked() const { return isObstructed_ || laneChanges_.holdsOff(); }
    /// The line from its front bumper on.
    [[nodiscard]] Polyline courseAhead(double length) const {
        return way().line.slice(bumper(), bumper() + length);
    }
    /// When it would get to a place on its itinerary with the road to itself.
    [[nodiscard]] double timeTo(double along) const;

private:
    [[nodiscard]] const Itinerary& way() const { return steering_.course().way; }
    [[nodiscard]] double bumper() const { return steering_.along(); }
    [[nodiscard]] double speed() const { return steering_.speedOf(*vehicle_); }
    [[nodiscard]] double cruiseAt(double along) const;
    [[nodiscard]] double range() const;
    /// Returns the speed that they allow there.
    double keepToBends(Pace& pace, double along) const;
    [[nodiscard]] std::optional<double> obstruction(const Scenery& scenery) const;
    void heedHazards(const Roadway& road, const Lookout* lookout, Pace& pace, double time);
    void relaxBehind(const Occupant& leader, double gap, bool mayHaveChanged, Leeway& leeway);
    void follow(const Roadway& road, Leeway& leeway);
    /// Returns where a signal holds it.
    double obeyLines(const Roadway& road, Pace& pace);
    bool runsRedLight(const Roadway& road);
    void letPeopleCross(const Roadway& road, const Lookout& lookout, Pace& pace) const;
    void takeTurn(Roadway& road, Pace& pace, double time);
    [[nodiscard]] double timeGapOf(const Traveller& own) const;
    void driveInTraffic(Roadway& road, Pace& pace, double time);
    void chooseGuidance(double time);
    [[nodiscard]] bool hasLeft() const;

    std::uint32_t index_;
    Sibling<MovingVehicle> vehicle_;
    const Street& street_;
    double grip_, timeGap_;
    std::optional<double> criticalGap_, shareOfLimit_;
    Habits habits_;
    Steering steering_;
    LaneChanges laneChanges_;
    Hazards hazards_;
    Pace pace_;
    double freeSpeed_ = 0;
    /// The lines up to here are dealt with, and it means to stop at the one there.
    double obeyedTo_ = -Box::far, stopsFor_ = Box::far;
    double stopSignAt_ = Box::far, runsRedTo_ = 0;
    double standingSince_ = Box::far, onTyresUntil_ = 0;
    /// Nobody on green expects it meanwhile.
    bool runsRed_ = false;
    std::uint32_t leader_ = nobody;
    double relaxedGap_ = Box::far;
    bool isInTraffic_ = false, isObstructed_ = false;
};

} // namespace muster
