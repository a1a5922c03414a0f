#pragma once

#include "core/recording/recording.h"

namespace muster {

/// The results of a finished run.
QByteArray formatSummaryJson(const Recording& recording);

} // namespace muster
