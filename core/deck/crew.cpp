#include "core/deck/crew.h"

#include "core/deck/mooring_gear.h"

namespace muster::deck {

namespace {

constexpr double reachingTime = 0.4;

/// True once it is there.
bool approach(double& value, double goal, double rate) {
    const double most = rate * stepTime;
    value = std::abs(goal - value) <= most ? goal : value + std::copysign(most, goal - value);
    return value == goal;
}

/// Returns the radians that are left.
double turnTo(CrewState& own, Vec2 facing) {
    constexpr double turningRate = 5;
    double left = radiansBetween(facing, own.facing);
    approach(left, 0, turningRate);
    own.facing = facing == Vec2{} ? own.facing : turned(facing, {std::cos(left), std::sin(left)});
    return std::abs(left);
}

} // namespace

Crew::Crew(Workings& workings, const Walkways& walkways, const Gears& gears,
           std::function<void(const Order&)> onDone)
    : workings_(workings), walkways_(walkways), gears_(gears), onDone_(std::move(onDone)),
      duties_(workings.layout.crew.size()) {
    for (const Hand& hand : workings.layout.crew) {
        workings.state.crew.push_back({hand.start, hand.facing});
    }
}

void Crew::give(const Order& order) {
    Duties& duties = duties_[order.member];
    CrewState& own = workings_->state.crew[order.member];
    if (own.doing == Doing::Down) {
        return;
    }
    if (duties.orders.size() == 1 && duties.orders.front().job == Job::Walk &&
        std::ranges::none_of(workings_->layout.ladders, [&](const Climb& climb) {
            return distance(climb.edge.flat(), own.position.flat()) < 1;
        })) {
        finish(order.member, std::nullopt);
    }
    duties.orders.push_back(order);
    own.isBusy = true;
}

void Crew::strikeDown(std::size_t member) {
    CrewState& own = workings_->state.crew[member];
    if (own.reach > 0 && own.handle == Lever) {
        workings_->state.machines[own.machine].settings[Lever] = 0;
    }
    own = {.position = raised(own.position.flat(),
                              workings_->layout.heightAt(own.position.flat()).value_or(0)),
           .facing = own.facing,
           .doing = Doing::Down};
    duties_[member] = {};
}

/// The motor's lever springs back to stop.
bool Crew::letGo(std::size_t member) {
    CrewState& own = workings_->state.crew[member];
    const bool holdsLever = own.reach > 0 && own.handle == Lever;
    return (!holdsLever || approach(workings_->state.machines[own.machine].settings[Lever], 0,
                                    1 / reachingTime)) &&
           approach(own.reach, 0, 1 / reachingTime);
}

void Crew::makeRoomAt(Vec3 place, std::size_t forWhom, const std::vector<Hazard>& hazards) {
    constexpr double elbowRoom = 0.6, farthest = 4;
    const std::vector<CrewState>& crew = workings_->state.crew;
    for (std::size_t other = 0; other < crew.size(); ++other) {
        if (other != forWhom && !crew[other].isBusy &&
            distance(crew[other].position, place) < elbowRoom) {
            const auto isClear = [&](Vec3 spot) {
                return spot.z == place.z && distance(spot, place) > 2 * elbowRoom &&
                       std::ranges::none_of(crew,
                                            [&](const CrewState& each) {
                                                return distance(each.position, spot) < elbowRoom;
                                            }) &&
                       std::ranges::none_of(hazards, [&](const Hazard& each) {
                           return each.isLive && each.touches(spot.flat());
                       });
            };
            const std::optional<Walkways::Cell> cell =
                walkways_.cellNear(place.flat() - crew[other].facing, farthest, isClear);
            if (cell) {
                give({other, Job::Walk, 0, walkways_.placeOf(*cell).flat()});
            }
        }
    }
}

void Crew::setOut(const Order& order, const std::vector<Hazard>& hazards) {
    constexpr double nearEnough = 1.5;
    const Layout& layout = workings_->layout;
    CrewState& own = workings_->state.crew[order.member];
    Duties& duties = duties_[order.member];
    duties.phase = Phase::Going;
    duties.facing.reset();
    if (isCall(order.job)) {
        return;
    }
    std::optional<Vec3> goal;
    if (const std::optional<Move> move = moveOf(order.job)) {
        const Fitting& fitting = layout.machines[order.machine].fittings[move->handle];
        goal = fitting.stand;
        duties.facing = fitting.facing;
    } else {
        const Vec2 wanted = order.job == Job::Walk
                                ? order.spot
                                : layout.machines[order.machine].throwingSpot.flat();
        const std::optional<Walkways::Cell> cell = walkways_.cellNear(wanted, nearEnough);
        goal = cell ? std::optional(walkways_.placeOf(*cell)) : std::nullopt;
        if (order.job != Job::Walk) {
            duties.facing = unit((order.job == Job::Throw
                                      ? workings_->state.aboard(layout, raised(order.spot, 0))
                                      : layout.machines[order.machine].drum())
                                     .flat() -
                                 wanted);
        }
    }
    own.path = goal ? walkways_.pathBetween(own.position, *goal, walkways_.costsAmong(hazards))
                    : std::vector<Vec3>{};
    if (own.path.empty()) {
        finish(order.member, Happening::NoWay);
    } else {
        makeRoomAt(own.path.back(), order.member, hazards);
    }
}

bool Crew::walk(CrewState& own) const {
    constexpr double walkingSpeed = 1.3, climbingSpeed = 0.5, steadying = 0.6;
    while (!own.path.empty() && distance(own.position, own.path.front()) < 1e-6) {
        own.position = own.path.front();
        own.path.erase(own.path.begin());
    }
    if (own.path.empty()) {
        own.doing = own.doing == Doing::Working ? own.doing : Doing::Standing;
        return true;
    }
    const Vec3 ahead = own.path.front() - own.position;
    const bool climbs = std::abs(ahead.z) > 1e-4;
    own.doing = climbs ? Doing::Climbing : Doing::Walking;
    // Down a ladder one goes backwards.
    if (turnTo(own, unit(ahead.flat()) * (climbs && ahead.z < 0 ? -1 : 1)) <
        (climbs ? 0.01 : steadying)) {
        const double stride =
            std::min(length(ahead), (climbs ? climbingSpeed : walkingSpeed) * stepTime);
        own.position = own.position + unit(ahead) * stride;
        own.travelled += stride;
    }
    return false;
}

bool Crew::work(const Order& order, Move move) {
    CrewState& own = workings_->state.crew[order.member];
    own.doing = Doing::Working;
    own.machine = static_cast<std::uint8_t>(order.machine);
    own.handle = move.handle;
    if (!approach(own.reach, 1, 1 / reachingTime)) {
        return false;
    }
    double& setting = workings_->state.machines[order.machine].settings.at(move.handle);
    if (setting != move.setting) {
        (*gears_)[order.machine]->noteWorked(move.handle);
    }
    return approach(setting, move.setting,
                    1 / workings_->layout.machines[order.machine].fittings[move.handle].time);
}

bool Crew::gesture(const Order& order) {
    constexpr double flakingTime = 8, throwingTime = 2, callingTime = 1.5, release = 0.85;
    CrewState& own = workings_->state.crew[order.member];
    if (isCall(order.job)) {
        own.doing = Doing::Calling;
        return approach(own.gesture, 1, 1 / callingTime);
    }
    auto& winch = static_cast<MooringGear&>(*(*gears_)[order.machine]);
    if (order.job == Job::Flake) {
        own.doing = Doing::Flaking;
        const bool isThrough = approach(own.gesture, 1, 1 / flakingTime);
        if (isThrough && !winch.refusalOf(order.job)) {
            winch.flake();
        }
        return isThrough;
    }
    own.doing = Doing::Throwing;
    const double before = own.gesture;
    const bool isThrough = approach(own.gesture, 1, 1 / throwingTime);
    if (before < release && own.gesture >= release && !winch.refusalOf(order.job)) {
        winch.throwLine(own.position + raised(own.facing * 0.5, 1.7), order.spot);
    }
    return isThrough && workings_->state.machines[order.machine].stage != Stage::Thrown;
}

void Crew::finish(std::size_t member, std::optional<Happening> refusal) {
    Duties& duties = duties_[member];
    CrewState& own = workings_->state.crew[member];
    const Order order = duties.orders.front();
    duties.orders.pop_front();
    duties.phase = Phase::Waiting;
    own.isBusy = !duties.orders.empty();
    own.doing = own.reach > 0 ? Doing::Working : Doing::Standing;
    own.gesture = 0;
    own.path.clear();
    if (refusal) {
        const Layout& layout = workings_->layout;
        workings_->log.push_back(
            {workings_->state.time, *refusal,
             needsMachine(order.job) ? layout.machines[order.machine].element : LogEntry::none,
             layout.crew[member].element, order.job});
    } else if (order.job != Job::Walk &&
               (order.job != Job::Throw ||
                workings_->state.machines[order.machine].stage >= Stage::Hauled)) {
        onDone_(order);
    }
}

bool Crew::isTaken(const Order& order) const {
    const std::optional<Move> move = moveOf(order.job);
    return move && std::ranges::any_of(duties_, [&](const Duties& other) {
               const auto theirs =
                   other.phase == Phase::Acting ? moveOf(other.orders.front().job) : std::nullopt;
               return theirs && theirs->handle == move->handle &&
                      other.orders.front().machine == order.machine;
           });
}

void Crew::step(const std::function<std::vector<Hazard>()>& hazards) {
    for (std::size_t member = 0; member < duties_.size(); ++member) {
        Duties& duties = duties_[member];
        CrewState& own = workings_->state.crew[member];
        approach(own.pace, own.doing == Doing::Walking ? 1 : 0, 4);
        if (duties.orders.empty()) {
            continue;
        }
        const Order order = duties.orders.front();
        const std::optional<Move> move = moveOf(order.job);
        if (duties.phase == Phase::Waiting) {
            // To make a call, or to move the same control again, the hand stays where it is.
            const bool stays =
                own.reach == 1 && (isCall(order.job) || (move && own.machine == order.machine &&
                                                         own.handle == move->handle));
            if (stays) {
                duties.phase = Phase::Going;
                duties.facing.reset();
            } else if (letGo(member)) {
                setOut(order, hazards());
            }
        } else if (duties.phase == Phase::Going) {
            if (walk(own) && turnTo(own, duties.facing.value_or(own.facing)) < 1e-9 &&
                !isTaken(order)) {
                duties.phase = Phase::Acting;
                const auto refusal = needsMachine(order.job)
                                         ? (*gears_)[order.machine]->refusalOf(order.job)
                                         : std::nullopt;
                if (refusal || order.job == Job::Walk) {
                    finish(member, refusal);
                }
            }
        } else if (move ? work(order, *move) : gesture(order)) {
            finish(member, std::nullopt);
        }
    }
}

} // namespace muster::deck
