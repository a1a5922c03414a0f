#pragma once

#include "core/navigation/gate_ways.h"

#include <functional>

namespace muster {

/// Searches the way graph, with work that depends only on how far it has to look.
class GraphSearch {
public:
    using Path = std::vector<std::uint32_t>;

    GraphSearch(const Terrain& terrain, const WayGraph& graph) : terrain_(terrain), graph_(graph) {}

    /// The quickest, by A*, with both its ends. Empty if there is none.
    Path between(std::uint32_t from, std::uint32_t to, const Gait& gait);

    struct Quest {
        /// Hears of the places in the order of their cost, until it says yes.
        std::function<bool(std::uint32_t place, double cost)> isGoal;
        /// Of a link from a place. Infinite where the way is not to be taken.
        std::function<double(std::uint32_t from, const WayGraph::Link& link)> costOf;
        /// No more than what is left to go.
        std::function<double(std::uint32_t place)> guess{};
    };

    Path find(std::uint32_t from, const Quest& quest);
    /// To a place that the last search has told of.
    [[nodiscard]] Path pathTo(std::uint32_t place) const;

private:
    struct Visit {
        std::uint64_t search = 0;
        double cost = 0;
        std::uint32_t from = WayGraph::none;
        bool isSettled = false;
    };

    const Terrain& terrain_;
    const WayGraph& graph_;
    std::vector<Visit> visits_;
    std::uint64_t searches_ = 0;
};

} // namespace muster
