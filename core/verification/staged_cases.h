#pragma once

#include "core/verification/finding.h"

/// The model against crashes that others have measured.
namespace muster::crashes {

Findings againstCamry();
Findings againstRicsac();
Findings againstRunOuts();
Findings againstSmallOverlaps();
Findings againstSideBarriers();
Findings againstThrows();
Findings againstRails();
/// The speeds of the five RICSAC tests that have rest positions, from those and the crush.
Findings reconstructRicsac();

/// The means that `reconstructRicsac` gives, in per cent, for the report. A test holds them to it.
constexpr double meanErrorOfReconstruction = 9.9, worstErrorOfReconstruction = 43.8;

} // namespace muster::crashes
