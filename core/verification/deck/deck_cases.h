#pragma once

#include "core/verification/finding.h"

namespace muster {

/// What `muster verify deck` runs. docs/models/verification.md describes each.
std::vector<VerificationCase> deckCases();

} // namespace muster
