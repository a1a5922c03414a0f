// What a driver does about lines, crossings and the right of way.
#include "core/driving/passages.h"
#include "core/traffic/driver.h"

namespace muster {
namespace {

/// At which a driver comes up to a line where they may have to give way, and edges past it.
constexpr double lookingSpeed = 4.5, edgingSpeed = 1.2;

bool isUsing(const Crosswalk& crosswalk, const Mover& person, Vec2 lane, bool mayStepOut) {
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

double Driver::obeyLines(const Roadway& road, Pace& pace) {
    constexpr double overrun = 2, clearsWithin = 1.5;
    const double stoppedFor = std::exchange(stopsFor_, Box::far);
    const std::vector<Itinerary::Halt>& halts = way().halts;
    const double end = bumper() + std::max(range(), 9 * pace.speed);
    for (auto halt = std::ranges::upper_bound(halts, obeyedTo_, {}, &Itinerary::Halt::along);
         halt != halts.end() && halt->along < end; ++halt) {
        const ControlLine& line = street_.lines[halt->index];
        const double gap = halt->along - lineMargin - bumper();
        const bool hasStopped = line.control == Control::Stop && gap < 1.5 && pace.speed < 0.05;
        if (hasStopped || gap < (stoppedFor == halt->along ? -overrun : -lineMargin)) {
            obeyedTo_ = halt->along;
        } else if (line.control == Control::GiveWay) {
            pace.slowTo(lookingSpeed, gap, Intent::GivingWay);
        } else if (line.control == Control::Stop) {
            stopSignAt_ = halt->along;
            pace.pullUpWithin(gap, Intent::GivingWay);
            return (stopsFor_ = halt->along) - lineMargin;
        } else if (const Light light = road.lightOf(line.signal); light != Light::Green) {
            // Whoever has waited at the line for a gap takes the one at the end of the green.
            const Traveller& own = road.rightOfWay[index_];
            if (isInTraffic_ && gap < overrun && stoppedFor != halt->along &&
                (own.refusal == Refusal::NoGap ||
                 own.waitsAt() > halt->along + vehicle_->spec.length) &&
                (light == Light::Amber || road.lightOf(line.signal, clearsWithin) != Light::Red)) {
                obeyedTo_ = own.refusal == Refusal::None ? halt->along : obeyedTo_;
                continue;
            }
            // Whoever could not stop for the amber goes on, unless there is still a long way to go.
            const bool canStop = pace.brakingFor(0, gap + lineMargin) <= habits_.hardestRoutine;
            if (stoppedFor == halt->along || canStop || (light == Light::Red && gap > pace.speed)) {
                pace.stopWithin(gap, Intent::Signal);
                return (stopsFor_ = halt->along) - lineMargin;
            }
        }
    }
    return Box::far;
}

/// From when a signal ahead is not green, and to the far side of the junction if it is passed so.
bool Driver::runsRedLight(const Roadway& road) {
    if (bumper() < runsRedTo_) {
        return true;
    }
    const auto halt = std::ranges::upper_bound(way().halts, obeyedTo_, {}, &Itinerary::Halt::along);
    if (halt == way().halts.end()) {
        return false;
    }
    const ControlLine& line = street_.lines[halt->index];
    if (line.control != Control::Signal || road.lightOf(line.signal) == Light::Green ||
        halt->along > bumper() + range()) {
        return false;
    }
    if (bumper() > halt->along) {
        obeyedTo_ = halt->along;
        const auto turn =
            std::ranges::find(way().turns, static_cast<std::size_t>(halt - way().halts.begin()),
                              &Itinerary::Turn::halt);
        runsRedTo_ =
            (turn != way().turns.end() ? turn->leave : halt->along) + vehicle_->spec.length;
    }
    return true;
}

void Driver::letPeopleCross(const Roadway& road, const Lookout& lookout, Pace& pace) const {
    const auto& crosswalks = way().crosswalks;
    const std::uint32_t own = lookout.moverOf(index_);
    // A driver who moves off beside someone creeps until they are clear.
    constexpr double armsLength = 0.4, creeping = 0.6, movingOff = 1.5;
    if (pace.speed < movingOff && std::ranges::any_of(
                                      lookout.neighboursOf(own),
                                      [&](const Lookout::Neighbour& neighbour) {
                                          const Mover& other = lookout.movers()[neighbour.mover];
                                          return other.isPerson() &&
                                                 distance(lookout.movers()[own].outline,
                                                          other.outline) < armsLength;
                                      })) {
        pace.holdTo(std::max((creeping - pace.speed) / (2 * lookTime), -habits_.slowing),
                    Intent::Pedestrians);
    }
    for (auto next = std::ranges::lower_bound(crosswalks, bumper(), {}, &Itinerary::Halt::along);
         next != crosswalks.end() && next->along < bumper() + range(); ++next) {
        const Crosswalk& crosswalk = street_.crosswalks[next->index];
        const double gap = next->along - crosswalk.area.half.y - 1.5 - bumper();
        const Vec2 lane = way().line.at(next->along);
        const bool mayStepOut =
            !crosswalk.signal || road.lightOf(*crosswalk.signal) == Light::Green;
        if ((pace.speed < 1 || pace.brakingFor(0, gap + 1) <= habits_.hardestRoutine) &&
            std::ranges::any_of(lookout.neighboursOf(own),
                                [&](const Lookout::Neighbour& neighbour) {
                                    return isUsing(crosswalk, lookout.movers()[neighbour.mover],
                                                   lane, mayStepOut) &&
                                           lookout.sees(own, neighbour.mover);
                                })) {
            pace.stopWithin(gap, Intent::Pedestrians);
            // Early enough that it never looks as if it might not stop.
            constexpr double secondsAway = 2;
            pace.slowTo((std::max(0.0, gap) + 1.5) / secondsAway, 0, Intent::Pedestrians);
        }
    }
}

void Driver::takeTurn(Roadway& road, Pace& pace, double time) {
    constexpr double lookingWay = 8, heldBackBy = 16, overrun = 1.5;
    RightOfWay& rightOfWay = road.rightOfWay;
    Traveller& own = rightOfWay[index_];
    const bool isKeptFromIt =
        isObstructed_ || laneChanges_.holdsOff() ||
        (pace.intent == Intent::Pedestrians && pace.speed < standstill && pace.acceleration <= 0);
    const auto isHeldFrom = [&](const Passage& passage) { return own.heldAt < passage.waitAt + 1; };
    // A grant lapses if the driver is stopped before acting on it.
    while (!own.claims.empty() && own.claims.front().isGranted) {
        const Passage& last =
            *(std::ranges::find(own.claims, false, &Claim::isGranted) - 1)->passage;
        if (bumper() > last.waitAt + overrun ||
            !(isHeldFrom(last) || (isKeptFromIt && pace.speed < standstill)) ||
            !rightOfWay.withdraw(index_, road.atlas)) {
            break;
        }
    }
    for (const Claim* claim = own.pending(); claim != nullptr; claim = own.pending()) {
        const Passage& passage = *claim->passage;
        const double gap = passage.waitAt - bumper();
        const bool isBlind = passage.edgesFrom < Box::far;
        if (passage.mustLook) {
            pace.slowTo(isBlind ? edgingSpeed : lookingSpeed,
                        std::min(passage.edgesFrom, passage.waitAt) - bumper(), Intent::GivingWay);
        }
        const bool isNear = gap < 3 + pace.speed * (0.3 + pace.speed / (1.6 * habits_.slowing));
        const bool stands = pace.speed < standstill && pace_.acceleration <= 0;
        const bool insists =
            gap < -overrun || pace.brakingFor(0, gap + overrun) > habits_.hardestInTraffic;
        const bool asks = (isNear && (!passage.mustLook || gap < (isBlind ? 1 : lookingWay))) ||
                          (stands && gap < heldBackBy);
        if (isHeldFrom(passage) && gap >= -overrun) {
            own.refusal = Refusal::None;
            own.waitingSince = Box::far;
            return;
        }
        if ((insists || (asks && !isKeptFromIt)) &&
            rightOfWay.ask(index_, insists, road.atlas, road.lanes, time)) {
            continue;
        }
        if (isNear) {
            const double before = pace.acceleration;
            pace.stopWithin(gap, Intent::GivingWay);
            pace.waitsFor = pace.acceleration < before && asks ? own.refusedBy : pace.waitsFor;
        }
        return;
    }
}

} // namespace muster
