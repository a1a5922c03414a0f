#pragma once

#include "core/analysis/sign_coverage.h"
#include "editor/paint/canvas.h"
#include "editor/paint/colouring.h"

namespace muster {

/// Shades a level's blind spots, and tints the catchment of each of its signs. Where some are
/// `stressed`, the others fade.
void paintCoverage(const Canvas& canvas, const SignCoverage& coverage, const Scenario& scenario,
                   int level, const QSet<ElementKey>& stressed = {});

Legend coverageLegend(const PlanColours& colours);

} // namespace muster
