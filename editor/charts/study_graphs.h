#pragma once

#include "core/study/figures.h"
#include "editor/charts/graph.h"

namespace muster {

/// Of the runs' times, with the mean, the 95th percentile and the available time; or else of their
/// conflicts.
Graph histogramOf(const Study& study, std::uint32_t variant, const PlanColours& colours);

/// The results against the swept figure. Nothing unless it is a number with several values.
std::optional<Graph> sweepGraphOf(const Study& study, const PlanColours& colours);

} // namespace muster
