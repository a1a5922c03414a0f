#include "core/model/training_checks.h"

#include "core/error.h"
#include "core/model/levels.h"
#include "core/model/schema.h"
#include "core/text.h"

#include <map>

namespace muster {
namespace {

std::optional<QString> objectionToSmoke(const Intervention& smoke, Box reach,
                                        const std::vector<int>& levels) {
    reach.include(Box::around(smoke.points));
    if (reach.longerSide() > limits::extent) {
        return Text::tr("with it, the plan is more than %1 m across").arg(limits::extent);
    }
    return std::ranges::count(levels, smoke.level) == 0
               ? std::optional(Text::tr("there is no level %1").arg(smoke.level))
               : std::nullopt;
}

std::optional<QString> objectionToRule(const Allowance& rule, const Scenario& scenario) {
    const QString kind = kindOf(rule.model()).key;
    if (rule.may == Allowance::May::Add) {
        return rule.isOfAddableKind()
                   ? std::nullopt
                   : std::optional(Text::tr("a trainee cannot add the kind \"%1\"").arg(kind));
    }
    if (rule.may == Allowance::May::Change && rule.changedField() == nullptr) {
        return Text::tr("the kind \"%1\" has no number, flag or choice \"%2\"")
            .arg(kind, rule.field);
    }
    if (rule.least && rule.most && *rule.least > *rule.most) {
        return Text::tr("its lowest value is above its highest");
    }
    if (std::ranges::none_of(scenario.elements, std::bind_front(&Allowance::covers, &rule))) {
        return rule.id.isEmpty()
                   ? Text::tr("there is no \"%1\" that is neither locked nor hidden").arg(kind)
                   : Text::tr("no \"%1\" has the id \"%2\"").arg(kind, rule.id);
    }
    return std::nullopt;
}

std::optional<QString> objectionToMachine(Job job, const QString& id, const Scenario& scenario) {
    const Element* machine = scenario.elementNamed(id);
    if (machine == nullptr || !machine->is<DeckMachine>()) {
        return Text::tr("no windlass or winch has the id \"%1\"").arg(id);
    }
    return (machine->is<Winch>() ? needsWindlass(job) : needsWinch(job))
               ? std::optional(Text::tr("\"%1\" is no job for \"%2\"").arg(labelOf(job), id))
               : std::nullopt;
}

std::optional<QString> objectionToStep(const DrillStep& step, const Scenario& scenario) {
    using enum DrillStep::When;
    if (step.job == Job::Walk) {
        return Text::tr("walking is no step");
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
               ? std::optional(
                     Text::tr("what it waits for cannot happen to \"%1\"").arg(step.target))
               : std::nullopt;
}

std::optional<QString> objectionToGoal(const Scenario& scenario) {
    switch (scenario.settings.exercise->goal) {
    case Objective::EvacuationTime:
        return scenario.headcount() > 0 ? std::nullopt
                                        : std::optional(Text::tr("Its goal needs people."));
    case Objective::JourneyTime:
        return std::ranges::any_of(scenario.elements,
                                   [](const Element& each) {
                                       return each.is<Vehicle>() && each.as<Vehicle>()->hasDriver();
                                   })
                   ? std::nullopt
                   : std::optional(Text::tr("Its goal needs a vehicle with a route or a path."));
    case Objective::Danger:
        break;
    }
    return scenario.hasTraffic() ? std::nullopt
                                 : std::optional(Text::tr("Its goal needs vehicles."));
}

} // namespace

std::optional<QString> objectionTo(const Intervention& intervention, const Scenario& scenario) {
    const QString& id = intervention.target;
    if (intervention.act == Intervention::Act::AddSmoke) {
        return objectionToSmoke(intervention, scenario.bounds(), levelsOf(scenario));
    }
    if (intervention.act == Intervention::Act::Order) {
        const Element* crew = scenario.elementNamed(intervention.crew);
        return crew == nullptr || !crew->is<CrewMember>()
                   ? Text::tr("none of the crew has the id \"%1\"").arg(intervention.crew)
               : needsMachine(intervention.job) ? objectionToMachine(intervention.job, id, scenario)
                                                : std::nullopt;
    }
    if (intervention.isForDriver()) {
        return scenario.vehicleNamed(id)
                   ? std::nullopt
                   : std::optional(Text::tr("no vehicle has the id \"%1\"").arg(id));
    }
    const Element* target = scenario.elementNamed(id);
    const bool isThere = target != nullptr;
    if (!intervention.isForOpening()) {
        return isThere && target->is<Sign>()
                   ? std::nullopt
                   : std::optional(Text::tr("no sign has the id \"%1\"").arg(id));
    }
    if (!isThere || !target->is<Opening>()) {
        return Text::tr("no exit or door has the id \"%1\"").arg(id);
    }
    return target->isOpen() || intervention.act == Intervention::Act::Block
               ? std::nullopt
               : std::optional(Text::tr("\"%1\" never opens, so runs treat it as a wall. Give it a "
                                        "time at which it opens, however late")
                                   .arg(id));
}

std::optional<QString> objectionToExercise(const Scenario& scenario) {
    if (!scenario.settings.exercise) {
        return Text::tr("This scenario is no exercise.");
    }
    const Exercise& exercise = *scenario.settings.exercise;
    if (exercise.allowed.empty()) {
        return Text::tr("It lets the trainee do nothing.");
    }
    for (const Allowance& rule : exercise.allowed) {
        if (const std::optional<QString> objection = objectionToRule(rule, scenario)) {
            return Text::tr("Rule %1: %2.")
                .arg(&rule - exercise.allowed.data() + 1)
                .arg(*objection);
        }
    }
    std::vector<double> marks;
    for (const std::optional<double>& mark : {exercise.gold, exercise.silver, exercise.bronze}) {
        if (mark) {
            marks.push_back(*mark);
        }
    }
    return std::ranges::is_sorted(marks) ? objectionToGoal(scenario)
                                         : Text::tr("A lower score is better, so gold must be the "
                                                    "lowest mark and bronze the highest.");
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

void requireNoManoeuvres(const Scenario& scenario) {
    if (std::ranges::any_of(scenario.settings.interventions, &Intervention::isForDriver)) {
        throw InputError(
            Text::tr("An intervention makes a vehicle brake or swerve, which this analysis cannot "
                     "vary. Give the vehicle timed controls in its place."));
    }
}

std::vector<Problem> checkTraining(const Scenario& scenario) {
    using enum Problem::Severity;
    const Settings& settings = scenario.settings;
    std::vector<Problem> problems;
    const bool hasAny = !settings.interventions.empty() || !settings.branches.empty();
    // Each of these takes a pass over the plan, and branches repeat each other.
    const Box plan = hasAny ? scenario.bounds() : Box{};
    const std::vector<int> levels = hasAny ? levelsOf(scenario) : std::vector<int>{};
    std::map<std::tuple<Intervention::Act, QString, QString, Job>, std::optional<QString>> known;
    const auto check = [&](const Intervention& each) {
        const auto [entry, isNew] = known.try_emplace({each.act, each.target, each.crew, each.job});
        return entry->second = each.takes("points") ? objectionToSmoke(each, plan, levels)
                               : isNew              ? objectionTo(each, scenario)
                                                    : entry->second;
    };
    for (const Intervention& each : settings.interventions) {
        if (const std::optional<QString> objection = check(each)) {
            problems.push_back({Blocking, Text::tr("The intervention at %1 s cannot be done: %2.")
                                              .arg(plainNumber(each.time), *objection)});
        }
    }
    for (const Branch& branch : settings.branches) {
        for (const Intervention& each : branch.interventions) {
            if (const std::optional<QString> objection = check(each)) {
                problems.push_back({Warning, Text::tr("The branch \"%1\" cannot be run: %2.")
                                                 .arg(branch.name, *objection)});
                break;
            }
        }
    }
    if (const auto objection = settings.drill ? objectionToDrill(scenario) : std::nullopt) {
        problems.push_back({Blocking, *objection});
    }
    if (const auto objection = settings.exercise ? objectionToExercise(scenario) : std::nullopt) {
        problems.push_back(
            {Warning, Text::tr("The exercise cannot be scored. %1").arg(*objection)});
    }
    return problems;
}

} // namespace muster
