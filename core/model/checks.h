#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"

namespace muster {

/// The problems that show without working out where people can walk. A recording with a blocking
/// one does not open, so a new check that blocks belongs in `Validation`, where it spares those
/// that exist.
std::vector<Problem> checkModel(const Scenario& scenario);

} // namespace muster
