#pragma once

#include "core/roads/street.h"

namespace muster {

/// The street with each single lane bent round the vehicles that are parked on it, so that steady
/// traffic takes turns there as at any narrow place. It is the same street where nothing is bent.
std::shared_ptr<const Street> withDetours(std::shared_ptr<const Street> street,
                                          const Scenario& scenario);

} // namespace muster
