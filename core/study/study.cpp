#include "core/study/study.h"

#include "core/parallel.h"
#include "core/simulation/prepared_world.h"
#include "core/simulation/run.h"
#include "core/systems/crowd/judgement.h"
#include "core/systems/crowd/smoke_watch.h"

#include <set>

namespace muster {

Study::Study(StudyPlan plan)
    : plan_(std::move(plan)),
      results_(plan_.variantCount(), std::vector<std::optional<RunResult>>(plan_.runs)),
      totals_(plan_.variantCount()), places_(plan_.variantCount()) {}

void Study::add(const RunReport& report) {
    const auto [variant, run] = report.result.id;
    if (variant >= results_.size() || run >= plan_.runs || results_[variant][run]) {
        return;
    }
    results_[variant][run] = report.result;
    ++done_;
    if (!premises_.contains(variant)) {
        const Scenario scenario = plan_.scenarioOf({variant, 0});
        premises_[variant] = {namesWithoutPremovement(scenario),
                              SmokeWatch(scenario).hasThickSmoke()};
    }
    for (const MovementFigures& each : report.movements) {
        MovementSums& sums =
            totals_[variant]
                .movements
                .try_emplace(each.order(), MovementSums{static_cast<const Movement&>(each)})
                .first->second;
        const std::int64_t weight = std::max<std::int64_t>(1, std::llround(each.vehicles));
        sums.vehicles += std::llround(each.vehicles);
        sums.queues += std::llround(each.queue95);
        sums.delays += weight * std::llround(100 * each.delay);
        sums.weights += weight;
    }
    if (!report.incidents.empty() && !places_[variant]) {
        places_[variant] = std::make_shared<const RoadPlaces>(plan_.scenarioOf({variant, 0}));
    }
    for (const Incident& incident : report.incidents) {
        totals_[variant].byPlace[{places_[variant]->at(incident.place), incident.kind}].add(
            incident.severity);
        totals_[variant].bySpot[rounded(incident.place, 0)].add(incident.severity);
    }
}

std::vector<MovementFigures> Study::movementsOf(std::uint32_t variant) const {
    const auto runs = static_cast<double>(resultsOf(variant).size());
    std::vector<MovementFigures> means;
    for (const auto& [order, sums] : totals_[variant].movements) {
        means.push_back({sums.movement, static_cast<double>(sums.vehicles) / runs,
                         static_cast<double>(sums.delays) / static_cast<double>(100 * sums.weights),
                         static_cast<double>(sums.queues) / runs});
    }
    return means;
}

std::vector<RunId> Study::missing(Shard shard) const {
    std::vector<RunId> runs;
    for (std::uint32_t variant = 0; variant < results_.size(); ++variant) {
        for (std::uint32_t run = 0; run < plan_.runs; ++run) {
            if (!results_[variant][run] &&
                plan_.shardOf({variant, run}, shard.count) == shard.number) {
                runs.push_back({variant, run});
            }
        }
    }
    return runs;
}

std::vector<std::uint32_t> Study::missingShards(std::uint32_t shards) const {
    std::set<std::uint32_t> numbers;
    for (const RunId run : missing()) {
        numbers.insert(plan_.shardOf(run, shards));
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<RunResult> Study::resultsOf(std::uint32_t variant) const {
    std::vector<RunResult> results;
    for (const std::optional<RunResult>& result : results_[variant]) {
        if (result) {
            results.push_back(*result);
        }
    }
    return results;
}

std::vector<RunResult> Study::worstFirst(std::uint32_t variant) const {
    std::vector<RunResult> results = resultsOf(variant);
    std::ranges::stable_sort(results, &RunResult::isWorseThan);
    return results;
}

void runStudy(const StudyPlan& plan, std::span<const RunId> runs, int threads,
              const std::function<void(const RunReport&)>& onResult, const Task& task) {
    const int threadsEach = std::max(
        1, threadsToUse(threads) / static_cast<int>(std::max<std::size_t>(runs.size(), 1)));
    std::mutex preparing;
    std::mutex reporting;
    // The runs come variant by variant, so only the latest prepared world is kept.
    std::pair<std::uint32_t, std::shared_ptr<const PreparedWorld>> latest;
    const auto preparedWorldFor = [&](std::uint32_t variant, const Task& own) {
        const std::scoped_lock lock(preparing);
        if (!latest.second || latest.first != variant) {
            latest = {variant,
                      std::make_shared<const PreparedWorld>(plan.scenarioOf({variant, 0}), own)};
        }
        return latest.second;
    };
    inParallel(runs.size(), threads, task, [&](std::size_t index, const Task& own) {
        const RunId id = runs[index];
        Recording recording(std::make_shared<const Scenario>(plan.scenarioOf(id)));
        try {
            const std::shared_ptr<const PreparedWorld> prepared = preparedWorldFor(id.variant, own);
            run(recording,
                {.threads = threadsEach, .keepFrames = false, .prepared = prepared.get()}, own);
        } catch (const InputError& error) {
            throw InputError(Text::tr("%1, seed %2: %3")
                                 .arg(plan.labelOf(id.variant),
                                      QString::number(plan.seedOf(id.run)), error.message()));
        }
        // A run that was stopped is no result.
        own.throwIfCancelled();
        const RunReport report = RunReport::of(id, recording);
        const std::scoped_lock lock(reporting);
        onResult(report);
    });
}

Study conduct(const StudyPlan& plan, int threads, const Task& task) {
    Study study(plan);
    runStudy(plan, study.missing(), threads, std::bind_front(&Study::add, &study), task);
    return study;
}

} // namespace muster
