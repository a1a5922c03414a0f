#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// One unit high, about its middle, facing +x. The arrow is as a reader sees it, with y up.
Mesh exitSignModel(Vec2 arrow, bool shines);
/// One unit in radius, and otherwise alike.
Mesh roadSignModel(Control control);

/// From afar they are larger than life, unless the camera stands for someone's eyes.
void addExitSigns(Mesh& mesh, const Instant& instant, const Camera& camera, bool isLifeSize);

} // namespace muster::view3d
