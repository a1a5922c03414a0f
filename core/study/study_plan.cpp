#include "core/study/study_plan.h"

#include "core/simulation/validation.h"

namespace muster {

void StudyPlan::addDesign(const QString& name, Scenario scenario) {
    scenario.settings.seed = base().settings.seed;
    designs.push_back({name == designs.front().name ? Text::tr("%1 (2)").arg(name) : name,
                       std::make_shared<const Scenario>(std::move(scenario))});
}

QString StudyPlan::valueTextOf(std::uint32_t variant) const {
    if (!parameter) {
        return {};
    }
    const std::span<const Choice> choices = parameter->foundIn(base()).range.choices;
    const double value = valueOf(variant).value_or(0);
    return choices.empty() ? plainNumber(value) : choices[static_cast<std::size_t>(value)].key;
}

QString StudyPlan::labelOf(std::uint32_t variant) const {
    if (!parameter) {
        return designOf(variant).name;
    }
    const QString setting = parameter->name() + " = " + valueTextOf(variant);
    return designs.size() > 1 ? designOf(variant).name + ", " + setting : setting;
}

int StudyPlan::seedOf(std::uint32_t run) const {
    return static_cast<int>((static_cast<std::uint32_t>(base().settings.seed) + run) &
                            std::numeric_limits<int>::max());
}

Scenario StudyPlan::scenarioOf(RunId id) const {
    Scenario scenario = *designOf(id.variant).scenario;
    if (parameter) {
        parameter->apply(scenario, valueOf(id.variant).value_or(0));
    }
    scenario.settings.seed = seedOf(id.run);
    if (base().settings.availableTime) {
        scenario.settings.availableTime = base().settings.availableTime;
    }
    return scenario;
}

QStringList StudyPlan::check(const Task& task) const {
    if (runCount() > limits::studyRuns) {
        throw InputError(Text::tr("The study has %1 runs, and the limit is %2.")
                             .arg(runCount())
                             .arg(limits::studyRuns));
    }
    QStringList remarks;
    for (std::uint32_t variant = 0; variant < variantCount(); ++variant) {
        const QString prefix =
            variantCount() > 1 || parameter ? labelOf(variant) + ": " : QString();
        try {
            const Scenario scenario = scenarioOf({variant, 0});
            if (scenario.headcount() == 0 && scenario.vehicleElements().empty()) {
                throw InputError(Text::tr("There is nothing to study: the scenario has no people, "
                                          "and no vehicle within its time limit."));
            }
            const Validation validation = Validation::of(scenario, task);
            validation.requireRunnable();
            for (const Problem& problem : validation.problems) {
                remarks.push_back(prefix + problem.describe());
            }
        } catch (const InputError& error) {
            throw InputError(prefix + error.message());
        }
    }
    return remarks;
}

} // namespace muster
