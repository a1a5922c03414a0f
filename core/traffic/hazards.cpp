#include "core/traffic/hazards.h"

namespace muster {
namespace {

/// How long a driver goes on braking for, and remembers, what is no longer a threat.
constexpr double memoryTime = 1;
constexpr double slack = 1e-6;

/// The stride in which the outline, made wider by `room`, first touches the other, with the share
/// of it.
std::optional<std::pair<std::size_t, double>> firstTouchOn(std::span<const OrientedBox> course,
                                                           double stride, const OrientedBox& other,
                                                           double room) {
    const double reach = length(course.front().half) + length(other.half) + room + 2 * stride;
    for (std::size_t step = 0; step + 1 < course.size(); ++step) {
        const OrientedBox& from = course[step];
        if (squaredLength(from.centre - other.centre) < reach * reach) {
            const OrientedBox wider{from.centre, from.forward, from.half + Vec2{0, room}};
            if (const auto share =
                    firstTouch({wider, course[step + 1].centre - from.centre}, {other, {}})) {
                return std::pair(step, *share);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Hazards::Threat> Hazards::inTheWay(const Outlook& outlook, const Mover& other,
                                                 const Pace& pace) {
    const OrientedBox& own = outlook.course.front();
    // One who is beside it is in the way only of a tail that cuts the corner.
    const bool isBeside =
        own.toLocal(other.outline.centre).x - other.outline.reachAlong(own.forward) <
            own.half.x - 0.5 &&
        distance(own.centre, other.outline.centre) < 2 * own.half.x + length(other.outline.half);
    const bool squeezesPast = pace.speed < 4 && other.velocity == Vec2{};
    const double room = isBeside ? 0 : other.isPerson() ? 0.4 : squeezesPast ? 0.1 : 0.25;
    const auto touch = isBeside && !other.isPerson() && length(other.velocity) > 1
                           ? std::nullopt
                           : firstTouchOn(outlook.course, outlook.stride, other.outline, room);
    if (!touch || (isBeside && touch->first == 0 && touch->second == 0)) {
        return std::nullopt;
    }
    const OrientedBox& there = outlook.course[touch->first];
    const double gap = (static_cast<double>(touch->first) + touch->second) * outlook.stride;
    const Vec2 velocity = turnedBack(other.velocity, there.forward);
    const double toClear = own.half.y + room + other.outline.reachAlong(leftOf(there.forward)) -
                           there.toLocal(other.outline.centre).y * std::copysign(1.0, velocity.y);
    constexpr double spareTime = 1;
    if (std::abs(velocity.y) > std::max(0.5, velocity.x) &&
        (toClear / std::abs(velocity.y) + spareTime) * (pace.speed - velocity.x) <
            gap - standingGap) {
        return std::nullopt;
    }
    const double space = std::max(gap - 0.3, 0.01);
    const double closing = std::max(0.0, pace.speed - velocity.x);
    double braking = closing * closing / (2 * space);
    if (other.braking > 0 && velocity.x > 0) {
        const double toItsStop =
            pace.brakingFor(0, space + velocity.x * velocity.x / (2 * other.braking));
        const bool meetsItMoving = 2 * space * other.braking < closing * velocity.x;
        braking = meetsItMoving ? braking + other.braking : toItsStop;
    }
    return Threat{gap, velocity.x, braking};
}

std::optional<Hazards::Threat>
Hazards::onCourse(const Outlook& outlook, const Lookout::Neighbour& neighbour, const Pace& pace) {
    const Mover& own = outlook.lookout->movers()[outlook.vehicle];
    const Mover& other = outlook.lookout->movers()[neighbour.mover];
    if (!neighbour.timeToCollision || pace.speed < 0.5) {
        return std::nullopt;
    }
    const double time = *neighbour.timeToCollision;
    const double gap = pace.speed * time;
    // People stop in a stride, and another driver is trusted for as long as they can stop in
    // comfort.
    constexpr double stepsIntoTheWay = 2;
    const OrientedBox nearest = std::ranges::min(outlook.course, {}, [&](const OrientedBox& each) {
        return squaredLength(each.centre - other.outline.centre);
    });
    const bool mayYetStop =
        other.isPerson()
            ? std::abs(nearest.toLocal(other.outline.centre).y) >
                  own.outline.half.y + length(other.velocity) * stepsIntoTheWay
            : length(other.velocity) < 2 * std::max(pace.habits.slowing, other.braking) * time;
    const bool isBehind = own.outline.toLocal(other.outline.centre).x < 0;
    const bool stands = length(other.velocity) < 0.3;
    return (mayYetStop && !stands) || isBehind
               ? std::nullopt
               : std::optional(Threat{gap, 0, pace.brakingFor(0, gap)});
}

/// The gap is kept as in the Intelligent Driver Model, in its IDM+ form.
void Hazards::respond(Memory& memory, const Threat& threat, double time, Pace& pace) const {
    const Habits& habits = pace.habits;
    const double closing = pace.speed - threat.speed;
    const double wanted =
        standingGap + std::max(0.0, pace.speed * timeGap_ +
                                        pace.speed * closing /
                                            (2 * std::sqrt(habits.speedingUp * habits.slowing)));
    const double crowding = wanted / std::max(threat.gap, 0.1);
    const double following = std::max(habits.speedingUp * (1 - crowding * crowding),
                                      -std::min(habits.hardestRoutine, threat.braking + 1));
    const bool isAware = time >= memory.since + reaction_ - slack;
    if (threat.braking > habits.hardestRoutine && closing > 0.5) {
        memory.urgentSince = memory.urgentSince.value_or(isAware ? time : memory.since);
    } else if (memory.urgentSince && (closing <= 0 || time < *memory.urgentSince + reaction_)) {
        memory.urgentSince.reset();
    }
    const Intent why = memory.party.isHuman() ? Intent::Pedestrians : Intent::Following;
    if (isAware && !memory.urgentSince) {
        pace.holdTo(following, why,
                    memory.party.type == Party::Type::Vehicle ? memory.party.index : nobody);
    } else {
        pace.holdTo(std::max(following, 0.0), memory.urgentSince ? Intent::Reacting : why);
    }
}

Hazards::Memory* Hazards::memoryOf(Party party, double time, const std::function<bool()>& isSeen) {
    auto memory = std::ranges::find(memories_, party, &Memory::party);
    if (memory == memories_.end() && !isSeen()) {
        return nullptr;
    }
    memory = memory == memories_.end() ? memories_.insert(memory, {party, time}) : memory;
    memory->last = time;
    return &*memory;
}

void Hazards::heed(const Outlook& outlook, Pace& pace) {
    using Neighbours = std::span<const Lookout::Neighbour>;
    for (const Lookout::Neighbour& neighbour :
         outlook.lookout != nullptr ? Neighbours(outlook.lookout->neighboursOf(outlook.vehicle))
                                    : Neighbours()) {
        const Mover& other = outlook.lookout->movers()[neighbour.mover];
        std::optional<Threat> threat = inTheWay(outlook, other, pace);
        if (other.trailer) {
            const std::optional<Threat> towed = inTheWay(
                outlook, {other.party, other.trailer->box, other.trailer->move, other.braking},
                pace);
            threat = towed && (!threat || towed->gap < threat->gap) ? towed : threat;
        }
        threat = threat ? threat : onCourse(outlook, neighbour, pace);
        if (Memory* memory = threat ? memoryOf(other.party, outlook.time,
                                               [&] {
                                                   return outlook.lookout->sees(outlook.vehicle,
                                                                                neighbour.mover);
                                               })
                                    : nullptr) {
            respond(*memory, *threat, outlook.time, pace);
        }
    }
    if (const std::optional<double> gap = outlook.obstruction) {
        respond(*memoryOf({Party::Type::Scenery}, outlook.time, [] { return true; }),
                {*gap, 0, pace.brakingFor(0, *gap - 0.3)}, outlook.time, pace);
    }
    std::erase_if(memories_,
                  [&](const Memory& memory) { return outlook.time > memory.last + memoryTime; });
    emergencyFrom_ = Box::far;
    for (const Memory& memory : memories_) {
        // What stops being a threat before the foot is on the pedal gets no braking.
        if (memory.urgentSince &&
            (memory.last == outlook.time || memory.last >= *memory.urgentSince + reaction_)) {
            emergencyFrom_ = std::min(emergencyFrom_, *memory.urgentSince + reaction_);
        }
    }
}

} // namespace muster
