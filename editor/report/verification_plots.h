#pragma once

#include "core/verification/finding.h"

namespace muster {

constexpr std::array verificationPlotNames{"speed-density.svg", "flow-width.svg"};

/// Writes speed-density.svg and flow-width.svg, from the findings of the crowd cases. Throws Error.
void saveVerificationPlots(const Findings& findings, const QString& folder);

} // namespace muster
