#include "core/traffic/driver.h"

namespace muster {
namespace {

/// Short of a line, and at which a driver who may have to give way comes up to it.
constexpr double lineMargin = 0.5;
constexpr double lookingSpeed = 4;
constexpr double standstill = 0.3;

bool isUsing(const Crosswalk& crosswalk, const Mover& person, Vec2 lane, double time) {
    const bool mayStepOut = !crosswalk.signal || crosswalk.signal->lightAt(time) == Light::Green;
    constexpr double kerbside = 2;
    constexpr double clearOfLane = 3;
    const Vec2 local = crosswalk.area.toLocal(person.outline.centre);
    const double heading = dot(person.aim, crosswalk.area.forward);
    const double toLane = crosswalk.area.toLocal(lane).x - local.x;
    const bool comes = heading * std::copysign(1.0, toLane) > 0.4;
    return person.aim != Vec2{} && std::abs(local.y) < crosswalk.area.half.y + 1 &&
           std::abs(local.x) < crosswalk.area.half.x + (comes && mayStepOut ? kerbside : -0.2) &&
           (comes || std::abs(toLane) < clearOfLane);
}

} // namespace

Driver::Driver(std::uint32_t index, MovingVehicle& vehicle, Itinerary itinerary,
               const Street& street, double grip)
    : index_(index), vehicle_(vehicle), itinerary_(std::move(itinerary)), street_(street),
      habits_(Habits::on(grip, vehicle.tyres.drivenShare())), hazards_(vehicle.settings),
      poseAtFreeTo_(vehicle.body.pose()) {
    habits_.speedingUp = std::min(habits_.speedingUp, 0.6 * vehicle.spec.pull / vehicle.spec.mass);
    pace_.acceleration = 0;
    findBends();
}

void Driver::findBends() {
    constexpr double reach = 1.5;
    const Polyline& line = itinerary_.line;
    for (std::size_t i = 1; i + 1 < line.points().size(); ++i) {
        const double along = line.alongOf(i);
        const double curvature = distance(line.directionAt(along - reach, reach),
                                          line.directionAt(along + reach, reach)) /
                                 (2 * reach);
        if (const double speed = std::sqrt(habits_.cornering / std::max(curvature, 1e-9));
            speed < cruiseAt(along)) {
            bends_.push_back({along, speed});
        }
    }
}

double Driver::cruiseAt(double along) const {
    const Vehicle& settings = vehicle_->settings;
    if (settings.cruiseSpeed || settings.speed > 0) {
        return settings.cruiseSpeed.value_or(settings.speed);
    }
    return (std::ranges::upper_bound(itinerary_.speedLimits, std::max(0.0, along), {},
                                     &Itinerary::SpeedLimit::from) -
            1)
        ->speed;
}

/// A long vehicle needs more than its lane in a turn. It takes that room on the kerb's side: with
/// its tail in a turn to that side, and with its nose in the other.
double Driver::leadAt(double along) const {
    constexpr double runIn = 8;
    const VehicleSpec& spec = vehicle_->spec;
    const auto& passages = itinerary_.passages;
    const auto next = std::ranges::lower_bound(passages, along - 1.5 * spec.length, {},
                                               &Itinerary::Passage::leave);
    const bool turnsToKerb = next != passages.end() &&
                             next->turn * street_.network.kerbSide > 0.5 &&
                             along + spec.cgToFront > next->enter - runIn;
    return turnsToKerb ? spec.wheelbase + 0.5 * (spec.cgToFront - spec.cgToFrontAxle)
                       : 0.65 * spec.wheelbase;
}

Pose Driver::trailed(const Pose& before, double along) const {
    const double lead = leadAt(along);
    const double toAxle = vehicle_->spec.cgToRearAxle();
    const Vec2 point = itinerary_.line.at(along + lead - toAxle);
    const double stride = distance(point, before.position + before.forward * (lead - toAxle));
    // The tractrix of a straight stride.
    const Vec2 way = stride > 1e-6
                         ? unit(point - (before.position + before.forward * (lead - toAxle)))
                         : before.forward;
    const double half = cross(way, before.forward) / std::max(1 + dot(way, before.forward), 0.1) *
                        std::exp(-stride / lead);
    const Vec2 forward = turned(Vec2{1 - half * half, 2 * half} / (1 + half * half), way);
    return {point - forward * (lead - toAxle), forward};
}

double Driver::range() const {
    constexpr double shortest = 25;
    constexpr double longest = 500;
    const double speed = vehicle_->speed();
    return std::min(longest, shortest + speed * (vehicle_->settings.reaction + 1) +
                                 speed * speed / (1.6 * habits_.slowing));
}

double Driver::timeTo(double along) const {
    constexpr double step = 0.02;
    Driver alone = *this;
    alone.link(*vehicle_);
    Pace pace{habits_, vehicle_->speed()};
    int steps = 0;
    for (; alone.along_ < along && steps * step < limits::duration; ++steps) {
        pace.acceleration = habits_.speedingUp;
        alone.keepToBends(pace);
        pace.speed += pace.acceleration * step;
        alone.along_ += pace.speed * step;
    }
    return steps * step;
}

Claim Driver::claimFor(std::size_t passage, double time) const {
    const Itinerary::Passage& way = itinerary_.passages[passage];
    const VehicleSpec& spec = vehicle_->spec;
    double through = cruiseAt(way.enter);
    for (auto bend = std::ranges::lower_bound(bends_, way.enter, {}, &Bend::along);
         bend != bends_.end() && bend->along < way.leave; ++bend) {
        through = std::min(through, bend->speed);
    }
    const ControlLine* line = heldAt_ && itinerary_.halts[*heldAt_].along < way.leave
                                  ? &street_.lines[itinerary_.halts[*heldAt_].index]
                                  : nullptr;
    const bool isAtSignal = line != nullptr && line->control == Control::Signal &&
                            line->signal.lightAt(time) != Light::Green;
    return {index_,
            &itinerary_,
            passage,
            bumper() - spec.length / 2,
            {spec.length / 2, spec.width / 2},
            vehicle_->speed(),
            habits_.speedingUp,
            cruiseAt(way.enter),
            through,
            passage < undecided_,
            isAtSignal || runsRed_,
            waitingSince_,
            committedAt_};
}

void Driver::announce(Mover& mover, Box& area, RightOfWay& rightOfWay, double time) const {
    constexpr double offCourse = 1.5;
    const Polyline& line = itinerary_.line;
    const double reach = vehicle_->speed() * Mover::horizon;
    const Vec2 offset = vehicle_->body.position - line.at(along_);
    const bool goesStraight =
        distance(line.at(along_ + reach) + offset,
                 vehicle_->body.position + mover.velocity * Mover::horizon) < 0.05;
    if (std::abs(aside_) < offCourse && !goesStraight && vehicle_->tyres.skidding().none()) {
        mover.course.push_back(mover.outline);
        Pose pose = vehicle_->body.pose();
        for (int step = 1; step <= Mover::courseSteps; ++step) {
            pose = reach > 0.1 ? trailed(pose, along_ + reach * step / Mover::courseSteps) : pose;
            mover.course.push_back(vehicle_->spec.outlineAt(pose));
        }
    }
    constexpr int glances = 4;
    for (int glance = 1; glance <= glances; ++glance) {
        area.include(line.at(bumper() + range() * glance / glances));
    }
    constexpr double claimTime = 8;
    const double claimed = along_ + std::max(range(), claimTime * cruiseAt(along_));
    for (std::size_t passage = passage_;
         passage < itinerary_.passages.size() && itinerary_.passages[passage].enter < claimed;
         ++passage) {
        rightOfWay.add(claimFor(passage, time));
    }
}

std::optional<double> Driver::obstruction(const Scenery& scenery) {
    constexpr double stride = 0.25;
    constexpr double stretch = 10;
    const Polyline& line = itinerary_.line;

    while (!isBlocked_ && freeTo_ < std::min(along_ + range(), line.length())) {
        const double end = std::min(freeTo_ + stretch, line.length());
        const Scenery::Nearby nearby =
            scenery.around(vehicle_->spec.outlineAt(poseAtFreeTo_).bounds().grown(stretch + 1));
        while (!isBlocked_ && freeTo_ < end) {
            freeTo_ += nearby.isEmpty() ? 8 * stride : stride;
            poseAtFreeTo_ = trailed(poseAtFreeTo_, freeTo_);
            isBlocked_ = nearby.touches(vehicle_->spec.outlineAt(poseAtFreeTo_).grown(-0.02));
        }
    }
    const double gap = freeTo_ - stride - along_;
    const bool isInSight = isBlocked_ && gap > -1 && gap < range() &&
                           !scenery.hides({vehicle_->body.position, line.at(freeTo_ - stride)});
    return isInSight ? std::optional(gap) : std::nullopt;
}

void Driver::keepToBends(Pace& pace) const {
    constexpr double behind = 2;
    pace.holdTo(std::max((cruiseAt(along_) - pace.speed) / Pace::settlingTime, -habits_.slowing),
                Intent::Cruising);
    const double end = along_ + 10 + pace.speed * pace.speed / habits_.slowing;
    for (auto bend = std::ranges::lower_bound(bends_, along_ - behind, {}, &Bend::along);
         bend != bends_.end() && bend->along < end; ++bend) {
        if (const double way = bend->along - along_; way > pace.speed * Pace::settlingTime) {
            pace.slowTo(bend->speed, way, Intent::Cornering);
        } else {
            pace.slowTo(bend->speed, 0, Intent::Cornering);
        }
    }
}

void Driver::obeyLines(Pace& pace, double time) {
    constexpr double overrun = 2;
    const std::optional<std::size_t> heldBefore = std::exchange(heldAt_, std::nullopt);
    for (std::size_t i = halt_;
         i < itinerary_.halts.size() && itinerary_.halts[i].along < bumper() + range(); ++i) {
        const ControlLine& line = street_.lines[itinerary_.halts[i].index];
        const double way = itinerary_.halts[i].along - lineMargin - bumper();
        const bool hasStopped = line.control == Control::Stop && way < 1 && pace.speed < 0.05;
        if (hasStopped || way < (heldBefore == i ? -overrun : -lineMargin)) {
            halt_ = i + 1;
        } else if (line.control == Control::GiveWay) {
            pace.slowTo(lookingSpeed, way, Intent::GivingWay);
        } else if (line.control == Control::Stop) {
            pace.stopWithin(way, Intent::GivingWay);
            heldAt_ = i;
            return;
        } else if (const Light light = line.signal.lightAt(time); light != Light::Green) {
            // Whoever could not stop for the amber goes on, unless there is still a long way to go.
            const bool canStop = pace.brakingFor(0, way + lineMargin) <= habits_.hardestRoutine;
            if (heldBefore == i || canStop || (light == Light::Red && way > pace.speed)) {
                pace.stopWithin(way, Intent::Signal);
                heldAt_ = i;
                return;
            }
        }
    }
}

/// From when a signal ahead is not green, and to the far side of the junction if it is passed so.
bool Driver::runsRedLight(double time) {
    if (along_ < runsRedTo_) {
        return true;
    }
    if (halt_ == itinerary_.halts.size()) {
        return false;
    }
    const Itinerary::Halt& halt = itinerary_.halts[halt_];
    const ControlLine& line = street_.lines[halt.index];
    if (line.control != Control::Signal || line.signal.lightAt(time) == Light::Green ||
        halt.along > bumper() + range()) {
        return false;
    }
    if (bumper() > halt.along) {
        const auto passage =
            std::ranges::find(itinerary_.passages, halt_++, &Itinerary::Passage::halt);
        runsRedTo_ = passage != itinerary_.passages.end() ? passage->leave : halt.along;
    }
    return true;
}

void Driver::letPeopleCross(const Lookout& lookout, Pace& pace, double time) const {
    const auto& crosswalks = itinerary_.crosswalks;
    for (auto next = std::ranges::lower_bound(crosswalks, bumper(), {}, &Itinerary::Halt::along);
         next != crosswalks.end() && next->along < bumper() + range(); ++next) {
        const Crosswalk& crosswalk = street_.crosswalks[next->index];
        const double way = next->along - crosswalk.area.half.y - 1.5 - bumper();
        const Vec2 lane = itinerary_.line.at(next->along);
        if ((pace.speed < 1 || pace.brakingFor(0, way + 1) <= habits_.hardestRoutine) &&
            std::ranges::any_of(lookout.neighboursOf(lookout.moverOf(index_)),
                                [&](const Lookout::Neighbour& neighbour) {
                                    return isUsing(crosswalk, lookout.movers()[neighbour.mover],
                                                   lane, time) &&
                                           lookout.sees(lookout.moverOf(index_), neighbour.mover);
                                })) {
            pace.stopWithin(way, Intent::Pedestrians);
        }
    }
}

void Driver::takeTurn(const Lookout& lookout, RightOfWay& rightOfWay, Pace& pace, double time) {
    const auto wayTo = [this](const Itinerary::Passage& passage) {
        return (passage.halt ? std::min(itinerary_.halts[*passage.halt].along, passage.enter)
                             : passage.enter) -
               lineMargin - bumper();
    };
    const auto isHeldFrom = [this](const Itinerary::Passage& passage) {
        return heldAt_ && itinerary_.halts[*heldAt_].along < passage.leave;
    };
    // A decision lapses if the driver comes to a stand, or gets a red light, before acting on it.
    while (undecided_ > passage_) {
        const Itinerary::Passage& last = itinerary_.passages[undecided_ - 1];
        if (bumper() > last.enter ||
            (!isHeldFrom(last) && (pace.speed > standstill || pace.acceleration > 0))) {
            break;
        }
        --undecided_;
    }
    for (std::size_t passage = passage_; passage < undecided_; ++passage) {
        if (const double room = rightOfWay.roomFor(claimFor(passage, time), lookout);
            room < range()) {
            pace.stopWithin(room - lineMargin, Intent::GivingWay);
        }
    }
    if (undecided_ == itinerary_.passages.size()) {
        return;
    }
    const Itinerary::Passage& passage = itinerary_.passages[undecided_];
    const double way = wayTo(passage);
    if (way > range() || isHeldFrom(passage)) {
        waitingSince_ = Box::far;
        return;
    }
    if (passage.mustLook) {
        pace.slowTo(lookingSpeed, way, Intent::GivingWay);
    }
    const Claim claim = claimFor(undecided_, time);
    const bool mustDecide = way < 3 + pace.speed * pace.speed / (1.6 * habits_.slowing) &&
                            (!passage.mustLook || way < 8);
    if (bumper() > passage.enter + 2 ||
        (mustDecide && pace.freeAhead > way + 1 && rightOfWay.isClearFor(claim, lookout, time))) {
        waitingSince_ = Box::far;
        committedAt_ = time;
        const std::size_t decided = undecided_++;
        rightOfWay.commit(claimFor(decided, time));
    } else if (mustDecide) {
        pace.stopWithin(way, Intent::GivingWay);
        waitingSince_ = pace.speed < standstill ? std::min(waitingSince_, time) : Box::far;
    }
}

void Driver::decide(const Lookout& lookout, RightOfWay& rightOfWay, double time) {
    Pace pace{habits_, vehicle_->speed(), habits_.speedingUp};
    while (passage_ < itinerary_.passages.size() &&
           along_ - vehicle_->spec.cgToRear() > itinerary_.passages[passage_].leave) {
        undecided_ = std::max(undecided_, ++passage_);
    }
    keepToBends(pace);
    if (itinerary_.stopsAtEnd) {
        pace.stopWithin(itinerary_.line.length() - along_, Intent::Arrived);
    }
    if (vehicle_->settings.driver != Conduct::Distracted) {
        hazards_.heed({lookout.moverOf(index_), lookout, itinerary_.line,
                       bumper() - vehicle_->spec.length / 2, range(), time,
                       obstruction(lookout.scenery())},
                      pace);
    }
    runsRed_ = vehicle_->settings.driver == Conduct::RunsRed && runsRedLight(time);
    if (vehicle_->settings.driver == Conduct::Careful ||
        (vehicle_->settings.driver == Conduct::RunsRed && !runsRed_)) {
        obeyLines(pace, time);
        letPeopleCross(lookout, pace, time);
        takeTurn(lookout, rightOfWay, pace, time);
    }
    // Slowing down cannot wait, but speeding up comes gradually.
    constexpr double easing = 0.4;
    pace.acceleration = std::min(pace.acceleration, std::max(pace_.acceleration, -1.0) + easing +
                                                        (pace.speed < standstill ? Box::far : 0));
    // A foot that is on the brake stays there while its owner takes in the danger.
    if (pace.intent == Intent::Reacting) {
        pace.acceleration = std::min(pace.acceleration, pace_.acceleration);
    }
    pace_ = pace;
}

/// Aims a point of the vehicle along the line, and back towards it.
double Driver::steering() const {

    constexpr double returnRate = 1.2;
    constexpr double anticipation = 0.12;
    constexpr double yawDamping = 0.15;
    const RigidBody& body = vehicle_->body;
    const Polyline& line = itinerary_.line;
    const double speed = vehicle_->speed();
    const double pointAt = leadAt(along_) / vehicle_->spec.wheelbase;
    const double ahead = leadAt(along_) - vehicle_->spec.cgToRearAxle();
    const double halfChord = 0.5 + 0.2 * speed;
    const Vec2 here = line.directionAt(along_ + ahead, halfChord);
    const Vec2 soon = line.directionAt(along_ + ahead + speed * anticipation, halfChord);
    const double aside = cross(here, body.toWorld({ahead, 0}) - line.at(along_ + ahead));
    const Vec2 aim =
        turnedBack(soon - leftOf(soon) * (returnRate * aside / (speed + 1)), body.forward);
    const double wantedSpin = cross(here, soon) / anticipation;
    return std::atan2(aim.y / pointAt, aim.x) +
           yawDamping * speed / (speed + 10) * (wantedSpin - body.spin);
}

void Driver::drive(double time) {

    Pedals& pedals = vehicle_->pedals;
    if (vehicle_->crashedAt) {
        pedals.throttle = 0;
        pedals.brake =
            time >= *vehicle_->crashedAt + vehicle_->settings.reaction ? 1 : pedals.brake;
        vehicle_->intent = Intent::Crashed;
        return;
    }
    const double ahead = leadAt(along_) - vehicle_->spec.cgToRearAxle();
    const Polyline& line = itinerary_.line;
    const Vec2 point = vehicle_->body.toWorld({ahead, 0});
    const Vec2 offset =
        turnedBack(point - line.at(along_ + ahead), line.directionAt(along_ + ahead));
    along_ += std::clamp(offset.x, -0.1, 2.0);
    aside_ = offset.y;
    pedals.steer = steeredTowards(steering(), pedals.steer);
    const bool isEmergency = time >= hazards_.emergencyFrom() - 1e-6;
    const double force = pace_.acceleration + rollingDrag * gravity;
    const bool stands = pace_.speed < standstill && pace_.acceleration < 0.1 * habits_.speedingUp;
    pedals.brake = isEmergency
                       ? 1
                       : std::clamp(stands ? 0.1 : -force / gravity, vehicle_->settings.brake, 1.0);
    pedals.throttle =
        isEmergency || stands
            ? 0
            : std::clamp(force * vehicle_->body.mass / vehicle_->tyres.fullPull(pace_.speed), 0.0,
                         1.0);
    const bool hasLeft = !itinerary_.stopsAtEnd && along_ >= itinerary_.line.length() - 1e-6;
    vehicle_->intent = hasLeft ? Intent::Gone : isEmergency ? Intent::Emergency : pace_.intent;
}

} // namespace muster
