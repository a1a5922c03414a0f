#include "core/traffic/manoeuvre.h"

namespace muster {

Manoeuvre::Manoeuvre(const Intervention& order, MovingVehicle& vehicle, const Polyline& course,
                     double time)
    : vehicle_(&vehicle), end_(time + order.duration.value_or(order.act == Intervention::Act::Brake
                                                                  ? Box::far
                                                                  : Intervention::usualSwerveTime)),
      brake_(order.act == Intervention::Act::Brake ? std::optional(order.brake) : std::nullopt),
      line_(course.shiftedLeft(
          order.aside + cross(course.directionAt(0),
                              vehicle.body.toWorld({vehicle.spec.cgToFront, 0}) - course.at(0)))),
      steer_(vehicle.pedals.steer) {}

bool Manoeuvre::goesOn(double time) {
    if (vehicle_->isAbsent()) {
        return false;
    }
    if (time < end_ - 1e-6) {
        return true;
    }
    // A driver or timed controls set these again at once.
    if (brake_) {
        vehicle_->pedals.brake = vehicle_->settings.brake;
        vehicle_->intent = Intent::Rolling;
    } else if (!vehicle_->settings.hasDriver()) {
        vehicle_->pedals.steer = 0;
    }
    return false;
}

void Manoeuvre::overrule() {
    constexpr double hard = 0.7;
    if (brake_ && !vehicle_->isAbsent()) {
        vehicle_->pedals.brake = std::max(vehicle_->pedals.brake, *brake_);
        vehicle_->pedals.throttle = 0;
        vehicle_->intent = vehicle_->crashedAt ? vehicle_->intent
                           : *brake_ >= hard   ? Intent::Emergency
                                               : Intent::Scripted;
    } else if (!brake_ && !vehicle_->crashedAt) {
        steer();
    }
}

/// Along the arc to a point of the line about a second ahead.
void Manoeuvre::steer() {
    constexpr double foresight = 1;
    constexpr double walkingPace = 2;
    constexpr double caution = 0.011;
    constexpr double yawDamping = 0.15;
    const RigidBody& body = vehicle_->body;
    const double speed = vehicle_->speed();

    const double nose = vehicle_->spec.cgToFront;
    along_ +=
        std::max(0.0, dot(body.toWorld({nose, 0}) - line_.at(along_), line_.directionAt(along_)));
    const double ahead = std::max(1.5 * vehicle_->spec.length, foresight * speed);
    const Vec2 way = speed > walkingPace ? unit(body.velocity) : body.forward;
    // The faster it goes, the slower it answers the wheel, and so the sooner it has to straighten
    // up.
    const Vec2 course = unit(way + (way - line_.directionAt(along_ - nose)) * (caution * speed));
    const Vec2 aim = turnedBack(line_.at(along_ - nose + ahead) - body.position, course);
    const double curvature = 2 * aim.y / squaredLength(aim);
    const double wanted = std::atan(curvature * vehicle_->spec.wheelbase) +
                          yawDamping * speed / (speed + 10) * (curvature * speed - body.spin);
    steer_ = steeredTowards(wanted, steer_);
    vehicle_->pedals.steer = steer_;
}

} // namespace muster
