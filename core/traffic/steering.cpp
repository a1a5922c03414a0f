#include "core/traffic/steering.h"

namespace muster {
namespace {

Pose rearAxleOf(const MovingVehicle& vehicle) {
    return {vehicle.body.toWorld({-vehicle.spec.cgToRearAxle(), 0}), vehicle.body.forward};
}

} // namespace

double Steering::leadAt(double bumper) const {
    constexpr double rampIn = 3, rampOut = 8;
    const double ofShift =
        wide_.from == Box::far
            ? 0
            : std::min({1.0, (bumper - wide_.from) / rampIn, 1 + (wide_.to - bumper) / rampOut});
    return course_->chassis.lead(std::max(course_->forwardsAt(bumper), ofShift));
}

Vec2 Steering::aimAt(double bumper, double lead) const {
    const Polyline& line = course_->way.line;
    const double along = bumper - course_->chassis.nose + lead;
    double offset = 0;
    for (const auto& [from, to, before, after] : shifts_) {
        const double share = std::clamp((bumper - from) / (to - from), 0.0, 1.0);
        offset = std::lerp(before, after, share * share * (3 - 2 * share));
        if (bumper < to) {
            break;
        }
    }
    return offset == 0 ? line.at(along)
                       : line.at(along) + leftOf(line.directionAt(along, 2)) * offset;
}

Pose Steering::trailedTo(const Pose& axle, double bumper) const {
    const double lead = leadAt(bumper);
    return trailed(axle, aimAt(bumper, lead), lead);
}

bool Steering::isOnCourse(const MovingVehicle& vehicle) const {
    constexpr double offCourse = 1.5;
    return isGuided_ || (std::abs(aside_) < offCourse && vehicle.tyres.skidding().none());
}

bool Steering::goesStraightFor(double way, const MovingVehicle& vehicle) const {
    constexpr double leastSpin = 0.005;
    const auto bend = std::ranges::lower_bound(course_->bends, along_ - course_->chassis.length, {},
                                               &Course::Bend::to);
    return !isShifting() && std::abs(vehicle.body.spin) < leastSpin &&
           (bend == course_->bends.end() || bend->from > along_ + way);
}

void Steering::addOutlines(const MovingVehicle& vehicle, double stride, int count,
                           std::vector<OrientedBox>& outlines) const {
    outlines.reserve(outlines.size() + static_cast<std::size_t>(count) + 1);
    outlines.push_back(vehicle.outline());
    Pose axle = rearAxleOf(vehicle);
    for (int step = 1; step <= count; ++step) {
        axle = stride > 0.005 ? trailedTo(axle, along_ + step * stride) : axle;
        outlines.push_back(course_->chassis.outlineAt(axle));
    }
}

void Steering::guide(const MovingVehicle& vehicle) {
    constexpr double widestMiss = 0.15, widestSlip = 0.3, cosineOfWidestAngle = 0.995,
                     wayToMend = 10;
    const double lead = leadAt(along_);
    const Pose axle = rearAxleOf(vehicle);
    const Vec2 aim = aimAt(along_, lead);
    const Vec2 way = unit(aimAt(along_ + 1, lead) - aim);
    const Vec2 miss = turnedBack(axle.position + axle.forward * lead - aim, way);
    if (isShifting() || length(miss) > widestMiss || dot(way, axle.forward) < cosineOfWidestAngle ||
        vehicle.tyres.skidding().any() ||
        std::abs(cross(axle.forward, vehicle.body.velocityAt(axle.position))) > widestSlip) {
        return;
    }
    isGuided_ = true;
    along_ += miss.x;
    speed_ = vehicle.speed();
    shifts_.clear();
    if (std::abs(miss.y) > 1e-3) {
        shifts_.push_back({along_, along_ + std::max(wayToMend, speed_), miss.y, 0});
    }
}

void Steering::change(std::shared_ptr<const Course> course, double along) {
    wide_ = {wide_.from + along - along_, wide_.to + along - along_};
    course_ = std::move(course);
    along_ = along;
}

void Steering::shift(std::vector<Shift> shifts) {
    shifts_ = std::move(shifts);
    wide_ = {wide_.from < along_ && along_ < wide_.to + course_->chassis.length ? wide_.from
                                                                                : along_,
             shifts_.back().to + course_->chassis.length};
}

void Steering::glide(MovingVehicle& vehicle, double acceleration, double time) {
    RigidBody& body = vehicle.body;
    const double before = std::exchange(speed_, std::max(0.0, speed_ + acceleration * time));
    const double way = speed_ > 0 || before == 0 ? (before + speed_) / 2 * time
                                                 : before * before / (-2 * acceleration);
    const Pose last = rearAxleOf(vehicle);
    if (way == 0) {
        vehicle.comeToRest();
        return;
    }
    along_ += way;
    const Pose axle = trailedTo(last, along_);
    const double toAxle = vehicle.spec.cgToRearAxle();
    const double rolled = dot(axle.position - last.position, axle.forward);
    const double sine = cross(last.forward, axle.forward);
    const double turn = sine == 0 ? 0 : std::asin(sine);
    body.position = axle.position + axle.forward * toAxle;
    body.forward = axle.forward;
    body.angle += turn;
    // The line has small corners, which a steering wheel smooths away.
    constexpr double lagPerSpeed = 0.02;
    body.spin += (turn / way * speed_ - body.spin) * time / std::max(time, lagPerSpeed * speed_);
    const double rolling = speed_ * std::clamp(rolled / way, 0.0, 1.0);
    body.velocity = turned({rolling, body.spin * toAxle}, body.forward);
    vehicle.acceleration = turned({(speed_ - before) / time, body.spin * rolling}, body.forward);
    if (rolling > 0.1) {
        vehicle.pedals.steer =
            body.spin == 0 ? 0 : std::atan(vehicle.spec.wheelbase * body.spin / rolling);
    }
    body.spin = std::abs(body.spin) < 1e-6 ? 0 : body.spin;
}

/// Aims the leading point along the line, and back towards it.
double Steering::wheelAngle(const MovingVehicle& vehicle) {
    constexpr double returnRate = 1.2;
    constexpr double anticipation = 0.12;
    constexpr double yawDamping = 0.15;
    const RigidBody& body = vehicle.body;
    const double speed = vehicle.speed();
    const double lead = leadAt(along_);
    const auto directionAt = [&](double bumper, double halfChord) {
        return unit(aimAt(bumper + halfChord, lead) - aimAt(bumper - halfChord, lead));
    };
    const Vec2 point = body.toWorld({lead - vehicle.spec.cgToRearAxle(), 0});
    along_ += std::clamp(dot(point - aimAt(along_, lead), directionAt(along_, 0.5)), -0.1, 2.0);
    const double halfChord = 0.5 + 0.2 * speed;
    const Vec2 here = directionAt(along_, halfChord);
    const Vec2 soon = directionAt(along_ + speed * anticipation, halfChord);
    aside_ = cross(here, point - aimAt(along_, lead));
    const Vec2 aim =
        turnedBack(soon - leftOf(soon) * (returnRate * aside_ / (speed + 1)), body.forward);
    const double wantedSpin = cross(here, soon) / anticipation;
    return std::atan2(aim.y * vehicle.spec.wheelbase / lead, aim.x) +
           yawDamping * speed / (speed + 10) * (wantedSpin - body.spin);
}

} // namespace muster
