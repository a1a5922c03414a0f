#pragma once

#include "core/deck/order.h"
#include "core/deck/state.h"
#include "core/zones/log_entry.h"

namespace muster::deck {

/// Whether what the step waits for has come.
bool isDue(const DrillStep& step, const Layout& layout, const State& state);

/// Whether the step asks for that job at that machine, which a call leaves open.
bool asksFor(const DrillStep& step, Job job, const QString& machine);

/// How many steps the log has done by that time, from the first and without a gap.
std::size_t stepsDone(const Log& log, double time);

/// When the last step was done.
std::optional<double> endOf(const Drill& drill, const Log& log);

} // namespace muster::deck
