#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// The problems of loose bodies, rods and springs.
std::vector<Problem> checkMechanics(const Scenario& scenario, const Task& task);

} // namespace muster
