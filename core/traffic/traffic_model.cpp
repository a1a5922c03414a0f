#include "core/traffic/traffic_model.h"

#include "core/model/kinds/grip_patch.h"
#include "core/traffic/detours.h"
#include "core/traffic/unsafe_ground.h"

namespace muster {
namespace {

using crash::tickTime;

constexpr int ticksPerLook = 10;
static_assert(ticksPerLook * tickTime == NearMissWatch::interval);
constexpr int ticksPerGridlockCheck = 100 * ticksPerLook;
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

Chassis largestOf(const std::vector<MovingVehicle>& vehicles) {
    Chassis largest = Chassis::of({});
    double widest = largest.width;
    for (const MovingVehicle& vehicle : vehicles) {
        if (vehicle.settings.hasDriver()) {
            largest = std::max(largest, Chassis::of(vehicle.settings));
            widest = std::max(widest, vehicle.spec.width);
        }
    }
    largest.width = widest;
    return largest;
}

BoxGrid patchesOf(const Scenario& scenario) {
    std::vector<Box> bounds;
    for (const std::uint32_t index : scenario.indicesOf<GripPatch>()) {
        bounds.push_back(scenario.elements[index].bounds());
    }
    return {std::move(bounds), 10 * cellWidth};
}

/// Only careful drivers change lanes between junctions, and no cyclist does.
Driver::Errand errandOf(const Element& element, const Box& plan, Atlas& atlas) {
    const Vehicle& vehicle = *element.as<Vehicle>();
    const Chassis chassis = Chassis::of(vehicle);
    const RoadNetwork& network = atlas.street().network;
    const std::optional<LanePlace> place =
        network.laneAt(element.points.front(), unitAt(vehicle.heading));
    if (!place || !vehicle.path.empty() || vehicle.driver == Conduct::Reckless ||
        vehicle.driver == Conduct::Distracted || vehicle.vehicleClass == VehicleClass::Bicycle) {
        return {atlas.courseAlong(Itinerary::of(element, atlas.street(), plan), chassis), nullptr,
                vehicle.timeGap};
    }
    auto trip = atlas.tripOver(legsFor(vehicle, *place, network), chassis);
    auto course = atlas.courseOver(trip->lanesFrom(network, 0, network.lanes[place->lane].number),
                                   place->foot.along, chassis);
    return {.course = std::move(course),
            .trip = std::move(trip),
            .timeGap = vehicle.timeGap,
            .hasDestination = !vehicle.destination.empty()};
}

/// The row of the timed controls that holds now.
const std::vector<double>* controlsAt(const Vehicle& vehicle, double time) {
    const auto next =
        std::ranges::upper_bound(vehicle.controls, time + tickTime / 2, {},
                                 [](const std::vector<double>& row) { return row[Vehicle::Time]; });
    return next == vehicle.controls.begin() ? nullptr : &*(next - 1);
}

} // namespace

TrafficSite TrafficSite::of(Scenario scenario, const Task& task,
                            std::shared_ptr<const Street> street) {
    auto world = std::make_shared<const LocalWorld>(std::move(scenario), task);
    street = withDetours(street ? std::move(street)
                                : std::make_shared<const Street>(Street::of(world->scenario)),
                         world->scenario, world->scenery);
    return {world, street, Ground(world->scenario, world->scenery, street->network),
            GuardRails(world->scenario)};
}

TrafficModel::TrafficModel(Scenario scenario, const Task& task, crash::Resolution resolution,
                           std::shared_ptr<const Street> street)
    : TrafficModel(TrafficSite::of(std::move(scenario), task, std::move(street)), nullptr, task,
                   resolution) {}

TrafficModel::TrafficModel(const TrafficSite& site, std::shared_ptr<const Scenario> vehicles,
                           const Task& task, crash::Resolution resolution)
    : world_(site.world), keptScenario_(std::move(vehicles)),
      scenario_(keptScenario_ ? *keptScenario_ : world_->scenario), scenery_(world_->scenery),
      street_(site.street), ground_(site.ground), rails_(site.rails), resolution_(resolution),
      inflow_(scenario_, *street_), vehicles_(vehiclesOf(scenario_, inflow_, resolution.spacing)),
      drivers_(vehicles_.size()), impacts_(vehicles_, scenery_, events_.impacts),
      casualties_(scenery_, ground_, events_.impacts), nearMisses_(events_.nearMisses),
      road_(scenario_, *street_, scenery_, largestOf(vehicles_), vehicles_.size()),
      survey_(scenario_, *street_), patches_(patchesOf(scenario_)) {
    const Box plan = scenario_.bounds();
    std::uint32_t index = 0;
    for (const std::uint32_t element : scenario_.indicesOf<Vehicle>()) {
        task.throwIfCancelled();
        MovingVehicle& vehicle = vehicles_[index];
        if (vehicle.settings.hasDriver()) {
            drivers_[index] = std::make_unique<Driver>(
                index, vehicle, errandOf(scenario_.elements[element], plan, road_.atlas), *street_,
                scenario_.settings.grip());
        } else if (const auto place =
                       street_->network.laneAt(vehicle.body.position, vehicle.body.forward)) {
            const int layer = street_->network.roadOf(place->lane).layer;
            vehicle.layers = {layer, layer};
        }
        vehicle.standOn(ground_);
        present_.push_back(index++);
    }
    sortOutTyres();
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

std::size_t TrafficModel::pack() {
    road_.atlas.forget();
    // On average: a shell's particles, and a driver's itinerary with the trail that it leaves.
    constexpr std::size_t ofShell = 12'000, onThePlan = 24'000;
    const auto crashed = std::ranges::count_if(
        vehicles_, [](const MovingVehicle& each) { return each.crashedAt.has_value(); });
    return bytesOf(vehicles_, drivers_) + static_cast<std::size_t>(crashed) * ofShell +
           present_.size() * onThePlan + road_.rightOfWay.bytes();
}

std::vector<std::uint32_t> TrafficModel::unitsOnPlan() const {
    std::vector<std::uint32_t> found;
    std::ranges::copy_if(present_, std::back_inserter(found),
                         [this](std::uint32_t index) { return !vehicles_[index].isAbsent(); });
    for (const std::uint32_t index : present_) {
        if (vehicles_[index].trailer && !vehicles_[index].isAbsent()) {
            found.push_back(static_cast<std::uint32_t>(vehicles_.size()) + index);
        }
    }
    return found;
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
        lookAround(pedestrians);
    }
    sortOutTyres();
    std::vector<BoxGrid::Pair> near;
    if (!pedestrians.empty()) {
        std::vector<Box> reaches;
        const std::vector<std::uint32_t> onPlan = unitsOnPlan();
        reaches.reserve(onPlan.size());
        for (const std::uint32_t unit : onPlan) {
            const MovingVehicle& vehicle = unitAt(unit);
            reaches.push_back(!vehicle.layers.meets({})
                                  ? Box{}
                                  : vehicle.outline().bounds().grown(
                                        1 + vehicle.topSpeed() * ticksPerStep * tickTime));
        }
        const BoxGrid grid(std::move(reaches), cellWidth);
        for (std::uint32_t person = 0; person < pedestrians.size(); ++person) {
            for (const std::uint32_t reach :
                 grid.overlapping({pedestrians[person].position, pedestrians[person].position})) {
                near.emplace_back(onPlan[reach], person);
            }
        }
    }
    for (int tick = 0; tick < ticksPerStep; ++tick) {
        setPedals();
        strikePeople(pedestrians, near, tick * tickTime);
        casualties_.advance(fleet(), time());
        moveVehicles();
        ++ticks_;
        rails_.report(time(), events_.railBends);
        impacts_.review(time());
    }
    glide();
}

void TrafficModel::putOnTyres(std::uint32_t vehicle) {
    if (drivers_[vehicle]) {
        drivers_[vehicle]->takeTheWheel(time());
    }
}

void TrafficModel::sortOutTyres() {
    std::vector<std::uint32_t> onTyres;
    for (const std::uint32_t index : present_) {
        const MovingVehicle& vehicle = vehicles_[index];
        if (!isDriven(index) ||
            controlsAt(vehicle.settings, time() + ticksPerStep * tickTime) != nullptr) {
            putOnTyres(index);
        }
        if (!vehicle.isAbsent() && (!drivers_[index] || !drivers_[index]->steering().isGuided())) {
            onTyres.push_back(index);
        }
    }
    for (std::size_t each = 0, count = onTyres.size(); each < count; ++each) {
        if (const MovingVehicle& vehicle = vehicles_[onTyres[each]]; vehicle.trailer) {
            vehicle.trailer->layers = vehicle.layers;
            onTyres.push_back(fleet().trailerOf(onTyres[each]));
        }
    }
    if (onTyres != onTyres_) {
        onTyres_ = std::move(onTyres);
        findNeighbours();
    }
}

void TrafficModel::glide() {
    bool waitsAtASignal = false;
    for (const std::uint32_t index : present_) {
        MovingVehicle& vehicle = vehicles_[index];
        if (isDriven(index) && drivers_[index]->steering().isGuided()) {
            drivers_[index]->glide(
                ticksPerStep * tickTime,
                dot(ground_.slopeAt(vehicle.body.position), vehicle.body.forward));
            vehicle.towTrailer();
            vehicle.noteGlide();
        }
        waitsAtASignal = waitsAtASignal || vehicle.intent == Intent::Signal;
        lastMotion_ = vehicle.isAbsent() || vehicle.topSpeed() < 0.02 ? lastMotion_ : time();
        if (ticks_ % ticksPerLook == 0) {
            vehicle.record(time());
        }
    }
    // Time at a red light does not count, or the run would end as it turns green.
    lastMotion_ = std::min(time(), lastMotion_ + (waitsAtASignal ? ticksPerStep * tickTime : 0));
}

Mover TrafficModel::moverOf(std::uint32_t vehicle) const {
    const MovingVehicle& moving = vehicles_[vehicle];
    return {.party = {Party::Type::Vehicle, vehicle},
            .outline = moving.outline(),
            .velocity = moving.body.velocity,
            .braking = std::max(0.0, -dot(moving.acceleration, moving.body.forward)),
            .layers = moving.layers,
            .trailer = moving.trailer ? std::optional(Sweep{moving.trailer->outline(),
                                                            moving.trailer->body.velocity})
                                      : std::nullopt,
            .vehicle = &moving.settings};
}

std::vector<Mover> TrafficModel::moversWith(const std::vector<Pedestrian>& pedestrians) const {
    std::vector<Mover> movers;
    movers.reserve(present_.size() + pedestrians.size());
    bool areAllOrderly = pedestrians.empty() && casualties().empty();
    for (const std::uint32_t index : present_) {
        Mover& mover = movers.emplace_back(moverOf(index));
        if (isDriven(index)) {
            drivers_[index]->foresee(mover, Mover::stepsTo(NearMissWatch::longestTimeToCollision));
        }
        areAllOrderly = areAllOrderly && mover.isOrderly;
    }
    for (std::size_t mover = 0; mover < present_.size() && !areAllOrderly; ++mover) {
        if (isDriven(present_[mover])) {
            movers[mover].course.clear();
            drivers_[present_[mover]]->foresee(movers[mover], Mover::stepsTo(Mover::horizon));
        }
    }
    for (const Pedestrian& pedestrian : pedestrians) {
        movers.emplace_back(Mover::of(pedestrian)).isAtKerb =
            isAtKerb(pedestrian, street_->network);
    }
    for (const Casualty& casualty : casualties()) {
        movers.push_back(Mover::of({0, casualty.position, casualty.velocity, {}}));
        movers.back().party = casualty.party;
    }
    return movers;
}

std::vector<Box> TrafficModel::areasInView(const std::vector<Mover>& movers, double aside) const {
    std::vector<Box> areas;
    areas.reserve(present_.size());
    for (const std::uint32_t index : present_) {
        Box area = (movers.empty() ? moverOf(index) : movers[areas.size()]).reach();
        if (isDriven(index)) {
            area.include(drivers_[index]->areaInView());
        }
        areas.push_back(area.grown(aside));
    }
    return areas;
}

void TrafficModel::comeAndGo(const std::vector<Pedestrian>& pedestrians) {
    std::erase_if(present_, [&](std::uint32_t index) {
        if (vehicles_[index].isAbsent()) {
            drivers_[index].reset();
            road_.rightOfWay.restart(index, nullptr);
            survey_.close(index, time());
        }
        return vehicles_[index].isAbsent();
    });
    if (!inflow_.lineUp(time(), road_.atlas)) {
        return;
    }
    std::vector<Mover> others;
    others.reserve(present_.size() + pedestrians.size());
    for (const std::uint32_t index : present_) {
        if (Mover& mover = others.emplace_back(moverOf(index)); isDriven(index)) {
            drivers_[index]->foresee(mover, 0);
        }
        if (Mover towed = others.back(); towed.trailer) {
            towed.outline = towed.trailer->box;
            others.push_back(std::move(towed));
        }
    }
    std::ranges::transform(pedestrians, std::back_inserter(others), Mover::of);
    for (Inflow::Entry& entry : inflow_.admit(others, road_)) {
        const auto index = static_cast<std::uint32_t>(drawnCount() + entry.vehicle);
        MovingVehicle& vehicle = vehicles_[index];
        vehicle.enter(entry.pose, entry.speed);
        survey_.noteWait(index, inflow_.vehicles()[entry.vehicle].due, time());
        vehicle.record(time());
        drivers_[index] = std::make_unique<Driver>(index, vehicle, std::move(entry.errand),
                                                   *street_, scenario_.settings.grip());
        present_.insert(std::ranges::upper_bound(present_, index), index);
        for (auto [order, last] = awaitingEntry_.equal_range(index); order != last; ++order) {
            heed(order->second);
        }
        lastMotion_ = time();
    }
}

void TrafficModel::announceAll() {
    road_.lanes.clear();
    for (const std::uint32_t index : present_) {
        const bool isOverruled =
            !isDriven(index) || std::ranges::count(manoeuvres_, index, &Manoeuvre::vehicle) > 0;
        if (drivers_[index]) {
            drivers_[index]->announce(road_, isOverruled);
        }
        if (isOverruled || vehicles_[index].intent == Intent::Arrived) {
            stalls_.add(index, vehicles_[index], street_->network, road_.lanes);
        }
    }
}

void TrafficModel::lookAround(const std::vector<Pedestrian>& pedestrians) {
    // What a vehicle that is struck can be thrown by between two looks.
    constexpr double harmsWay = 12;
    road_.signals.advanceTo(time(), events_.signalShifts);
    comeAndGo(pedestrians);
    announceAll();
    peopleWalk_ = std::ranges::any_of(
        pedestrians, [](const Pedestrian& one) { return length(one.velocity) > 0.2; });
    const std::vector<Mover> movers = moversWith(pedestrians);
    std::optional<Lookout> lookout;
    if (!std::ranges::all_of(movers, &Mover::isOrderly)) {
        // Wide enough to take in the kerbs of a crossing, or a lane to pass in.
        lookout.emplace(movers, areasInView(movers, pedestrians.empty() ? 4 : 8), scenery_,
                        scenario_.settings.trafficSide);
    }
    for (const std::uint32_t mover : nearMisses_.look(movers, time())) {
        putOnTyres(present_[mover]);
    }
    for (std::uint32_t mover = 0; mover < present_.size(); ++mover) {
        const std::uint32_t index = present_[mover];
        const Mover& own = movers[mover];
        const auto isAThreat = [&](const Lookout::Neighbour& neighbour) {
            const Mover& other = movers[neighbour.mover];
            if (other.isPerson()) {
                return neighbour.timeToCollision.value_or(Box::far) < 3 * lookTime &&
                       length(own.velocity) > 1;
            }
            return !other.isOrderly && length(other.velocity) > standstill &&
                   own.separationFrom(other) < harmsWay;
        };
        if ((lookout && std::ranges::any_of(lookout->neighboursOf(mover), isAThreat)) ||
            (!patches_.boxes().empty() && !patches_.overlapping(own.reach(2 * lookTime)).empty())) {
            putOnTyres(index);
        }
        if (isDriven(index)) {
            drivers_[index]->decide(road_, lookout ? &*lookout : nullptr, time());
        }
        survey_.look(index, vehicles_[index], driverOf(index), time());
    }
    if (ticks_ % ticksPerGridlockCheck == 0) {
        watchForGridlock(static_cast<std::size_t>(ticks_) / ticksPerGridlockCheck);
    }
}

void TrafficModel::heed(const Intervention& intervention) {
    const std::uint32_t index = scenario_.vehicleNamed(intervention.target()).value_or(0);
    MovingVehicle& vehicle = vehicles_[index];
    if (vehicle.intent == Intent::Waiting) {
        awaitingEntry_.emplace(index, intervention);
        return;
    }
    putOnTyres(index);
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
    for (const std::uint32_t index : onTyres_) {
        MovingVehicle& vehicle = fleet()[index];
        if (vehicle.isAbsent() || fleet().isTrailer(index)) {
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
    for (const auto& [unit, index] : near) {
        Pedestrian pedestrian = pedestrians[index];
        pedestrian.position = pedestrian.position + pedestrian.velocity * elapsed;
        if (casualties_.strikes(fleet(), unit, pedestrian, time())) {
            nearMisses_.excuse({Party{Party::Type::Vehicle, fleet().indexOf(unit)},
                                Party{Party::Type::Person, pedestrian.person}},
                               time());
            casualties_.followRider(fleet().vehicleOf(unit), fleet().indexOf(unit));
            // Out of every vehicle's reach for the rest of the step.
            pedestrians[index].position = {limits::coordinate, limits::coordinate};
        }
    }
    for (const std::array<Party, 2>& parties :
         casualties_.strikeAgain(fleet(), onTyres_, rooms_, time())) {
        nearMisses_.excuse(parties, time());
    }
}

bool TrafficModel::isOver() const {
    constexpr double settlingTime = 0.3;
    constexpr double patience = 10;
    if (gridlock_) {
        return true;
    }
    // In a scene with no flow, a driver who stands before something has come to rest.
    const bool isBlocked =
        inflow_.vehicles().empty() && std::ranges::any_of(present_, [this](std::uint32_t index) {
            return isDriven(index) && drivers_[index]->isObstructed();
        });
    if (!inflow_.isExhausted() && lastMotion_ >= time() - patience) {
        return false;
    }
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
            longestWait = std::max(longestWait, waitsItsTurn || !isBlocked ? Box::far : patience);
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
    const std::vector<Box> inView = areasInView({}, margin / 2);
    for (std::size_t i = 0; i < present_.size(); ++i) {
        const RigidBody& body = vehicles_[present_[i]].body;
        areas.emplace_back(inView[i]).include(body.position - body.velocity * Mover::horizon);
    }
    for (Box& area : areas) {
        area = area.grown(margin);
    }
    return areas;
}

std::vector<OrientedBox> TrafficModel::unsafeGround() const {
    std::vector<OrientedBox> ground = closedCrosswalks(*street_, road_.signals.clock());
    for (const std::uint32_t index : present_) {
        addGroundBefore(vehicles_[index], isDriven(index) ? drivers_[index].get() : nullptr,
                        street_->network, scenario_.settings.grip(), ground);
        if (const MovingVehicle& vehicle = vehicles_[index];
            vehicle.trailer && !vehicle.isAbsent()) {
            addGroundBefore(*vehicle.trailer, nullptr, street_->network, scenario_.settings.grip(),
                            ground);
        }
    }
    return ground;
}

void TrafficModel::finish() {
    impacts_.finishAll();
    casualties_.finishAll();
    nearMisses_.finishAll();
    for (const std::uint32_t index : present_) {
        survey_.close(index, time());
    }
}

std::vector<VehicleTrack> TrafficModel::takeTracks() {
    std::vector<VehicleTrack> tracks(vehicles_.size());
    std::ranges::transform(vehicles_, tracks.begin(), &MovingVehicle::takeTrack);
    return tracks;
}

} // namespace muster
