#include "core/traffic/traffic_system.h"

#include "core/geometry/clusters.h"
#include "core/traffic/close_group.h"
#include "core/traffic/unsafe_ground.h"

#include <ranges>

namespace muster {
namespace {

using crash::tickTime;

constexpr int ticksPerLook = 10;
static_assert(ticksPerLook * tickTime == NearMissWatch::interval);
constexpr double cellWidth = 20;

std::vector<MovingVehicle> vehiclesOf(const Scenario& scenario, double spacing) {
    std::vector<MovingVehicle> vehicles;
    for (const std::uint32_t index : scenario.indicesOf<Vehicle>()) {
        vehicles.emplace_back(scenario.elements[index], spacing);
    }
    return vehicles;
}

/// The row of the timed controls that holds now.
const std::vector<double>* controlsAt(const Vehicle& vehicle, double time) {
    const auto next =
        std::ranges::upper_bound(vehicle.controls, time + tickTime / 2, {},
                                 [](const std::vector<double>& row) { return row[Vehicle::Time]; });
    return next == vehicle.controls.begin() ? nullptr : &*(next - 1);
}

/// All that it can cover in a tick, if nothing hits it.
double marginOf(const MovingVehicle& vehicle) {
    return vehicle.topSpeed() * tickTime + 2 * crash::contactMargin;
}

} // namespace

TrafficSystem::TrafficSystem(Scenario scenario, const Task& task, crash::Resolution resolution)
    : scenario_(std::move(scenario)), resolution_(resolution), street_(Street::of(scenario_)),
      scenery_(scenario_, task), vehicles_(vehiclesOf(scenario_, resolution.spacing)),
      drivers_(vehicles_.size()), impacts_(vehicles_, scenery_, events_.impacts),
      casualties_(scenery_, events_.impacts), nearMisses_(events_.nearMisses),
      rightOfWay_(street_.network) {
    const Box plan = scenario_.bounds();
    std::uint32_t index = 0;
    for (const std::uint32_t element : scenario_.indicesOf<Vehicle>()) {
        task.throwIfCancelled();
        MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.settings.hasDriver()) {
            drivers_[index].emplace(index, vehicle,
                                    Itinerary::of(scenario_.elements[element], street_, plan),
                                    street_, scenario_.settings.grip());
        }
        watched_.push_back(Mover{{}, vehicle.outline(), vehicle.body.velocity}.reach());
        ++index;
    }
    setPedals();
    for (MovingVehicle& vehicle : vehicles_) {
        vehicle.record(0);
    }
}

bool TrafficSystem::isDriven(std::size_t vehicle) const {
    return drivers_[vehicle] && !vehicles_[vehicle].isGone() && !vehicles_[vehicle].crashedAt &&
           vehicles_[vehicle].intent != Intent::Scripted;
}

void TrafficSystem::step(std::vector<Pedestrian> pedestrians) {
    if (ticks_ % ticksPerLook == 0) {
        lookAround(pedestrians);
    }
    std::vector<BoxGrid::Pair> near;
    if (!pedestrians.empty()) {
        std::vector<Box> reaches;
        reaches.reserve(vehicles_.size());
        for (const MovingVehicle& vehicle : vehicles_) {
            reaches.push_back(vehicle.isGone()
                                  ? Box{}
                                  : vehicle.outline().bounds().grown(
                                        1 + vehicle.topSpeed() * ticksPerStep * tickTime));
        }
        const BoxGrid grid(std::move(reaches), cellWidth);
        for (std::uint32_t person = 0; person < pedestrians.size(); ++person) {
            for (const std::uint32_t vehicle :
                 grid.overlapping({pedestrians[person].position, pedestrians[person].position})) {
                near.emplace_back(vehicle, person);
            }
        }
    }
    for (int tick = 0; tick < ticksPerStep; ++tick) {
        setPedals();
        strikePeople(pedestrians, near, tick * tickTime);
        casualties_.advance(vehicles_, time());
        moveVehicles();
        ++ticks_;
        impacts_.review(time());
    }
}

void TrafficSystem::lookAround(const std::vector<Pedestrian>& pedestrians) {
    std::vector<Mover> movers;
    std::vector<Box> areas(vehicles_.size());
    rightOfWay_.clear();
    for (std::uint32_t index = 0; index < vehicles_.size(); ++index) {
        const MovingVehicle& vehicle = vehicles_[index];
        Mover& mover = movers.emplace_back(
            Mover{{Party::Type::Vehicle, index},
                  vehicle.outline(),
                  vehicle.body.velocity,
                  std::max(0.0, -dot(vehicle.acceleration, vehicle.body.forward))});
        if (isDriven(index)) {
            drivers_[index]->announce(mover, areas[index], rightOfWay_, time());
        }
        // Wide enough to take in the kerbs of a crossing.
        const double aside = pedestrians.empty() ? 1.5 : 8;
        areas[index].include(mover.reach());
        areas[index] = vehicle.isGone() ? Box{} : areas[index].grown(aside);
    }
    watched_ = areas;
    peopleWalk_ = std::ranges::any_of(
        pedestrians, [](const Pedestrian& one) { return length(one.velocity) > 0.2; });
    std::ranges::transform(pedestrians, std::back_inserter(movers), Mover::of);
    for (const Casualty& casualty : casualties()) {
        movers.push_back(Mover::of({casualty.person, casualty.position, casualty.velocity, {}}));
    }
    const Lookout lookout(std::move(movers), std::move(areas), scenery_);
    for (std::size_t index = 0; index < vehicles_.size(); ++index) {
        if (isDriven(index)) {
            drivers_[index]->decide(lookout, rightOfWay_, time());
        }
    }
    nearMisses_.look(lookout, time());
}

void TrafficSystem::setPedals() {
    for (std::size_t index = 0; index < vehicles_.size(); ++index) {
        MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.isGone()) {
            continue;
        }
        if (const std::vector<double>* row = controlsAt(vehicle.settings, time())) {
            vehicle.pedals = {(*row)[Vehicle::Steer] * radiansPerDegree, (*row)[Vehicle::Brake],
                              (*row)[Vehicle::Throttle]};
            vehicle.intent = Intent::Scripted;
        } else if (drivers_[index]) {
            drivers_[index]->drive(time());
        }
    }
}

void TrafficSystem::strikePeople(std::vector<Pedestrian>& pedestrians,
                                 const std::vector<BoxGrid::Pair>& near, double elapsed) {
    for (const auto& [vehicle, index] : near) {
        Pedestrian pedestrian = pedestrians[index];
        pedestrian.position = pedestrian.position + pedestrian.velocity * elapsed;
        if (casualties_.strikes(vehicle, vehicles_[vehicle], pedestrian, time())) {
            nearMisses_.excuse({Party{Party::Type::Vehicle, vehicle},
                                Party{Party::Type::Person, pedestrian.person}},
                               time());
            // Out of every vehicle's reach for the rest of the step.
            pedestrians[index].position = {limits::coordinate, limits::coordinate};
        }
    }
    for (const std::array<Party, 2>& parties : casualties_.strikeAgain(vehicles_, rooms_, time())) {
        nearMisses_.excuse(parties, time());
    }
}

/// Neighbours are found afresh only when a vehicle is about to leave the room that it was given.
void TrafficSystem::refreshNeighbours() {
    const auto hasRoom = [this](std::size_t index) {
        const Box needed = vehicles_[index].outline().bounds().grown(marginOf(vehicles_[index]));
        return vehicles_[index].isGone() ||
               (rooms_[index].contains(needed.min) && rooms_[index].contains(needed.max));
    };
    if (ticks_ > 0 &&
        std::ranges::all_of(std::views::iota(std::size_t{0}, vehicles_.size()), hasRoom)) {
        return;
    }
    constexpr double roomTime = 0.25;
    std::vector<Box> rooms;
    surroundings_.clear();
    for (const MovingVehicle& vehicle : vehicles_) {
        Box room = vehicle.outline().bounds();
        room.include(vehicle.outline().moved(vehicle.body.velocity * roomTime).bounds());
        rooms.push_back(vehicle.isGone() ? Box{} : room.grown(marginOf(vehicle) + 0.5));
        surroundings_.push_back(scenery_.around(rooms.back()));
    }
    rooms_ = BoxGrid(std::move(rooms), cellWidth);
    neighbours_ = rooms_.pairs();
}

void TrafficSystem::moveVehicles() {
    refreshNeighbours();
    Clusters clusters(vehicles_.size());
    std::vector<bool> isClose(vehicles_.size());
    std::vector<BoxGrid::Pair> closePairs;
    for (const auto& [first, second] : neighbours_) {
        const MovingVehicle& a = vehicles_[first];
        const MovingVehicle& b = vehicles_[second];
        if (!a.isGone() && !b.isGone() &&
            separation(a.outline(), b.outline()) < marginOf(a) + marginOf(b)) {
            clusters.join(first, second);
            closePairs.emplace_back(first, second);
            isClose[first] = isClose[second] = true;
        }
    }
    std::map<std::uint32_t, CloseGroup> groups;
    for (std::uint32_t index = 0; index < vehicles_.size(); ++index) {
        MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.isGone()) {
            continue;
        }
        const Scenery::Nearby& nearby = surroundings_[index];
        if (isClose[index] || vehicle.isDeforming ||
            (!nearby.isEmpty() && nearby.touches(vehicle.outline().grown(marginOf(vehicle))))) {
            groups.try_emplace(clusters.groupOf(index), vehicles_, scenery_, impacts_)
                .first->second.add(index);
        } else if (vehicle.isStill()) {
            vehicle.comeToRest();
        } else {
            vehicle.roll(scenery_, tickTime);
        }
    }
    for (const BoxGrid::Pair& pair : closePairs) {
        groups.at(clusters.groupOf(pair.first)).addPair(pair);
    }
    for (auto& [first, group] : groups) {
        group.advance(time(), resolution_.stepDivisor);
    }
    for (const std::array<Party, 2>& parties : impacts_.takeStarts()) {
        nearMisses_.excuse(parties, time());
    }
    // Time at a red light does not count, or the run would end as it turns green.
    if (std::ranges::count(vehicles_, Intent::Signal, &MovingVehicle::intent) > 0) {
        lastMotion_ += tickTime;
    }
    for (MovingVehicle& vehicle : vehicles_) {
        vehicle.noteMove(time() + tickTime, events_.skidMarks);
        lastMotion_ =
            vehicle.isGone() || vehicle.topSpeed() < 0.02 ? lastMotion_ : time() + tickTime;
        if ((ticks_ + 1) % ticksPerLook == 0) {
            vehicle.record(time() + tickTime);
        }
    }
}

bool TrafficSystem::isOver() const {
    constexpr double settlingTime = 0.3;
    constexpr double patience = 10;
    double longestWait = 0;
    for (std::size_t index = 0; index < vehicles_.size(); ++index) {
        const MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.isGone()) {
            continue;
        }
        const Rows& controls = vehicle.settings.controls;
        longestWait =
            std::max({longestWait, settlingTime,
                      controls.empty() ? 0 : controls.back()[Vehicle::Time] + 1 - lastMotion_});
        if (isDriven(index) && vehicle.intent != Intent::Arrived) {
            // A red light and people on a crossing will pass; a queue behind a wreck will not.
            const bool waitsItsTurn = vehicle.intent == Intent::Signal ||
                                      (vehicle.intent == Intent::Pedestrians && peopleWalk_);
            longestWait = std::max(longestWait, waitsItsTurn ? Box::far : patience);
        }
    }
    return casualties_.areStill() && time() - lastMotion_ >= longestWait;
}

std::vector<Box> TrafficSystem::watchedAreas() const {
    constexpr double margin = 10;
    std::vector<Box> areas;
    for (std::size_t index = 0; index < vehicles_.size(); ++index) {
        if (Box area = watched_[index]; !area.isEmpty()) {
            area.include(vehicles_[index].body.position -
                         vehicles_[index].body.velocity * Mover::horizon);
            areas.push_back(area.grown(margin));
        }
    }
    return areas;
}

std::vector<OrientedBox> TrafficSystem::unsafeGround() const {
    std::vector<OrientedBox> ground = closedCrosswalks(street_, time());
    for (std::size_t index = 0; index < vehicles_.size(); ++index) {
        addGroundBefore(vehicles_[index], isDriven(index) ? &*drivers_[index] : nullptr,
                        street_.network, scenario_.settings.grip(), ground);
    }
    return ground;
}

void TrafficSystem::finish() {
    impacts_.finishAll();
    casualties_.finishAll();
    nearMisses_.finishAll();
}

std::vector<VehicleTrack> TrafficSystem::takeTracks() {
    std::vector<VehicleTrack> tracks(vehicles_.size());
    std::ranges::transform(vehicles_, tracks.begin(), &MovingVehicle::takeTrack);
    return tracks;
}

} // namespace muster
