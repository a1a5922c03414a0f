#pragma once

#include "core/verification/finding.h"

/// Vehicles that touch nothing, against closed forms.
namespace muster::crashes {

Findings lockedWheels();
Findings skidOnSlope();
Findings offTracking();
Findings tippingOnCurve();
Findings motorcycleSlide();

} // namespace muster::crashes
