#include "core/study/figures.h"

namespace muster {
namespace {

using Figure = std::function<std::optional<double>(const RunResult&)>;

/// An interval is narrow enough when it spans this share of a time, or of a rate.
constexpr double narrowForTimes = 0.1;
constexpr double narrowForRates = 0.2;

template <class Value = double>
std::vector<Value> columnOf(const std::vector<RunResult>& results, const auto& figure) {
    std::vector<Value> values(results.size());
    std::ranges::transform(results, values.begin(), [&](const RunResult& result) {
        return static_cast<Value>(std::invoke(figure, result));
    });
    return values;
}

/// Nothing if any run of either has no such figure.
std::optional<Estimate> againstTheFirst(const Study& study, std::uint32_t variant,
                                        const Figure& figure) {
    std::array<std::vector<double>, 2> sides;
    for (std::uint32_t run = 0; run < study.plan().runs && variant > 0; ++run) {
        const std::optional<RunResult>& first = study.resultOf({0, run});
        const std::optional<RunResult>& own = study.resultOf({variant, run});
        if (!first || !own) {
            continue;
        }
        const std::optional<double> a = figure(*first);
        const std::optional<double> b = figure(*own);
        if (!a || !b) {
            return std::nullopt;
        }
        sides[0].push_back(*a);
        sides[1].push_back(*b);
    }
    return pairedDifference(sides[0], sides[1]);
}

RoadFigures roadFiguresOf(const Study& study, std::uint32_t variant,
                          const std::vector<RunResult>& results) {
    const Scenario& scenario = *study.plan().designOf(variant).scenario;
    RoadFigures road{.isCertain = !scenario.has<TrafficSource>() && scenario.headcount() == 0};
    for (const RunResult& result : results) {
        road.vehicles += result.vehicles;
        road.heldBack += result.heldBack;
        road.gridlockedRuns += result.ending == Ending::Gridlock ? 1 : 0;
    }
    const std::vector<double> thousands =
        columnOf(results, [](const RunResult& result) { return result.vehicles / 1000.0; });
    const auto rate = [&](std::uint64_t IncidentCount::* count) {
        for (const RunResult& result : results) {
            road.incidents.*count += result.incidents.*count;
        }
        const Estimate found = rateOf(
            columnOf(results, [count](const RunResult& result) { return result.incidents.*count; }),
            thousands);
        return road.isCertain ? Estimate{found.value, found.value, found.value} : found;
    };
    const auto excess = [&](std::uint64_t IncidentCount::* count) {
        return againstTheFirst(study, variant, [count](const RunResult& result) {
            return result.vehicles > 0
                       ? std::optional(1000 * static_cast<double>(result.incidents.*count) /
                                       result.vehicles)
                       : std::nullopt;
        });
    };
    road.conflicts = rate(&IncidentCount::conflicts);
    road.serious = rate(&IncidentCount::serious);
    road.crashes = rate(&IncidentCount::crashes);
    double passed = 0;
    double delays = 0;
    for (const MovementFigures& movement : study.movementsOf(variant)) {
        passed += movement.vehicles;
        delays += movement.vehicles * movement.delay;
    }
    road.delay =
        passed > 0 && scenario.has<TrafficSource>() ? std::optional(delays / passed) : std::nullopt;
    road.moreConflicts = excess(&IncidentCount::conflicts);
    road.moreCrashes = excess(&IncidentCount::crashes);
    return road;
}

/// An interval narrows with the root of the number of runs.
double runsToNarrow(std::size_t runs, double width, double wanted) {
    constexpr double mostGrowth = 4;
    return static_cast<double>(runs) *
           std::min(mostGrowth, std::pow(width / std::max(wanted, 1e-9), 2));
}

double runsNeededForTimes(const VariantFigures& figures, const TimeFigures& times) {
    if (times.unfinished > 0) {
        return 0;
    }
    if (figures.runs < fewestForPercentile) {
        return StudyPlan::usualRuns;
    }
    const double needed = runsToNarrow(figures.runs, times.p95.high - times.p95.low,
                                       narrowForTimes * times.p95.value);
    return figures.verdict == VariantFigures::Verdict::Undecided
               ? std::max(needed, 2.0 * static_cast<double>(figures.runs))
               : needed;
}

void judgeTimes(VariantFigures& figures, const TimeFigures& times) {
    using enum VariantFigures::Verdict;
    figures.lateRuns =
        times.unfinished +
        static_cast<std::size_t>(
            times.sorted.end() -
            std::ranges::upper_bound(times.sorted, figures.availableTime.value_or(Box::far)));
    figures.leavesPeopleInDanger = times.unfinished > 0;
    if (figures.availableTime && !figures.leavesPeopleInDanger) {
        figures.onTime = times.p95.high <= *figures.availableTime ? Passes
                         : times.p95.low > *figures.availableTime ? Fails
                                                                  : Undecided;
    }
}

void judgeSmoke(VariantFigures& figures, const std::vector<RunResult>& results,
                bool hasThickSmoke) {
    for (const RunResult& run : results) {
        figures.isSmokeUnmeasured = figures.isSmokeUnmeasured || (hasThickSmoke && !run.smoke);
        figures.smokyRuns += run.peopleInSmoke() > 0 ? 1 : 0;
        if (run.smoke && run.smoke->people > figures.smoke.people) {
            figures.smoke = *run.smoke;
        }
    }
}

} // namespace

TimeFigures TimeFigures::of(const std::vector<std::optional<double>>& times) {
    TimeFigures figures{std::vector<double>(times.size())};
    std::ranges::transform(times, figures.sorted.begin(),
                           [](std::optional<double> time) { return time.value_or(Box::far); });
    std::ranges::sort(figures.sorted);
    figures.p95 = percentile95(figures.sorted);
    figures.unfinished = std::erase(figures.sorted, Box::far);
    if (figures.unfinished == 0) {
        figures.mean = meanOf(figures.sorted);
        figures.deviation =
            times.size() > 1 ? std::optional(deviationOf(figures.sorted)) : std::nullopt;
    }
    return figures;
}

VariantFigures VariantFigures::of(const Study& study, std::uint32_t variant) {
    const std::vector<RunResult> results = study.resultsOf(variant);
    VariantFigures figures;
    figures.runs = results.size();
    const std::optional<double>& shared = study.plan().base().settings.availableTime;
    figures.availableTime =
        shared ? shared : study.plan().designOf(variant).scenario->settings.availableTime;
    double needed = 0;
    if (!results.empty() && results.front().people > 0) {
        figures.evacuation =
            TimeFigures::of(columnOf<std::optional<double>>(results, &RunResult::evacuationTime));
        const TimeFigures& safety = figures.safety.emplace(
            TimeFigures::of(columnOf<std::optional<double>>(results, &RunResult::safeTime)));
        figures.longer = againstTheFirst(study, variant, &RunResult::safeTime);
        figures.cutShort =
            static_cast<std::size_t>(std::ranges::count_if(results, [](const RunResult& run) {
                return run.ending == Ending::TimeUp && run.leftPeopleInDanger();
            }));
        judgeTimes(figures, safety);
        judgeSmoke(figures, results, study.premisesOf(variant).hasThickSmoke);
        figures.withoutPremovement = study.premisesOf(variant).withoutPremovement;
        figures.conclude();
        needed = runsNeededForTimes(figures, safety);
    }
    if (std::ranges::any_of(results, &RunResult::vehicles)) {
        const Estimate conflicts =
            figures.road.emplace(roadFiguresOf(study, variant, results)).conflicts;
        // Without sources, the vehicles do the same in every run.
        if (study.plan().designOf(variant).scenario->has<TrafficSource>()) {
            constexpr double fewest = 5;
            needed = std::max({needed, fewest,
                               conflicts.value > 0
                                   ? runsToNarrow(figures.runs, conflicts.high - conflicts.low,
                                                  narrowForRates * conflicts.value)
                                   : 0});
        }
    }
    if (needed > static_cast<double>(figures.runs) && figures.runs < limits::runs) {
        const double round = needed > 50 ? 50 : 5;
        figures.advisedRuns = static_cast<std::uint32_t>(
            std::min<double>(limits::runs, std::ceil(needed / round) * round));
    }
    return figures;
}

} // namespace muster
