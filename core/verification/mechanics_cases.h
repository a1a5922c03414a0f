#pragma once

#include "core/verification/finding.h"

namespace muster {

/// What `muster verify mechanics` runs. docs/verification.md describes each.
std::vector<VerificationCase> mechanicsCases();

} // namespace muster
