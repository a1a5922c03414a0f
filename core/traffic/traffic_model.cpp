#include "core/traffic/traffic_model.h"

#include "core/geometry/clusters.h"
#include "core/traffic/close_group.h"
#include "core/traffic/unsafe_ground.h"

namespace muster {
namespace {

using crash::tickTime;

constexpr int ticksPerLook = 10;
static_assert(ticksPerLook * tickTime == NearMissWatch::interval);
constexpr double cellWidth = 20;

/// After this long, the wreck of a source's vehicle is taken away, so that one crash does not end
/// the traffic.
constexpr double clearingTime = 20;

std::vector<MovingVehicle> vehiclesOf(const Scenario& scenario, const Inflow& inflow,
                                      double spacing) {
    std::vector<MovingVehicle> vehicles;
    for (const std::uint32_t index : scenario.indicesOf<Vehicle>()) {
        const Element& element = scenario.elements[index];
        vehicles.emplace_back(*element.as<Vehicle>(), element.points.front(), spacing);
    }
    for (std::size_t i = 0; i < inflow.vehicles().size(); ++i) {
        vehicles.emplace_back(inflow.vehicles()[i].settings, inflow.startOf(i), spacing).intent =
            Intent::Waiting;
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

TrafficModel::TrafficModel(Scenario scenario, const Task& task, crash::Resolution resolution,
                           std::shared_ptr<const Street> street)
    : world_(std::make_shared<const LocalWorld>(std::move(scenario), task)),
      scenario_(world_->scenario), scenery_(world_->scenery),
      street_(street ? std::move(street) : std::make_shared<const Street>(Street::of(scenario_))),
      resolution_(resolution), inflow_(scenario_, *street_),
      vehicles_(vehiclesOf(scenario_, inflow_, resolution.spacing)), drivers_(vehicles_.size()),
      impacts_(vehicles_, scenery_, events_.impacts), casualties_(scenery_, events_.impacts),
      nearMisses_(events_.nearMisses), rightOfWay_(street_->network) {
    const Box plan = scenario_.bounds();
    std::uint32_t index = 0;
    for (const std::uint32_t element : scenario_.indicesOf<Vehicle>()) {
        task.throwIfCancelled();
        MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.settings.hasDriver()) {
            drivers_[index] = std::make_unique<Driver>(
                index, vehicle, Itinerary::of(scenario_.elements[element], *street_, plan),
                *street_, scenario_.settings.grip());
        }
        watched_.push_back(Mover{{}, vehicle.outline(), vehicle.body.velocity}.reach());
        present_.push_back(index++);
    }
    setPedals();
    for (const std::uint32_t vehicle : present_) {
        vehicles_[vehicle].record(0);
    }
}

std::unique_ptr<TrafficModel> TrafficModel::clone() const {
    std::unique_ptr<TrafficModel> copy(new TrafficModel(*this));
    for (std::size_t index = 0; index < drivers_.size(); ++index) {
        if (drivers_[index]) {
            copy->drivers_[index]->link(copy->vehicles_[index]);
        }
    }
    copy->impacts_.link(copy->vehicles_, copy->events_.impacts);
    copy->casualties_.link(copy->events_.impacts);
    copy->nearMisses_.link(copy->events_.nearMisses);
    return copy;
}

std::size_t TrafficModel::bytes() const {
    // On average: a shell's particles, and a driver's itinerary with the trail that it leaves.
    constexpr std::size_t ofShell = 12'000, onThePlan = 24'000;
    const auto crashed = std::ranges::count_if(
        vehicles_, [](const MovingVehicle& each) { return each.crashedAt.has_value(); });
    return bytesOf(vehicles_, drivers_) + static_cast<std::size_t>(crashed) * ofShell +
           present_.size() * onThePlan + rightOfWay_.bytes();
}

bool TrafficModel::isDriven(std::size_t vehicle) const {
    return drivers_[vehicle] && !vehicles_[vehicle].isAbsent() && !vehicles_[vehicle].crashedAt &&
           vehicles_[vehicle].intent != Intent::Scripted;
}

bool TrafficModel::isDueToBeCleared(std::size_t vehicle) const {
    return vehicle >= drawnCount() &&
           time() > vehicles_[vehicle].crashedAt.value_or(Box::far) + clearingTime &&
           !impacts_.isInImpact(static_cast<std::uint32_t>(vehicle));
}

void TrafficModel::step(std::vector<Pedestrian> pedestrians) {
    if (ticks_ % ticksPerLook == 0) {
        comeAndGo(pedestrians);
        lookAround(pedestrians);
    }
    std::vector<BoxGrid::Pair> near;
    if (!pedestrians.empty()) {
        std::vector<Box> reaches;
        reaches.reserve(present_.size());
        for (const std::uint32_t index : present_) {
            const MovingVehicle& vehicle = vehicles_[index];
            reaches.push_back(vehicle.isAbsent()
                                  ? Box{}
                                  : vehicle.outline().bounds().grown(
                                        1 + vehicle.topSpeed() * ticksPerStep * tickTime));
        }
        const BoxGrid grid(std::move(reaches), cellWidth);
        for (std::uint32_t person = 0; person < pedestrians.size(); ++person) {
            for (const std::uint32_t reach :
                 grid.overlapping({pedestrians[person].position, pedestrians[person].position})) {
                near.emplace_back(present_[reach], person);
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

Mover TrafficModel::moverOf(std::uint32_t vehicle) const {
    const MovingVehicle& moving = vehicles_[vehicle];
    return {{Party::Type::Vehicle, vehicle},
            moving.outline(),
            moving.body.velocity,
            std::max(0.0, -dot(moving.acceleration, moving.body.forward))};
}

void TrafficModel::comeAndGo(const std::vector<Pedestrian>& pedestrians) {

    bool hasChanged = std::erase_if(present_, [&](std::uint32_t index) {
                          if (vehicles_[index].isAbsent()) {
                              drivers_[index].reset();
                          }
                          return vehicles_[index].isAbsent();
                      }) > 0;
    if (inflow_.isAnyDue(time())) {
        std::vector<Mover> others;
        std::ranges::transform(present_, std::back_inserter(others),
                               std::bind_front(&TrafficModel::moverOf, this));
        std::ranges::transform(pedestrians, std::back_inserter(others), Mover::of);
        for (const Inflow::Entry& entry : inflow_.admit(time(), std::move(others))) {
            const auto index = static_cast<std::uint32_t>(drawnCount() + entry.vehicle);
            MovingVehicle& vehicle = vehicles_[index];
            vehicle.body.velocity = vehicle.body.forward * entry.speed;
            vehicle.intent = Intent::Cruising;
            vehicle.record(time());
            drivers_[index] = std::make_unique<Driver>(index, vehicle, entry.way, *street_,
                                                       scenario_.settings.grip());
            present_.insert(std::ranges::upper_bound(present_, index), index);
            for (auto [order, last] = awaitingEntry_.equal_range(index); order != last; ++order) {
                heed(order->second);
            }
            lastMotion_ = time();
            hasChanged = true;
        }
    }
    if (hasChanged) {
        findNeighbours();
    }
}

void TrafficModel::lookAround(const std::vector<Pedestrian>& pedestrians) {
    std::vector<Mover> movers;
    std::vector<Box> areas;
    rightOfWay_.clear();
    for (const std::uint32_t index : present_) {
        Mover& mover = movers.emplace_back(moverOf(index));
        Box& area = areas.emplace_back();
        if (isDriven(index)) {
            drivers_[index]->announce(mover, area, rightOfWay_, time());
        }
        // Wide enough to take in the kerbs of a crossing.
        const double aside = pedestrians.empty() ? 1.5 : 8;
        area.include(mover.reach());
        area = area.grown(aside);
    }
    watched_ = areas;
    peopleWalk_ = std::ranges::any_of(
        pedestrians, [](const Pedestrian& one) { return length(one.velocity) > 0.2; });
    std::ranges::transform(pedestrians, std::back_inserter(movers), Mover::of);
    for (const Casualty& casualty : casualties()) {
        movers.push_back(Mover::of({casualty.person, casualty.position, casualty.velocity, {}}));
    }
    const Lookout lookout(std::move(movers), std::move(areas), scenery_);
    for (const std::uint32_t index : present_) {
        if (isDriven(index)) {
            drivers_[index]->decide(lookout, rightOfWay_, time());
        }
    }
    nearMisses_.look(lookout, time());
}

void TrafficModel::heed(const Intervention& intervention) {
    const std::uint32_t index = scenario_.vehicleNamed(intervention.target()).value_or(0);
    MovingVehicle& vehicle = vehicles_[index];
    if (vehicle.intent == Intent::Waiting) {
        awaitingEntry_.emplace(index, intervention);
        return;
    }
    const auto* swerve = intervention.as<acts::Swerve>();
    if (swerve == nullptr) {
        manoeuvres_.emplace_back(*intervention.as<acts::Brake>(), index, time());
        return;
    }
    const double way =
        50 + 2 * vehicle.speed() * swerve->duration.value_or(acts::Swerve::usualDuration);
    const double nose = vehicle.spec.cgToFront;
    manoeuvres_.emplace_back(*swerve, index, vehicle,
                             isDriven(index) ? drivers_[index]->courseAhead(way)
                                             : Polyline({vehicle.body.toWorld({nose, 0}),
                                                         vehicle.body.toWorld({nose + way, 0})}),
                             time());
}

void TrafficModel::setPedals() {
    std::erase_if(manoeuvres_, [this](Manoeuvre& each) {
        return !each.goesOn(vehicles_[each.vehicle()], time());
    });
    for (const std::uint32_t index : present_) {
        MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.isAbsent()) {
            continue;
        }
        if (isDueToBeCleared(index)) {
            vehicle.intent = Intent::Gone;
            lastMotion_ = time();
        } else if (const std::vector<double>* row = controlsAt(vehicle.settings, time())) {
            vehicle.pedals = {(*row)[Vehicle::Steer] * radiansPerDegree, (*row)[Vehicle::Brake],
                              (*row)[Vehicle::Throttle]};
            vehicle.intent = Intent::Scripted;
        } else if (drivers_[index]) {
            drivers_[index]->drive(time());
        }
    }
    for (Manoeuvre& each : manoeuvres_) {
        each.overrule(vehicles_[each.vehicle()]);
    }
}

void TrafficModel::strikePeople(std::vector<Pedestrian>& pedestrians,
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
    for (const std::array<Party, 2>& parties :
         casualties_.strikeAgain(vehicles_, present_, rooms_, time())) {
        nearMisses_.excuse(parties, time());
    }
}

/// Neighbours are found afresh only when a vehicle is about to leave the room that it was given.
bool TrafficModel::allHaveRoom() const {
    return std::ranges::equal(
        present_, rooms_.boxes(), [this](std::uint32_t index, const Box& room) {
            const Box needed =
                vehicles_[index].outline().bounds().grown(marginOf(vehicles_[index]));
            return vehicles_[index].isAbsent() ||
                   (room.contains(needed.min) && room.contains(needed.max));
        });
}

void TrafficModel::findNeighbours() {
    constexpr double roomTime = 0.25;
    std::vector<Box> rooms;
    surroundings_.clear();
    for (const std::uint32_t index : present_) {
        const MovingVehicle& vehicle = vehicles_[index];
        Box room = vehicle.outline().bounds();
        room.include(vehicle.outline().moved(vehicle.body.velocity * roomTime).bounds());
        rooms.push_back(vehicle.isAbsent() ? Box{} : room.grown(marginOf(vehicle) + 0.5));
        surroundings_.push_back(scenery_.around(rooms.back()));
    }
    rooms_ = BoxGrid(std::move(rooms), cellWidth);
    neighbours_ = rooms_.pairs();
}

void TrafficModel::moveVehicles() {
    if (!allHaveRoom()) {
        findNeighbours();
    }
    Clusters clusters(present_.size());
    std::vector<bool> isClose(present_.size());
    std::vector<BoxGrid::Pair> closePairs;
    for (const auto& [first, second] : neighbours_) {
        const MovingVehicle& a = vehicles_[present_[first]];
        const MovingVehicle& b = vehicles_[present_[second]];
        if (!a.isAbsent() && !b.isAbsent() &&
            separation(a.outline(), b.outline()) < marginOf(a) + marginOf(b)) {
            clusters.join(first, second);
            closePairs.emplace_back(first, second);
            isClose[first] = isClose[second] = true;
        }
    }
    std::map<std::uint32_t, CloseGroup> groups;
    for (std::uint32_t room = 0; room < present_.size(); ++room) {
        MovingVehicle& vehicle = vehicles_[present_[room]];
        if (vehicle.isAbsent()) {
            continue;
        }
        const Scenery::Nearby& nearby = surroundings_[room];
        if (isClose[room] || vehicle.isDeforming ||
            (!nearby.isEmpty() && nearby.touches(vehicle.outline().grown(marginOf(vehicle))))) {
            groups.try_emplace(clusters.groupOf(room), vehicles_, scenery_, impacts_)
                .first->second.add(present_[room]);
        } else if (vehicle.isStill()) {
            vehicle.comeToRest();
        } else {
            vehicle.roll(scenery_, tickTime);
        }
    }
    for (const BoxGrid::Pair& pair : closePairs) {
        groups.at(clusters.groupOf(pair.first))
            .addPair({present_[pair.first], present_[pair.second]});
    }
    for (auto& [first, group] : groups) {
        group.advance(time(), resolution_.stepDivisor);
    }
    for (const std::array<Party, 2>& parties : impacts_.takeStarts()) {
        nearMisses_.excuse(parties, time());
    }
    // Time at a red light does not count, or the run would end as it turns green.
    if (std::ranges::any_of(present_, [this](std::uint32_t index) {
            return vehicles_[index].intent == Intent::Signal;
        })) {
        lastMotion_ += tickTime;
    }
    for (const std::uint32_t index : present_) {
        MovingVehicle& vehicle = vehicles_[index];
        vehicle.noteMove(time() + tickTime, events_.skidMarks);
        lastMotion_ =
            vehicle.isAbsent() || vehicle.topSpeed() < 0.02 ? lastMotion_ : time() + tickTime;
        if ((ticks_ + 1) % ticksPerLook == 0) {
            vehicle.record(time() + tickTime);
        }
    }
}

bool TrafficModel::isOver() const {
    constexpr double settlingTime = 0.3;
    constexpr double patience = 10;
    double longestWait = 0;
    for (const std::uint32_t index : present_) {
        const MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.isAbsent()) {
            continue;
        }
        if (index >= drawnCount() && vehicle.crashedAt) {
            return false;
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
    return time() > inflow_.lastDue() + (inflow_.vehicles().empty() ? -1 : settlingTime) &&
           casualties_.areStill() &&
           std::ranges::all_of(manoeuvres_,
                               [](const Manoeuvre& each) { return each.end() == Box::far; }) &&
           time() - lastMotion_ >= longestWait;
}

std::vector<Box> TrafficModel::watchedAreas() const {
    constexpr double margin = 10;
    std::vector<Box> areas = inflow_.approaches();
    for (std::size_t i = 0; i < present_.size(); ++i) {
        const RigidBody& body = vehicles_[present_[i]].body;
        areas.emplace_back(watched_[i]).include(body.position - body.velocity * Mover::horizon);
    }
    for (Box& area : areas) {
        area = area.grown(margin);
    }
    return areas;
}

std::vector<OrientedBox> TrafficModel::unsafeGround() const {
    std::vector<OrientedBox> ground = closedCrosswalks(*street_, time());
    for (const std::uint32_t index : present_) {
        addGroundBefore(vehicles_[index], isDriven(index) ? drivers_[index].get() : nullptr,
                        street_->network, scenario_.settings.grip(), ground);
    }
    return ground;
}

void TrafficModel::finish() {
    impacts_.finishAll();
    casualties_.finishAll();
    nearMisses_.finishAll();
}

std::vector<VehicleTrack> TrafficModel::takeTracks() {
    std::vector<VehicleTrack> tracks(vehicles_.size());
    std::ranges::transform(vehicles_, tracks.begin(), &MovingVehicle::takeTrack);
    return tracks;
}

} // namespace muster
