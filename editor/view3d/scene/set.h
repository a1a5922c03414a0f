#pragma once

#include "core/navigation/sign_faces.h"
#include "core/roads/street.h"
#include "core/task.h"
#include "editor/layers/body_snapshot.h"
#include "editor/layers/overlay.h"
#include "editor/layers/traffic_snapshot.h"
#include "editor/view3d/camera/camera.h"
#include "editor/view3d/camera/footing.h"
#include "editor/view3d/mesh/sun_map.h"
#include "editor/view3d/scene/setting.h"
#include "editor/view3d/scene/storeys.h"

namespace muster::view3d {

/// A door or an exit.
struct Doorway {
    std::uint32_t element = 0;
    double thickness = 0;
};

/// What models add to while a set is built.
struct Works {
    Mesh mesh;
    std::vector<Block> blocks{};
    std::vector<Tread> treads{};
    std::vector<Doorway> doorways{};
};

/// All of a scenario that stands still, and lists of what does not. It never changes once built.
struct Set {
    std::shared_ptr<const Scenario> scenario;
    Cutaway cutaway;
    Storeys storeys;
    /// What is worth looking at, and from where at first.
    Box focus{};
    double low = 0, high = 0;
    /// What the first view takes in.
    Ring framed{};
    Gaze firstGaze{65, -42};
    /// Less than 1 where the edges matter little, such as the far ends of roads.
    double firstCloseness = 1;
    /// The distance to the sky.
    double horizon = 0;

    Mesh mesh{};
    /// Round a setting, and where they are at the start.
    Mesh shore{}, sea{};
    SunMap sun{};
    Footing footing{};

    std::vector<Doorway> doorways{};
    std::vector<SignFace> signs{};
    std::vector<std::uint32_t> smokes{};
    Street street{};
    TrafficSnapshot trafficAsDrawn{};
    BodySnapshot bodiesAsDrawn{};
    Overlays overlaysAsDrawn{};
    /// Null on land.
    std::shared_ptr<const Setting> setting{};

    /// The height of a level's floor, or of the setting's there.
    [[nodiscard]] double groundAt(Vec2 place, int level) const;
    /// Whether those would be built into the same set.
    [[nodiscard]] bool suits(const Scenario& other, const Cutaway& otherCutaway) const;
};

} // namespace muster::view3d
