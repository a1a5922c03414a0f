#pragma once

#include "core/simulation/run_export.h"

namespace muster {

/// The recording comes first.
std::vector<RunExport> runExports();

} // namespace muster
