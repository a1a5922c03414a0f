#include "core/systems/deck/drill_orders.h"

#include "core/model/deck/checks/drill_checks.h"
#include "core/model/deck/deck_machine.h"
#include "core/model/names.h"
#include "core/simulation/validation.h"

namespace muster {

Scenario preparedForDrill(Scenario scenario) {
    const QStringList names = elementNames(scenario);
    for (const std::uint32_t index : scenario.indicesOf<DeckPart>()) {
        Element& part = scenario.elements[index];
        part.id = part.is<CrewMember>() || part.is<DeckMachine>() ? names[index] : part.id;
    }
    scenario.settings.branches.clear();
    if (const std::optional<QString> objection = objectionToDrill(scenario)) {
        throw InputError(*objection);
    }
    Validation::of(scenario).requireRunnable();
    return scenario;
}

Scenario withoutOrders(Scenario scenario) {
    std::erase_if(scenario.settings.interventions, isOrder);
    if (scenario.settings.drill) {
        scenario.settings.drill->endedAt.reset();
    }
    return scenario;
}

} // namespace muster
