#pragma once

#include "core/verification/finding.h"

namespace muster {

/// What `muster verify traffic` runs. docs/models/verification.md describes each.
std::vector<VerificationCase> trafficCases();

} // namespace muster
