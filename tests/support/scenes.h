#pragma once

#include "core/verification/sketch.h"

/// Scenes that tests and benchmarks share.
namespace muster::scenes {

/// A file of resources/examples, without its suffix.
Scenario example(const QString& name);

/// A square at one person per square metre, a 2 m exit in the middle of each side, and a pillar
/// 0.5 m square every 8 m.
Scenario referenceHall(int people);

/// Storeys of 36 by 22 m round a corridor, with a U-shaped stair behind a door at each end, and
/// exits on level 0. The people are shared out over the upper storeys.
Scenario tower(int storeys, int people);

/// A file of other people's data that is kept beside the checkout; empty if it is not there.
QString outsidePlan(const QString& name);
/// Of a WKT file in metres.
Scenario outlineIn(const QString& path);
Scenario universityFloor(const QString& path);
Scenario festivalEntrance(const QString& path);

} // namespace muster::scenes
