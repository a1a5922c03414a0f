#pragma once

#include "core/roads/street.h"
#include "core/task.h"

namespace muster {

/// Impossible builds, overlaps, unreachable routes, and what is wrong with the street.
/// `street` gets the one that it has worked out, relative to the scenario's origin.
std::vector<Problem> checkTraffic(const Scenario& scenario, const Task& task,
                                  std::shared_ptr<const Street>* street = nullptr);

} // namespace muster
