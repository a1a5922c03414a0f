#include "core/model/deck/checks/drill_checks.h"

#include "core/model/deck/deck_machine.h"
#include "core/text.h"

namespace muster {
namespace {

std::optional<QString> objectionToStep(const DrillStep& step, const Scenario& scenario) {
    using enum DrillStep::When;
    if (step.job == Job::Walk) {
        return Text::tr("walking cannot be a step");
    }
    if (step.when == Alongside && !scenario.has<Quay>()) {
        return Text::tr("there is no quay to come alongside");
    }
    if (!step.needsTarget()) {
        return std::nullopt;
    }
    if (std::optional<QString> objection = objectionToMachine(step.job, step.target, scenario)) {
        return objection;
    }
    const Element& machine = *scenario.elementNamed(step.target);
    const bool isOfLine = step.when == EyeOn || step.when == Tension;
    return step.when != Now && step.when != Alongside &&
                   (isOfLine != machine.is<Winch>() ||
                    (step.when == ChainOut && step.amount > machine.as<Windlass>()->shackles) ||
                    (step.when == Tension && step.amount > machine.as<Winch>()->breakingLoad))
               ? std::optional(Text::tr("the event that it waits for cannot happen to \"%1\"")
                                   .arg(step.target))
               : std::nullopt;
}

} // namespace

std::optional<QString> objectionToMachine(Job job, const QString& id, const Scenario& scenario) {
    const Element* machine = scenario.elementNamed(id);
    if (machine == nullptr || !machine->is<DeckMachine>()) {
        return Text::tr("no windlass or winch has the id \"%1\"").arg(id);
    }
    return (machine->is<Winch>() ? needsWindlass(job) : needsWinch(job))
               ? std::optional(
                     Text::tr("the job \"%1\" cannot be done on \"%2\"").arg(labelOf(job), id))
               : std::nullopt;
}

std::optional<QString> objectionToDrill(const Scenario& scenario) {
    if (!scenario.has<Ship>() || !scenario.has<CrewMember>()) {
        return Text::tr("A drill needs a ship and a crew.");
    }
    const std::span steps = scenario.settings.drill ? std::span(scenario.settings.drill->steps)
                                                    : std::span<const DrillStep>();
    for (const DrillStep& step : steps) {
        if (const std::optional<QString> objection = objectionToStep(step, scenario)) {
            return Text::tr("Step %1 of the drill: %2.")
                .arg(&step - steps.data() + 1)
                .arg(*objection);
        }
    }
    return std::nullopt;
}

std::optional<QString> acts::Order::objection(const Scenario& scenario) const {
    const Element* member = scenario.elementNamed(crew);
    return member == nullptr || !member->is<CrewMember>()
               ? Text::tr("none of the crew has the id \"%1\"").arg(crew)
           : needsMachine(job) ? objectionToMachine(job, target, scenario)
                               : std::nullopt;
}

std::vector<Problem> checkDeckModel(const Scenario& scenario) {
    std::vector<Problem> problems;
    for (const auto& [count, limit, complaint] :
         {std::tuple(scenario.indicesOf<Ship>().size(), limits::ships,
                     Text::tr("The plan has %1 ships, and the limit is %2.")),
          std::tuple(scenario.indicesOf<DeckMachine>().size(), limits::deckMachines,
                     Text::tr("The plan has %1 windlasses and winches, and the limit is %2.")),
          std::tuple(scenario.indicesOf<CrewMember>().size(), limits::crew,
                     Text::tr("The plan has %1 crew, and the limit is %2.")),
          std::tuple(
              scenario.indicesOf<DeckPart>().size(), limits::deckParts,
              Text::tr("The plan has %1 parts of a ship or a quay, and the limit is %2."))}) {
        if (std::cmp_greater(count, limit)) {
            problems.push_back(
                {Problem::Severity::Blocking, "past_limit", complaint.arg(count).arg(limit)});
        }
    }
    if (const auto objection =
            scenario.settings.drill ? objectionToDrill(scenario) : std::nullopt) {
        problems.push_back({Problem::Severity::Blocking, "invalid_drill", *objection});
    }
    return problems;
}

} // namespace muster
