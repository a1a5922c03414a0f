#include "app/workflows/drawing_dialog.h"
#include "app/workflows/file_workflow.h"
#include "core/io/files.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/wall.h"
#include "core/model/random.h"
#include "editor/document/edits.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/dxf_text.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QTest>

#include <benchmark/benchmark.h>

using namespace muster;
using namespace muster::measure;

namespace {

constexpr int segments = 100'000;

/// From the file, through the dialog, to the first picture. Returns the seconds that it took.
double import(User& user, const benchmark::State& state) {
    writeWholeFile(user.path("a.dxf"),
                   state.range(0) == 0 ? dxf::largeDrawing(segments) : dxf::looseLines(segments));
    user.willUse([](QDialog& dialog) {
        while (!dynamic_cast<DrawingDialog&>(dialog).isReady()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    return secondsOf([&] {
        user.window().files().open(user.path("a.dxf"));
        QCoreApplication::sendPostedEvents();
    });
}

/// With the repaint that follows.
template <class Act>
double millisecondsOf(const Act& act) {
    return 1000 * secondsOf([&] {
               act();
               QCoreApplication::sendPostedEvents();
           });
}

void importDrawing(benchmark::State& state) {
    User user;
    while (state.KeepRunning()) {
        state.counters["seconds"] = import(user, state);
    }
    state.counters["over_5_s"] = state.counters["seconds"] / 5;
    state.counters["elements"] = static_cast<double>(user.elements().size());
}

/// The wheel zooms in from the whole plan to a room, and the middle button pans at each scale.
void panAndZoom(benchmark::State& state) {
    User user;
    import(user, state);
    QWidget* plan = user.window().view().viewport();
    std::vector<double> rates;
    while (state.KeepRunning()) {
        constexpr int frames = 12;
        double milliseconds =
            millisecondsOf([&] { user.window().view().zoomBy(rates.empty() ? 1 : 1.25); });
        QTest::mousePress(plan, Qt::MiddleButton, {}, {500, 300}, 0);
        for (int frame = 1; frame < frames; ++frame) {
            milliseconds += millisecondsOf([&] {
                const QPointF at(500 + 10 * std::min(frame, frames - 1 - frame), 300);
                QMouseEvent move(QEvent::MouseMove, at, at, Qt::NoButton, Qt::MiddleButton, {});
                QCoreApplication::sendEvent(plan, &move);
            });
        }
        QTest::mouseRelease(plan, Qt::MiddleButton, {}, {500, 300}, 0);
        rates.push_back(1000 * frames / milliseconds);
    }
    state.counters["whole_plan_fps"] = rates.front();
    state.counters["median_fps"] = median(rates);
    state.counters["worst_fps"] = std::ranges::min(rates);
    state.counters["worst_times_30_fps"] = state.counters["worst_fps"] / 30;
}

/// With the whole plan in view, and the checks of the edit before still at work.
void editAndUndo(benchmark::State& state) {
    User user;
    import(user, state);
    Document& document = user.window().document();
    Random random(1, 0, 0);
    std::map<std::string, std::vector<double>> times;
    const auto time = [&](const char* name, const std::function<void()>& edit) {
        times[name].push_back(millisecondsOf(edit));
        QTest::qWait(150);
        times[std::string("undo_") + name].push_back(
            millisecondsOf([&] { document.undoStack().undo(); }));
        QTest::qWait(150);
    };
    const std::vector<std::uint32_t> walls = document.scenario().indicesOf<Wall>();
    while (state.KeepRunning()) {
        const Element wall = user.elements()[walls[static_cast<std::size_t>(
            random.share() * static_cast<double>(walls.size()))]];
        document.select({wall.key});
        time("move", [&] { edits::moveSelection(document, {0.25, 0}); });
        time("delete", [&] { edits::removeSelection(document); });
        time("add",
             [&] { edits::add(document, {Door{}, {wall.points[0], wall.points[1]}}, "Door"); });
    }
    double worst = 0;
    for (const auto& [name, milliseconds] : times) {
        state.counters[name + "_ms"] = median(milliseconds);
        worst = std::max(worst, std::ranges::max(milliseconds));
    }
    state.counters["worst_ms"] = worst;
    state.counters["worst_over_50_ms"] = worst / 50;
}

} // namespace

BENCHMARK(importDrawing)->ArgName("loose_lines")->DenseRange(0, 1)->Iterations(1);
BENCHMARK(panAndZoom)->ArgName("loose_lines")->DenseRange(0, 1)->Iterations(20);
BENCHMARK(editAndUndo)->ArgName("loose_lines")->DenseRange(0, 1)->Iterations(12);

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
