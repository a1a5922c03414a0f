#include "editor/view3d/scene/instant.h"

#include "core/model/body.h"
#include "editor/view3d/models/building.h"
#include "editor/view3d/models/loose_bodies.h"

namespace muster::view3d {

const Figure* Instant::person(std::uint32_t id) const {
    const auto found = std::ranges::find(people, id, &Figure::id);
    return found != people.end() ? &*found : nullptr;
}

const Figure* Instant::chosenCrew() const {
    return deck.chosen ? person(Figure::firstOfCrew + static_cast<std::uint32_t>(*deck.chosen))
                       : nullptr;
}

const TrafficMoment::Entry* Instant::vehicle(std::uint32_t id) const {
    const auto found = std::ranges::find(traffic.vehicles, id, &TrafficMoment::Entry::vehicle);
    return found != traffic.vehicles.end() ? &*found : nullptr;
}

std::vector<Block> Instant::closedDoors() const {
    std::vector<Block> blocks;
    for (const Doorway& doorway : set->doorways) {
        if (const Element door = element(doorway.element); door.as<Opening>()->isClosedAt(time)) {
            const double floor = set->storeys.floorOf(door.level);
            blocks.push_back({door.points, doorway.thickness / 2, floor, floor + doorHeight});
        }
    }
    return blocks;
}

std::vector<Block> Instant::blocksNear(Vec2 spot) const {
    constexpr double reach = 6;
    constexpr double chestHeight = 1.4;
    std::vector<Block> blocks = closedDoors();
    for (const TrafficMoment::Entry& entry : traffic.vehicles) {
        if (entry.mark.outline().grown(reach).contains(spot)) {
            blocks.push_back(
                {entry.mark.outline().polygon(), 0, streetHeight(), streetHeight() + chestHeight});
        }
    }
    for (const BodyMoment::Entry& body : bodies.bodies) {
        blocks.push_back(blockOf(body, streetHeight()));
    }
    for (const Figure& figure : people) {
        if (distance(figure.feet.flat(), spot) < reach) {
            blocks.push_back({{figure.feet.flat()}, body::radius, figure.feet.z, figure.eyes().z});
        }
    }
    return blocks;
}

} // namespace muster::view3d
