#include "editor/style/spread_figures.h"

#include "core/error.h"
#include "core/geometry/vec2.h"
#include "core/text.h"

#include <cmath>

namespace muster {

namespace {

/// The 99th percentile of the standard normal distribution.
constexpr double z99 = 2.3263478740408408;

} // namespace

SpreadFigures figuresOf(const Distribution& spread) {
    if (spread.form != Distribution::Form::Lognormal) {
        return {spread.first, spread.second};
    }
    return {rounded(std::exp(spread.first), 2),
            rounded(std::exp(spread.first + z99 * spread.second), 2)};
}

Distribution distributionWith(Distribution::Form form, SpreadFigures figures) {
    if (form != Distribution::Form::Lognormal) {
        return {form, figures[0], figures[1]};
    }
    const auto [median, high] = figures;
    if (median <= 0 || high < median) {
        throw InputError(
            Text::tr("the median must be above 0, and the 99th percentile at least as high"));
    }
    return {form, rounded(std::log(median), 7), rounded(std::log(high / median) / z99, 7)};
}

} // namespace muster
