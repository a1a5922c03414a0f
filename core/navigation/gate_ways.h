#pragma once

#include "core/navigation/route_map.h"
#include "core/navigation/way_graph.h"

namespace muster {

/// For each place, the best way out by each of a few gates of its room.
class GateWays {
public:
    static constexpr std::uint32_t none = WayGraph::none;

    /// Lengths are in metres, with tolls.
    struct Way {
        std::uint32_t gate = none;
        /// The next place; `none` over an exit.
        std::uint32_t next = none;
        /// The gate after this one, and what is left to go from there.
        std::uint32_t then = none;
        float afterThen = 0;
        float toGate = 0;
        float total = 0;
    };

    /// `routes` is the map for the same exit and gait.
    GateWays(const Terrain& terrain, const WayGraph& graph, const RouteMap& routes,
             std::optional<std::uint32_t> exitLine, const Gait& gait);

    /// The shortest first.
    [[nodiscard]] std::span<const Way> from(std::uint32_t place) const {
        return std::span(ways_).subspan(place * mostWays, counts_[place]);
    }
    [[nodiscard]] const Way* by(std::uint32_t gate, std::uint32_t place) const;
    /// Up to `most` places along a way, starting with this one.
    [[nodiscard]] std::vector<std::uint32_t> placesAlong(std::uint32_t gate, std::uint32_t place,
                                                         std::size_t most) const;

    /// The gate that the route map leads to. The graph is too coarse to tell that by lengths.
    std::uint32_t mappedGate(std::uint32_t place);

private:
    static constexpr std::size_t mostWays = 5;
    static constexpr std::uint32_t unknown = none - 1;

    const Terrain& terrain_;
    const WayGraph& graph_;
    const RouteMap& routes_;
    std::vector<Way> ways_;
    std::vector<std::uint8_t> counts_;
    std::vector<std::uint32_t> mappedGates_;
};

/// A link's length with the tolls at its two ends.
float costOf(const WayGraph::Link& link, std::uint32_t from, const WayGraph& graph,
             const Terrain& terrain, const Gait& gait);

} // namespace muster
