#include "core/traffic/deadlocks.h"

#include <set>

namespace muster {
namespace {

bool waitsForGood(const Driver& driver, const Driver* other, bool peopleWalk) {
    const Pace& pace = driver.pace();
    if (pace.intent == Intent::Signal) {
        return false;
    }
    if (pace.waitsFor != nobody) {
        return other == nullptr || other->pace().intent == Intent::Arrived;
    }
    return pace.intent == Intent::Pedestrians ? !peopleWalk : driver.isBlocked();
}

} // namespace

std::vector<Deadlock> deadlocksAmong(std::span<const std::uint32_t> vehicles,
                                     const std::function<const Driver*(std::uint32_t)>& driverOf,
                                     double since, bool peopleWalk) {
    const auto driverAt = [&](std::uint32_t index) {
        return index == nobody ? nullptr : driverOf(index);
    };
    std::vector<Deadlock> deadlocks;
    std::set<std::uint32_t> seen;
    for (std::uint32_t next : vehicles) {
        std::vector<std::uint32_t> chain;
        for (; driverAt(next) != nullptr && driverAt(next)->standingSince() < since &&
               seen.insert(next).second;
             next = driverAt(next)->pace().waitsFor) {
            chain.push_back(next);
        }
        if (chain.empty()) {
            continue;
        }
        const bool isBlockage = waitsForGood(*driverOf(chain.back()), driverAt(next), peopleWalk);
        Deadlock found{{isBlockage ? chain.end() - 1 : std::ranges::find(chain, next), chain.end()},
                       0,
                       isBlockage};
        for (const std::uint32_t index : found.drivers) {
            found.since = std::max(found.since, driverOf(index)->standingSince());
        }
        if (!found.drivers.empty()) {
            deadlocks.push_back(std::move(found));
        }
    }
    return deadlocks;
}

void pressOn(const Deadlock& deadlock, bool all, RightOfWay& rightOfWay) {
    const auto roadBefore = [&](std::uint32_t index) {
        const Traveller& each = rightOfWay[index];
        const Claim* claim = each.pending();
        return claim == nullptr || each.isPressed || each.refusal < Refusal::NoGap
                   ? 0
                   : claim->passage->sharedTo - claim->passage->waitAt;
    };
    const std::uint32_t first = std::ranges::max(deadlock.drivers, {}, roadBefore);
    for (const std::uint32_t index : deadlock.drivers) {
        rightOfWay[index].isPressed |= (all || index == first) && roadBefore(index) > 0;
    }
}

} // namespace muster
