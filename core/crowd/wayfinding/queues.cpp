#include "core/crowd/wayfinding/queues.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/routing/route_search.h"
#include "core/run_state.h"

#include <numeric>

namespace muster {
namespace {

constexpr std::size_t queueBins = 96;

/// They are finest near the bottleneck.
double binAt(double metres) {
    return std::min(queueBins - 1.0, 6 * std::sqrt(metres));
}

} // namespace

double Queues::Queue::peopleWithin(double metres) const {
    if (within.empty()) {
        return 0;
    }
    const double bin = binAt(metres);
    const auto whole = static_cast<std::size_t>(bin);
    return whole == queueBins - 1 ? within.back()
                                  : std::lerp(whole > 0 ? within[whole - 1] : 0, within[whole],
                                              bin - static_cast<double>(whole));
}

template <class Visit>
void Queues::forEachQueue(const routing::Route& route, Visit visit) {
    route.forEachNode([&](std::uint32_t node, double cost) {
        const routing::Portal& portal = route.mesh().portalOf(node);
        std::vector<float>& within = queues_[2 * portal.bottleneck + portal.direction].within;
        within.resize(queueBins);
        visit(
            std::span(within).subspan(static_cast<std::size_t>(binAt(route.metresTo(node, cost)))));
        return !routing::isBeyondReckoning(route, node, cost);
    });
}

std::size_t Queues::bytes() const {
    std::size_t sum = bytesOf(queues_);
    for (const Queue& queue : queues_) {
        sum += bytesOf(queue.within);
    }
    return sum;
}

void Queues::clear() {
    for (Queue& queue : queues_) {
        queue.within.clear();
    }
}

void Queues::join(const routing::Route& route) {
    forEachQueue(route,
                 [&route](std::span<float> fromTheirs) { fromTheirs.front() += route.load.room; });
}

void Queues::change(const routing::Route& route, float people) {
    forEachQueue(route, [room = people * route.load.room](std::span<float> fromTheirs) {
        for (float& within : fromTheirs) {
            within += room;
        }
    });
}

void Queues::close(const FlowMeters& meters, double seconds) {
    constexpr double front = 2, secondsOfAQueue = 4;
    const double share = 1 - std::exp(-seconds / wayfinding::memoryOfPace);
    for (std::uint32_t index = 0; index < queues_.size(); ++index) {
        Queue& queue = queues_[index];
        std::partial_sum(queue.within.begin(), queue.within.end(), queue.within.begin());
        queue.capacity = meters.capacityAt(index / 2);
        const double before = std::exchange(queue.passed, meters.passed(index / 2, index % 2));
        const bool isBusy =
            queue.peopleWithin(front) > std::max(2.5, secondsOfAQueue * queue.capacity);
        queue.pace = std::lerp(
            queue.pace, isBusy ? (queue.passed - before) / (seconds * queue.capacity) : 1, share);
    }
}

bool Queues::isTwoWay(std::uint32_t bottleneck) const {
    constexpr double near = 25, few = 3;
    return std::min(queues_[2 * std::size_t{bottleneck}].peopleWithin(near),
                    queues_[2 * std::size_t{bottleneck} + 1].peopleWithin(near)) >= few;
}

double Queues::waitAt(const routing::Portal& portal, double metres) const {
    constexpr double meeting = 6;
    const Queue& own = queues_[2 * portal.bottleneck + portal.direction];
    const Queue& other = queues_[2 * portal.bottleneck + 1 - portal.direction];
    if (own.within.empty() && other.within.empty()) {
        return 0;
    }
    const double people =
        own.peopleWithin(metres) + other.peopleWithin(metres + meeting) *
                                       (portal.isExit() ? 1 : wayfinding::costOfCounterflow);
    return people / (own.capacity * std::clamp(own.pace, wayfinding::slowestQueue, 1.0));
}

} // namespace muster
