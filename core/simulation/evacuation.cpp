#include "core/simulation/evacuation.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/model/kinds/opening.h"

namespace muster {

namespace {

routing::Terrain terrainOf(const Scenario& scenario, Validation& validation) {
    validation.requireRunnable();
    return {scenario, std::move(validation.site), validation.network};
}

} // namespace

Evacuation::Evacuation(const Scenario& scenario, Validation& validation)
    : scenario_(scenario), terrain_(terrainOf(scenario, validation)),
      population_(std::move(validation.population)),
      meters_(terrain_.mesh(), scenario.settings.crowdProfile),
      wayfinder_(scenario, population_, terrain_, meters_, validation.places),
      crowd_(scenario, population_, terrain_, meters_, wayfinder_.orders(),
             wayfinder_.whereabouts()) {
    scheduleDoors();
    for (std::uint32_t person = 0; person < population_.walkers.size(); ++person) {
        Walker& walker = population_.walkers[person];
        const std::uint32_t entrance = population_.initialStates[person].entrance;
        if (!walker.isStranger) {
            walker.plannedExit = wayfinder_.exitOf(person);
        } else if (entrance != routing::none && !walker.trapped) {
            walker.plannedExit = terrain_.site().lines[entrance].element;
        }
    }
}

void Evacuation::scheduleDoors() {
    changes_.clear();
    changesMade_ = 0;
    lastOpening_ = -1;
    for (const std::uint32_t opening : scenario_.indicesOf<Opening>()) {
        for (const std::vector<double>& event : scenario_.elements[opening].as<Opening>()->events) {
            changes_.push_back(event[Opening::Time]);
            if (event[Opening::Closed] == 0 && event[Opening::Time] < scenario_.settings.duration) {
                lastOpening_ = std::max(lastOpening_, event[Opening::Time] + wayfinding::retry + 1);
            }
        }
    }
    std::ranges::sort(changes_);
}

void Evacuation::takeNewMesh() {
    terrain_.setSmoke(crowd_.time() + 1e-6);
    meters_ = {terrain_.mesh(), scenario_.settings.crowdProfile};
    crowd_.locate(wayfinder_.whereabouts());
    wayfinder_.startAfresh();
    crowd_.lookAgain();
}

void Evacuation::heed(const Intervention& intervention, std::uint32_t target) {
    if (intervention.isForOpening()) {
        scheduleDoors();
        hasNewSchedule_ = true;
        if (terrain_.partLeavesOf(target)) {
            takeNewMesh();
        }
    } else if (intervention.is<acts::TurnSign>()) {
        terrain_.placeSigns();
        wayfinder_.noteSignTurned(target);
    } else {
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
    return crowd_.peopleInside() == wayfinder_.settled() &&
           (wayfinder_.lockedIn() + wayfinder_.inRefuges() == 0 || crowd_.time() > lastOpening_);
}

} // namespace muster
