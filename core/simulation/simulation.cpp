#include "core/simulation/simulation.h"

#include "core/crowd/walking_model.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/zebra.h"
#include "core/simulation/alarms.h"
#include "core/simulation/encounters.h"
#include "core/simulation/recording.h"

#include <numeric>

namespace muster {
namespace {

constexpr int stepsPerFrame = 2;
static_assert(stepsPerFrame * walking::stepTime == frameTime);
static_assert(TrafficSystem::ticksPerStep * crash::tickTime == walking::stepTime);
static_assert(MechanicsSystem::stepTime == walking::stepTime);
static_assert(deck::stepTime == walking::stepTime);

} // namespace

Simulation::Simulation(Scenario scenario, const Task& task, const PreparedWorld* prepared)
    : Simulation(prepared != nullptr ? prepared->validation.repeatedFor(scenario, task)
                                     : Validation::of(scenario, task),
                 scenario, task) {}

Simulation::Simulation(Validation validation, Scenario& scenario, const Task& task)
    : scenario_(std::move(scenario)), cast_{validation.site.origin, {}},
      evacuation_(scenario_, validation), zones_(scenario_),
      problems_(std::move(validation.problems)),
      interventions_(scenario_.settings.interventions.size()), isOut_(evacuation_.walkers().size()),
      hasBystanders_(scenario_.hasBystanders()) {
    std::iota(interventions_.begin(), interventions_.end(), 0);
    std::ranges::stable_sort(interventions_, {}, [this](std::size_t index) {
        return scenario_.settings.interventions[index].time;
    });
    cast_.walkers = evacuation_.walkers();
    // A signalled crossing holds people even if no vehicle comes.
    if (scenario_.hasTraffic() || scenario_.has<Zebra>()) {
        traffic_ = std::make_unique<TrafficSystem>(scenario_.relativeTo(cast_.origin), task);
        cast_.sourcedVehicles = traffic_->sourcedVehicles();
    }
    if (scenario_.has<LooseBody>()) {
        mechanics_ = std::make_unique<MechanicsSystem>(scenario_.relativeTo(cast_.origin), task);
    }
    if (scenario_.has<Ship>()) {
        deck_ = std::make_unique<deck::DeckSystem>(scenario_, log_, zones_.drawn());
    }
    for (const Walker& walker : cast_.walkers) {
        watch_.noteEvent(walker.trapped ? 0 : walker.arrival.value_or(walker.premovement));
    }
    watch_.noteEvent(evacuation_.lastOpening());
    watchProgress();
    raiseAlarms();
}

double Simulation::time() const {
    return frames_ * stepsPerFrame * walking::stepTime;
}

std::optional<Ending> Simulation::ending() const {
    const bool isTimeUp = time() + frameTime > scenario_.settings.duration + 1e-6;
    const bool thingsMove = (traffic_ && !traffic_->isOver()) ||
                            (mechanics_ && !mechanics_->isOver()) || (deck_ && !deck_->isOver());
    if ((thingsMove || awaitsOpening()) && !isTimeUp) {
        return std::nullopt;
    }
    if (hasBystanders_ || (cast_.walkers.empty() &&
                           (mechanics_ || deck_ || (traffic_ && !traffic_->vehicles().empty())))) {
        return thingsMove ? Ending::TimeUp : Ending::AtRest;
    }
    if (evacuation_.crowd().peopleInside() == 0) {
        return struck_ == 0 ? Ending::EveryoneOut : Ending::Struck;
    }
    if (evacuation_.isOver()) {
        const bool allAreInRefuges =
            evacuation_.wayfinder().inRefuges() == evacuation_.crowd().peopleInside();
        return !allAreInRefuges ? Ending::Trapped
               : struck_ == 0   ? Ending::InRefuge
                                : Ending::Struck;
    }
    if (watch_.isStuck()) {
        return Ending::Stuck;
    }
    return isTimeUp ? std::optional(Ending::TimeUp) : std::nullopt;
}

/// With everyone walking on as they are.
Obstructions Simulation::stepTraffic() {
    std::vector<Pedestrian> pedestrians;
    for (const auto& [person, position, velocity, route] :
         evacuation_.crowd().peopleIn(traffic_->watchedAreas())) {
        pedestrians.push_back({person, position, velocity, route});
    }
    traffic_->step(std::move(pedestrians));
    for (; struck_ < traffic_->casualties().size(); ++struck_) {
        evacuation_.remove(traffic_->casualties()[struck_].person);
    }
    Obstructions obstructions{.solid = {}, .standing = {}, .unsafe = traffic_->unsafeGround()};
    for (const std::uint32_t index : traffic_->present()) {
        const MovingVehicle& vehicle = traffic_->vehicles()[index];
        constexpr double crawl = 0.5;
        if (!vehicle.isAbsent()) {
            obstructions.solid.push_back(vehicle.outline());
        }
        if (!vehicle.isAbsent() && vehicle.speed() < crawl) {
            obstructions.standing.push_back(vehicle.outline());
        }
    }
    return obstructions;
}

/// The traffic goes first. Then the crowd gives way to it and to the loose bodies, which come last.
void Simulation::stepTogether(std::vector<Crossing>& crossings) {
    std::optional<Encounters> encounters;
    if (mechanics_) {
        encounters.emplace(*mechanics_, evacuation_.crowd(), traffic_.get());
    }
    if (evacuation_.crowd().peopleInside() > 0) {
        Obstructions obstructions = traffic_ ? stepTraffic() : Obstructions{};
        if (encounters) {
            encounters->addBodiesTo(obstructions);
            if (evacuation_.looksAtBodies()) {
                evacuation_.routeRound(encounters->restingBodies());
            }
        }
        evacuation_.step(crossings, obstructions);
        if (evacuation_.crowd().isHeldUp()) {
            watch_.noteEvent(time());
        }
    } else if (traffic_) {
        traffic_->step();
    }
    if (encounters) {
        encounters->finish();
    }
}

bool Simulation::awaitsOpening() const {
    const auto opens = [this](std::size_t index) {
        const Intervention& each = scenario_.settings.interventions[index];
        return each.is<acts::Open>() && each.time < scenario_.settings.duration;
    };
    return evacuation_.crowd().peopleInside() > 0 &&
           (std::ranges::any_of(interventions_, opens) ||
            (time() < heldUntil_ && evacuation_.wayfinder().lockedIn() > 0));
}

void Simulation::intervene() {
    constexpr double timeToReopen = 60;
    for (; !interventions_.empty(); interventions_.erase(interventions_.begin())) {
        const Intervention& due = scenario_.settings.interventions[interventions_.front()];
        if (due.time > time() + 1e-6) {
            return;
        }
        watch_.noteChange(time());
        heldUntil_ = due.is<acts::Block>() ? time() + timeToReopen : heldUntil_;
        if (due.is<acts::Order>()) {
            if (deck_) {
                deck_->give(deck::Order::of(*due.as<acts::Order>(), deck_->layout()));
            }
            continue;
        }
        if (due.isForDriver()) {
            inVain_[interventions_.front()] =
                traffic_->vehicles()[scenario_.vehicleNamed(due.target()).value_or(0)].intent ==
                Intent::Gone;
            traffic_->heed(due);
            continue;
        }
        const auto target = std::ranges::find(scenario_.elements, due.target(), &Element::id);
        if (!due.target().isEmpty()) {
            due.applyTo(*target);
        }
        evacuation_.heed(due, static_cast<std::uint32_t>(target - scenario_.elements.begin()));
    }
}

void Simulation::advanceFrame(std::vector<Crossing>& crossings) {
    intervene();
    const std::size_t before = crossings.size();
    for (int step = 0; step < stepsPerFrame; ++step) {
        if (traffic_ || mechanics_) {
            stepTogether(crossings);
        } else {
            evacuation_.step(crossings);
        }
        if (deck_) {
            deck_->step();
        }
    }
    if (mechanics_) {
        mechanics_->noteFrame();
    }
    ++frames_;
    for (const Crossing& crossing : std::span(crossings).subspan(before)) {
        if (scenario_.elements[crossing.element].is<Exit>()) {
            lastEscape_ = crossing.time;
            watch_.noteEvent(crossing.time);
            isOut_[crossing.person] = true;
        }
    }
    watchProgress();
    raiseAlarms();
}

void Simulation::raiseAlarms() {
    if (deck_ || !zones_.drawn().empty()) {
        Frame people;
        sample(people);
        watchZones(zones_, time(), deck_.get(), traffic_.get(), people, cast_.origin, log_);
    }
}

void Simulation::watchProgress() {
    if (watch_.isDueAt(time())) {
        watch_.look(time(), evacuation_.takeProgress());
    }
}

void Simulation::sample(Frame& frame) const {
    frame.assign(cast_.walkers.size(), PersonSample{});
    evacuation_.crowd().sample(frame);
    for (std::size_t i = 0; i < struck_; ++i) {
        const Casualty& casualty = traffic_->casualties()[i];
        frame[casualty.person] = PersonSample::of(casualty.position, length(casualty.velocity),
                                                  degreesOf(casualty.heading));
    }
}

Outcome Simulation::outcome(Ending ending) const {
    const bool hasVehicles = traffic_ && !traffic_->vehicles().empty();
    Outcome outcome{ending, ending == Ending::EveryoneOut && !hasVehicles && !mechanics_ && !deck_
                                ? lastEscape_
                                : time()};
    outcome.bodies = mechanics_ ? mechanics_->results() : std::vector<BodyResult>{};
    for (std::size_t index = 0;
         index < scenario_.settings.interventions.size() && ending != Ending::Stopped; ++index) {
        const Intervention& each = scenario_.settings.interventions[index];
        outcome.inVain[index] =
            inVain_[index] || std::ranges::count(interventions_, index) > 0 ||
            (each.isForDriver() &&
             traffic_->vehicles()[scenario_.vehicleNamed(each.target()).value_or(0)].intent ==
                 Intent::Waiting);
    }
    std::vector<bool> isStruck(cast_.walkers.size());
    if (hasVehicles) {
        for (const Casualty& casualty : traffic_->casualties()) {
            isStruck[casualty.person] = true;
        }
        for (const MovingVehicle& vehicle : traffic_->vehicles()) {
            outcome.vehicles.push_back(vehicle.sampleAt(time()));
        }
    }
    Frame frame;
    sample(frame);
    for (std::uint32_t person = 0; person < frame.size(); ++person) {
        const Walker& walker = cast_.walkers[person];
        const Wayfinder& wayfinder = evacuation_.wayfinder();
        const bool isThere = frame[person].isPresent();
        const Fate fate = isStruck[person]               ? Fate::Struck
                          : wayfinder.isTrapped(person)  ? Fate::Trapped
                          : wayfinder.isInRefuge(person) ? Fate::InRefuge
                          : isThere                      ? Fate::OnTheWay
                                                         : Fate::NotArrived;
        if (!isOut_[person]) {
            outcome.leftBehind.push_back(
                {person, (isThere ? frame[person].position() : walker.start) + cast_.origin, fate,
                 isThere ? frame[person].level
                         : static_cast<std::int16_t>(scenario_.elements[walker.element].level)});
        }
    }
    return outcome;
}

} // namespace muster
