#pragma once

#include "core/geometry/oriented_box.h"
#include "core/geometry/segment_grid.h"

#include <functional>
#include <map>

namespace muster {

/// Leads people round things that stand on their route but are not on the route maps.
class Detours {
public:
    /// The direction of a person's route at a spot; zero where it has none.
    using RouteField = std::function<Vec2(Vec2 spot)>;

    /// The way for a person to go who is among these obstacles. `route` is the way without them.
    Vec2 wayFor(std::uint32_t person, Vec2 position, Vec2 route,
                std::span<const OrientedBox> obstacles, const SegmentGrid& walls,
                const RouteField& field);
    /// Ends the detours of all who were not asked about since the last call.
    void forgetAbsent();

private:
    /// The spots that are still to be passed, the next one last.
    using Waypoints = Points;

    [[nodiscard]] static Waypoints plan(Vec2 position, std::span<const OrientedBox> obstacles,
                                        const SegmentGrid& walls, const RouteField& field);
    [[nodiscard]] static bool isClear(const Segment& way, std::span<const OrientedBox> obstacles,
                                      const SegmentGrid& walls);

    std::map<std::uint32_t, Waypoints> current_, asked_;
};

} // namespace muster
