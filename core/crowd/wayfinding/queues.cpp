#include "core/crowd/wayfinding/queues.h"

#include "core/crowd/wayfinding/wayfinding_model.h"

namespace muster {

Queues::Queues(const Site& site, const WayGraph& graph, CrowdProfile profile)
    : within_(graph.gates().size()) {
    for (const WayGraph::Gate& gate : graph.gates()) {
        const Line& line = site.lines[gate.line];
        capacities_.push_back(std::max(line.clearWidth, 2 * body::radius) *
                              wayfinding::expectedFlow(profile) *
                              (line.isMouth() ? wayfinding::stairShareOfFlow : 1));
    }
}

void Queues::clear() {
    for (std::vector<float>& counts : within_) {
        counts.clear();
    }
}

void Queues::join(const Way& way) {
    std::vector<float>& counts = within_[way.gate];
    counts.resize(bins);
    ++counts[binOf(way.toGate)];
}

void Queues::close() {
    for (std::vector<float>& counts : within_) {
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
    }
}

double Queues::waitAt(std::uint32_t gate, float metres) const {
    return gate == GateWays::none || within_[gate].empty()
               ? 0
               : within_[gate][binOf(metres)] / capacities_[gate];
}

void Queues::count(const Way& way, float people) {
    std::vector<float>& counts = within_[way.gate];
    counts.resize(bins);
    for (float& within : std::span(counts).subspan(binOf(way.toGate))) {
        within += people;
    }
}

bool Queues::holdsUp(const Way& way, double speed, double patience) const {
    return (1 - wayfinding::shareOfWaitToSave) * waitAt(way.gate, way.toGate) -
               way.toGate / speed >=
           patience;
}

const Queues::Way* Queues::reconsider(const Way& current, std::span<const Way> ways, double speed,
                                      double patience, double time, Resolve& resolve) {
    const double wait = waitAt(current.gate, current.toGate);
    const double margin = patience + wayfinding::shareOfWaitToSave * wait;
    if (time < resolve.nextChange || !holdsUp(current, speed, patience)) {
        return nullptr;
    }
    double least = wait + (current.total - current.toGate) / speed - margin;
    const Way* best = nullptr;
    for (const Way& way : ways) {
        // Nobody leaves a queue for a way that ends in another.
        const double seconds = std::max({way.total / speed,
                                         waitAt(way.gate, way.toGate + wayfinding::depthOfAQueue) +
                                             (way.total - way.toGate) / speed,
                                         waitAt(way.then, bins) + way.afterThen / speed});
        const auto timesGivenUp = std::ranges::count(resolve.givenUp, way.gate);
        const bool isWelcome =
            timesGivenUp == 0 ||
            (timesGivenUp == 1 && waitAt(way.gate, bins) < wayfinding::waitAtADesertedGate);
        if (seconds < least && way.gate != current.gate && isWelcome) {
            least = seconds;
            best = &way;
        }
    }
    if (best != nullptr) {
        count(current, -1);
        count(*best, 1);
        resolve.givenUp.push_back(current.gate);
        resolve.nextChange = static_cast<float>(time + wayfinding::commitment);
    }
    return best;
}

} // namespace muster
