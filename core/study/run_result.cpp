#include "core/study/run_result.h"

#include "core/systems/crowd/evacuation_summary.h"

namespace muster {

bool RunResult::isWorseThan(const RunResult& other) const {
    const auto gravityOf = [](const RunResult& run) {
        return std::tuple(run.leftPeopleInDanger() ? run.remaining : 0, run.peopleInSmoke(),
                          run.ending == Ending::Gridlock, run.incidents.crashes, run.highestDeltaV,
                          run.safeTime.value_or(0), run.incidents.serious, run.incidents.conflicts);
    };
    return gravityOf(*this) > gravityOf(other);
}

RunReport RunReport::of(RunId id, const Recording& recording) {
    const EvacuationSummary summary = EvacuationSummary::of(recording);
    const TrafficSummary traffic = TrafficSummary::of(recording);
    RunReport report{{id, summary.ending}, incidentsOf(traffic), MovementFigures::of(recording)};
    for (MovementFigures& movement : report.movements) {
        movement.place = rounded(movement.place, 1);
    }
    RunResult& result = report.result;
    if (!summary.hasNoEvacuation) {
        result.people = static_cast<std::uint32_t>(summary.total);
        result.remaining = static_cast<std::uint32_t>(summary.total - summary.evacuated);
        result.safeTime =
            summary.safeTime ? std::optional(rounded(*summary.safeTime, 3)) : std::nullopt;
    }
    // As a study's folder holds it, so that a merge gives the same.
    const SmokeExposure& smoke = summary.smoke;
    result.smoke = {smoke.people, rounded(smoke.time, 3), rounded(smoke.place, 3), smoke.level,
                    rounded(smoke.leastVisibility, 3)};
    result.vehicles = static_cast<std::uint32_t>(traffic.entered);
    result.heldBack = static_cast<std::uint32_t>(traffic.heldBack);
    for (Incident& incident : report.incidents) {
        incident.place = rounded(incident.place, 1);
        result.incidents.add(incident.severity);
    }
    for (const Impact& impact : traffic.impacts) {
        for (const ImpactEffect& effect : impact.effects) {
            result.highestDeltaV =
                std::max(result.highestDeltaV, rounded(length(effect.deltaV), 3));
        }
    }
    return report;
}

} // namespace muster
