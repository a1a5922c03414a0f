#include "core/optimise/reconstruction.h"
#include "core/optimise/sign_placement.h"
#include "core/study/figures.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <benchmark/benchmark.h>

using namespace muster;
using namespace muster::measure;

namespace {

StudyPlan planOf(const Scenario& scenario, std::uint32_t runs) {
    return {{{{}, std::make_shared<const Scenario>(scenario)}}, runs};
}

/// On two threads, against runs that each prepare their own routes on one.
void hundredRuns(benchmark::State& state, const char* name) {
    const Scenario scenario = scenes::example(name);
    while (state.KeepRunning()) {
        constexpr int fewRuns = 10;
        const double alone = secondsOf([&] {
            for (int seed = 1; seed <= fewRuns; ++seed) {
                Scenario seeded = scenario;
                seeded.settings.seed = seed;
                runs::record(seeded, {.threads = 1, .keepFrames = false});
            }
        });
        const double few = peakMegabytesOf([&] { conduct(planOf(scenario, fewRuns), 2); });
        double seconds = 0;
        const double many = peakMegabytesOf(
            [&] { seconds = secondsOf([&] { conduct(planOf(scenario, 100), 2); }); });
        state.counters["seconds"] = seconds;
        state.counters["speed_against_single_runs"] = alone * 100 / fewRuns / seconds;
        state.counters["memory_against_10_runs"] = many / few;
    }
}

/// Against the example's good layout, on seeds that neither the search nor its proof has had.
void sixSigns(benchmark::State& state) {
    Scenario bare = scenes::example("signs-1-none");
    bare.settings.seed = static_cast<int>(state.range());
    while (state.KeepRunning()) {
        std::optional<SignPlacement> found;
        state.counters["seconds"] =
            secondsOf([&] { found = SignPlacement::of(bare, {.count = 6, .threads = 2}); });
        Scenario good = scenes::example("signs-2-good");
        good.settings.seed = 100'000;
        StudyPlan plan = planOf(good, 2000);
        plan.addDesign("found", found->scenario);
        const Study study = conduct(plan, 2);
        const VariantFigures theirs = VariantFigures::of(study, 0);
        const VariantFigures ours = VariantFigures::of(study, 1);
        state.counters["mean_against_good"] = *ours.safety->mean / *theirs.safety->mean;
        state.counters["p95_against_good"] = ours.safety->p95.value / theirs.safety->p95.value;
    }
}

void twentyCrashes(benchmark::State& state) {
    while (state.KeepRunning()) {
        std::vector<double> errors;
        std::vector<double> times;
        double inRange = 0;
        double decided = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            const Scenario crash = streets::brakedCrash(seed);
            const Impact truth = streets::resultOf(crash).impacts.at(0);
            Reconstruction found;
            times.push_back(secondsOf([&] {
                found = Reconstruction::of(streets::asEvidence(crash, state.range() != 0), 2);
            }));
            for (std::size_t side = 0; side < 2; ++side) {
                const Reconstruction::Finding& finding = found.findings[truth.parties[side].index];
                const double speed = truth.effects[side].speed;
                errors.push_back(100 * std::abs(finding.atImpact.best / speed - 1));
                inRange +=
                    speed >= finding.atImpact.least && speed <= finding.atImpact.most ? 1 : 0;
                decided += finding.isDecided ? 1 : 0;
            }
        }
        state.counters["worst_error_percent"] = std::ranges::max(errors);
        state.counters["median_error_percent"] = median(errors);
        state.counters["in_range_of_40"] = inRange;
        state.counters["decided_of_40"] = decided;
        state.counters["longest_seconds"] = std::ranges::max(times);
    }
}

/// A source's vehicles cost nothing before they come or after
/// they have gone.
void longTraffic(benchmark::State& state) {
    Scenario scenario = scenes::example("traffic-1-signals");
    const auto secondsFor = [&scenario](double duration) {
        scenario.settings.duration = duration;
        return secondsOf([&] { runs::record(scenario, {.threads = 1}); });
    };
    while (state.KeepRunning()) {
        const double hour = secondsFor(3600);
        state.counters["times_real_time"] = 3600 / hour;
        state.counters["cost_of_8_hours_against_1"] = secondsFor(8 * 3600) / hour / 8;
    }
}

} // namespace

BENCHMARK_CAPTURE(hundredRuns, imo9, "imo-9-large-room")->Iterations(1);
BENCHMARK_CAPTURE(hundredRuns, hotel, "signs-2-good")->Iterations(1);
BENCHMARK(sixSigns)->DenseRange(1, 3)->Iterations(1);
BENCHMARK(twentyCrashes)->Arg(0)->Arg(1)->Iterations(1);
BENCHMARK(longTraffic)->Iterations(1);
BENCHMARK_MAIN();
