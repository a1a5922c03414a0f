#pragma once

#include "core/driving/tracking.h"
#include "core/physics/scenery.h"
#include "core/traffic/events.h"
#include "core/traffic/tyres.h"
#include "core/traffic/vehicle_track.h"

namespace muster {

/// A vehicle's physical state in a run, and what is kept of it.
class MovingVehicle {
public:
    MovingVehicle(const Vehicle& vehicle, Vec2 position, double spacing);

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

    [[nodiscard]] bool isAbsent() const { return intent >= Intent::Gone; }
    [[nodiscard]] bool isStill() const;
    [[nodiscard]] double speed() const { return length(body.velocity); }
    /// No point of it moves faster.
    [[nodiscard]] double topSpeed() const { return speed() + std::abs(body.spin) * radius_; }
    [[nodiscard]] OrientedBox outline() const { return spec.outlineAt(body.pose()); }
    /// It is made when it is first asked for.
    Shell& shell();

    void useTyres(const Scenery& scenery, double time);
    /// A step with nothing near.
    void roll(const Scenery& scenery, double time);
    /// Onto the plan, from its source.
    void enter(const Pose& pose, double speed);
    void comeToRest();
    void dragDentedWheels();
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
    double radius_;
    double particleSpacing_;
    std::optional<Shell> shell_;
    Vec2 lastPosition_;
    double travelled_ = 0;
    std::array<std::optional<Vec2>, 4> skidStarts_;
    VehicleTrack track_;
};

} // namespace muster
