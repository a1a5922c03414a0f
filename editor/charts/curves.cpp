#include "editor/charts/curves.h"

#include "core/model/names.h"
#include "editor/paint/colouring.h"
#include "editor/style/numbers.h"
#include "editor/style/theme.h"
#include "editor/style/units.h"

namespace muster {
namespace {

QList<QPointF> sampled(double end, const std::function<double(double)>& valueAt) {
    constexpr int intervals = 200;
    QList<QPointF> points;
    for (int i = 0; i <= intervals; ++i) {
        const double time = end * i / intervals;
        points.push_back({time, valueAt(time)});
    }
    return points;
}

} // namespace

QList<QPointF> peopleRemaining(const Tally& tally, double end) {
    return sampled(end,
                   [&tally](double time) { return static_cast<double>(tally.insideAt(time)); });
}

double flowWindowFor(double span) {
    return std::max(5.0, roundUpNicely(span / 40));
}

std::vector<Curve> flowCurves(const Recording& recording, const Tally& tally, double end,
                              double window) {
    constexpr std::size_t mostCurves = 8;
    const std::vector<std::uint32_t> exits = exitsOf(recording.scenario());
    std::vector<std::uint32_t> shown = exits;
    std::ranges::stable_sort(shown, std::greater{},
                             [&](std::uint32_t exit) { return tally.lines().at(exit).size(); });
    shown.resize(std::min(shown.size(), mostCurves));
    std::ranges::sort(shown);

    const QStringList names = elementNames(recording.scenario());
    std::vector<Curve> curves;
    for (const std::uint32_t exit : shown) {
        const std::vector<double>& times = tally.lines().at(exit);
        const auto flowAt = [&](double time) { return flowAround(times, time, window, end); };
        const auto number =
            static_cast<std::size_t>(std::ranges::lower_bound(exits, exit) - exits.begin());
        curves.push_back({names[exit], exitColour(number), sampled(end, flowAt)});
    }
    return curves;
}

double speedOf(const VehicleSample& sample) {
    return length(sample.velocity) * ShownUnit::factorOf("km/h");
}

double accelerationOf(const VehicleSample& sample) {
    return length(sample.acceleration) / gravity;
}

double distanceOf(const VehicleSample& sample) {
    return sample.travelled * ShownUnit::factorOf("m");
}

double timeOf(const VehicleSample& sample) {
    return sample.time();
}

QList<QPointF> curveOf(const std::vector<VehicleSample>& samples, SampleFigure across,
                       SampleFigure figure, TimeRange range) {
    constexpr double stretches = 400;
    auto next = std::ranges::upper_bound(samples, range.from, {}, &VehicleSample::time);
    next -= next == samples.begin() ? 0 : 1;
    QList<QPointF> points;
    for (double reached = -1; next != samples.end() && reached < range.to;) {
        const auto end = std::ranges::upper_bound(
            next, samples.end(), next->time() + range.span() / stretches, {}, &VehicleSample::time);
        const auto [lowest, highest] = std::ranges::minmax_element(next, end, {}, figure);
        for (const auto sample : {std::min(lowest, highest), std::max(lowest, highest)}) {
            if (sample->time() > std::exchange(reached, sample->time())) {
                points.push_back({across(*sample), figure(*sample)});
            }
        }
        next = end;
    }
    return points;
}

} // namespace muster
