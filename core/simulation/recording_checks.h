#pragma once

#include "core/simulation/recording_tables.h"

namespace muster {

/// Throws InputError if no run of the scenario could have given them.
void checkTables(const RecordingTables& tables, const Scenario& scenario);

} // namespace muster
