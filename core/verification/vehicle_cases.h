#pragma once

#include "core/verification/finding.h"

#include <functional>

namespace muster {

/// What `muster verify vehicles` runs. docs/models/verification.md describes each.
std::vector<VerificationCase> vehicleCases();
/// They take a minute or two.
std::vector<VerificationCase> reconstructionCases();

} // namespace muster
