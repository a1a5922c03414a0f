#pragma once

#include "core/analysis/verification/finding.h"

namespace muster {

/// What `muster verify mechanics` runs. docs/verification.md describes each.
std::vector<VerificationCase> mechanicsCases();

} // namespace muster
