#include "core/traffic/moving_vehicle.h"

#include "core/traffic/wreck_drag.h"

namespace muster {
namespace {

std::int32_t millisecondOf(double time) {
    return static_cast<std::int32_t>(std::lround(time * 1000));
}

RigidBody bodyOf(const VehicleSpec& spec, Vec2 position, double heading, Vec2 velocity) {
    return {spec.mass, spec.yawInertia, position, velocity, heading * radiansPerDegree,
            0,         unitAt(heading)};
}

/// Those that the user has set, and else the others.
std::array<double, 4> dragsOf(const Vehicle& vehicle, std::array<double, 4> others) {
    for (std::size_t wheel = 0; wheel < others.size(); ++wheel) {
        const std::size_t own = isTwoWheeler(vehicle.vehicleClass) ? wheel - wheel % 2 : wheel;
        others.at(wheel) = (vehicle.*Vehicle::wheelDrags.at(own)).value_or(others.at(wheel));
    }
    return others;
}

} // namespace

MovingVehicle::MovingVehicle(const Vehicle& vehicle, const VehicleSpec& build,
                             const RigidBody& start, double spacing)
    : settings(vehicle), spec(build), body(start), tyres(settings, spec),
      pedals{.brake = settings.brake}, roll_(vehicle),
      radius_(length({std::max(spec.cgToFront, spec.cgToRear()), spec.width / 2})),
      particleSpacing_(spacing), lastPosition_(body.position) {}

MovingVehicle::MovingVehicle(const Vehicle& vehicle, Vec2 position, double spacing)
    : MovingVehicle(vehicle, VehicleSpec::of(vehicle),
                    bodyOf(VehicleSpec::of(vehicle), position, vehicle.heading,
                           unitAt(vehicle.heading) * vehicle.speed),
                    spacing) {
    if (vehicle.dragsFromStart) {
        tyres.setDrags(dragsOf(vehicle, {}));
    }
    if (const std::optional<VehicleSpec> towed = VehicleSpec::trailerOf(vehicle)) {
        const double heading = vehicle.heading + vehicle.trailerAngle;
        trailer.reset(new MovingVehicle(
            vehicle, *towed,
            bodyOf(*towed, spec.poseOf(*towed, body.pose(), unitAt(heading)).position, heading, {}),
            spacing));
        towTrailer();
    }
}

Bearing MovingVehicle::bearing() const {
    return {fellAt_ || !roll_.isOnWheels(), roll_.bearingSide(), roll_.pivotSpeed(),
            roll_.massShare()};
}

bool MovingVehicle::isStill() const {
    // On a slope, tyres that hold it still let it creep by what a few ticks add.
    const double creep = 0.002 + 4 * gravity * crash::tickTime *
                                     (std::abs(tyres.slope().x) + std::abs(tyres.slope().y));
    return topSpeed() < creep && (!trailer || trailer->topSpeed() < creep) && roll_.isSteady() &&
           (pedals.throttle == 0 || bearing().slides) && tyres.holds(pedals, bearing());
}

Shell& MovingVehicle::shell() {
    return shell_ ? *shell_ : shell_.emplace(spec, particleSpacing_);
}

bool MovingVehicle::mayMeetKerb(const Ground& ground) {
    constexpr double room = 6;
    const double stride = topSpeed() * crash::tickTime;
    const Box needed = Box{body.position, body.position}.grown(radius_ + stride);
    if (!kerbRoom_.contains(needed.min) || !kerbRoom_.contains(needed.max)) {
        kerbRoom_ = needed.grown(room);
        kerbs_ = layers.isGround() ? ground.kerbsIn(kerbRoom_) : std::vector<Kerb>();
    }
    return !kerbs_.empty() && std::ranges::any_of(tyres.wheels(), [&](Vec2 wheel) {
        return Ground::kerbAt(body.toWorld(wheel), kerbs_, stride) != Vec2{};
    });
}

Tyres::Roadbeds MovingVehicle::roadbedsOn(const Ground& ground) {
    const bool isAtKerb = mayMeetKerb(ground);
    Tyres::Roadbeds roadbeds;
    std::ranges::transform(tyres.wheels(), roadbeds.begin(), [&](Vec2 wheel) {
        const Vec2 point = body.toWorld(wheel);
        return Roadbed{ground.gripAt(point), ground.slopeAt(point),
                       isAtKerb ? Ground::kerbAt(point, kerbs_) : Vec2{}};
    });
    return roadbeds;
}

void MovingVehicle::standOn(const Ground& ground) {
    tyres.standOn(body, roadbedsOn(ground));
}

/// A rider cannot hold a front wheel that slides, or a rear wheel that has come round.
void MovingVehicle::keepBalance(double now, double time) {
    constexpr double longestSkid = 0.25, widestSlip = 0.3;
    const double slip = cross(body.forward, body.velocityAt(body.toWorld(tyres.wheels().back())));
    const bool skids = tyres.skidding()[0] || std::abs(slip) > std::max(1.0, widestSlip * speed());
    timeSkidding_ = skids ? timeSkidding_ + time : 0;
    if (timeSkidding_ > longestSkid) {
        fall(now, acceleration);
    }
}

void MovingVehicle::useTyres(const Ground& ground, double now, double time) {
    const Bearing borne = bearing();
    double sideForce = tyres.act(body, pedals, roadbedsOn(ground), borne, time);
    if (trailer) {
        sideForce +=
            trailer->tyres.act(trailer->body, {.brake = pedals.brake * settings.trailerBrake},
                               trailer->roadbedsOn(ground), borne, time);
    }
    if (spec.isTwoWheeler()) {
        keepBalance(now, time);
        return;
    }
    roll_.advance(sideForce, time);
    if (!roll_.isOnWheels() && !crashedAt) {
        crashedAt = now;
    }
}

std::optional<Hitch> MovingVehicle::hitch() {
    return trailer ? std::optional(Hitch{body, trailer->body, *spec.hitch, *trailer->spec.hitch})
                   : std::nullopt;
}

void MovingVehicle::travel(const Ground& ground, double now) {
    const bool isRough =
        !roll_.isSteady() || mayMeetKerb(ground) || (trailer && trailer->mayMeetKerb(ground));
    const int steps = isRough ? crash::stepsPerTick : 1;
    const double time = crash::tickTime / steps;
    const Vec2 atStart = body.velocity;
    const auto moveOn = [time](RigidBody& each, const RigidBody& before) {
        each.move((before.velocity + each.velocity) * (time / 2),
                  (before.spin + each.spin) * (time / 2));
    };
    for (int step = 0; step < steps; ++step) {
        const RigidBody before = body;
        const RigidBody towed = trailer ? trailer->body : RigidBody{};
        useTyres(ground, now + step * time, time);
        const std::optional<Hitch> pin = hitch();
        if (pin) {
            pin->matchVelocities();
            moveOn(trailer->body, towed);
        }
        moveOn(body, before);
        if (pin) {
            pin->closeGap();
        }
    }
    acceleration = (body.velocity - atStart) / crash::tickTime;
}

void MovingVehicle::towTrailer() {
    if (!trailer) {
        return;
    }
    RigidBody& towed = trailer->body;
    const double toAxle = trailer->spec.cgToRearAxle();
    const Vec2 pin = body.toWorld({*spec.hitch, 0});
    const Pose axle =
        trailed({towed.toWorld({-toAxle, 0}), towed.forward}, pin, trailer->spec.wheelbase);
    towed.angle += radiansBetween(towed.forward, axle.forward);
    towed.forward = axle.forward;
    towed.position = axle.position + axle.forward * toAxle;
    const Vec2 velocity = turnedBack(body.velocityAt(pin), towed.forward);
    towed.spin = velocity.y / trailer->spec.wheelbase;
    towed.velocity = turned({velocity.x, towed.spin * toAxle}, towed.forward);
    trailer->layers = layers;
}

void MovingVehicle::enter(const Pose& pose, double speed) {
    body.position = lastPosition_ = pose.position;
    body.angle = degreesOf(pose.forward) * radiansPerDegree;
    body.forward = pose.forward;
    body.velocity = pose.forward * speed;
    intent = Intent::Cruising;
    if (trailer) {
        trailer->enter(spec.poseOf(trailer->spec, pose, pose.forward), speed);
    }
}

void MovingVehicle::comeToRest() {
    body.velocity = acceleration = {};
    body.spin = 0;
    if (trailer) {
        trailer->comeToRest();
    }
}

double MovingVehicle::leanAt(double time) const {
    constexpr double timeToFall = 0.4;
    if (!fellAt_) {
        return -std::atan(cross(body.forward, acceleration) / gravity);
    }
    const double share = std::clamp((time - *fellAt_) / timeToFall, 0.0, 1.0);
    return std::lerp(leanAtFall_, fallSide_ * std::numbers::pi / 2, share * share);
}

void MovingVehicle::fall(double time, Vec2 push) {
    if (!spec.isTwoWheeler() || fellAt_) {
        return;
    }
    leanAtFall_ = leanAt(time);
    fallSide_ = cross(body.forward, push) > 0 ? -1 : 1;
    fellAt_ = time;
    crashedAt = crashedAt.value_or(time);
    unseating = {time, body.position, body.velocity};
    const double share = 1 - spec.riderMass / spec.mass;
    body.mass *= share;
    // The rider sat near the middle, and so held less of the inertia than of the mass.
    body.inertia *= std::sqrt(share);
    tyres.carry(body.mass);
}

void MovingVehicle::takeDamage(double deltaV) {
    battering_ += deltaV;
    const std::array<double, 4> drags = wreckDragsOf(tyres, shell(), battering_);
    tyres.setDrags(spec.isTrailer ? drags : dragsOf(settings, drags));
}

void MovingVehicle::noteMove(double time, std::vector<SkidMark>& marks) {
    constexpr double longestPiece = 0.7;
    noteGlide();
    // A two-wheeler's tyres are pairs.
    for (std::size_t wheel = 0; wheel < skidStarts_.size(); wheel += spec.isTwoWheeler() ? 2 : 1) {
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
    return {millisecondOf(time),
            body.position,
            body.velocity,
            body.angle,
            body.spin,
            turnedBack(acceleration, body.forward),
            pedals.steer,
            travelled_ + distance(lastPosition_, body.position),
            pedals.brake > 0.02,
            intent,
            spec.isTwoWheeler() ? leanAt(time) : roll_.angle(),
            trailer ? trailer->body.angle - body.angle : 0,
            rider};
}

void MovingVehicle::record(double time) {
    if (track_.samples.empty() || track_.samples.back().millisecond < millisecondOf(time)) {
        track_.samples.push_back(sampleAt(time));
    }
}

void MovingVehicle::recordDent(double time) {
    Dent dent{millisecondOf(time), {}};
    for (MovingVehicle* unit = this; unit != nullptr; unit = unit->trailer.get()) {
        for (const double travel : unit->shell().travels()) {
            dent.travels.push_back(static_cast<std::uint16_t>(travel * Dent::fullTravel));
        }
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
