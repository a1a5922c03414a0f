#pragma once

#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/tally.h"

namespace muster {

/// What someone goes by at a time. Before any decision, that is the way that they knew at the
/// start.
Decision purposeAt(double time, std::uint32_t person, const Recording& recording,
                   const Tally& tally);

/// In a sentence. `names` are those of the recording's elements.
QString describe(const Decision& decision, const Recording& recording, const QStringList& names);

/// How many noticed and followed it.
QString describe(const SignSummary& sign);

} // namespace muster
