#pragma once

#include "core/geometry/polygon.h"
#include "core/simulation/run.h"
#include "core/simulation/verdict.h"
#include "core/systems/bodies/body_summary.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/frame_reader.h"
#include "core/systems/crowd/tally.h"
#include "core/systems/deck/drill_score.h"
#include "core/systems/traffic/traffic_summary.h"

namespace muster {

/// All the results of a run.
struct Summary : EvacuationSummary {
    TrafficSummary traffic;
    std::vector<BodySummary> bodies;
    std::optional<DrillScore> drill;
    QString wholeVerdict;

    static Summary of(const Recording& recording) {
        return {EvacuationSummary::of(recording), TrafficSummary::of(recording),
                BodySummary::of(recording), drillScoreOf(recording), verdictOn(recording)};
    }
    [[nodiscard]] QString verdict() const { return wholeVerdict; }
};

namespace runs {

std::shared_ptr<Recording> record(const Scenario& scenario, const RunOptions& options = {});
Summary summarise(Scenario scenario, int seed);
/// A line for each.
QString problemsOf(const Scenario& scenario);
const LineSummary& lineNamed(const Summary& summary, const QString& name);
Points pathOf(const Recording& recording, std::uint32_t person);
/// With these reasons.
std::vector<Decision> decisionsIn(const Recording& recording,
                                  std::initializer_list<Reason> reasons);
bool sameFrames(const std::shared_ptr<const Recording>& a,
                const std::shared_ptr<const Recording>& b);

/// The first fault in a run, or nothing: a step over a drawn wall or outline, a jump, or someone
/// who vanishes away from an exit. It judges by the drawing alone, not by what the simulation
/// derives from it.
QString firstFault(const std::shared_ptr<const Recording>& recording);

/// The first time that two wheelchairs, or others as wide, sink into each other, or nothing.
QString firstOverlapOfWideBodies(const std::shared_ptr<const Recording>& recording);

} // namespace runs
} // namespace muster
