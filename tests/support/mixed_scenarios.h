#pragma once

#include "core/model/scenario.h"

namespace muster::scenes {

/// A small building on a street by a quay, at any angle, with a random choice of all that can act
/// in a run. It has no blocking problem, and the same seed gives the same one.
Scenario mixedScenario(int seed);

} // namespace muster::scenes
