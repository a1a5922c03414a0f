#pragma once

#include "core/analysis/summary.h"
#include "core/simulation/frame_reader.h"

/// What the crowd cases measure. Each gives NaN for a run that cannot give it, so that the case
/// misses.
namespace muster::measures {

struct Trial {
    std::shared_ptr<const Recording> recording;
    Summary summary;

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
double meanTime(const Scenario& scenario, int seeds);
double meanFlow(const Scenario& scenario, const QString& line, int seeds);
double meanCount(const Scenario& scenario, const QString& line, int seeds);

/// Along x from 8 to 15 s, of those who are then between two values of x. In an evenly filled
/// corridor, that is after they have spread out and before its ends disturb them.
double meanSpeedInStretch(const Scenario& scenario, double from, double to, int seeds);

/// The most people in an area of level 0 at one time who get less than 0.4 m/s.
double mostQueueingIn(const Box& area, const Trial& trial);

/// Steps from one frame to the next that pass over a wall's centre line.
double wallCrossings(const Trial& trial);

} // namespace muster::measures
