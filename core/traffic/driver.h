#pragma once

#include "core/run_state.h"
#include "core/traffic/hazards.h"
#include "core/traffic/moving_vehicle.h"
#include "core/traffic/right_of_way.h"

namespace muster {

/// Steers a vehicle along its itinerary, and chooses its speed.
class Driver {
public:
    Driver(std::uint32_t index, MovingVehicle& vehicle, Itinerary itinerary, const Street& street,
           double grip);

    /// For a copy.
    void link(MovingVehicle& vehicle) { vehicle_.reset(vehicle); }

    /// What others need to know, before anyone decides.
    void announce(Mover& mover, Box& area, RightOfWay& rightOfWay, double time) const;
    /// Ten times a second.
    void decide(const Lookout& lookout, RightOfWay& rightOfWay, double time);
    /// Each tick: sets the vehicle's pedals and intent.
    void drive(double time);

    /// To where the driver means to stop.
    [[nodiscard]] double freeAhead() const { return pace_.freeAhead; }
    /// The line from its front bumper on.
    [[nodiscard]] Polyline courseAhead(double length) const {
        return itinerary_.line.slice(bumper(), bumper() + length);
    }
    /// When it would get to a place on its itinerary with the road to itself.
    [[nodiscard]] double timeTo(double along) const;

private:
    struct Bend {
        double along;
        double speed;
    };

    [[nodiscard]] double cruiseAt(double along) const;
    [[nodiscard]] double range() const;
    [[nodiscard]] double bumper() const { return along_ + vehicle_->spec.cgToFront; }
    [[nodiscard]] Claim claimFor(std::size_t passage, double time) const;
    void findBends();
    std::optional<double> obstruction(const Scenery& scenery);
    void keepToBends(Pace& pace) const;
    void obeyLines(Pace& pace, double time);
    bool runsRedLight(double time);
    void letPeopleCross(const Lookout& lookout, Pace& pace, double time) const;
    void takeTurn(const Lookout& lookout, RightOfWay& rightOfWay, Pace& pace, double time);
    /// How far ahead of the rear axle the point lies that is kept on the line.
    [[nodiscard]] double leadAt(double along) const;
    /// The pose after one more stride, to `along`: the rear axle trails after that point.
    [[nodiscard]] Pose trailed(const Pose& before, double along) const;
    [[nodiscard]] double steering() const;

    std::uint32_t index_;
    Sibling<MovingVehicle> vehicle_;
    Itinerary itinerary_;
    const Street& street_;
    Habits habits_;
    Hazards hazards_;
    std::vector<Bend> bends_;
    /// Where its centre of gravity would be were the line straight, and how far it is off the line.
    double along_ = 0, aside_ = 0;
    Pace pace_;
    /// The first halt and passage that are not behind it, and the first passage not decided on.
    std::size_t halt_ = 0, passage_ = 0, undecided_ = 0;
    /// The halt that it means to stop at.
    std::optional<std::size_t> heldAt_;
    double waitingSince_ = Box::far;
    double committedAt_ = 0;
    /// Nobody on green expects it meanwhile.
    bool runsRed_ = false;
    double runsRedTo_ = 0;
    /// How far the line is known to be free of scenery, and whether it is blocked there.
    double freeTo_ = 0;
    bool isBlocked_ = false;
    Pose poseAtFreeTo_;
};

} // namespace muster
