#pragma once

#include "core/verification/finding.h"

namespace muster {

/// What `muster verify mechanics` runs. docs/models/verification.md describes each.
std::vector<VerificationCase> mechanicsCases();

} // namespace muster
