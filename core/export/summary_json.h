#pragma once

#include "core/simulation/recording.h"

namespace muster {

/// The results of a finished run, as `muster run --json` prints them.
QByteArray formatSummaryJson(const Recording& recording);

const char* keyOf(Ending ending);

} // namespace muster
