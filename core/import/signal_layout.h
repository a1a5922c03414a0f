#pragma once

#include "core/roads/street.h"

#include <set>

namespace muster {

/// It joins two junctions, and no car can wait on it without blocking one of them.
bool isWithinAJunction(const Link& link);

/// Adds a plan and stop lines to each of these junctions, and to each of these crosswalks that is
/// not at one of them, and gives the crosswalks their phases. Junctions that lie close share a
/// plan, and traffic is held only on the way in.
void addSignals(Scenario& scenario, const Street& street, const std::set<std::uint32_t>& junctions,
                const std::set<std::uint32_t>& crosswalks);

} // namespace muster
