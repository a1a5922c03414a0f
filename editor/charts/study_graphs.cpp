#include "editor/charts/study_graphs.h"

#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

Graph::Series barsOf(const std::vector<double>& values, double finest, const QColor& colour) {
    if (values.empty()) {
        return {};
    }
    const auto [low, high] = std::ranges::minmax(values);
    const double bins = std::clamp(2.5 * std::sqrt(static_cast<double>(values.size())), 6.0, 50.0);
    const double width = roundUpNicely(std::max(finest, (high - low) / bins));
    std::map<double, int> counts;
    for (const double value : values) {
        ++counts[std::floor(value / width)];
    }
    Graph::Series bars{{{}, colour, {}}, Graph::Style::Bars, width};
    for (const auto& [bin, count] : counts) {
        bars.curve.points.push_back({(bin + 0.5) * width, static_cast<double>(count)});
    }
    return bars;
}

} // namespace

Graph histogramOf(const Study& study, std::uint32_t variant, const PlanColours& colours) {
    const VariantFigures figures = VariantFigures::of(study, variant);
    const QColor bars = colours.crowd.lighter(135);
    if (!figures.safety) {
        std::vector<double> conflicts;
        for (const RunResult& run : study.resultsOf(variant)) {
            conflicts.push_back(static_cast<double>(run.incidents.conflicts));
        }
        return {Text::tr("Conflicts in a run"),
                Text::tr("Runs"),
                {barsOf(conflicts, 1, bars)},
                {},
                {},
                true};
    }
    const TimeFigures& times = *figures.safety;
    Graph graph{figures.usesRefuges() ? Text::tr("Time until everyone is out or in a refuge, s")
                                      : Text::tr("Time until everyone is out, s"),
                Text::tr("Runs"),
                {barsOf(times.sorted, 0.1, bars)},
                {},
                {},
                true};
    if (times.mean) {
        graph.rules.push_back({Text::tr("Mean"), exitColour(1), *times.mean, Qt::DashLine});
    }
    if (std::isfinite(times.p95.value)) {
        graph.rules.push_back({Text::tr("95th percentile, with its interval"), exitColour(0),
                               times.p95.value, Qt::SolidLine,
                               TimeRange{times.p95.low, times.p95.high}});
    }
    if (figures.availableTime) {
        graph.rules.push_back({Text::tr("Available time"), colours.alarm, *figures.availableTime});
    }
    if (times.unfinished > 0) {
        // They have no time, so they stand apart, past all the others.
        Box taken{{0, 0}, {figures.availableTime.value_or(1), 0}};
        taken.include(Vec2{times.sorted.empty() ? 0 : times.sorted.back(), 0});
        const double width = times.sorted.empty() ? taken.max.x / 10 : graph.series.front().width;
        graph.series.push_back({{Text::tr("People left inside: no time"),
                                 colours.alarm.darker(140),
                                 {{width * (std::ceil(taken.max.x / width) + 2.5),
                                   static_cast<double>(times.unfinished)}}},
                                Graph::Style::Bars,
                                width});
    }
    return graph;
}

std::optional<Graph> sweepGraphOf(const Study& study, const PlanColours& colours) {
    const StudyPlan& plan = study.plan();
    if (!plan.parameter || plan.values.size() < 2 ||
        !plan.parameter->knobIn(plan.base()).range.choices.empty()) {
        return std::nullopt;
    }
    const Knob knob = plan.parameter->knobIn(plan.base());
    const ShownUnit unit = ShownUnit::of(knob.range);
    const bool hasTimes = plan.base().has<Exit>();
    Graph graph{unit.label.isEmpty()
                    ? knob.label
                    : Text::tr("%1, %2", "a quantity and its unit").arg(knob.label, unit.label),
                hasTimes ? Text::tr("Time, s") : Text::tr("Per 1,000 vehicles")};
    const std::array names = hasTimes ? std::array{Text::tr("95th percentile"), Text::tr("Mean")}
                                      : std::array{Text::tr("Conflicts"), Text::tr("Crashes")};
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        for (std::size_t i = 0; i < names.size() && variant % plan.values.size() == 0; ++i) {
            graph.series.push_back(
                {{plan.designs.size() > 1
                      ? Text::tr("%1: %2").arg(plan.designOf(variant).name, names.at(i))
                      : names.at(i),
                  exitColour(graph.series.size()),
                  {}},
                 Graph::Style::Marked});
        }
        const VariantFigures figures = VariantFigures::of(study, variant);
        const double x = plan.valueOf(variant).value_or(0) * unit.factor;
        graph.covers.include(Vec2{x, 0});
        if (hasTimes ? figures.safety && figures.safety->mean : figures.road.has_value()) {
            (graph.series.end() - 2)
                ->curve.points.push_back(
                    {x, hasTimes ? figures.safety->p95.value : figures.road->conflicts.value});
            graph.series.back().curve.points.push_back(
                {x, hasTimes ? *figures.safety->mean : figures.road->crashes.value});
        }
    }
    for (Graph::Series& series : graph.series) {
        std::ranges::sort(series.curve.points, {}, &QPointF::x);
    }
    if (const std::optional<double> available = plan.base().settings.availableTime;
        available && hasTimes) {
        graph.series.push_back(
            {{Text::tr("Available time"),
              colours.alarm,
              {{graph.covers.min.x, *available}, {graph.covers.max.x, *available}}},
             Graph::Style::Dashed});
    }
    return graph;
}

} // namespace muster
