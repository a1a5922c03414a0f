#pragma once

#include "core/geometry/vec2.h"

#include <array>

/// What the crowd cases compare with. None of it is shared with the model, or a slip there would
/// move the bounds too.
namespace muster {

/// In m/s, at people per square metre (Weidmann, 1993).
double weidmannSpeed(double density);

/// The median speeds of the Jülich experiments in a one-way corridor, by density.
constexpr std::array<Vec2, 7> oneWaySpeeds{
    {{0.5, 1.45}, {1, 1.24}, {1.5, 1.11}, {2, 0.84}, {2.5, 0.44}, {3, 0.31}, {3.5, 0.17}}};

/// People per metre and second through a bottleneck (Seyfried and others, 2009; Kretz and others,
/// 2006).
constexpr double bottleneckFlow = 1.9;
/// By how many percent the studies of bottlenecks differ among themselves.
constexpr double spreadOfStudies = 20;
/// The most that IMO test 4 allows.
constexpr double highestDesignFlow = 1.33;

/// The SFPE hand calculation. Flows are in people per second.
namespace sfpe {

/// On the level, in m/s.
double speedAt(double density);
double flow(double width);
double stairFlow(double width, double going, double rise);
/// To walk a way unhindered, and for everyone to pass its narrowest place.
double time(double way, int people, double flow);

} // namespace sfpe

} // namespace muster
