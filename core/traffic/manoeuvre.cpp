#include "core/traffic/manoeuvre.h"

namespace muster {

Manoeuvre::Manoeuvre(const acts::Brake& act, std::uint32_t index, double time)
    : vehicle_(index), end_(time + act.duration.value_or(Box::far)), brake_(act.brake) {}

Manoeuvre::Manoeuvre(const acts::Swerve& act, std::uint32_t index, const MovingVehicle& vehicle,
                     const Polyline& course, double time)
    : vehicle_(index), end_(time + act.duration.value_or(acts::Swerve::usualDuration)),
      line_(course.shiftedLeft(
          act.aside + cross(course.directionAt(0),
                            vehicle.body.toWorld({vehicle.spec.cgToFront, 0}) - course.at(0)))),
      steer_(vehicle.pedals.steer) {}

bool Manoeuvre::goesOn(MovingVehicle& vehicle, double time) const {
    if (vehicle.isAbsent()) {
        return false;
    }
    if (time < end_ - 1e-6) {
        return true;
    }
    // A driver or timed controls set these again at once.
    if (brake_) {
        vehicle.pedals.brake = vehicle.settings.brake;
        vehicle.intent = Intent::Rolling;
    } else if (!vehicle.settings.hasDriver()) {
        vehicle.pedals.steer = 0;
    }
    return false;
}

void Manoeuvre::overrule(MovingVehicle& vehicle) {
    constexpr double hard = 0.7;
    if (brake_ && !vehicle.isAbsent()) {
        vehicle.pedals.brake = std::max(vehicle.pedals.brake, *brake_);
        vehicle.pedals.throttle = 0;
        vehicle.intent = vehicle.crashedAt ? vehicle.intent
                         : *brake_ >= hard ? Intent::Emergency
                                           : Intent::Scripted;
    } else if (!brake_ && !vehicle.crashedAt) {
        steer(vehicle);
    }
}

/// Along the arc to a point of the line about a second ahead.
void Manoeuvre::steer(MovingVehicle& vehicle) {
    constexpr double foresight = 1;
    constexpr double walkingPace = 2;
    constexpr double caution = 0.011;
    constexpr double yawDamping = 0.15;
    const RigidBody& body = vehicle.body;
    const double speed = vehicle.speed();

    const double nose = vehicle.spec.cgToFront;
    along_ +=
        std::max(0.0, dot(body.toWorld({nose, 0}) - line_.at(along_), line_.directionAt(along_)));
    const double ahead = std::max(1.5 * vehicle.spec.length, foresight * speed);
    const Vec2 way = speed > walkingPace ? unit(body.velocity) : body.forward;
    // The faster it goes, the slower it answers the wheel, and so the sooner it has to straighten
    // up.
    const Vec2 course = unit(way + (way - line_.directionAt(along_ - nose)) * (caution * speed));
    const Vec2 aim = turnedBack(line_.at(along_ - nose + ahead) - body.position, course);
    const double curvature = 2 * aim.y / squaredLength(aim);
    const double wanted = std::atan(curvature * vehicle.spec.wheelbase) +
                          yawDamping * speed / (speed + 10) * (curvature * speed - body.spin);
    steer_ = steeredTowards(wanted, steer_);
    vehicle.pedals.steer = steer_;
}

} // namespace muster
