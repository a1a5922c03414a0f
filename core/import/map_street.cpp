#include "core/import/map_street.h"

#include "core/error.h"
#include "core/model/checks.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/stored_size.h"

namespace muster {

Street runnableStreet(const Scenario& scenario, const QString& path) {
    const auto refuse = [&path](const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            if (problem.severity == Problem::Severity::Blocking) {
                throw InputError(Text::tr("%1: %2").arg(
                    path, Text::tr("%1 Export a smaller area.").arg(problem.message)));
            }
        }
    };
    refuse(checkModel(scenario));
    if (const std::optional<QString> excess = tooLargeToStore(scenario)) {
        throw InputError(Text::tr("%1: %2").arg(path, *excess));
    }
    Street street = Street::of(scenario);
    refuse(street.problems);
    return street;
}

QStringList describeStreet(const Scenario& scenario, const Street& street) {
    return {
        Text::tr("Roads: %1. Junctions: %2. Signal plans: %3. Crossings: %4. Buildings: %5.")
            .arg(scenario.indicesOf<Road>().size())
            .arg(std::ranges::count_if(street.network.junctions,
                                       [](const Junction& each) { return each.arms.size() > 2; }))
            .arg(scenario.indicesOf<SignalPlan>().size())
            .arg(street.crosswalks.size())
            .arg(scenario.indicesOf<Obstacle>().size()),
        scenario.has<SignalPlan>()
            ? Text::tr("Maps contain no signal timings, so the timings are assumed.")
            : QString()};
}

} // namespace muster
