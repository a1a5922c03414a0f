#pragma once

#include "core/crowd/flow_meters.h"

namespace muster {

/// How many people make for each bottleneck, from how far, and how quickly it passes them.
class Queues {
public:
    Queues() = default;
    explicit Queues(const routing::NavMesh& mesh) : queues_(2 * mesh.bottlenecks.size()) {}

    /// Counting starts afresh with `clear`, and ends with `close`.
    void clear();
    /// At each bottleneck of the route that is near enough to reckon with.
    void join(const routing::Route& route);
    /// `seconds` have passed since the last time.
    void close(const FlowMeters& meters, double seconds);
    /// Of closed queues. It takes someone out with -1.
    void change(const routing::Route& route, float people);

    /// Whether enough people come from both sides for each to need a lane.
    [[nodiscard]] bool isTwoWay(std::uint32_t bottleneck) const;
    /// Until all who are nearer to a portal than this have passed it.
    [[nodiscard]] double waitAt(const routing::Portal& portal, double metres) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Queue {
        /// By distance: the people who are that near, once closed. Empty for nobody.
        std::vector<float> within{};
        double capacity = 1;
        /// The share of that which it has been seen to pass, since what lies beyond may be full.
        double pace = 1;
        double passed = 0;

        [[nodiscard]] double peopleWithin(double metres) const;
    };

    template <class Visit>
    void forEachQueue(const routing::Route& route, Visit visit);

    /// By bottleneck, and then by direction.
    std::vector<Queue> queues_;
};

} // namespace muster
