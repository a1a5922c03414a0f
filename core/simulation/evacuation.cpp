#include "core/simulation/evacuation.h"

#include "core/crowd/wayfinding/wayfinding_model.h"

namespace muster {

Evacuation::Evacuation(const Scenario& scenario, Site site, WalkGrid grid, Population population,
                       const Task& task, const SharedWays* shared)
    : scenario_(scenario), site_(std::move(site)), grid_(std::move(grid)),
      population_(std::move(population)),
      graph_(shared != nullptr ? WayGraph(shared->graph, site_, grid_)
                               : WayGraph(site_, grid_, task)),
      smoke_(scenario, site_, grid_, task),
      routes_(scenario, population_.goals, terrainAtTheStart(), task,
              shared != nullptr ? &shared->routes : nullptr),
      wayfinder_(scenario, population_, terrain_, graph_, routes_, shared),
      crowd_(scenario, population_, terrain_, routes_, wayfinder_.orders(),
             wayfinder_.whereabouts()) {
    scheduleDoors();
    for (std::size_t person = 0; person < population_.walkers.size(); ++person) {
        Walker& walker = population_.walkers[person];
        const Outset& outset = population_.outsets[person];
        const std::optional<std::uint16_t> goal = walker.isStranger ? outset.entrance : outset.goal;
        if (const auto exit = goal && !walker.trapped
                                  ? routes_.exitOf(routes_.at(*goal, outset.position))
                                  : std::nullopt) {
            walker.plannedExit = site_.lines[*exit].element;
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
                lastOpening_ = std::max(lastOpening_, event[Opening::Time]);
            }
        }
    }
    std::ranges::sort(changes_);
}

void Evacuation::heed(const Intervention& intervention, std::uint32_t target) {
    if (intervention.isForOpening()) {
        scheduleDoors();
        hasNewSchedule_ = true;
        wayfinder_.expectDoorsToChange();
    } else if (intervention.act == Intervention::Act::Turn) {
        site_.placeSigns(scenario_);
        wayfinder_.noteSignTurned(target);
    } else {
        smoke_.add(intervention.smoke(), site_, {});
    }
}

bool Evacuation::setDoors(double time) {
    const std::vector<Box> changed = site_.setDoors(scenario_, time);
    for (const Box& area : changed) {
        grid_.revise(site_, area);
    }
    return !changed.empty();
}

const Terrain& Evacuation::terrainAtTheStart() {
    setDoors(0);
    return terrain_;
}

void Evacuation::keepUpWithTheBuilding() {
    using namespace wayfinding;
    const std::uint32_t step = crowd_.steps();
    const double time = crowd_.time() + 1e-6;
    const std::size_t madeBefore = changesMade_;
    while (changesMade_ < changes_.size() && changes_[changesMade_] <= time) {
        ++changesMade_;
    }
    const bool doorsAreDue =
        std::exchange(hasNewSchedule_, false) || (step > 0 && changesMade_ > madeBefore);
    if (!doorsAreDue && (step == 0 || step % stepsPerThought != 0)) {
        return;
    }
    crowd_.locate(wayfinder_.whereabouts());
    smoke_.setTime(time);
    const bool smokeHasChanged =
        step % (stepsPerThought * thoughtsPerLookAtSmoke) == 0 && smoke_.reviseTolls();
    const bool isRevised = smokeHasChanged || doorsAreDue;
    if (isRevised) {
        wayfinder_.reroute(step, doorsAreDue ? Reason::DoorsChanged : Reason::AvoidsSmoke, [&] {
            // It cannot be cancelled, so that a stop leaves a whole recording.
            if (setDoors(time) || smokeHasChanged) {
                routes_.revise({});
            }
        });
    }
    wayfinder_.think(step);
    if (isRevised) {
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
           (wayfinder_.lockedIn() + wayfinder_.inRefuges() == 0 ||
            crowd_.time() > lastOpening_ + walking::stepTime);
}

} // namespace muster
