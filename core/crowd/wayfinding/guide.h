#pragma once

#include "core/crowd/orders.h"
#include "core/navigation/route_map.h"

namespace muster {

/// Turns the next places of a way into a direction for the next few strides.
class Guide {
public:
    /// More would not be looked at.
    static constexpr std::size_t foresight = 16;

    Guide(const Terrain& terrain, const WayGraph& graph, PlaceMemo<LocalRoute>* shared)
        : terrain_(terrain), graph_(graph), local_(terrain.site, terrain.grid, graph, shared) {}

    /// `places` start with the one that they are in. `exit` is the line beyond the last, if any.
    /// `before` is their last lead, if it was on the way to the same goal.
    Lead along(std::span<const std::uint32_t> places, Vec2 position, const Gait& gait,
               const Line* exit, const Lead& before);
    /// After a door has opened or closed.
    void forget() { local_.forget(); }

private:
    Lead afresh(std::span<const std::uint32_t> places, Vec2 position, const Gait& gait,
                const Line* exit);
    [[nodiscard]] bool isShortCut(const Segment& way, std::span<const std::uint32_t> places,
                                  const Gait& gait) const;

    const Terrain& terrain_;
    const WayGraph& graph_;
    LocalRoutes local_;
};

} // namespace muster
