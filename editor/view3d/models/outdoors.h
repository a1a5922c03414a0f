#pragma once

#include "editor/view3d/scene/set.h"

namespace muster::view3d {

/// The colour of the horizon, which all that is far away takes on.
constexpr QRgb hazeColour = 0xd9e5ee;

void addLand(Works& works, const Scenario& scenario, Vec2 centre, double radius, double height);
void addSky(Mesh& mesh, Vec3 centre, double radius, Weather weather);
void addTree(Works& works, const Element& tree, double floor);

/// Smooth, from 0 to 1, with features about one unit across.
double noiseAt(Vec2 point);

} // namespace muster::view3d
