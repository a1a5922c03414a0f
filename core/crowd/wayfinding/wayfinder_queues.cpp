#include "core/crowd/wayfinding/wayfinder.h"

namespace muster {

/// In a straight line, as a stranger sees it.
std::optional<GateWays::Way> Wayfinder::wayOver(std::uint32_t exit, std::uint32_t person) const {
    std::optional<GateWays::Way> way;
    const auto metres =
        static_cast<float>(terrain_.site.lines[exit].ends.distanceTo(positionOf(person)));
    for (auto [gate, end] = gatesOfExits_.equal_range(exit); gate != end; ++gate) {
        if (graph_.gates()[gate->second].fromRoom == graph_.places()[minds_[person].place].room) {
            way = {.gate = gate->second, .toGate = metres, .total = metres};
        }
    }
    return way;
}

/// The gate that they make for, if they make for one.
std::optional<GateWays::Way> Wayfinder::wayOf(std::uint32_t person) {
    const Course& course = courses_[person];
    const Mind& mind = minds_[person];
    if (mind.isBusy && course.stranger && course.reason != Reason::Entrance) {
        const std::uint32_t exit = courses_[course.head].stranger->intent().exit;
        return exit != none ? wayOver(exit, person) : std::nullopt;
    }
    GateWays& ways = waysOf(person);
    const GateWays::Way* way = mind.isBusy ? ways.by(course.gate, mind.place) : nullptr;
    way = way != nullptr ? way : ways.by(ways.mappedGate(mind.place), mind.place);
    return way != nullptr ? std::optional(*way) : std::nullopt;
}

void Wayfinder::weighQueues() {
    std::vector<std::pair<std::uint32_t, GateWays::Way>> queueing;
    queueing.reserve(minds_.size());
    queues_.clear();
    for (std::uint32_t person = 0; person < minds_.size() && graph_.gates().size() > 1; ++person) {
        if (isWalking(person) && !orders_.orders[person].isRestricted && locate(person)) {
            if (const std::optional<GateWays::Way> way = wayOf(person)) {
                queues_.join(queueing.emplace_back(person, *way).second);
            }
        }
    }
    queues_.close();
    // Those in front decide first, because nothing that those behind do delays them.
    std::erase_if(queueing, [this](const auto& entry) {
        const auto& [person, way] = entry;
        const bool hasNoChoice =
            !minds_[person].isBusy && waysOf(person).from(minds_[person].place).size() < 2;
        return hasNoChoice ||
               !queues_.holdsUp(way, orders_.orders[person].speed, minds_[person].patience);
    });
    std::ranges::sort(queueing, {}, [](const auto& entry) {
        return std::pair(entry.second.toGate, entry.first);
    });
    for (const auto& [person, way] : queueing) {
        reconsider(person, way);
    }
}

/// Those who know the building weigh all the gates of their room, and strangers the exits in sight.
void Wayfinder::reconsider(std::uint32_t person, const GateWays::Way& current) {
    Course& course = courses_[person];
    const bool isOnFlight = terrain_.site.sheets[whereabouts_[person].sheet].slope.has_value();
    if (course.head != person || isOnFlight ||
        (course.stranger && course.stranger->intent().exit == none)) {
        return;
    }
    std::vector<GateWays::Way> inSight;
    for (const std::uint32_t exit : course.stranger
                                        ? course.stranger->exitsInSight(momentOf(person))
                                        : std::vector<std::uint32_t>{}) {
        if (const std::optional<GateWays::Way> way = wayOver(exit, person)) {
            inSight.push_back(*way);
        }
    }
    const GateWays::Way* better = queues_.reconsider(
        current, course.stranger ? inSight : waysOf(person).from(minds_[person].place),
        course.speed, minds_[person].patience, time_, course.resolve);
    if (better == nullptr) {
        return;
    }
    const std::uint32_t line = graph_.gates()[better->gate].line;
    if (!course.stranger || course.stranger->makeFor(line, momentOf(person))) {
        course.gate = better->gate;
        course.passed = none;
        minds_[person].isBusy = true;
        decide(person, Reason::ShorterQueue, terrain_.site.lines[line].element);
    }
}

} // namespace muster
