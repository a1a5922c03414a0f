#pragma once

#include "core/traffic/pace.h"
#include "core/traffic/roadway.h"
#include "core/traffic/steering.h"

namespace muster {

/// When and how one careful driver leaves their lane: to keep to their trip, to get on faster, and
/// to pass something that stands in it.
class LaneChanges {
public:
    struct Situation {
        std::uint32_t vehicle;
        Steering& steering;
        Roadway& road;
        Pace& pace;
        Leeway& leeway;
        double time;

        [[nodiscard]] Traveller& traveller() const { return road.rightOfWay[vehicle]; }
        [[nodiscard]] const Chassis& chassis() const { return steering.course().chassis; }
    };

    /// Without a trip, it does nothing.
    LaneChanges(std::shared_ptr<const Trip> trip, bool hasDestination)
        : trip_(std::move(trip)), hasDestination_(hasDestination) {}

    /// Tells the other lanes of it.
    void announce(std::uint32_t vehicle, const Steering& steering, double speed,
                  LaneTraffic& lanes) const;
    void decide(const Situation& now);
    /// For one who waits for room that will not come: takes another way, if there is one.
    bool divert(std::uint32_t vehicle, Steering& steering, Roadway& road);
    /// It is not to make for the next passage yet.
    [[nodiscard]] bool holdsOff() const { return holdsOff_; }

private:
    /// A lane that it takes ground on, besides its own.
    struct Beside {
        std::uint32_t lane = 0;
        Occupant::Kind kind = Occupant::Kind::Driving;
        /// Of that lane, on the course.
        double start = 0;
        /// Where its bumper is when it needs the lane no more, and where it is clear of who is
        /// ahead there.
        double until = 0, clearAt = 0;
        /// For one that is oncoming: the ground, along that lane.
        double front = 0, back = 0;
    };
    /// Where it is.
    struct Spot {
        std::size_t leg = 0;
        std::uint32_t lane = 0;
        /// Of its bumper along the lane, and of the lane along the course.
        double place = 0, start = 0;
        /// Along the course: the back of what stands in the lane, and the last place for a change.
        double blockedAt = Box::far, changeBy = Box::far;
        const Occupant* stalled = nullptr;
    };

    [[nodiscard]] Spot spotOf(const Situation& now) const;
    void finishShift(const Situation& now) const;
    /// The lane's number that it must be in, or its own.
    [[nodiscard]] int neededLane(const Situation& now, const Spot& spot) const;
    void pressFor(const Situation& now, const Spot& spot, int number);
    void changeForSpeed(const Situation& now, const Spot& spot);
    bool change(const Situation& now, const Spot& spot, std::uint32_t lane, double gapOfOthers);
    void pass(const Situation& now, const Spot& spot);

    std::shared_ptr<const Trip> trip_;
    bool hasDestination_;
    /// Of the course's first piece.
    std::size_t firstLeg_ = 0;
    std::optional<Beside> beside_;
    double topSpeed_ = Box::far;
    double waitingSince_ = Box::far, nextLook_ = 0;
    /// The leg on which it found no way into its lane.
    std::optional<std::size_t> givenUp_;
    bool holdsOff_ = false;
};

} // namespace muster
