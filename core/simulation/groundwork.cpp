#include "core/simulation/groundwork.h"

namespace muster {

Groundwork::Groundwork(const Scenario& scenario, const Task& task)
    : survey(Survey::of(scenario, task)), ways{{survey.site, survey.runnableGrid(), task}} {}

} // namespace muster
