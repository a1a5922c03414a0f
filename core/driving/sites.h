#pragma once

#include "core/driving/tracking.h"
#include "core/roads/road_network.h"

namespace muster {

/// Where vehicles can meet others than those in their own lane: in junctions, and on lanes that
/// come too close, as on a single track or in a narrow bend. What touches forms one site.
struct Sites {
    /// Places are along the lane.
    struct Pinch {
        double from = 0, to = 0;
        std::uint32_t site = 0;
    };

    /// By lane, in order.
    std::vector<std::vector<Pinch>> pinches;
    std::vector<std::uint32_t> ofJunctions;
    std::size_t count = 0;

    static Sites of(const RoadNetwork& network, const Chassis& largest);

    [[nodiscard]] bool isFree(std::uint32_t lane, double from, double to) const {
        return std::ranges::none_of(
            pinches[lane], [&](const Pinch& pinch) { return pinch.from < to && pinch.to > from; });
    }
};

} // namespace muster
