#pragma once

#include "core/geometry/frontier.h"
#include "core/routing/route.h"

namespace muster::routing {

/// Nobody reckons with the queues after such a node, which they reach at this cost: those on
/// another level, or a long walk away.
bool isBeyondReckoning(const Route& route, std::uint32_t node, double cost);

/// Searches portal by portal from where someone is, with work that depends only on how far it has
/// to look. One thread at a time may use it.
class RouteSearch {
public:
    /// How someone reckons the time to get out.
    struct Outlook {
        /// The cost that they cover in a second, on ground like that where they are.
        double speed = 1;
        /// In seconds from now: when the queue at a node, this far in cost, would let them through.
        std::function<double(std::uint32_t node, double cost)> turnAt;
        /// Otherwise they know of none on another surface.
        bool remembersQueues = false;
    };

    /// At each portal: the longer of the walk and the wait, and then the time onwards.
    [[nodiscard]] static double timeOf(const Route& route, const Outlook& outlook);
    /// Puts the route onto the quickest way out by its tree, if that takes less than `limit`.
    /// Returns that time.
    std::optional<double> improve(Route& route, const Outlook& outlook, double limit);
    /// Whether the last `improve` may have missed a quicker way: it had to stop early, or the tree
    /// led it back to a queue.
    [[nodiscard]] bool mayHaveMissed() const { return mayHaveMissed_; }
    /// Puts the route onto the quickest way to any of the points. Returns which, if there is one.
    std::optional<std::size_t> toPoint(Route& route, std::span<const Vec2> points);

private:
    struct Visit {
        std::uint64_t search = 0;
        /// Up to just beyond the node, with the waits and without.
        double time = 0, cost = 0;
        std::uint32_t from = none;
    };
    /// The least that the whole way can take, and a node.
    using Entry = std::pair<double, std::uint32_t>;

    /// Calls `reach(node, cost)` for each node that can be passed next: from the route's own
    /// spot if `from` is `none`.
    template <class Reach>
    void expand(const Route& route, std::uint32_t from, Reach reach);
    void start(const Route& route);
    void offer(std::uint32_t node, const Visit& visit, double estimate);
    /// `none` once all are done.
    Entry next();
    /// The nodes of the way to one, with that first.
    [[nodiscard]] std::vector<std::uint32_t> wayTo(std::uint32_t last) const;

    std::vector<Visit> visits_;
    Frontier<std::pair<Entry, double>> front_;
    std::uint64_t searches_ = 0;
    bool mayHaveMissed_ = false;
};

} // namespace muster::routing
