#pragma once

#include "core/recording/recording.h"

namespace muster {

/// The result of a finished run, in a sentence or two.
QString verdictOn(const Recording& recording);

} // namespace muster
