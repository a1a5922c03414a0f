#pragma once

#include "editor/view3d/models/crowd.h"
#include "editor/view3d/models/smoke.h"
#include "editor/view3d/render/rig.h"

namespace muster::view3d {

/// All that goes into one picture.
struct Shot {
    Camera camera;
    std::shared_ptr<const Set> set;
    double time = 0;
    /// What is made anew for each picture: solid, and to be seen through.
    Mesh moving, veil;
    CrowdTables crowd{};
    SmokeAround smoke{};
    /// Where a ship has taken the set's origin, and its +x, over the sea.
    Vec2 drift{}, axis{1, 0};

    static Shot of(const Instant& instant, const Rig& rig, QSizeF size);
};

} // namespace muster::view3d
