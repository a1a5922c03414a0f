#include "core/traffic/moving_vehicle.h"

namespace muster {
namespace {

std::int32_t millisecondOf(double time) {
    return static_cast<std::int32_t>(std::lround(time * 1000));
}

RigidBody bodyOf(const Vehicle& vehicle, Vec2 position, const VehicleSpec& spec) {
    const Vec2 forward = unitAt(vehicle.heading);
    return {spec.mass,
            spec.yawInertia,
            position,
            forward * vehicle.speed,
            vehicle.heading * radiansPerDegree,
            0,
            forward};
}

} // namespace

MovingVehicle::MovingVehicle(const Vehicle& vehicle, Vec2 position, double spacing)
    : settings(vehicle), spec(VehicleSpec::of(settings)), body(bodyOf(vehicle, position, spec)),
      tyres(settings, spec), pedals{.brake = settings.brake},
      radius_(length({std::max(spec.cgToFront, spec.cgToRear()), spec.width / 2})),
      particleSpacing_(spacing), lastPosition_(body.position) {}

bool MovingVehicle::isStill() const {
    constexpr double creep = 0.002;
    return pedals.throttle == 0 && topSpeed() < creep;
}

Shell& MovingVehicle::shell() {
    return shell_ ? *shell_ : shell_.emplace(spec, particleSpacing_);
}

void MovingVehicle::useTyres(const Scenery& scenery, double time) {
    std::array<double, 4> grips{};
    std::ranges::transform(tyres.wheels(), grips.begin(),
                           [&](Vec2 wheel) { return scenery.gripAt(body.toWorld(wheel)); });
    tyres.act(body, pedals, grips, time);
}

void MovingVehicle::roll(const Scenery& scenery, double time) {
    const Vec2 velocity = body.velocity;
    const double spin = body.spin;
    useTyres(scenery, time);
    acceleration = (body.velocity - velocity) / time;
    body.move((velocity + body.velocity) * (time / 2), (spin + body.spin) * (time / 2));
}

void MovingVehicle::enter(const Pose& pose, double speed) {
    body.position = lastPosition_ = pose.position;
    body.angle = degreesOf(pose.forward) * radiansPerDegree;
    body.forward = pose.forward;
    body.velocity = pose.forward * speed;
    intent = Intent::Cruising;
}

void MovingVehicle::comeToRest() {
    body.velocity = acceleration = {};
    body.spin = 0;
}

void MovingVehicle::dragDentedWheels() {
    constexpr Vec2 tyreCorner{0.3, -0.1};
    // Of a stalled engine in gear.
    constexpr double wreckDrag = 0.025;
    std::array<double, 4> intrusions{};
    std::ranges::transform(tyres.wheels(), intrusions.begin(), [&](Vec2 hub) {
        return shell().intrusionAt(hub + Vec2{tyreCorner.x * std::copysign(1.0, hub.x),
                                              tyreCorner.y * std::copysign(1.0, hub.y)});
    });
    for (std::size_t wheel = 0; wheel < intrusions.size() && std::ranges::max(intrusions) > 0;
         ++wheel) {
        tyres.setDamageDrag(wheel, wreckDrag + intrusions[wheel] * intrusions[wheel]);
    }
}

void MovingVehicle::noteMove(double time, std::vector<SkidMark>& marks) {
    constexpr double longestPiece = 0.7;
    noteGlide();
    for (std::size_t wheel = 0; wheel < skidStarts_.size(); ++wheel) {
        std::optional<Vec2>& start = skidStarts_[wheel];
        const bool skids = tyres.skidding()[wheel];
        if (!start && !skids) {
            continue;
        }
        const Vec2 now = body.toWorld(tyres.wheels()[wheel]);
        if (!start) {
            start = now;
        } else if (!skids || distance(*start, now) > longestPiece) {
            marks.push_back({time, {*start, now}});
            start = skids ? std::optional(now) : std::nullopt;
        }
    }
}

VehicleSample MovingVehicle::sampleAt(double time) const {
    return {millisecondOf(time), body.position,
            body.velocity,       body.angle,
            body.spin,           turnedBack(acceleration, body.forward),
            pedals.steer,        travelled_ + distance(lastPosition_, body.position),
            pedals.brake > 0.02, intent};
}

void MovingVehicle::record(double time) {
    if (track_.samples.empty() || track_.samples.back().millisecond < millisecondOf(time)) {
        track_.samples.push_back(sampleAt(time));
    }
}

void MovingVehicle::recordDent(double time) {
    Dent dent{millisecondOf(time), {}};
    for (const double travel : shell().travels()) {
        dent.travels.push_back(static_cast<std::uint16_t>(travel * Dent::fullTravel));
    }
    if (track_.dents.empty() || dent.travels != track_.dents.back().travels) {
        track_.dents.push_back(std::move(dent));
    }
}

VehicleTrack MovingVehicle::takeTrack() {
    if (track_.samples.empty() || track_.samples.back().intent == Intent::Gone) {
        return std::exchange(track_, {});
    }
    VehicleTrack next{{track_.samples.back()}, {}};
    if (!track_.dents.empty()) {
        next.dents.push_back(track_.dents.back());
    }
    return std::exchange(track_, std::move(next));
}

} // namespace muster
