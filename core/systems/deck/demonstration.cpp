#include "core/systems/deck/demonstration.h"

#include "core/deck/coach.h"
#include "core/deck/procedure.h"
#include "core/simulation/simulation.h"
#include "core/systems/deck/deck_system.h"
#include "core/text.h"

namespace muster {

std::vector<Intervention> demonstrationOf(Scenario scenario, const Task& task) {
    constexpr int framesToLookOn = 8, mostTries = 8;
    scenario.settings.interventions.clear();
    const std::vector<DrillStep> steps = scenario.settings.drill.value_or(Drill{}).steps;
    Simulation simulation(scenario, task);
    deck::DeckModel* ship = &simulation.find<DeckSystem>()->model();
    const Log& log = simulation.find<ZoneSystem>()->log();
    std::vector<Intervention> orders;
    std::size_t done = 0;
    for (int idleFrames = 0, tries = 0; done < steps.size(); simulation.advanceFrame()) {
        task.throwIfCancelled();
        tries = std::exchange(done, deck::stepsDone(log, Box::far)) == done ? tries : 0;
        if (done < steps.size() && (simulation.ending() || tries > mostTries)) {
            throw InputError(Text::tr("The crew cannot get past step %1 of the procedure, \"%2\".")
                                 .arg(done + 1)
                                 .arg(labelOf(steps[done].job)));
        }
        idleFrames =
            std::ranges::any_of(ship->state().crew, &deck::CrewState::isBusy) ? 0 : idleFrames + 1;
        const auto advice = done < steps.size() && idleFrames >= framesToLookOn
                                ? deck::adviceOn(steps[done], scenario, ship->layout(),
                                                 ship->walkways(), ship->state())
                                : std::nullopt;
        if (advice && advice->urge != deck::Advice::Urge::Wait) {
            orders.push_back(advice->order.at(rounded(simulation.time(), 1), ship->layout()));
            ship->give(deck::Order::of(*orders.back().as<acts::Order>(), ship->layout()));
            ++tries;
        }
    }
    return orders;
}

} // namespace muster
