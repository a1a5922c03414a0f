#include "app/launch.h"
#include "core/model/kinds/crowd.h"
#include "editor/view3d/director.h"
#include "editor/view3d/view3d.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/viewer.h"

#include <QApplication>
#include <QTest>

#include <benchmark/benchmark.h>

using namespace muster;
using namespace muster::measure;
using namespace muster::view3d;

namespace {

constexpr QSize pictureSize(1280, 720);

/// A window with only the 3D view, on a finished run.
class Screening {
public:
    Screening(const Scenario& scenario, CameraMode mode) {
        document_.reset(scenario, false);
        player_.runs().show(runs::record(document_.scenario()));
        if (scenario.has<Ship>()) {
            player_.view().chooseFigure(1);
        }
        view_.show();
        std::ignore = QTest::qWaitForWindowExposed(&view_);
        view_.resize(view_.size() + pictureSize - view_.surface()->size());
        settle();
        if (mode != CameraMode::Orbit) {
            view_.director().setMode(mode);
        }
        settle();
    }

    /// From a move of the playhead to the picture on the display, for each of some frames that are
    /// spread over the run. The first picture is not timed.
    std::vector<double> milliseconds(int frames) {
        view_.raise();
        std::vector<double> times;
        for (int frame = 0; frame <= frames; ++frame) {
            times.push_back(1000 * secondsOf([&] {
                                player_.clock().seek(player_.clock().end() * (frame + 1) /
                                                     (frames + 2));
                                view_.surface()->repaint();
                                QGuiApplication::sync();
                            }));
        }
        return {times.begin() + 1, times.end()};
    }

private:
    void settle() {
        std::ignore = QTest::qWaitFor(
            [this] {
                return view_.isCurrent() && checker_.isCurrent() &&
                       view_.surface()->size() == pictureSize;
            },
            60'000);
    }

    Document document_;
    Checker checker_{document_};
    Player player_{document_};
    View3D view_{document_, player_, checker_};
};

void frames(benchmark::State& state, const Scenario& scenario, CameraMode mode) {
    Screening screening(scenario, mode);
    while (state.KeepRunning()) {
        const std::vector<double> times = screening.milliseconds(100);
        state.counters["fps"] = 1000.0 * 100 / std::reduce(times.begin(), times.end());
        state.counters["worst_ms"] = std::ranges::max(times);
    }
    state.counters["times_15_fps"] = state.counters["fps"] / 15;
}

/// The same hall and the same camera, with few people and with many.
void crowd(benchmark::State& state, int people, CameraMode mode) {
    Scenario hall = scenes::referenceHall(people);
    Screening many(hall, mode);
    hall.elements[hall.indicesOf<Crowd>().front()].as<Crowd>()->count = 20;
    Screening few(hall, mode);
    std::vector<double> withFew;
    std::vector<double> withMany;
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        withFew.push_back(median(few.milliseconds(10)));
        withMany.push_back(median(many.milliseconds(10)));
        ratios.push_back(withMany.back() / withFew.back());
    }
    state.counters["few_ms"] = median(withFew);
    state.counters["many_ms"] = median(withMany);
    state.counters["many_over_few"] = median(ratios);
}

} // namespace

BENCHMARK_CAPTURE(frames, deck_let_go, demonstratedDrill("1-let-go"), CameraMode::Orbit)
    ->Iterations(1);
BENCHMARK_CAPTURE(frames, deck_berth, demonstratedDrill("3-berth"), CameraMode::Orbit)
    ->Iterations(1);
BENCHMARK_CAPTURE(frames, deck_follow, demonstratedDrill("3-berth"), CameraMode::Follow)
    ->Iterations(1);
BENCHMARK_CAPTURE(frames, building, scenes::example("building-1-offices"), CameraMode::Orbit)
    ->Iterations(1);
BENCHMARK_CAPTURE(frames, smoke_walk, scenes::example("building-2-smoke"), CameraMode::Walk)
    ->Iterations(1);
BENCHMARK_CAPTURE(frames, crash_seat, scenes::example("street-crash"), CameraMode::Seat)
    ->Iterations(1);
BENCHMARK_CAPTURE(crowd, 2000_orbit, 2000, CameraMode::Orbit)->Iterations(7);
BENCHMARK_CAPTURE(crowd, 2000_walk, 2000, CameraMode::Walk)->Iterations(7);
BENCHMARK_CAPTURE(crowd, 50000_orbit, 50'000, CameraMode::Orbit)->Iterations(3);

int main(int argc, char** argv) {
    qputenv("LIBGL_ALWAYS_SOFTWARE", "1");
    const QApplication application(argc, argv);
    prepareApplication();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
