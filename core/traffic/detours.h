#pragma once

#include "core/physics/scenery.h"
#include "core/roads/street.h"

namespace muster {

/// The street with each single lane bent round the parked vehicles and solid things on it, so that
/// steady traffic takes turns there as at any narrow place. It is the same street where nothing is
/// bent.
std::shared_ptr<const Street> withDetours(std::shared_ptr<const Street> street,
                                          const Scenario& scenario, const Scenery& scenery);

} // namespace muster
