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

/// By the swept value. A variant that has no figure has no point.
using SweptFigures = std::map<double, std::optional<double>>;

/// The line breaks at such a variant, or it would show a figure for it.
void addSweptLine(Graph& graph, const Curve& named, const SweptFigures& figures) {
    graph.series.push_back({named, Graph::Style::Marked});
    for (const auto& [x, figure] : figures) {
        graph.covers.include(Vec2{x, 0});
        if (figure) {
            graph.series.back().curve.points.push_back({x, *figure});
        } else if (!graph.series.back().curve.points.empty()) {
            graph.series.push_back({{{}, named.colour, {}}, Graph::Style::Marked});
        }
    }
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
        return {Text::tr("Conflicts per run"),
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
        graph.rules.push_back({Text::tr("95th percentile, with confidence interval"), exitColour(0),
                               times.p95.value, Qt::SolidLine,
                               TimeRange{times.p95.low, times.p95.high}});
    }
    if (figures.availableTime) {
        graph.rules.push_back({Text::tr("Available time"), colours.alarm, *figures.availableTime});
    }
    if (times.unfinished > 0) {
        // They have no time, so only the key tells of them.
        graph.series.push_back({{Text::tr("Not shown: %n unfinished run(s)", nullptr,
                                          static_cast<int>(times.unfinished)),
                                 Qt::transparent,
                                 {}}});
    }
    return graph;
}

std::optional<Graph> sweepGraphOf(const Study& study, const PlanColours& colours) {
    const StudyPlan& plan = study.plan();
    if (!plan.parameter || plan.values.size() < 2 ||
        !plan.parameter->foundIn(plan.base()).range.choices.empty()) {
        return std::nullopt;
    }
    const Parameter parameter = plan.parameter->foundIn(plan.base());
    const ShownUnit unit = ShownUnit::of(parameter.range);
    const bool hasTimes = plan.base().has<Exit>();
    Graph graph{
        unit.label.isEmpty()
            ? parameter.label
            : Text::tr("%1, %2", "a quantity and its unit").arg(parameter.label, unit.label),
        hasTimes ? Text::tr("Time, s") : Text::tr("Per 1,000 vehicles")};
    const std::array names = hasTimes ? std::array{Text::tr("95th percentile"), Text::tr("Mean")}
                                      : std::array{Text::tr("Conflicts"), Text::tr("Crashes")};
    std::vector<std::array<SweptFigures, 2>> lines(plan.designs.size());
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        const VariantFigures figures = VariantFigures::of(study, variant);
        const double x = plan.valueOf(variant).value_or(0) * unit.factor;
        std::optional<double>& first = lines[variant / plan.values.size()][0][x];
        std::optional<double>& second = lines[variant / plan.values.size()][1][x];
        if (hasTimes && figures.safety && figures.safety->mean) {
            first = figures.safety->p95.value;
            second = figures.safety->mean;
        } else if (!hasTimes && figures.road) {
            first = figures.road->conflicts.value;
            second = figures.road->crashes.value;
        }
    }
    for (std::size_t design = 0; design < lines.size(); ++design) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const QString name =
                lines.size() > 1 ? Text::tr("%1: %2").arg(plan.designs[design].name, names.at(i))
                                 : names.at(i);
            addSweptLine(graph, {name, exitColour(design * names.size() + i), {}},
                         lines[design].at(i));
        }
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
