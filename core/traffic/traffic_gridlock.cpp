// What the traffic does about drivers who wait for each other.
#include "core/traffic/traffic_model.h"

namespace muster {

/// One who has ended up nose to nose with another would back out. Nobody reverses, so if a source
/// sent them, they are taken away like a wreck.
void TrafficModel::clearRuleBreakerIn(const Deadlock& deadlock) {
    const auto found = std::ranges::find_if(deadlock.drivers, [this](std::uint32_t index) {
        return index >= drawnCount() && vehicles_[index].settings.driver != Conduct::Careful &&
               drivers_[index]->isObstructed();
    });
    if (found != deadlock.drivers.end()) {
        vehicles_[*found].intent = Intent::Gone;
        lastMotion_ = time();
    }
}

/// Drivers who wait for each other move up first, and then try other ways, each in turn.
void TrafficModel::watchForGridlock(std::size_t round) {
    constexpr double helpsAfter = 30, longestStand = 180;
    const auto driver = [this](std::uint32_t index) { return driverOf(index); };
    const std::map<std::uint32_t, double> earlier = std::exchange(blockedSince_, {});
    for (const Deadlock& each :
         deadlocksAmong(present_, driver, time() - helpsAfter, peopleWalk_)) {
        if (!each.isBlockage) {
            pressOn(each, each.since < time() - 2 * helpsAfter, road_.rightOfWay);
            clearRuleBreakerIn(each);
        }
        if (!each.isBlockage && each.since < time() - 2 * helpsAfter) {
            for (std::size_t turn = 0;
                 turn < each.drivers.size() &&
                 !drivers_[each.drivers[(round + turn) % each.drivers.size()]]->divert(road_);
                 ++turn) {
            }
        }
        // A driver who has long stood in a queue may then wait for a moment for something else.
        if (const std::uint32_t first = each.drivers.front(); each.isBlockage) {
            blockedSince_[first] = earlier.contains(first) ? earlier.at(first) : time();
            if (blockedSince_[first] > time() - 2 * helpsAfter) {
                continue;
            }
        }
        if (each.since < time() - longestStand && !gridlock_) {
            gridlock_ = {each.since, vehicles_[each.drivers.front()].body.position,
                         each.isBlockage};
        }
    }
}

} // namespace muster
