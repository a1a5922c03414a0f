#pragma once

#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/frame_reader.h"

/// What the crowd cases measure. Each gives NaN for a run that cannot give it, so that the case
/// misses.
namespace muster::measures {

struct Trial {
    std::shared_ptr<const Recording> recording;
    EvacuationSummary summary;

    /// An empty one if there is none.
    [[nodiscard]] LineSummary line(const QString& name) const;
    /// When each person crossed it.
    [[nodiscard]] std::map<std::uint32_t, double> crossingsOf(const QString& name) const;
};

using Measure = std::function<double(const Trial&)>;

/// With seeds from 1, on all cores. Unless a time is given to stop at, everyone has to get out.
std::vector<double> overSeeds(const Scenario& scenario, int seeds, const Measure& measure,
                              std::optional<double> stopAt = std::nullopt);
double meanOverSeeds(const Scenario& scenario, int seeds, const Measure& measure,
                     std::optional<double> stopAt = std::nullopt);
/// The same runs, kept, for a case that takes several figures from them.
std::vector<Trial> trialsOf(const Scenario& scenario, int seeds);
double meanOver(const std::vector<Trial>& trials, const Measure& measure);

double timeToEmpty(const Trial& trial);
Measure flowAt(const QString& line);
/// When the last of the first `people` in the list crosses it.
Measure lastAt(const QString& line, std::uint32_t people = limits::people);

double meanTime(const Scenario& scenario, int seeds);
double meanFlow(const Scenario& scenario, const QString& line, int seeds);
double meanCount(const Scenario& scenario, const QString& line, int seeds);

/// Along x from 8 to 15 s, of those who are then between two values of x. In an evenly filled
/// corridor, that is after they have spread out and before its ends disturb them.
double meanSpeedInStretch(const Scenario& scenario, double from, double to, int seeds);

/// From one end of `guidelines::stair` to the other.
double meanTimeOnStair(const Scenario& scenario, int seeds);

/// How many are in an area of the plan, at each whole second.
std::vector<double> headcountsIn(const Box& area, const Trial& trial);

/// When each person first moves.
std::vector<double> startsOf(const Trial& trial);
/// The start that is farthest from its pre-movement time: how late it is, or how early if negative.
double worstStart(const std::vector<Trial>& trials);

/// What everyone makes from 1 to 2 s, when they are up to speed and have met nobody, in all seeds.
std::vector<double> freeSpeeds(const Scenario& scenario, int seeds);

/// Steps from one frame to the next that pass over a wall's centre line.
double wallCrossings(const Trial& trial);

} // namespace muster::measures
