#pragma once

#include "core/analysis/verification/finding.h"

namespace muster {

/// Writes speed-density.svg and flow-width.svg, from the findings of the crowd cases. Throws Error.
void saveVerificationPlots(const Findings& findings, const QString& folder);

} // namespace muster
