#include "core/traffic/driver.h"

namespace muster {

Driver::Driver(std::uint32_t index, MovingVehicle& vehicle, Errand errand, const Street& street,
               double grip)
    : index_(index), vehicle_(vehicle), street_(street), grip_(grip), timeGap_(errand.timeGap),
      criticalGap_(errand.criticalGap), shareOfLimit_(errand.shareOfLimit),
      habits_(Habits::on(grip, vehicle.tyres.drivenShare())),
      steering_(std::move(errand.course), vehicle),
      laneChanges_(std::move(errand.trip), errand.hasDestination),
      hazards_(vehicle.settings.reaction, timeGap_) {
    habits_.speedingUp = std::min(habits_.speedingUp, 0.6 * vehicle.spec.pull / vehicle.mass());
    habits_.cornering = std::min(habits_.cornering, 0.45 * tippingAccelerationOf(vehicle.settings));
    pace_.acceleration = 0;
    vehicle.layers = steering_.course().layersAt(bumper());
}

double Driver::cruiseAt(double along) const {
    const Vehicle& settings = vehicle_->settings;
    if (!shareOfLimit_ && (settings.cruiseSpeed || settings.speed > 0)) {
        return settings.cruiseSpeed.value_or(settings.speed);
    }
    if (settings.vehicleClass == VehicleClass::Bicycle) {
        return cyclingSpeed;
    }
    return shareOfLimit_.value_or(1) *
           (way().pieces.empty()
                ? Road{}.speedLimit
                : street_.network.roadOf(way().pieces[way().pieceAt(along)].lane).speedLimit);
}

double Driver::range() const {
    constexpr double shortest = 25;
    constexpr double longest = 500;
    return std::min(longest, shortest + speed() * (vehicle_->settings.reaction + 1) +
                                 speed() * speed() / (1.6 * habits_.slowing));
}

double Driver::timeTo(double along) const {
    constexpr double step = 0.02;
    Pace pace{habits_, speed()};
    int steps = 0;
    for (double place = 0; place < along && steps * step < limits::duration; ++steps) {
        pace.acceleration = habits_.speedingUp;
        keepToBends(pace, place);
        pace.speed += pace.acceleration * step;
        place += pace.speed * step;
    }
    return steps * step;
}

void Driver::announce(Roadway& road, bool isOverruled) {
    const Conduct conduct = vehicle_->settings.driver;
    runsRed_ = conduct == Conduct::RunsRed && runsRedLight(road);
    Traveller& own = road.rightOfWay[index_];
    const bool isOrderly =
        conduct == Conduct::Careful || (conduct == Conduct::RunsRed && !runsRed_);
    const bool wasInTraffic = std::exchange(isInTraffic_, !isOverruled && !way().pieces.empty());
    if (wasInTraffic != isInTraffic_ || own.isOrderly != isOrderly) {
        road.rightOfWay.restart(index_, isInTraffic_ ? steering_.sharedCourse() : nullptr);
        own.speedingUp = habits_.speedingUp;
        own.braking = habits_.slowing;
        own.cornering = habits_.cornering;
        own.criticalGap = criticalGap_;
        own.isOrderly = isOrderly;
    }
    vehicle_->layers = steering_.course().layersAt(bumper());
    if (road.signals.respondsToTraffic() && !isOverruled) {
        for (auto halt =
                 std::ranges::lower_bound(way().halts, bumper(), {}, &Itinerary::Halt::along);
             halt != way().halts.end() && halt->along < bumper() + 3 * range(); ++halt) {
            road.signals.detect(halt->index, halt->along - bumper(), speed());
        }
    }
    if (!isInTraffic_) {
        return;
    }
    own.along = bumper();
    own.waitsFor = pace_.waitsFor;
    own.speed = speed();
    own.cruise = cruiseAt(bumper());
    // All see a green at once, whoever decides first.
    const auto halt = std::ranges::lower_bound(way().halts, stopsFor_, {}, &Itinerary::Halt::along);
    const bool isReleased = halt != way().halts.end() &&
                            street_.lines[halt->index].control == Control::Signal &&
                            road.lightOf(street_.lines[halt->index].signal) == Light::Green;
    own.heldAt = runsRed_ ? 0 : isOrderly && !isReleased ? own.heldAt : Box::far;
    // Whoever comes next may wait a little way into the junction.
    constexpr double mouth = 6.5;
    const double tail = bumper() - steering_.course().chassis.length;
    for (std::size_t piece = way().pieceAt(bumper()) + 1;
         piece-- > 0 && way().pieces[piece].end + mouth > tail;) {
        const auto& [lane, start, end] = way().pieces[piece];
        road.lanes.add(lane, {bumper() - start, tail - start, own.speed, index_});
    }
    laneChanges_.announce(index_, steering_, own.speed, road.lanes);
}

void Driver::foresee(Mover& mover, int steps) const {
    const double stride = speed() * Mover::stepTime;
    mover.isOrderly = isInTraffic_ && !runsRed_ && vehicle_->settings.driver != Conduct::Reckless &&
                      vehicle_->settings.driver != Conduct::Distracted &&
                      hazards_.emergencyFrom() == Box::far && steering_.isOnCourse(*vehicle_);
    if (!way().pieces.empty()) {
        const Leg leg = street_.network.lanes[way().pieces[way().pieceAt(bumper())].lane].leg;
        mover.stream = 2 * leg.link + (leg.forward ? 0 : 1);
        mover.changesLane = steering_.isShifting();
    }
    if (steps > 0 && stride > 0 && steering_.isOnCourse(*vehicle_) &&
        !steering_.goesStraightFor(stride * steps, *vehicle_)) {
        steering_.addOutlines(*vehicle_, stride, steps, mover.course);
    }
}

Box Driver::areaInView() const {
    constexpr int glances = 4;
    Box area;
    for (int glance = 1; glance <= glances; ++glance) {
        area.include(way().line.at(bumper() + range() * glance / glances));
    }
    return area;
}

double Driver::keepToBends(Pace& pace, double along) const {
    constexpr double behind = 2;
    double allowed = cruiseAt(along);
    pace.holdTo(std::max((allowed - pace.speed) / Pace::settlingTime, -habits_.slowing),
                Intent::Cruising);
    const double end =
        along + 10 + std::max(pace.speed * pace.speed, freeSpeed_ * freeSpeed_) / habits_.slowing;
    const std::vector<Course::Bend>& bends = steering_.course().bends;
    for (auto bend = std::ranges::lower_bound(bends, along - behind, {}, &Course::Bend::to);
         bend != bends.end() && bend->from < end; ++bend) {
        const double squared = habits_.cornering * bend->radius;
        const double gap = bend->from - along;
        if (squared < std::max(allowed * allowed, pace.speed * pace.speed)) {
            pace.slowTo(std::sqrt(squared), gap > pace.speed * Pace::settlingTime ? gap : 0,
                        Intent::Cornering);
            allowed = std::min(
                allowed,
                std::sqrt(squared + 1.6 * habits_.slowing *
                                        std::max(0.0, gap - freeSpeed_ * Pace::settlingTime)));
        }
    }
    return allowed;
}

std::optional<double> Driver::obstruction(const Scenery& scenery) const {
    const std::vector<Course::Span>& blocked = steering_.course().blocked;
    const auto span = std::ranges::lower_bound(blocked, bumper() - 1, {}, &Course::Span::from);
    const bool isInSight = span != blocked.end() && span->from < bumper() + range() &&
                           !scenery.hides({vehicle_->body.position,
                                           way().line.at(span->from - vehicle_->spec.cgToFront)});
    return isInSight ? std::optional(span->from - bumper()) : std::nullopt;
}

void Driver::heedHazards(const Roadway& road, const Lookout* lookout, Pace& pace, double time) {
    constexpr double shortestStride = 1.5;
    constexpr int mostStrides = 60;
    const std::uint32_t mover = lookout != nullptr ? lookout->moverOf(index_) : 0;
    const double stride = std::max(shortestStride, range() / mostStrides);
    std::vector<OrientedBox> outlines;
    if (lookout != nullptr && !lookout->neighboursOf(mover).empty()) {
        steering_.addOutlines(*vehicle_, stride, static_cast<int>(range() / stride), outlines);
    }
    Pace wary = pace;
    wary.acceleration = Box::far;
    hazards_.heed({mover, lookout, outlines, stride, time, obstruction(road.atlas.scenery())},
                  wary);
    isObstructed_ = pace.speed < standstill && wary.acceleration < 0.1 * habits_.speedingUp;
    pace.holdTo(wary.acceleration, wary.intent, wary.waitsFor);
}

/// After a change of lane, by either of the two, a short gap is opened only bit by bit.
void Driver::relaxBehind(const Occupant& leader, double gap, bool mayHaveChanged, Leeway& leeway) {
    constexpr double shortest = 0.5, regainedEachSecond = 0.05, slowest = 3;
    relaxedGap_ += regainedEachSecond * lookTime;
    if (std::exchange(leader_, leader.vehicle) != leader.vehicle && mayHaveChanged &&
        speed() > slowest) {
        const double room =
            gap - standingGap +
            (leader.speed * leader.speed - speed() * speed()) / (2 * leeway.braking);
        relaxedGap_ = std::max(shortest, room / speed());
    }
    leeway.timeGap = std::min(leeway.timeGap, relaxedGap_);
}

void Driver::follow(const Roadway& road, Leeway& leeway) {
    const Traveller& own = road.rightOfWay[index_];
    const double end =
        std::min(bumper() + range(), own.isOrderly ? std::max(bumper(), own.waitsAt()) : Box::far);
    const std::size_t first = way().pieceAt(bumper());
    for (std::size_t piece = first;
         piece < way().pieces.size() && (piece == first || way().pieces[piece].start < end);
         ++piece) {
        const double place = bumper() - way().pieces[piece].start;
        // One who signals is let in by whoever can do so in comfort.
        const Occupant* leader =
            road.lanes.ahead(way().pieces[piece].lane, place, [&](const Occupant& each) {
                if (each.kind != Occupant::Kind::Signalling) {
                    return each.kind != Occupant::Kind::Stalled && each.vehicle != index_;
                }
                Leeway polite{leeway.braking, leeway.timeGap / 2};
                polite.follow(each.back - place, each.speed, each.vehicle);
                constexpr double easingOff = 1.2, mostToLose = 8, slowest = 3;
                if (each.back - place <= 1 || each.vehicle == index_) {
                    return false;
                }
                if (own.speed <= polite.easy + standstill) {
                    leeway.follow(each.back - place, each.speed, each.vehicle);
                } else if (own.speed > slowest && own.speed < each.speed + mostToLose) {
                    leeway.easy = std::min(leeway.easy, own.speed - easingOff * lookTime);
                }
                return false;
            });
        if (leader != nullptr) {
            // Within a junction, the right of way keeps those apart who are orderly.
            const double back =
                piece > first && own.isOrderly ? std::max(0.0, leader->back) : leader->back;
            relaxBehind(*leader, back - place,
                        piece == first && place > 0 &&
                            street_.network.laneCount(
                                street_.network.lanes[way().pieces[piece].lane].leg) > 1,
                        leeway);
            leeway.follow(back - place, leader->speed, leader->vehicle);
            return;
        }
    }
}

/// Gaps are shorter in a slow queue, and more so where it turns or waits to give way.
double Driver::timeGapOf(const Traveller& own) const {
    constexpr double shareAtRest = 0.6, fullFrom = 10;
    constexpr double shareInATurn = 0.35, turningSpeed = 6, widestTurn = 25, queueLength = 25;
    const bool turns = std::ranges::any_of(own.claims, [&](const Claim& claim) {
        const Passage& passage = *claim.passage;
        return (passage.followUp > 0 || passage.tightestRadius < widestTurn) &&
               bumper() > passage.waitAt - queueLength && bumper() < passage.exit;
    });
    const double from = turns ? turningSpeed : 0;
    return timeGap_ * std::lerp(turns ? shareInATurn : shareAtRest, 1.0,
                                std::clamp((speed() - from) / (fullFrom - from), 0.0, 1.0));
}

void Driver::driveInTraffic(Roadway& road, Pace& pace, double time) {
    Traveller& own = road.rightOfWay[index_];
    road.rightOfWay.renewClaims(index_, road.atlas);
    if (vehicle_->settings.driver == Conduct::Distracted) {
        return;
    }
    Leeway leeway{habits_.slowing, timeGapOf(own)};
    if (own.isOrderly) {
        const double before = bumper();
        const Course* course = &steering_.course();
        laneChanges_.decide({index_, steering_, road, pace, leeway, time});
        if (course != &steering_.course()) {
            obeyedTo_ += bumper() - before;
            stopsFor_ = Box::far;
            road.rightOfWay.renewClaims(index_, road.atlas);
        }
        own.heldAt = obeyLines(road, pace);
        takeTurn(road, pace, time);
        road.rightOfWay.holdBack(index_, leeway);
    }
    follow(road, leeway);
    pace.keepTo(leeway, Intent::Following);
    // At red, that is whoever kept them from using the last green.
    pace.waitsFor = pace.intent == Intent::Signal ? own.refusedBy : pace.waitsFor;
}

void Driver::decide(Roadway& road, const Lookout* lookout, double time) {
    const double centre = bumper() - vehicle_->spec.cgToFront;
    const Conduct conduct = vehicle_->settings.driver;
    // A queue moves up to a stop sign briskly, and so does a driver into a gap.
    constexpr double nearASign = 14, brisk = 1.35;
    const bool takesAGap = isInTraffic_ && road.rightOfWay[index_].takesAGap();
    Pace pace{habits_, speed(),
              habits_.speedingUp *
                  (takesAGap || std::abs(bumper() - stopSignAt_) < nearASign ? brisk : 1)};
    freeSpeed_ = keepToBends(pace, centre);
    if (way().stopsAtEnd) {
        pace.stopWithin(way().line.length() - centre, Intent::Arrived);
    }
    if (conduct != Conduct::Distracted) {
        heedHazards(road, lookout, pace, time);
    }
    const bool isCareful =
        conduct == Conduct::Careful || (conduct == Conduct::RunsRed && !runsRed_);
    if (isCareful && lookout != nullptr) {
        letPeopleCross(road, *lookout, pace);
    }
    if (isInTraffic_) {
        driveInTraffic(road, pace, time);
    } else if (isCareful) {
        obeyLines(road, pace);
    }
    // Slowing down cannot wait, but speeding up comes gradually.
    constexpr double easing = 0.4;
    if (pace.speed >= standstill && !takesAGap) {
        pace.acceleration =
            std::min(pace.acceleration, std::max(pace_.acceleration, -1.0) + easing);
    }
    // A foot that is on the brake stays there while its owner takes in the danger.
    if (pace.intent == Intent::Reacting) {
        pace.acceleration = std::min(pace.acceleration, pace_.acceleration);
    }
    pace_ = pace;
    standingSince_ = pace.speed < standstill ? std::min(standingSince_, time) : Box::far;
    chooseGuidance(time);
}

bool Driver::divert(Roadway& road) {
    const double before = bumper();
    if (!isInTraffic_ || road.rightOfWay[index_].refusal < Refusal::Obstructed ||
        !laneChanges_.divert(index_, steering_, road)) {
        return false;
    }
    obeyedTo_ += bumper() - before;
    stopsFor_ += bumper() - before;
    return true;
}

void Driver::takeTheWheel(double time) {
    constexpr double calmAfter = 1;
    onTyresUntil_ = time + calmAfter;
    steering_.letGo();
}

void Driver::chooseGuidance(double time) {
    constexpr double shareOfGrip = 0.75, lookAhead = 0.5;
    const Course& course = steering_.course();
    // The body takes a wider curve than the point that is kept on the line.
    const double tightestTurn = 3 + course.chassis.length;
    const Conduct conduct = vehicle_->settings.driver;
    const double reach = bumper() + pace_.speed * lookAhead + 0.3;
    const auto span = std::ranges::lower_bound(course.blocked, bumper(), {}, &Course::Span::to);
    bool needsTyres =
        !isInTraffic_ || conduct == Conduct::Reckless || conduct == Conduct::Distracted ||
        vehicle_->settings.brake > 0 || hazards_.emergencyFrom() < Box::far ||
        -pace_.acceleration >
            std::max(habits_.hardestInTraffic, shareOfGrip * grip_ * gravity) * 1.01 ||
        (span != course.blocked.end() && span->from < reach);
    for (auto bend = std::ranges::lower_bound(course.bends, bumper() - course.chassis.nose, {},
                                              &Course::Bend::to);
         bend != course.bends.end() && bend->from < bumper(); ++bend) {
        needsTyres =
            needsTyres || pace_.speed * pace_.speed >
                              std::max(shareOfGrip * grip_ * gravity, 2 * habits_.cornering) *
                                  std::max(tightestTurn, bend->radius);
    }
    if (needsTyres && (pace_.speed > standstill || !isInTraffic_ || !steering_.isGuided())) {
        takeTheWheel(time);
    } else if (!steering_.isGuided() && time >= onTyresUntil_) {
        steering_.guide(*vehicle_);
    }
}

bool Driver::hasLeft() const {
    return !way().stopsAtEnd &&
           bumper() >= std::min(steering_.course().endsAt,
                                way().line.length() + vehicle_->spec.cgToFront - 1e-6);
}

void Driver::glide(double time, double slope) {
    // On the steepest hill, a driver still finds a gear to crawl in.
    constexpr double crawl = 1, leastPull = 0.2;
    const double pull = std::max(vehicle_->tyres.fullPull(speed()) / vehicle_->mass() -
                                     (rollingDrag + slope) * gravity,
                                 speed() < crawl ? leastPull : -Box::far);
    const bool stands = pace_.speed < standstill && pace_.acceleration < 0.1 * habits_.speedingUp;
    const double acceleration =
        stands ? std::min(pace_.acceleration, -1.0) : std::min(pace_.acceleration, pull);
    steering_.glide(*vehicle_, acceleration, time);
    vehicle_->pedals.brake = std::clamp(-acceleration / gravity - rollingDrag - slope, 0.0, 1.0);
    vehicle_->intent = hasLeft() ? Intent::Gone : pace_.intent;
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
    pedals.steer = steeredTowards(steering_.wheelAngle(*vehicle_), pedals.steer);
    const bool isEmergency = time >= hazards_.emergencyFrom() - 1e-6;
    const double force = pace_.acceleration + (rollingDrag + vehicle_->tyres.climb()) * gravity;
    const bool stands = pace_.speed < standstill && pace_.acceleration < 0.1 * habits_.speedingUp;
    pedals.brake = isEmergency ? 1
                               : std::clamp(stands ? 0.1 + std::abs(vehicle_->tyres.slope().x)
                                                   : -force / gravity,
                                            vehicle_->settings.brake, 1.0);
    pedals.throttle =
        isEmergency || stands
            ? 0
            : std::clamp(force * vehicle_->mass() / vehicle_->tyres.fullPull(pace_.speed), 0.0,
                         1.0);
    vehicle_->intent = hasLeft() ? Intent::Gone : isEmergency ? Intent::Emergency : pace_.intent;
}

} // namespace muster
