#pragma once

#include "core/systems/bodies/body_summary.h"

namespace muster {

/// Its period beside the closed form, or its first rebound; and how it ends.
QString describe(const BodySummary& body);
/// Of all together, at the start and at the end.
QString describeEnergy(const std::vector<BodySummary>& bodies);

} // namespace muster
