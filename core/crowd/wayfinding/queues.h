#pragma once

#include "core/navigation/gate_ways.h"

namespace muster {

/// How many people make for each gate, and from how far.
class Queues {
public:
    using Way = GateWays::Way;

    Queues(const Site& site, const WayGraph& graph, CrowdProfile profile);

    /// Counting starts afresh with `clear`, and ends with `close`.
    void clear();
    void join(const Way& way);
    void close();

    /// What keeps one person from dithering.
    struct Resolve {

        float nextChange = 0;
        /// They go back to a gate that they have given up only once, and only if it is deserted.
        std::vector<std::uint32_t> givenUp{};
    };

    /// Whether the queue costs them enough to think of leaving it.
    [[nodiscard]] bool holdsUp(const Way& way, double speed, double patience) const;
    /// One of the other ways, if it is worth leaving the current one for. It counts them over.
    const Way* reconsider(const Way& current, std::span<const Way> ways, double speed,
                          double patience, double time, Resolve& resolve);

private:
    static constexpr std::size_t bins = 256;

    static std::size_t binOf(float metres) {
        return std::min(bins - 1, static_cast<std::size_t>(metres));
    }
    /// Until all who are nearer to the gate than this have passed it.
    [[nodiscard]] double waitAt(std::uint32_t gate, float metres) const;
    void count(const Way& way, float people);

    /// People per second, by gate.
    std::vector<double> capacities_;
    /// By gate, and then by whole metres: those who are that near, once closed. Empty for nobody.
    std::vector<std::vector<float>> within_;
};

} // namespace muster
