#include "core/simulation/alarms.h"

#include "core/deck/hazards.h"
#include "core/geometry/polygon.h"

namespace muster {

namespace {

bool hasMovingVehicle(const Points& outline, const TrafficSystem& traffic) {
    constexpr double crawl = 0.1;
    const Box bounds = Box::around(outline);
    return std::ranges::any_of(traffic.present(), [&](std::uint32_t index) {
        const MovingVehicle& vehicle = traffic.vehicles()[index];
        const OrientedBox body = vehicle.outline();
        return !vehicle.isAbsent() && vehicle.speed() > crawl && bounds.overlaps(body.bounds()) &&
               (polygonContains(outline, body.centre) ||
                std::ranges::any_of(polygonEdges(outline),
                                    [&](const Segment& edge) { return crosses(edge, body); }));
    });
}

} // namespace

void watchZones(ZoneWatch& watch, double time, const deck::DeckSystem* deck,
                const TrafficSystem* traffic, const Frame& people, Vec2 origin, Log& log) {
    watch.updateDrawn(
        time,
        [&](const DangerZone& zone, const Points& outline) {
            return zone.isOfMachine()
                       ? deck != nullptr && deck->causes(zone)
                       : traffic != nullptr &&
                             hasMovingVehicle(translated(outline, Vec2{} - origin), *traffic);
        },
        log);
    std::vector<ZoneWatch::Visitor> visitors;
    for (std::uint32_t person = 0; person < people.size(); ++person) {
        if (people[person].isPresent()) {
            visitors.push_back({Happening::PersonInZone, person, people[person].position() + origin,
                                people[person].level});
        }
    }
    for (std::size_t member = 0; deck != nullptr && member < deck->layout().crew.size(); ++member) {
        if (const deck::CrewState& own = deck->state().crew[member];
            own.doing != deck::Doing::Down) {
            visitors.push_back(
                {Happening::CrewInZone, deck->layout().crew[member].element, own.position.flat()});
        }
    }
    const bool isDangerous =
        deck != nullptr &&
        std::ranges::any_of(deck->state().machines, &deck::MachineState::isDangerous);
    watch.look(time,
               isDangerous ? deck::hazardsOf(deck->layout(), deck->state()) : std::vector<Hazard>{},
               visitors, log);
}

} // namespace muster
