#include "editor/panels/problems_panel.h"

#include "core/model/levels.h"

namespace muster {

bool isFirstStep(const Problem& problem, const Scenario& scenario) {
    return qstrcmp(problem.code, "nothing_to_simulate") == 0 ||
           (qstrcmp(problem.code, "no_exit") == 0 && scenario.headcount() == 0);
}

ProblemsPanel::ProblemsPanel(const Checker& checker, QWidget* parent) : PlaceList(parent) {
    setAccessibleName(tr("Problems"));
    connect(&checker, &Checker::updated, this, [this, &checker] { refresh(checker); });
    connect(&checker, &Checker::outdated, this, [this, &checker] { refresh(checker); });
}

void ProblemsPanel::refresh(const Checker& checker) {
    const CheckResult& result = checker.result();
    clear();
    for (const Problem& problem : result.problems) {
        if (isFirstStep(problem, *result.scenario)) {
            continue;
        }
        add(problem.severity == Problem::Severity::Warning ? "warning" : "error",
            !problem.onLevel.isEmpty() && problem.level
                ? tr("%1: %2").arg(levelName(*problem.level, result.scenario->settings),
                                   problem.message)
                : problem.message,
            problem.place, problem.level,
            problem.element ? result.scenario->elements[*problem.element].key : 0);
    }
    if (!checker.isCurrent()) {
        addItem(tr("Checking…"));
    } else if (result.problems.empty()) {
        add("fine", result.scenario->headcount() > 0 ? tr("No problems. Everyone has a way out.")
                                                     : tr("No problems."));
    }
}

} // namespace muster
