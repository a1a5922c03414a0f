#include "core/analysis/statistics.h"

#include "core/geometry/box.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include <numeric>

namespace muster {
namespace {

constexpr double tail = 0.025;

double sumOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// `long double` differs between processors.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double studentQuantile(double freedom) {
    return quantile(boost::math::students_t_distribution<double, InDoubles>(freedom), 1 - tail);
}

/// An end of Garwood's exact interval for a Poisson mean.
double poissonBound(double count, double share) {
    return count > 0 ? boost::math::gamma_p_inv(count, share, InDoubles()) : 0;
}

} // namespace

double meanOf(std::span<const double> values) {
    return sumOf(values) / static_cast<double>(values.size());
}

double deviationOf(std::span<const double> values) {
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

Estimate percentile95(std::span<const double> sorted) {
    constexpr double share = 0.95;
    const std::size_t count = sorted.size();
    Estimate estimate{sorted[std::min(count * 95 / 100, count - 1)], 0, Box::far};
    // The chance that exactly `below` of the values lie under the true percentile is binomial.
    double logChance = static_cast<double>(count) * std::log(1 - share);
    double upToHere = 0;
    for (std::size_t below = 0; below < count; ++below) {
        upToHere += std::exp(logChance);
        if (upToHere <= tail) {
            estimate.low = sorted[below];
        } else if (upToHere >= 1 - tail) {
            estimate.high = sorted[below];
            break;
        }
        logChance += std::log(static_cast<double>(count - below) / static_cast<double>(below + 1) *
                              share / (1 - share));
    }
    return estimate;
}

std::optional<Estimate> pairedDifference(std::span<const double> first,
                                         std::span<const double> second) {
    constexpr std::size_t fewest = 5;
    if (first.size() < fewest) {
        return std::nullopt;
    }
    std::vector<double> differences(first.size());
    std::ranges::transform(second, first, differences.begin(), std::minus{});
    const auto count = static_cast<double>(differences.size());
    const double mean = meanOf(differences);
    const double margin = studentQuantile(count - 1) * deviationOf(differences) / std::sqrt(count);
    return Estimate{mean, mean - margin, mean + margin};
}

Estimate rateOf(std::span<const double> counts, std::span<const double> exposures) {
    const double events = sumOf(counts);
    const double exposure = sumOf(exposures);
    if (exposure == 0) {
        return {0, 0, Box::far};
    }
    double squares = 0;
    for (std::size_t run = 0; run < counts.size(); ++run) {
        squares += std::pow(counts[run] - events / exposure * exposures[run], 2);
    }
    const auto runs = static_cast<double>(counts.size());
    const double dispersion =
        events > 0 && runs > 1 ? std::max(1.0, squares * runs / (runs - 1) / events) : 1;
    return {events / exposure, dispersion * poissonBound(events / dispersion, tail) / exposure,
            dispersion * poissonBound(events / dispersion + 1, 1 - tail) / exposure};
}

} // namespace muster
