#pragma once

#include "core/analysis/optimise/avoidability.h"
#include "core/analysis/optimise/reconstruction.h"
#include "core/analysis/optimise/sign_placement.h"

namespace muster {

/// What `--json` prints for each optimiser.
QByteArray formatJson(const SignPlacement& placement);
QByteArray formatJson(const Reconstruction& reconstruction);
QByteArray formatJson(const Avoidability& avoidability);

} // namespace muster
