#include "core/traffic/tyres.h"

namespace muster {
namespace {

/// Side force per radian of slip, as a multiple of the resting load. Road vehicles understeer.
constexpr std::array<double, 4> cornering{9, 9, 11, 11};
constexpr double suspensionTime = 0.1;
constexpr double slowestSkid = 1;
/// ABS keeps this much of the grip for steering, if steering asks for it.
constexpr double steeringReserve = 0.7;
constexpr double steadyShareWhenHitched = 0.5;
/// For each metre of a kerb's height, the g with which it stops a vehicle that slides into it.
constexpr double trippingForce = 80;

double limited(double value, double most) {
    return std::clamp(value, -most, most);
}

} // namespace

Tyres::Tyres(const Vehicle& vehicle, const VehicleSpec& spec)
    : spec_(spec), wheels_(spec.wheels()),
      steadyShare_(
          spec.hitch
              ? steadyShareWhenHitched
              : std::min(1.0, spec.yawInertia / (spec.mass * std::max(squaredLength(wheels_[0]),
                                                                      squaredLength(wheels_[2]))))),
      abs_(vehicle.abs) {
    const double onFront = spec.cgToRearAxle() / spec.wheelbase;
    const Drive usual = vehicle.vehicleClass == VehicleClass::Car   ? Drive::Front
                        : vehicle.vehicleClass == VehicleClass::Suv ? Drive::All
                                                                    : Drive::Rear;
    const Drive drive = vehicle.drive == Drive::Usual ? usual : vehicle.drive;
    const double frontPull = drive == Drive::Front ? 1 : drive == Drive::Rear ? 0 : onFront;
    for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
        pullShares_[wheel] = spec.isTrailer ? 0 : (wheel < 2 ? frontPull : 1 - frontPull) / 2;
    }
    carry(spec.mass);
}

void Tyres::carry(double mass) {
    const double front =
        spec_.isTrailer ? 0
                        : (mass * spec_.cgToRearAxle() +
                           spec_.hitchLoad * (spec_.cgToRearAxle() + spec_.hitch.value_or(0))) /
                              spec_.wheelbase;
    const double rear = spec_.isTrailer ? mass * spec_.cgToFrontAxle / spec_.wheelbase
                                        : mass + spec_.hitchLoad - front;
    restingLoads_ = {front * gravity / 2, front * gravity / 2, rear * gravity / 2,
                     rear * gravity / 2};
    weight_ = (front + rear) * gravity;
}

double Tyres::drivenShare() const {
    return 2 * ((isDriven(0) ? restingLoads_[0] : 0) + (isDriven(2) ? restingLoads_[2] : 0)) /
           weight_;
}

std::array<double, 4> Tyres::loads(const Bearing& bearing) const {
    const double toRear = spec_.isTrailer || bearing.slides
                              ? 0
                              : spec_.mass * acceleration_.x * spec_.cgHeight / spec_.wheelbase / 2;
    const double front = std::clamp(restingLoads_[0] - toRear, 0.0, weight_ / 2);
    const double rear = weight_ / 2 - front;
    const double toRight = spec_.isTwoWheeler() || bearing.slides ? 0
                           : bearing.bearingSide != 0
                               ? bearing.bearingSide
                               : limited(acceleration_.y * spec_.cgHeight /
                                             (gravity * spec_.tippingShare * wheels_[0].y),
                                         1);
    return {front * (1 - toRight), front * (1 + toRight), rear * (1 - toRight),
            rear * (1 + toRight)};
}

bool Tyres::holds(const Pedals& pedals, const Bearing& bearing) const {
    if (slope_ == Vec2{}) {
        return true;
    }
    const double grip = bearing.slides ? slidingFrictionOn(grip_, spec_.slidingFriction) : grip_;
    double along = 0;
    for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
        along +=
            restingLoads_[wheel] / weight_ *
            (bearing.slides ? grip : std::min(grip, pedals.brake + rollingDrag + drags_[wheel]));
    }
    return std::abs(slope_.x) <= along && length(slope_) <= grip;
}

Vec2 Tyres::forceOn(std::size_t wheel, const Contact& contact) {
    const auto [velocity, load, grip, pull, brake, stopping] = contact;
    const double circle = grip * load;
    const double speed = length(velocity);
    const double braking = brake >= 1 ? Box::far : (brake + rollingDrag + drags_[wheel]) * load;
    // ABS lets go of the brake, but not of what drags.
    const double locking = !abs_ && brake > 0   ? braking
                           : drags_[wheel] >= 1 ? Box::far
                                                : drags_[wheel] * load;
    if (locking > 0 &&
        (locking >= Box::far || (locking - pull) * speed > circle * std::abs(velocity.x))) {
        skidding_[wheel] = speed > slowestSkid && circle > 0;
        return speed > 0 ? velocity * -std::min(circle / speed, stopping) : Vec2{};
    }
    const double stiffness = cornering[wheel] * restingLoads_[wheel];
    const double across =
        -velocity.y *
        (stiffness < stopping * std::abs(velocity.x) ? stiffness / std::abs(velocity.x) : stopping);
    double along = pull - limited(stopping * velocity.x + pull, braking);
    if (along * velocity.x < 0) {
        const double kept = std::min(std::abs(across), steeringReserve * circle);
        along = limited(along, std::sqrt(circle * circle - kept * kept));
    }
    const double asked = length({along, across});
    if (asked <= circle) {
        return {along, across};
    }
    skidding_[wheel] = circle > 0 && (std::abs(velocity.y) > std::max(slowestSkid, 0.15 * speed) ||
                                      along > circle);
    Vec2 force{along, across};
    if (along > circle) {
        // A wheel that spins has next to no grip left for the side.
        force.y = limited(across, circle * circle / along / 2);
    } else if (along * velocity.x < 0) {
        force.y = limited(across, std::sqrt(std::max(0.0, circle * circle - along * along)));
    }
    return force * std::min(1.0, circle / std::max(length(force), 1e-9));
}

/// A wheel that rolls at a kerb climbs it. One that slides at it sideways is caught by its rim.
Vec2 Tyres::forceOfKerb(std::size_t wheel, const Contact& contact, Vec2 kerb) const {
    constexpr double rollingSlip = 0.25, slidingSlip = 0.6;
    const Vec2 up = unit(kerb);
    const double towards = dot(contact.velocity, up);
    if (towards <= 0) {
        return {};
    }
    const double slip =
        contact.velocity.y * up.y > 0 ? std::abs(contact.velocity.y) / length(contact.velocity) : 0;
    const double caught = std::clamp((slip - rollingSlip) / (slidingSlip - rollingSlip), 0.0, 1.0);
    const double most =
        length(kerb) * (contact.load / Ground::kerbRamp +
                        trippingForce * 2 * restingLoads_[wheel] * caught * up.y * up.y);
    return up * -std::min(most, contact.stopping * towards / 2);
}

void Tyres::standOn(const RigidBody& body, const Roadbeds& roadbeds) {
    Vec2 slope;
    grip_ = 0;
    for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
        slope = slope + roadbeds[wheel].slope * (restingLoads_[wheel] / weight_);
        grip_ += roadbeds[wheel].grip * restingLoads_[wheel] / weight_;
    }
    slope_ = turnedBack(slope, body.forward);
}

double Tyres::act(RigidBody& body, const Pedals& pedals, const Roadbeds& roadbeds,
                  const Bearing& bearing, double time) {
    standOn(body, roadbeds);
    // The slope pulls on all that it carries, wherever that rests.
    const Vec2 velocity = turnedBack(body.velocity, body.forward) - slope_ * (gravity * time);
    const Vec2 steered =
        pedals.steer == 0 ? Vec2{1, 0} : Vec2{std::cos(pedals.steer), std::sin(pedals.steer)};
    const double pull = pedals.throttle * fullPull(velocity.x);
    // On two wheels, harder braking would throw the rider over the handlebars.
    const double brake =
        spec_.isTwoWheeler() && abs_
            ? std::min(pedals.brake, spec_.cgToFrontAxle / spec_.cgHeight - rollingDrag)
            : pedals.brake;
    const std::array<double, 4> load = loads(bearing);
    Vec2 force;
    double torque = 0;
    skidding_.reset();
    kerbClimb_ = 0;
    for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
        // Both front wheels circle the same centre, so the inner one is turned farther.
        const Vec2 plane =
            wheel < 2
                ? unit({steered.x - steered.y * wheels_[wheel].y / spec_.wheelbase, steered.y})
                : Vec2{1, 0};
        const Vec2 motion =
            velocity + leftOf(wheels_[wheel]) * body.spin + Vec2{0, bearing.pivotSpeed};
        const Contact contact{turnedBack(motion, plane),
                              load[wheel],
                              roadbeds[wheel].grip,
                              pull * pullShares_[wheel],
                              brake,
                              steadyShare_ * bearing.massShare * load[wheel] / gravity / time};
        Vec2 part;
        if (bearing.slides) {
            const double most =
                slidingFrictionOn(contact.grip, spec_.slidingFriction) * contact.load;
            part = unit(motion) * -std::min(most, contact.stopping * length(motion));
        } else {
            part = turned(forceOn(wheel, contact), plane);
        }
        if (roadbeds[wheel].kerb != Vec2{} && !bearing.slides) {
            const Vec2 kerb = turnedBack(turnedBack(roadbeds[wheel].kerb, body.forward), plane);
            const Vec2 ofKerb = turned(forceOfKerb(wheel, contact, kerb), plane);
            kerbClimb_ -= ofKerb.x / weight_;
            part = part + ofKerb;
        }
        force = force + part;
        torque += cross(wheels_[wheel], part);
    }
    acceleration_ = lerp(acceleration_, force * (gravity / weight_), time / suspensionTime);
    body.velocity =
        body.velocity + turned(force / body.mass - slope_ * gravity, body.forward) * time;
    body.spin += torque * time / body.inertia;
    return force.y;
}

} // namespace muster
