#include "core/model/training_checks.h"

#include "core/error.h"
#include "core/model/kinds/vehicle.h"
#include "core/model/schema.h"
#include "core/text.h"

#include <map>

namespace muster {
namespace {

std::optional<QString> objectionToRule(const Allowance& rule, const Scenario& scenario) {
    const QString kind = kindOf(rule.model()).key;
    if (rule.may == Allowance::May::Add) {
        return rule.isOfAddableKind()
                   ? std::nullopt
                   : std::optional(Text::tr("a trainee cannot add the kind \"%1\"").arg(kind));
    }
    if (rule.may == Allowance::May::Change && rule.changedField() == nullptr) {
        return Text::tr("the kind \"%1\" has no numeric, yes/no or choice field \"%2\"")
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

std::optional<QString> objectionToGoal(const Scenario& scenario) {
    switch (scenario.settings.exercise->goal) {
    case Objective::EvacuationTime:
        return scenario.headcount() > 0
                   ? std::nullopt
                   : std::optional(Text::tr("The exercise's goal needs people."));
    case Objective::JourneyTime:
        return std::ranges::any_of(scenario.elements,
                                   [](const Element& each) {
                                       return each.is<Vehicle>() && each.as<Vehicle>()->hasDriver();
                                   })
                   ? std::nullopt
                   : std::optional(
                         Text::tr("The exercise's goal needs a vehicle with a route or a path."));
    case Objective::Danger:
        break;
    }
    return scenario.hasTraffic() ? std::nullopt
                                 : std::optional(Text::tr("The exercise's goal needs vehicles."));
}

} // namespace

std::optional<QString> objectionToExercise(const Scenario& scenario) {
    if (!scenario.settings.exercise) {
        return Text::tr("This scenario is not an exercise.");
    }
    const Exercise& exercise = *scenario.settings.exercise;
    if (exercise.allowed.empty()) {
        return Text::tr("The exercise does not allow the trainee to do anything.");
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
    // Each check takes a pass over the plan, and branches repeat each other.
    std::map<QString, std::vector<std::pair<const Act*, std::optional<QString>>>> known;
    const auto check = [&](const Intervention& each) {
        auto& alike = known[each.describe()];
        const auto found = std::ranges::find_if(
            alike, [&](const auto& other) { return *other.first == each.act; });
        return found != alike.end()
                   ? found->second
                   : alike.emplace_back(&each.act, each.objection(scenario)).second;
    };
    for (const Intervention& each : settings.interventions) {
        if (const std::optional<QString> objection = check(each)) {
            problems.push_back({Blocking, "invalid_intervention",
                                Text::tr("The intervention at %1 s cannot be done: %2.")
                                    .arg(plainNumber(each.time), *objection)});
        }
    }
    for (const Branch& branch : settings.branches) {
        for (const Intervention& each : branch.interventions) {
            if (const std::optional<QString> objection = check(each)) {
                problems.push_back({Warning, "invalid_branch",
                                    Text::tr("The branch \"%1\" cannot be run: %2.")
                                        .arg(branch.name, *objection)});
                break;
            }
        }
    }
    if (const auto objection = settings.exercise ? objectionToExercise(scenario) : std::nullopt) {
        problems.push_back({Warning, "invalid_exercise",
                            Text::tr("The exercise cannot be scored. %1").arg(*objection)});
    }
    return problems;
}

} // namespace muster
