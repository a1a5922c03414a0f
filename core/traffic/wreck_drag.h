#pragma once

#include "core/traffic/shell.h"
#include "core/traffic/tyres.h"

namespace muster {

/// What holds each wheel back after impacts with this much delta-V in all, as a share of its load.
/// Each cause grows smoothly from nothing.
std::array<double, 4> wreckDragsOf(const Tyres& tyres, const Shell& shell, double deltaV);

} // namespace muster
