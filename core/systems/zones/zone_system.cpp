#include "core/systems/zones/zone_system.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/simulation/simulation.h"
#include "core/systems/crowd/crowd_system.h"
#include "core/systems/traffic/traffic_system.h"
#include "core/systems/zones/log_record.h"
#include "core/text.h"

namespace muster {
namespace {

bool hasMovingVehicle(const Points& outline, const TrafficModel& traffic) {
    constexpr double crawl = 0.1;
    const Box bounds = Box::around(outline);
    return std::ranges::any_of(traffic.unitsOnPlan(), [&](std::uint32_t unit) {
        const MovingVehicle& vehicle = traffic.unitAt(unit);
        const OrientedBox body = vehicle.outline();
        return vehicle.speed() > crawl && bounds.overlaps(body.bounds()) &&
               (polygonContains(outline, body.centre) ||
                std::ranges::any_of(polygonEdges(outline),
                                    [&](const Segment& edge) { return crosses(edge, body); }));
    });
}

} // namespace

ZoneSystem::ZoneSystem(const Simulation& simulation)
    : scenario_(simulation.sharedScenario()), watch_(*scenario_) {}

void ZoneSystem::endFrame(Simulation& simulation) {
    std::vector<const HazardSource*> sources;
    for (const Boxed<System>& system : simulation.systems()) {
        if (const auto* source = dynamic_cast<const HazardSource*>(system.get())) {
            sources.push_back(source);
        }
    }
    if (sources.empty() && drawn().empty()) {
        return;
    }
    const auto* traffic = simulation.find<TrafficSystem>();
    watch_.updateDrawn(
        simulation.time(),
        [&](const DangerZone& zone, const Points& outline) {
            return zone.isOfMachine()
                       ? std::ranges::any_of(
                             sources,
                             [&zone](const HazardSource* source) { return source->causes(zone); })
                       : traffic != nullptr &&
                             hasMovingVehicle(translated(outline, Vec2{} - simulation.origin()),
                                              traffic->model());
        },
        log_);
    Frame people;
    simulation.find<CrowdSystem>()->locate(people);
    std::vector<ZoneWatch::Visitor> visitors;
    for (std::uint32_t person = 0; person < people.size(); ++person) {
        if (people[person].isPresent()) {
            visitors.push_back({Happening::PersonInZone, person,
                                people[person].position() + simulation.origin(),
                                people[person].level});
        }
    }
    std::vector<Hazard> others;
    for (const HazardSource* source : sources) {
        source->addTo(others, visitors);
    }
    watch_.look(simulation.time(), others, visitors, log_);
}

std::vector<QByteArray> ZoneSystem::flush(Tables& rows, bool /*keepsFrames*/) {
    flushed_ += log_.size();
    if (flushed_ > limits::logEntries) {
        throw Error(
            Text::tr("The danger zones raised more than %1 alarms, which is all that a log holds.")
                .arg(limits::logEntries));
    }
    rows[tables::log] = std::exchange(log_, {});
    return {};
}

} // namespace muster
