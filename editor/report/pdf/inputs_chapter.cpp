#include "core/simulation/validation.h"
#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {

void writeInputs(const Draft& draft, std::span<const std::unique_ptr<Chapter>> chapters,
                 const Task& task) {
    const Settings& settings = draft.scenario.settings;
    draft.pages.section(Text::tr("Inputs and assumptions"));
    Table facts{{Text::tr("Time limit"), inSeconds(settings.duration, -1)}};
    for (const auto& chapter : chapters) {
        chapter->addInputFacts(facts);
    }
    for (const Intervention& each : inOrderOfTime(settings.interventions)) {
        QStringList parts{each.describe()};
        for (const Field<Intervention>& field : std::span(actOf(each).fields).subspan(1)) {
            if (const FieldValue value = field.get(each); each.takes(field.key) &&
                                                          field.type != FieldType::Choice &&
                                                          std::holds_alternative<double>(value)) {
                parts << Text::tr("%1 %2")
                             .arg(Text::tr(field.label),
                                  ShownUnit::of(field).text(std::get<double>(value)))
                             .trimmed();
            }
        }
        facts.push_back(
            {Text::tr("Intervention at %1").arg(inSeconds(each.time)), parts.join(" · ")});
    }
    draft.pages.facts(facts);
    for (const auto& chapter : chapters) {
        chapter->writeInputs();
    }
    QStringList problems;
    for (const Problem& problem : Validation::of(draft.scenario, task).problems) {
        problems << problem.describe();
    }
    if (!problems.isEmpty()) {
        constexpr qsizetype mostListed = 30;
        draft.pages.subsection(
            Text::tr("Problems that Muster found in the scenario: %1").arg(problems.size()));
        draft.pages.bullets(problems.mid(0, mostListed));
    }
}

} // namespace muster
