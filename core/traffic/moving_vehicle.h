#pragma once

#include "core/driving/tracking.h"
#include "core/physics/hitch.h"
#include "core/run_state.h"
#include "core/traffic/events.h"
#include "core/traffic/roll.h"
#include "core/traffic/tyres.h"
#include "core/traffic/vehicle_track.h"

namespace muster {

/// A vehicle's physical state in a run, and what is kept of it. A trailer is another, which its
/// tractor owns, moves and records.
class MovingVehicle {
public:
    /// How a rider sets off who has just been thrown.
    struct Unseating {
        double time = 0;
        Vec2 position, velocity;
    };

    MovingVehicle(const Vehicle& vehicle, Vec2 position, double spacing);
    /// One unit alone.
    MovingVehicle(const Vehicle& vehicle, const VehicleSpec& build, const RigidBody& start,
                  double spacing);

    const Vehicle& settings;
    const VehicleSpec spec;
    RigidBody body;
    Tyres tyres;
    Pedals pedals;
    Intent intent = Intent::Rolling;
    Layers layers;
    /// Of the last step.
    Vec2 acceleration;
    /// What the contacts in which it is the first party could still give back.
    double elasticEnergy = 0;
    std::optional<double> crashedAt;
    /// Its outline is still changing.
    bool isDeforming = false;
    Boxed<MovingVehicle> trailer;
    /// Until the rider is followed as a casualty; and then where they are.
    std::optional<Unseating> unseating;
    std::optional<Vec3> rider;

    [[nodiscard]] bool isAbsent() const { return intent >= Intent::Gone; }
    [[nodiscard]] bool isStill() const;
    [[nodiscard]] double speed() const { return length(body.velocity); }
    /// No point of it moves faster.
    [[nodiscard]] double topSpeed() const { return speed() + std::abs(body.spin) * radius_; }
    [[nodiscard]] OrientedBox outline() const { return spec.outlineAt(body.pose()); }
    /// With its trailer, and with its rider while they are on it.
    [[nodiscard]] double mass() const { return body.mass + (trailer ? trailer->body.mass : 0); }
    /// It is made when it is first asked for.
    Shell& shell();

    /// Before it first moves.
    void standOn(const Ground& ground);
    /// From `now`, for `time`.
    void useTyres(const Ground& ground, double now, double time);
    /// A tick with nothing near.
    void travel(const Ground& ground, double now);
    /// Nothing without a trailer.
    [[nodiscard]] std::optional<Hitch> hitch();
    /// Draws its trailer after it, once it has been guided a step.
    void towTrailer();
    /// Onto the plan, from its source.
    void enter(const Pose& pose, double speed);
    void comeToRest();
    /// A two-wheeler that is upright goes down, to the side that it is pushed, and loses its rider.
    void fall(double time, Vec2 push);
    /// Sets the drag of its wheels, after an impact with this delta-V.
    void takeDamage(double deltaV);
    /// Counts the way that it has made.
    void noteGlide() {
        travelled_ += distance(std::exchange(lastPosition_, body.position), body.position);
    }
    /// Does that, and continues its skid marks.
    void noteMove(double time, std::vector<SkidMark>& marks);

    [[nodiscard]] VehicleSample sampleAt(double time) const;
    void record(double time);
    void recordDent(double time);
    /// What has been recorded since it was last taken.
    VehicleTrack takeTrack();

private:
    [[nodiscard]] Bearing bearing() const;
    [[nodiscard]] Tyres::Roadbeds roadbedsOn(const Ground& ground);
    [[nodiscard]] bool mayMeetKerb(const Ground& ground);
    void keepBalance(double now, double time);
    [[nodiscard]] double leanAt(double time) const;

    Roll roll_;
    /// Of a two-wheeler: when it fell, how it leant then, and which way it went down.
    std::optional<double> fellAt_;
    double leanAtFall_ = 0, fallSide_ = 1, timeSkidding_ = 0;
    /// The sum of the delta-V of its impacts.
    double battering_ = 0;
    /// The kerbs that lie in this area.
    Box kerbRoom_;
    std::vector<Kerb> kerbs_;
    double radius_;
    double particleSpacing_;
    std::optional<Shell> shell_;
    Vec2 lastPosition_;
    double travelled_ = 0;
    std::array<std::optional<Vec2>, 4> skidStarts_;
    VehicleTrack track_;
};

/// The bodies of a run by number: its vehicles, and then the trailer of each that has one.
class Fleet {
public:
    explicit Fleet(std::span<MovingVehicle> vehicles) : vehicles_(vehicles) {}

    [[nodiscard]] bool isTrailer(std::uint32_t unit) const { return unit >= vehicles_.size(); }
    [[nodiscard]] std::uint32_t trailerOf(std::uint32_t vehicle) const {
        return static_cast<std::uint32_t>(vehicles_.size()) + vehicle;
    }
    /// The index of the vehicle that it is, or is part of.
    [[nodiscard]] std::uint32_t indexOf(std::uint32_t unit) const {
        return isTrailer(unit) ? unit - trailerOf(0) : unit;
    }
    [[nodiscard]] MovingVehicle& vehicleOf(std::uint32_t unit) const {
        return vehicles_[indexOf(unit)];
    }
    MovingVehicle& operator[](std::uint32_t unit) const {
        return isTrailer(unit) ? *vehicleOf(unit).trailer : vehicles_[unit];
    }

private:
    std::span<MovingVehicle> vehicles_;
};

} // namespace muster
