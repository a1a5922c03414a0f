#pragma once

#include "core/model/kinds/backdrop.h"
#include "editor/canvas/plan_scene.h"
#include "editor/canvas/tool.h"

namespace muster {

struct Hit {
    ElementKey key = 0;
    /// Inside a crowd or a patch, away from its outline; or on a road, away from its middle.
    bool onOpenArea = false;
};

/// The others are selected in the outline.
inline bool takesClicks(const Element& element) {
    return !element.locked && !element.is<Backdrop>();
}

/// The elements under the pointer, the likeliest first.
std::vector<Hit> hitsAt(const PlanScene& scene, const Pointer& pointer);

/// The vertex that the pointer is on, if any.
std::optional<Vec2> vertexAt(const Element& element, const Pointer& pointer);

/// The person of a run that the pointer is on, if any.
std::optional<std::uint32_t> personAt(const std::vector<PersonState>& people,
                                      const Pointer& pointer);

/// The vertex of any of the elements that is closest to a point.
Vec2 closestVertex(const std::vector<Element>& elements, Vec2 point);

/// The vehicle that the pointer is on, where it is at the playhead. Null if there is none.
const TrafficSnapshot::Entry* vehicleAt(const PlanScene& scene, int level, const Pointer& pointer);

} // namespace muster
