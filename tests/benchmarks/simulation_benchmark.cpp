#include "core/crowd/walking_model.h"
#include "core/model/basics/body.h"
#include "core/simulation/checkpoints.h"
#include "core/simulation/simulation.h"
#include "core/systems/crowd/crowd_system.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <hwy/targets.h>
#include <tbb/task_arena.h>

#include <future>

using namespace muster;
using namespace muster::measure;

namespace {

constexpr int framesTimed = 100;
constexpr int stepsTimed = 200;
constexpr int rounds = 5;

/// The first 10 s of the reference hall, ready to be timed in nanoseconds per person and step.
class HallRun {
public:
    explicit HallRun(int people) : simulation_(scenes::referenceHall(people)) {}

    double step(int threads) {
        return timed(threads, [this] {
            for (int frame = 0; frame < framesTimed; ++frame) {
                simulation_.advanceFrame();
            }
        });
    }

    double stepAndRecord() {
        Tables rows;
        return timed(1, [&] {
            for (int half = 0; half < 2; ++half) {
                for (int frame = 0; frame < framesTimed / 2; ++frame) {
                    simulation_.advanceFrame();
                    crowd().sample(simulation_, true);
                }
                benchmark::DoNotOptimize(crowd().flush(rows, true));
            }
        });
    }

private:
    [[nodiscard]] CrowdSystem& crowd() const { return *simulation_.find<CrowdSystem>(); }

    double timed(int threads, const std::function<void()>& work) {
        const auto people = static_cast<double>(crowd().walkers().size());
        return tbb::task_arena(threads).execute([&] { return secondsOf(work); }) * 1e9 / people /
               stepsTimed;
    }

    Simulation simulation_;
};

double crowdStep(int people, int threads) {
    return HallRun(people).step(threads);
}

/// Two halls on a thread each, which share nothing: the most that two threads can give here.
double twoHallsSideBySide() {
    HallRun first(10'000);
    HallRun second(10'000);
    auto other = std::async(std::launch::async, [&] { return second.step(1); });
    const double own = first.step(1);
    return 1 / (1 / own + 1 / other.get());
}

b2Vec2 toBox2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// The same for Box2D, with the same circles, and spared the walls and continuous collision. Each
/// circle sets off as its walker does. The iteration counts are those of Box2D's manual.
double box2dStep(int people, bool walking = true) {
    const Scenario hall = scenes::referenceHall(people);
    const Simulation simulation(hall);
    Frame start;
    const CrowdSystem& crowd = *simulation.find<CrowdSystem>();
    crowd.locate(start);
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    world.SetAllowSleeping(false);
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(body::radius);
    for (std::size_t person = 0; person < start.size(); ++person) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        definition.position = toBox2d(start[person].position());
        definition.linearVelocity = toBox2d(unitAt(start[person].heading()) *
                                            crowd.walkers()[person].speed * (walking ? 1 : 0));
        world.CreateBody(&definition)->CreateFixture(&circle, 1);
    }
    const auto step = [&] { world.Step(static_cast<float>(walking::stepTime), 8, 3); };
    step();
    return secondsOf([&] {
               for (int i = 0; i < stepsTimed; ++i) {
                   step();
               }
           }) *
           1e9 / people / stepsTimed;
}

/// Takes turns, so that a change in the machine's load hits both alike.
void compare(benchmark::State& state, const std::function<double()>& subject,
             const std::function<double()>& baseline) {
    std::vector<double> subjects;
    std::vector<double> baselines;
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        subjects.push_back(subject());
        baselines.push_back(baseline());
        ratios.push_back(subjects.back() / baselines.back());
    }
    state.counters["ns"] = median(subjects);
    state.counters["baseline_ns"] = median(baselines);
    state.counters["ratio"] = median(ratios);
}

void stepAgainstBox2d(benchmark::State& state) {
    compare(state, [] { return crowdStep(10'000, 1); }, [] { return box2dStep(10'000); });
}

void stepAgainstBox2dAtRest(benchmark::State& state) {
    compare(state, [] { return crowdStep(10'000, 1); }, [] { return box2dStep(10'000, false); });
}

void stepWithAvx2AgainstBox2d(benchmark::State& state) {
    hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    stepAgainstBox2d(state);
    hwy::DisableTargets(0);
}

void recordedStepAgainstBox2d(benchmark::State& state) {
    compare(
        state, [] { return HallRun(10'000).stepAndRecord(); }, [] { return box2dStep(10'000); });
}

void oneThreadAgainstTwo(benchmark::State& state) {
    compare(state, [] { return crowdStep(10'000, 1); }, [] { return crowdStep(10'000, 2); });
}

void oneThreadAgainstTwoHalls(benchmark::State& state) {
    compare(state, [] { return crowdStep(10'000, 1); }, twoHallsSideBySide);
}

void hundredThousandAgainstTenThousand(benchmark::State& state) {
    compare(state, [] { return crowdStep(100'000, 1); }, [] { return crowdStep(10'000, 1); });
}

void prepare(benchmark::State& state, const Scenario& scenario) {
    std::vector<double> seconds;
    state.counters["peak_MB"] = peakMegabytesOf([&] {
        while (state.KeepRunning()) {
            seconds.push_back(
                secondsOf([&] { benchmark::DoNotOptimize(Simulation(scenario).time()); }));
        }
    });
    state.counters["seconds"] = median(seconds);
}

void prepareHall(benchmark::State& state) {
    prepare(state, scenes::referenceHall(10'000));
}

void prepareFestival(benchmark::State& state) {
    const QString path = scenes::outsidePlan("festival-entrance.wkt");
    if (path.isEmpty()) {
        state.SkipWithError("festival-entrance.wkt is not beside the checkout");
        return;
    }
    prepare(state, scenes::festivalEntrance(path));
}

void recordHundredThousand(benchmark::State& state) {
    while (state.KeepRunning()) {
        std::shared_ptr<Recording> recording;
        const double peak =
            peakMegabytesOf([&] { recording = runs::record(scenes::referenceHall(100'000)); });
        const auto bytes = static_cast<double>(recording->store().bytesInAll());
        state.counters["peak_MB_with_recording"] = peak;
        state.counters["bytes_per_person_frame"] =
            bytes / 100'000 / static_cast<double>(recording->frameCount());
    }
}

/// Blocks an exit of a tower, at ten minutes and at ten seconds: the time until the branch has a
/// frame of its own. Each is the mean over several moments, since a checkpoint may lie near or far.
void lateBranchAgainstEarlyBranch(benchmark::State& state) {
    const Scenario tower = scenes::tower(40, 10'000);
    const RunOptions options{.checkpoints = CheckpointOptions::usual()};
    const std::shared_ptr<const Recording> original = runs::record(tower, options);
    const auto secondsToPicture = [&](double time) {
        Scenario branch = tower;
        branch.settings.interventions = {{time, acts::Block{"west"}}};
        const auto recording =
            std::make_shared<Recording>(std::make_shared<const Scenario>(branch));
        std::jthread thread;
        return secondsOf([&] {
            thread = runInBackground(recording,
                                     {.checkpoints = options.checkpoints, .earlier = {original}});
            while (recording->duration() <= time) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
            benchmark::DoNotOptimize(FrameReader(recording).peopleAt(time + frameTime));
        });
    };
    while (state.KeepRunning()) {
        constexpr int moments = 15;
        double early = 0, late = 0, slowest = 0;
        for (int moment = 0; moment < moments; ++moment) {
            early += secondsToPicture(10) / moments;
            const double seconds = secondsToPicture(600 + 2 * moment);
            late += seconds / moments;
            slowest = std::max(slowest, seconds);
        }
        state.counters["ratio"] = late / early;
        state.counters["worst_ratio"] = slowest / early;
        state.counters["early_s"] = early;
        state.counters["checkpoints"] = static_cast<double>(original->checkpoints()->list().size());
        state.counters["checkpoint_MB"] =
            static_cast<double>(original->checkpoints()->bytes()) / (1 << 20);
    }
}

/// The first minutes of the tower, with checkpoints against without.
void checkpointsAgainstNone(benchmark::State& state) {
    const auto secondsWith = [tower = scenes::tower(40, 10'000)](CheckpointOptions checkpoints) {
        return secondsOf([&] { runs::record(tower, {.stopAt = 120, .checkpoints = checkpoints}); });
    };
    compare(
        state, [&] { return secondsWith(CheckpointOptions::usual()); },
        [&] { return secondsWith({}); });
}

/// The whole evacuation on one thread, with the checks, the routes and the recording.
void towerAgainstRealTime(benchmark::State& state) {
    while (state.KeepRunning()) {
        std::shared_ptr<Recording> recording;
        const double seconds =
            secondsOf([&] { recording = runs::record(scenes::tower(40, 10'000), {.threads = 1}); });
        state.counters["ratio"] = recording->outcome()->time / seconds;
        state.counters["simulated_s"] = recording->outcome()->time;
        state.counters["out"] = static_cast<double>(EvacuationSummary::of(*recording).evacuated);
    }
}

} // namespace

BENCHMARK(stepAgainstBox2d)->Iterations(rounds);
BENCHMARK(stepAgainstBox2dAtRest)->Iterations(rounds);
BENCHMARK(stepWithAvx2AgainstBox2d)->Iterations(rounds);
BENCHMARK(recordedStepAgainstBox2d)->Iterations(rounds);
BENCHMARK(oneThreadAgainstTwo)->Iterations(2L * rounds);
BENCHMARK(oneThreadAgainstTwoHalls)->Iterations(2L * rounds);
BENCHMARK(hundredThousandAgainstTenThousand)->Iterations(rounds);
BENCHMARK(prepareHall)->Iterations(rounds);
BENCHMARK(prepareFestival)->Iterations(3);
BENCHMARK(recordHundredThousand)->Iterations(1);
BENCHMARK(towerAgainstRealTime)->Iterations(1);
BENCHMARK(lateBranchAgainstEarlyBranch)->Iterations(1);
BENCHMARK(checkpointsAgainstNone)->Iterations(2L * rounds);
BENCHMARK_MAIN();
