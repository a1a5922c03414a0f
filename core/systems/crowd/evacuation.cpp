#include "core/systems/crowd/evacuation.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/model/kinds/opening.h"

namespace muster {

double lastOpeningIn(const Scenario& scenario) {
    double last = -1;
    for (const std::uint32_t opening : scenario.indicesOf<Opening>()) {
        for (const std::vector<double>& event : scenario.elements[opening].as<Opening>()->events) {
            if (event[Opening::Closed] == 0 && event[Opening::Time] < scenario.settings.duration) {
                last = std::max(last, event[Opening::Time] + wayfinding::retry + 1);
            }
        }
    }
    return last;
}

Evacuation::Evacuation(const std::shared_ptr<const Scenario>& scenario, Validation& validation)
    : terrain_(scenario, std::move(validation.site), validation.network),
      population_(std::make_shared<Population>(std::move(validation.population))),
      meters_(terrain_.mesh(), scenario->settings.crowdProfile),
      wayfinder_(*scenario, *population_, terrain_, meters_, validation.places),
      crowd_(*scenario, *population_, terrain_, meters_, wayfinder_.directives(),
             wayfinder_.whereabouts()) {
    scheduleDoors();
    for (std::uint32_t person = 0; person < population_->walkers.size(); ++person) {
        Walker& walker = population_->walkers[person];
        const std::uint32_t entrance = population_->initialStates[person].entrance;
        if (!walker.isUnfamiliar) {
            walker.plannedExit = wayfinder_.exitOf(person);
        } else if (entrance != routing::none && !walker.trapped) {
            walker.plannedExit = terrain_.site().lines[entrance].element;
        }
    }
}

std::unique_ptr<Evacuation> Evacuation::clone() const {
    std::unique_ptr<Evacuation> copy(new Evacuation(*this));
    copy->wayfinder_.link(copy->terrain_, copy->meters_);
    copy->crowd_.link(copy->terrain_, copy->meters_, copy->wayfinder_.directives());
    return copy;
}

std::size_t Evacuation::pack() {
    return crowd_.pack() + wayfinder_.bytes() + terrain_.pack(wayfinder_.directives().routes) +
           bytesOf(changes_);
}

void Evacuation::resumeIn(std::shared_ptr<const Scenario> scenario,
                          std::span<const Intervention> past) {
    crowd_.unpack();
    terrain_.resumeIn(std::move(scenario));
    for (const Intervention& each : past) {
        if (each.isForOpening() || each.is<acts::TurnSign>()) {
            apply(each);
        }
    }
    // The events that have passed are the same.
    const std::size_t made = changesMade_;
    scheduleDoors();
    changesMade_ = made;
}

void Evacuation::scheduleDoors() {
    const Scenario& scenario = terrain_.scenario();
    changes_.clear();
    changesMade_ = 0;
    lastOpening_ = lastOpeningIn(scenario);
    for (const std::uint32_t opening : scenario.indicesOf<Opening>()) {
        for (const std::vector<double>& event : scenario.elements[opening].as<Opening>()->events) {
            changes_.push_back(event[Opening::Time]);
        }
    }
    std::ranges::sort(changes_);
}

std::uint32_t Evacuation::apply(const Intervention& intervention) {
    const Scenario& scenario = terrain_.scenario();
    const auto target = static_cast<std::uint32_t>(scenario.elementNamed(intervention.target()) -
                                                   scenario.elements.data());
    intervention.applyTo(terrain_.edit(target));
    return target;
}

void Evacuation::takeNewMesh() {
    terrain_.setSmoke(crowd_.time() + 1e-6);
    meters_ = {terrain_.mesh(), terrain_.scenario().settings.crowdProfile};
    crowd_.locate(wayfinder_.whereabouts());
    wayfinder_.startAfresh();
    crowd_.lookAgain();
}

void Evacuation::heed(const Intervention& intervention) {
    if (intervention.isForOpening()) {
        const std::uint32_t target = apply(intervention);
        scheduleDoors();
        hasNewSchedule_ = true;
        if (terrain_.partLeavesOf(target)) {
            takeNewMesh();
        }
    } else if (intervention.is<acts::TurnSign>()) {
        const std::uint32_t target = apply(intervention);
        terrain_.placeSigns();
        wayfinder_.noteSignTurned(target);
    } else if (intervention.is<acts::AddSmoke>()) {
        terrain_.addSmoke(intervention.smoke());
        takeNewMesh();
    }
}

bool Evacuation::looksAtBodies() const {
    return crowd_.steps() % wayfinding::stepsPerLookAtQueues == 0;
}

void Evacuation::routeRound(std::vector<Points> bodies) {
    const auto isAsItWas = [](const Points& now, const Points& then) {
        constexpr double trifle = 0.2;
        return std::ranges::equal(now, then,
                                  [](Vec2 a, Vec2 b) { return distance(a, b) < trifle; });
    };
    if (!std::ranges::equal(bodies, bodies_, isAsItWas)) {
        terrain_.setBodies(bodies_ = std::move(bodies));
        takeNewMesh();
    }
}

void Evacuation::keepUpWithTheBuilding() {
    const std::uint32_t step = crowd_.steps();
    const double time = crowd_.time() + 1e-6;
    const std::size_t madeBefore = changesMade_;
    while (changesMade_ < changes_.size() && changes_[changesMade_] <= time) {
        ++changesMade_;
    }
    const bool haveDoorsChanged =
        (std::exchange(hasNewSchedule_, false) || changesMade_ > madeBefore) &&
        terrain_.setDoors(time);
    if (step > 0 && wayfinder_.thinksAt(step)) {
        crowd_.locate(wayfinder_.whereabouts());
        terrain_.setSmoke(time);
        wayfinder_.think(step);
    }
    if (haveDoorsChanged) {
        crowd_.lookAgain();
    }
}

void Evacuation::step(std::vector<Crossing>& crossings, const Obstructions& obstructions) {
    keepUpWithTheBuilding();
    crowd_.step(crossings, obstructions);
}

void Evacuation::remove(std::uint32_t person) {
    crowd_.remove(person);
    wayfinder_.drop(person);
}

bool Evacuation::isOver() const {
    return isSettled() &&
           (wayfinder_.lockedIn() + wayfinder_.inRefuges() == 0 || crowd_.time() > lastOpening_);
}

} // namespace muster
