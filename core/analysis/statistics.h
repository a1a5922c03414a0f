#pragma once

#include <optional>
#include <span>
#include <vector>

namespace muster {

/// A figure with its 95 % confidence interval. An end that the data cannot give is infinite.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool excludes(double figure) const { return figure < low || figure > high; }
};

double meanOf(std::span<const double> values);
/// Of a sample of two or more.
double deviationOf(std::span<const double> values);

/// The lowest value that has 95 % of the sorted values below it, or else the highest. The interval
/// is of order statistics, so it assumes nothing of the distribution.
Estimate percentile95(std::span<const double> sorted);
/// With fewer values, that interval has no upper end.
constexpr int fewestForPercentile = 72;

/// How much higher `second` is on average, where the two come in pairs. Nothing for fewer than
/// five.
std::optional<Estimate> pairedDifference(std::span<const double> first,
                                         std::span<const double> second);

/// Events for each unit of exposure, from the counts of some runs. The interval is Poisson's,
/// widened by as much as the runs differ more than that would have them.
Estimate rateOf(std::span<const double> counts, std::span<const double> exposures);

} // namespace muster
