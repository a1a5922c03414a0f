#pragma once

#include "core/deck/skeleton.h"
#include "editor/view3d/camera/camera.h"
#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d {

struct Outfit {
    QRgb suit = 0, helmet = 0, skin = 0;
};

/// A jointed figure in a boiler suit. It has no head if the camera is in that.
Mesh sailorOf(const deck::Skeleton& body, const Outfit& outfit, const Camera& camera, Vec2 origin);

} // namespace muster::view3d
