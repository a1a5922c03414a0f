#include "core/simulation/verdict.h"

#include "core/simulation/system_type.h"
#include "core/text.h"

#include <QLocale>

namespace muster {

QString verdictOn(const Recording& recording) {
    const Outcome& outcome = *recording.outcome();
    if (outcome.ending == Ending::Failed) {
        return Text::tr("The run failed. %1").arg(outcome.failure);
    }
    VerdictText verdict;
    for (const SystemType* type : systemTypes()) {
        type->addVerdict(recording, verdict);
    }
    for (const std::size_t index : outcome.inVain) {
        const Intervention& each = recording.scenario().settings.interventions[index];
        const bool isTooLate = each.time + frameTime >= outcome.time;
        verdict.remarks
            << (isTooLate
                    ? Text::tr("The run is over before %1 s, the time of an intervention (%2).")
                    : Text::tr(
                          "At %1 s, \"%2\" is not on the plan, so the intervention has no effect."))
                   .arg(QLocale().toString(each.time, 'f', 1),
                        isTooLate ? each.describe() : each.target());
    }
    return (verdict.findings + verdict.remarks).join(' ');
}

} // namespace muster
