#pragma once

#include "core/verification/finding.h"

namespace muster {

/// What `muster verify crowd` runs. docs/models/verification.md describes each.
std::vector<VerificationCase> crowdCases();

std::vector<VerificationCase> imoCases();
std::vector<VerificationCase> rimeaCases();
std::vector<VerificationCase> isoCases();

} // namespace muster
