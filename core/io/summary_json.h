#pragma once

#include "core/analysis/verification/finding.h"
#include "core/simulation/recording.h"

namespace muster {

/// The results of a finished run, as `muster run --json` prints them.
QByteArray formatSummaryJson(const Recording& recording);

/// What `muster verify --json` prints.
QByteArray formatFindingsJson(const Findings& findings);

const char* keyOf(Ending ending);

} // namespace muster
