#include "core/systems/traffic/traffic_system.h"

#include "core/simulation/simulation.h"
#include "core/systems/crowd/crowd_system.h"
#include "core/systems/traffic/traffic_page.h"
#include "core/systems/traffic/traffic_record.h"

namespace muster {

static_assert(TrafficModel::ticksPerStep * crash::tickTime == System::stepTime);

TrafficSystem::TrafficSystem(const Simulation& simulation, std::shared_ptr<const Street> street,
                             const Task& task)
    : model_(std::make_unique<TrafficModel>(simulation.scenario().relativeTo(simulation.origin()),
                                            task, crash::Resolution{}, std::move(street))),
      scenario_(simulation.sharedScenario()) {}

Intent TrafficSystem::intentOf(const Intervention& intervention,
                               const Simulation& simulation) const {
    return model_->vehicles()[simulation.scenario().vehicleNamed(intervention.target()).value_or(0)]
        .intent;
}

bool TrafficSystem::heed(const Intervention& intervention, Simulation& simulation) {
    if (!intervention.isForDriver()) {
        return true;
    }
    model_->heed(intervention);
    return intentOf(intervention, simulation) != Intent::Gone;
}

bool TrafficSystem::holdsBack(const Intervention& intervention,
                              const Simulation& simulation) const {
    return intervention.isForDriver() && intentOf(intervention, simulation) == Intent::Waiting;
}

Stature TrafficSystem::statureOf(const Walker& walker) {
    // People come in long runs of one sort.
    if (walker.element != lastMet_.element || walker.type != lastMet_.type) {
        lastMet_ = {walker.element, walker.type,
                    Stature::of(*scenario_, scenario_->elements[walker.element], walker.type)};
    }
    return lastMet_.stature;
}

/// With everyone walking on as they are.
void TrafficSystem::step(Stage stage, Simulation& simulation) {
    if (stage != Stage::Drive) {
        return;
    }
    CrowdSystem& crowd = *simulation.find<CrowdSystem>();
    std::vector<Pedestrian> pedestrians;
    if (crowd.model().peopleInside() > 0) {
        for (const auto& [person, position, velocity, route] :
             crowd.model().peopleIn(model_->watchedAreas())) {
            pedestrians.push_back(
                {person, position, velocity, route, statureOf(crowd.walkers()[person])});
        }
    }
    model_->step(std::move(pedestrians));
    for (const Casualty& casualty : model_->casualties()) {
        if (casualty.party.type == Party::Type::Person) {
            crowd.layDown(casualty.party.index,
                          PersonSample::of(casualty.position, length(casualty.velocity),
                                           degreesOf(casualty.heading)));
        }
    }
    if (crowd.model().peopleInside() == 0) {
        return;
    }
    Obstructions& obstructions = crowd.obstructions();
    obstructions.unsafe = model_->unsafeGround();
    for (const std::uint32_t unit : model_->unitsOnPlan()) {
        const MovingVehicle& vehicle = model_->unitAt(unit);
        constexpr double crawl = 0.5;
        if (!vehicle.layers.meets({})) {
            continue;
        }
        obstructions.solid.push_back(vehicle.outline());
        if (vehicle.speed() < crawl) {
            obstructions.standing.push_back(vehicle.outline());
        }
    }
}

std::optional<Channel> TrafficSystem::begin(Tables& rows) const {
    rows[tables::vehicles] = scenario_->vehicleElements();
    rows[tables::sourcedVehicles] = model_->sourcedVehicles();
    return model_->vehicles().empty() ? std::nullopt : std::optional(Channel{vehicleChannel});
}

std::vector<QByteArray> TrafficSystem::flush(Tables& rows, bool keepsFrames) {
    TrafficEvents events = model_->takeEvents();
    events.skidMarks.resize(std::min(events.skidMarks.size(), limits::skidMarks - skidMarks_));
    skidMarks_ += events.skidMarks.size();
    rows[tables::impacts] = std::move(events.impacts);
    rows[tables::nearMisses] = std::move(events.nearMisses);
    rows[tables::skidMarks] = std::move(events.skidMarks);
    rows[tables::signalShifts] = std::move(events.signalShifts);
    rows[tables::railBends] = std::move(events.railBends);
    TrafficCounts counts = model_->takeCounts();
    rows[tables::movements] = std::move(counts.movements);
    rows[tables::movementUses] = std::move(counts.uses);
    rows[tables::vehicleCounts] = std::move(counts.counts);
    const std::vector<VehicleTrack> tracks = model_->takeTracks();
    return keepsFrames && !tracks.empty() ? std::vector{encodeTrafficPage(tracks)}
                                          : std::vector<QByteArray>{};
}

void TrafficSystem::finish(Outcome& /*outcome*/, Tables& rows, const Simulation& simulation) {
    model_->finish();
    if (const std::optional<Gridlock>& gridlock = model_->gridlock()) {
        rows[tables::gridlock] = {*gridlock};
    }
    for (const MovingVehicle& vehicle : model_->vehicles()) {
        rows[tables::vehicleEnds].push_back(vehicle.sampleAt(simulation.time()));
    }
}

} // namespace muster
