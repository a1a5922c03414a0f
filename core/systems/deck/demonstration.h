#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// The orders with which the crew go through the scenario's procedure, standing clear as they must.
/// Throws InputError, and names the step, if they cannot.
std::vector<Intervention> demonstrationOf(Scenario scenario, const Task& task = {});

} // namespace muster
