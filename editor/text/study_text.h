#pragma once

#include "core/study/figures.h"
#include "editor/text/table.h"

namespace muster {

/// The answer, in a sentence or two.
QString headlineOf(const VariantFigures& figures);
/// What else there is to know: the spread, the comparisons, and whether more runs are needed.
QStringList remarksOn(const VariantFigures& figures, bool advises = true);

/// With the value in the unit that is shown.
QString variantLabel(const StudyPlan& plan, std::uint32_t variant);

/// A row for each variant.
Table variantTable(const Study& study);
/// The worst first.
Table runTable(const Study& study, std::span<const RunResult> runs);
/// Where crashes and conflicts are most frequent first.
Table placeTable(const Study& study, std::uint32_t variant);

} // namespace muster
