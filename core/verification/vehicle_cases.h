#pragma once

#include "core/verification/finding.h"

#include <functional>

namespace muster {

/// What `muster verify vehicles` runs. docs/verification.md describes each.
std::vector<VerificationCase> vehicleCases();

} // namespace muster
