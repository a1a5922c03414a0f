#pragma once

#include "core/recording/recording.h"

namespace muster {

/// A finished run, as `muster run` prints it.
QString describeRun(const Recording& recording);

} // namespace muster
