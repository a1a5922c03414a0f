#pragma once

#include "core/optimise/avoidability.h"
#include "core/optimise/reconstruction.h"
#include "core/optimise/sign_placement.h"

namespace muster {

/// What `--json` prints for each optimiser.
QByteArray formatJson(const SignPlacement& placement);
QByteArray formatJson(const Reconstruction& reconstruction);
QByteArray formatJson(const Avoidability& avoidability);

} // namespace muster
