#pragma once

#include "editor/canvas/plan_scene.h"

namespace muster {

/// A door or an exit that is dragged, on its own wall while the pointer stays near that, or on
/// another that it is brought to. Nothing if it is clear of them all.
std::optional<Element> slidOntoWall(const Element& opening, Vec2 way, double metresPerPixel,
                                    const PlanScene& scene);

/// From each of its ends to those of the stretch of wall that it is on.
void paintDistancesAlongWall(const Canvas& canvas, const Element& opening, const PlanScene& scene);

} // namespace muster
