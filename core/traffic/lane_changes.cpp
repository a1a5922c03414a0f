#include "core/traffic/lane_changes.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

using Situation = LaneChanges::Situation;

/// Beside what it passes.
constexpr double passingBerth = 0.5;
constexpr double secondsToShift = 3;

/// The share of a shift after which it is clear of what stood ahead.
double clearShareOf(const Situation& now, std::uint32_t lane) {
    constexpr double longestCar = 6, narrowest = 3.2;
    return now.chassis().length < longestCar &&
                   now.road.network().roadOf(lane).laneWidth > narrowest
               ? 0.75
               : 1;
}

double standOffOf(const Situation& now, std::uint32_t lane) {
    return clearShareOf(now, lane) * now.chassis().shortestShift();
}

/// As long as is comfortable, but no longer than `most`. Nothing if that is too short to steer.
std::optional<double> shiftLength(const Situation& now, double most) {
    const double shortest =
        std::max(0.55 * now.chassis().shortestShift(), 0.8 * secondsToShift * now.pace.speed);
    const double way =
        std::min(most, std::max(now.chassis().shortestShift(), secondsToShift * now.pace.speed));
    return way >= shortest ? std::optional(way) : std::nullopt;
}

double topSpeedOver(double way, double aside, const Habits& habits) {
    return way * std::sqrt(habits.cornering / (6 * std::abs(aside)));
}

bool isDriving(const Occupant& occupant) {
    return occupant.kind == Occupant::Kind::Driving;
}

bool blocks(const Occupant& occupant, const Chassis& chassis) {
    const double half = chassis.width / 2 + passingBerth / 4;
    return occupant.kind == Occupant::Kind::Stalled && occupant.farEdge > -half &&
           occupant.nearEdge < half;
}

/// What the Intelligent Driver Model brakes for a leader, which is what MOBIL compares.
double brakingBehind(const Occupant* leader, double front, double speed, const Situation& now) {
    if (leader == nullptr) {
        return 0;
    }
    const Habits& habits = now.pace.habits;
    const double wanted =
        standingGap + std::max(0.0, speed * now.leeway.timeGap +
                                        speed * (speed - leader->speed) /
                                            (2 * std::sqrt(habits.speedingUp * habits.slowing)));
    const double crowding = wanted / std::max(leader->back - front, 0.1);
    return habits.speedingUp * crowding * crowding;
}

bool canFollow(double speed, double gap, double leaderSpeed, double timeGap, double braking) {
    Leeway leeway{braking, timeGap};
    leeway.follow(gap + 1, leaderSpeed, nobody);
    return gap > 1 + timeGap * speed / 2 && speed <= leeway.easy;
}

/// Whether nothing but following happens on the lane over this much of the way ahead.
bool isPlain(const Situation& now, std::uint32_t lane, double place, double way) {
    const Traveller& own = now.traveller();
    const double end = way + Atlas::settlingWay(now.chassis());
    return (own.claims.empty() || !own.claims.front().isGranted) &&
           own.along + end <= own.waitsAt() + 1 &&
           now.road.atlas.sites().isFree(lane, place - now.chassis().length, place + end);
}

} // namespace

void LaneChanges::announce(std::uint32_t vehicle, const Steering& steering, double speed,
                           LaneTraffic& lanes) const {
    if (!beside_ || steering.along() > beside_->until) {
        return;
    }
    const double front = steering.along() - beside_->start;
    lanes.add(beside_->lane,
              beside_->kind == Occupant::Kind::Oncoming
                  ? Occupant{beside_->front, beside_->back, 0, vehicle, Occupant::Kind::Oncoming}
                  : Occupant{front, front - steering.course().chassis.length, speed, vehicle,
                             beside_->kind});
}

LaneChanges::Spot LaneChanges::spotOf(const Situation& now) const {
    const Course& course = now.steering.course();
    const double along = now.steering.along();
    const std::size_t index = course.way.pieceAt(along);
    const Itinerary::Piece& piece = course.way.pieces[index];
    Spot spot{std::min(firstLeg_ + index, trip_->legs().size() - 1), piece.lane,
              along - piece.start, piece.start};
    spot.stalled = now.road.lanes.ahead(
        spot.lane, spot.place, [&](const Occupant& each) { return blocks(each, course.chassis); });
    if (spot.stalled != nullptr) {
        spot.blockedAt = piece.start + spot.stalled->back;
    }
    if (const auto span = std::ranges::lower_bound(course.blocked, along, {}, &Course::Span::from);
        span != course.blocked.end() && span->from < std::min(piece.end, spot.blockedAt)) {
        spot.blockedAt = span->from;
        spot.stalled = nullptr;
    }
    const auto passage = std::ranges::upper_bound(course.passages, index, {}, &Passage::lastPiece);
    const double line = passage == course.passages.end() ? Box::far : passage->waitAt;
    spot.changeBy =
        std::min(line - Atlas::settlingWay(course.chassis) - course.chassis.shortestShift(),
                 spot.blockedAt - standOffOf(now, spot.lane));
    return spot;
}

void LaneChanges::finishShift(const Situation& now) const {
    const double along = now.steering.along();
    now.pace.slowTo(topSpeed_, 0, Intent::Cornering);
    if (beside_ && beside_->kind == Occupant::Kind::Driving) {
        const Occupant* leader =
            now.road.lanes.ahead(beside_->lane, along - beside_->start, [&](const Occupant& each) {
                return each.kind == Occupant::Kind::Driving && each.vehicle != now.vehicle;
            });
        if (leader != nullptr && beside_->start + leader->back < beside_->clearAt) {
            now.leeway.follow(beside_->start + leader->back - along, leader->speed,
                              leader->vehicle);
        }
    }
}

int LaneChanges::neededLane(const Situation& now, const Spot& spot) const {
    constexpr double sight = 200;
    const RoadNetwork& network = now.road.network();
    const Lane& lane = network.lanes[spot.lane];
    const auto isBlocked = [&](int number) {
        const Occupant* found = now.road.lanes.ahead(
            network.laneOf(lane.leg, number), spot.place - now.chassis().length,
            [&](const Occupant& each) { return blocks(each, now.chassis()); });
        return found != nullptr && found->back < spot.place + sight;
    };
    if (spot.blockedAt < now.steering.along() + sight) {
        for (int step = 1; step < network.laneCount(lane.leg); ++step) {
            for (const int number : {lane.number + step, lane.number - step}) {
                if (number >= 0 && number < network.laneCount(lane.leg) && !isBlocked(number)) {
                    return number;
                }
            }
        }
        return lane.number;
    }
    const int best = trip_->bestFrom(spot.leg, lane.number);
    const double farOff = sight * (1 + std::abs(best - lane.number)) + 10 * now.pace.speed;
    return best == lane.number || givenUp_ == spot.leg ||
                   spot.changeBy > now.steering.along() + farOff ||
                   isBlocked(lane.number + (best > lane.number ? 1 : -1))
               ? lane.number
               : best;
}

/// Failing a gap, it signals, and waits at the last place where it can still change.
void LaneChanges::pressFor(const Situation& now, const Spot& spot, int number) {
    constexpr double shortGap = 0.4, patience = 30, signalsFrom = 40;
    const RoadNetwork& network = now.road.network();
    const Lane& own = network.lanes[spot.lane];
    const std::uint32_t lane = network.laneOf(own.leg, own.number + (number > own.number ? 1 : -1));
    if (change(now, spot, lane, shortGap)) {
        return;
    }
    const bool isBlocked = spot.blockedAt < Box::far;
    const double along = now.steering.along();
    const double left = spot.changeBy - along;
    const bool matters =
        isBlocked ||
        trip_->costIn(spot.leg, own.number) - trip_->costIn(spot.leg, number) > Trip::wrongLane / 2;
    const Traveller& traveller = now.traveller();
    if (!matters || traveller.waitsAt() < spot.changeBy ||
        (!traveller.claims.empty() && traveller.claims.front().isGranted) ||
        (!isBlocked && left < -standingGap) ||
        now.pace.brakingFor(0, left + standingGap + 1) > now.pace.habits.hardestRoutine) {
        return;
    }
    const double further = (std::abs(number - own.number) - 1) *
                           (now.chassis().shortestShift() + now.chassis().length);
    const double toWait = left > further - standingGap ? left - further : left;
    waitingSince_ = now.pace.speed < standstill && toWait < standingGap
                        ? std::min(waitingSince_, now.time)
                        : Box::far;
    if (!isBlocked && now.time > waitingSince_ + patience) {
        givenUp_ = spot.leg;
        return;
    }
    holdsOff_ = true;
    now.pace.stopWithin(toWait, Intent::GivingWay);
    if (beside_ || left - further > signalsFrom + secondsToShift * 4 * now.pace.speed) {
        return;
    }
    beside_ = {lane, Occupant::Kind::Signalling,
               along - network.lanes[lane].line.footOf(own.line.at(spot.place)).along, Box::far};
    // It eases off to fall in behind whoever is beside it.
    constexpr double easingOff = 1.2, slowest = 3;
    const double abreast = along - beside_->start;
    if (const Occupant* next = now.road.lanes.ahead(lane, abreast, isDriving);
        next != nullptr && next->speed > slowest &&
        !canFollow(now.pace.speed, next->back - abreast, next->speed, shortGap,
                   now.leeway.braking)) {
        now.pace.holdTo(now.pace.speed > next->speed - slowest ? -easingOff : 0, Intent::GivingWay);
    }
    // It leaves itself the room to pull out.
    if (const Occupant* leader = now.road.lanes.ahead(spot.lane, spot.place + 0.1, isDriving)) {
        Leeway roomy{now.leeway.braking, now.leeway.timeGap};
        roomy.follow(leader->back - spot.place - standOffOf(now, spot.lane) + 1, leader->speed,
                     leader->vehicle);
        roomy.hard = Box::far;
        now.pace.keepTo(roomy, Intent::Following);
    }
}

/// MOBIL, with its usual values. Only on fast roads do drivers go back to the kerb for its own
/// sake.
void LaneChanges::changeForSpeed(const Situation& now, const Spot& spot) {
    constexpr double politeness = 0.1, threshold = 0.2, biasToKerb = 0.3, fastRoad = 20,
                     freeOfTrip = 450;
    const RoadNetwork& network = now.road.network();
    const LaneTraffic& lanes = now.road.lanes;
    const Lane& own = network.lanes[spot.lane];
    const auto counts = [&](const Occupant& each) {
        return each.vehicle != now.vehicle &&
               (each.kind != Occupant::Kind::Stalled || blocks(each, now.chassis()));
    };
    const double speed = now.pace.speed;
    const double here =
        brakingBehind(lanes.ahead(spot.lane, spot.place, counts), spot.place, speed, now);
    for (const int step : {1, -1}) {
        const int number = own.number + step;
        if (number < 0 || number >= network.laneCount(own.leg) ||
            (trip_->costIn(spot.leg, number) > trip_->costIn(spot.leg, own.number) + 0.5 &&
             spot.changeBy < now.steering.along() + freeOfTrip + 10 * speed)) {
            continue;
        }
        const std::uint32_t lane = network.laneOf(own.leg, number);
        const double place = spot.place * network.lanes[lane].line.length() / own.line.length();
        const Occupant* leader = lanes.ahead(lane, place, counts);
        double gain = here - brakingBehind(leader, place, speed, now) -
                      (network.roadOf(lane).speedLimit > fastRoad ? step * biasToKerb : 0);
        if (const Occupant* follower = lanes.behind(lane, place, counts)) {
            const Occupant self{place, place - now.chassis().length, speed};
            gain -= politeness * (brakingBehind(&self, follower->front, follower->speed, now) -
                                  brakingBehind(leader, follower->front, follower->speed, now));
        }
        const bool leadsToAStall = lanes.ahead(lane, place, [&](const Occupant& each) {
            return blocks(each, now.chassis()) && each.back < place + freeOfTrip;
        }) != nullptr;
        if (gain > threshold && !leadsToAStall && change(now, spot, lane, 1)) {
            return;
        }
    }
}

bool LaneChanges::change(const Situation& now, const Spot& spot, std::uint32_t lane,
                         double gapOfOthers) {
    const RoadNetwork& network = now.road.network();
    const Chassis& chassis = now.chassis();
    const double along = now.steering.along();
    const double speed = now.pace.speed;
    const double braking = gapOfOthers < 1 ? now.pace.habits.hardestRoutine : now.leeway.braking;
    const auto isSolid = [&](const Occupant& each) {
        return each.vehicle != now.vehicle && each.kind != Occupant::Kind::Signalling &&
               (each.kind != Occupant::Kind::Stalled || blocks(each, chassis));
    };
    const Occupant* before = now.road.lanes.ahead(spot.lane, spot.place, isSolid);
    const double free = std::min(
        spot.blockedAt - along,
        before == nullptr ? Box::far : before->back - spot.place + secondsToShift * before->speed);
    const std::optional<double> way =
        shiftLength(now, std::min(free / clearShareOf(now, spot.lane),
                                  now.traveller().waitsAt() - along - Atlas::settlingWay(chassis)));
    if (!way || (beside_ && along < beside_->until - chassis.length / 2) ||
        spot.place < chassis.length / 2 ||
        spot.place + *way > network.lanes[spot.lane].line.length() ||
        !isPlain(now, spot.lane, spot.place, *way)) {
        return false;
    }
    const Polyline::Foot foot =
        network.lanes[lane].line.footOf(network.lanes[spot.lane].line.at(spot.place));
    const Occupant* leader = now.road.lanes.ahead(lane, foot.along, isSolid);
    const Occupant* follower = now.road.lanes.behind(lane, foot.along, isSolid);
    const double back = foot.along - chassis.length;
    if (!isPlain(now, lane, foot.along, *way) ||
        (leader != nullptr &&
         !canFollow(speed, leader->back - foot.along, leader->speed, gapOfOthers, braking)) ||
        (follower != nullptr &&
         !canFollow(follower->speed, back - follower->front, speed, gapOfOthers, braking))) {
        return false;
    }
    if (follower != nullptr && follower->kind == Occupant::Kind::Driving) {
        const Traveller& other = now.road.rightOfWay[follower->vehicle];
        if (other.isOrderly &&
            other.waitsAt() - other.along + follower->front >
                now.traveller().waitsAt() - along + foot.along + chassis.length) {
            return false;
        }
    }
    const double limit = network.roadOf(lane).speedLimit;
    if (follower == nullptr && back < limit + (limit * limit - speed * speed) / (2 * braking) &&
        now.road.rightOfWay.isAnyBoundFor(lane, now.road.atlas)) {
        return false;
    }
    auto course = now.road.atlas.courseOver(
        trip_->lanesFrom(network, spot.leg, network.lanes[lane].number), 0, chassis);
    constexpr double sight = 200;
    const auto passage = std::ranges::upper_bound(course->passages, foot.along, {}, &Passage::to);
    if (std::ranges::any_of(course->blocked,
                            [&](const Course::Span& span) {
                                return span.to > back &&
                                       span.from < std::min(foot.along + sight,
                                                            course->way.pieces.front().end);
                            }) ||
        (passage != course->passages.end() && passage->waitAt < foot.along + *way)) {
        return false;
    }
    firstLeg_ = spot.leg;
    const double end = foot.along + *way;
    beside_ = {spot.lane, Occupant::Kind::Driving, foot.along - spot.place, end + chassis.length,
               foot.along + clearShareOf(now, spot.lane) * *way};
    topSpeed_ = std::max(speed, topSpeedOver(*way, foot.aside, now.pace.habits));
    waitingSince_ = Box::far;
    now.steering.change(course, foot.along);
    now.steering.shift({{foot.along, end, foot.aside, 0}});
    now.road.rightOfWay.restart(now.vehicle, std::move(course));
    now.traveller().along = foot.along;
    now.road.lanes.add(lane, {foot.along, back, speed, now.vehicle});
    return true;
}

/// Round what stands in the only lane, and all that stands close beyond it.
void LaneChanges::pass(const Situation& now, const Spot& spot) {
    constexpr double patience = 45, spareTime = 2;
    const RoadNetwork& network = now.road.network();
    const Chassis& chassis = now.chassis();
    const Lane& own = network.lanes[spot.lane];
    const Road& road = network.roadOf(spot.lane);
    const double along = now.steering.along();
    const double gap = spot.blockedAt - along;
    double beyond = spot.stalled->front;
    double aside = 0;
    for (const Occupant* next = spot.stalled;
         next != nullptr && next->back < beyond + chassis.length + 3 * chassis.shortestShift();
         next = now.road.lanes.ahead(
             spot.lane, beyond, [&](const Occupant& each) { return blocks(each, chassis); })) {
        beyond = next->front;
        aside = std::max(aside, next->farEdge + passingBerth + chassis.width / 2);
    }
    const double reach = aside + chassis.width / 2;
    const Leg oncoming{own.leg.link, !own.leg.forward};
    const bool isTwoWay =
        network.laneCount(oncoming) > 0 && road.median == 0 && !road.isSingleTrack();
    const double standOff = chassis.shortestShift();
    if (reach > road.laneWidth * (isTwoWay ? 1.5 : 0.5) + passingBerth ||
        now.pace.brakingFor(0, gap - standingGap) > now.pace.habits.hardestRoutine) {
        return;
    }
    const std::optional<double> way = shiftLength(now, gap);
    const double back = spot.start + beyond + chassis.length + 1;
    const double end = back + chassis.shortestShift();
    const double endPlace = end - spot.start + chassis.length;
    const double topSpeed = topSpeedOver(std::min(way.value_or(standOff), chassis.shortestShift()),
                                         aside, now.pace.habits);
    bool isClear = way && gap < *way + std::max(1.0, now.pace.speed) &&
                   isPlain(now, spot.lane, spot.place, end - along) &&
                   now.road.lanes.ahead(
                       spot.lane, spot.place + 0.1,
                       [&](const Occupant& each) {
                           return each.kind != Occupant::Kind::Stalled && each.back < endPlace &&
                                  (each.kind == Occupant::Kind::Oncoming || each.speed < 2);
                       }) == nullptr;
    std::optional<Beside> claim;
    if (isClear && isTwoWay && reach > road.laneWidth / 2) {
        const std::uint32_t lane = network.laneOf(oncoming, network.laneCount(oncoming) - 1);
        const auto placeOf = [&](double place) {
            return network.lanes[lane].line.footOf(own.line.at(place)).along;
        };
        claim = {lane,
                 Occupant::Kind::Oncoming,
                 0,
                 end + chassis.length / 2,
                 0,
                 placeOf(spot.place - chassis.length / 2),
                 placeOf(endPlace)};
        const double needed =
            now.time > waitingSince_ + patience ? 0 : (end - along) / topSpeed + spareTime;
        isClear = std::ranges::none_of(now.road.lanes.on(lane), [&](const Occupant& each) {
            const double room = claim->back - each.front;
            const bool isAside = each.kind == Occupant::Kind::Stalled &&
                                 (each.nearEdge + each.farEdge > road.laneWidth ||
                                  road.laneWidth - each.farEdge > reach + passingBerth / 2);
            return each.kind != Occupant::Kind::Oncoming && !isAside && each.back < claim->front &&
                   (room < each.speed * needed ||
                    !canFollow(each.speed, room, 0, 1, now.leeway.braking));
        });
        isClear =
            isClear && (claim->back > road.speedLimit * road.speedLimit / now.leeway.braking ||
                        !now.road.rightOfWay.isAnyBoundFor(lane, now.road.atlas));
    }
    if (!isClear) {
        waitingSince_ = now.pace.speed < standstill ? std::min(waitingSince_, now.time) : Box::far;
        holdsOff_ = true;
        now.pace.stopWithin(gap - standOff + 1, Intent::GivingWay);
        return;
    }
    beside_ = claim;
    announce(now.vehicle, now.steering, now.pace.speed, now.road.lanes);
    topSpeed_ = topSpeed;
    waitingSince_ = Box::far;
    const double offset = -network.kerbSide * aside;
    now.steering.shift({{along, along + *way, 0, offset}, {back, end, offset, 0}});
}

bool LaneChanges::divert(std::uint32_t vehicle, Steering& steering, Roadway& road) {
    const RoadNetwork& network = road.network();
    const Course& course = steering.course();
    const Itinerary::Piece& piece = course.way.pieces[course.way.pieceAt(steering.along())];
    const Claim* claim = road.rightOfWay[vehicle].pending();
    if (!trip_ || claim == nullptr || steering.isShifting() || steering.along() > piece.end + 1) {
        return false;
    }
    const Leg full = network.lanes[course.way.pieces[claim->passage->lastPiece].lane].leg;
    const Lane& lane = network.lanes[piece.lane];
    const std::vector<Leg> legs =
        legsAvoiding(network, lane.leg,
                     hasDestination_ ? std::optional(trip_->legs().back()) : std::nullopt, full);
    if (legs.empty()) {
        return false;
    }
    trip_ = road.atlas.tripOver(legs, course.chassis);
    firstLeg_ = 0;
    givenUp_ = 0;
    beside_.reset();
    steering.change(
        road.atlas.courseOver(trip_->lanesFrom(network, 0, lane.number), 0, course.chassis),
        steering.along() - piece.start);
    road.rightOfWay.restart(vehicle, steering.sharedCourse());
    road.rightOfWay[vehicle].along = steering.along();
    return true;
}

void LaneChanges::decide(const Situation& now) {
    constexpr double lookEvery = 0.5;
    holdsOff_ = false;
    if (!trip_) {
        return;
    }
    if (now.steering.isShifting()) {
        finishShift(now);
        return;
    }
    topSpeed_ = Box::far;
    if (beside_ &&
        (beside_->kind == Occupant::Kind::Signalling || now.steering.along() > beside_->until)) {
        beside_.reset();
    }
    const RoadNetwork& network = now.road.network();
    const Spot spot = spotOf(now);
    const Lane& lane = network.lanes[spot.lane];
    if (spot.place > lane.line.length()) {
        return;
    }
    const int needed = network.laneCount(lane.leg) > 1 ? neededLane(now, spot) : lane.number;
    if (needed != lane.number) {
        pressFor(now, spot, needed);
    } else if (spot.stalled != nullptr && lane.number + 1 == network.laneCount(lane.leg)) {
        pass(now, spot);
    } else if (network.laneCount(lane.leg) > 1 && !beside_ && now.time >= nextLook_ &&
               now.pace.speed > 2) {
        nextLook_ = now.time + lookEvery;
        changeForSpeed(now, spot);
    }
}

} // namespace muster
