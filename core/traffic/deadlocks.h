#pragma once

#include "core/traffic/driver.h"

namespace muster {

/// Drivers who wait for each other in a circle, or one who waits for something that will not move.
struct Deadlock {
    std::vector<std::uint32_t> drivers;
    /// All of them have stood since then.
    double since = 0;
    bool isBlockage = false;
};

/// Follows who waits for whom, among those who have stood since that time or longer. `driverOf` is
/// null for a vehicle that nobody drives.
std::vector<Deadlock> deadlocksAmong(std::span<const std::uint32_t> vehicles,
                                     const std::function<const Driver*(std::uint32_t)>& driverOf,
                                     double since, bool peopleWalk);

/// Lets the one go who has the most empty road before them, or all, of those who have been refused.
void pressOn(const Deadlock& deadlock, bool all, RightOfWay& rightOfWay);

} // namespace muster
