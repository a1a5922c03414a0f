#pragma once

#include "core/model/scenario.h"

/// The scenes of `muster verify mechanics`. Each is an example too.
namespace muster::lab {

constexpr double earth = 9.81;
constexpr double slopeDegrees = 30;

/// At 20 m/s and 45°, from level ground.
Scenario projectile();
/// An elastic ball in a box, with or without a round post in it, for over 100 bounces.
Scenario billiard(double speed, bool withPost);
/// At 200 m/s on a 200 m rod, for 100 turns.
Scenario circle();
/// 400 m long under 100 m/s², leaving the bottom at 200 m/s, for 100 swings.
Scenario pendulum();
/// A block with a friction of 0.3, and a disc that rolls.
Scenario slopes();
/// 2 kg on 50 N/m.
Scenario spring();

} // namespace muster::lab
