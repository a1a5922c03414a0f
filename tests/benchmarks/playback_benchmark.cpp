#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "core/model/random.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QApplication>

#include <benchmark/benchmark.h>

using namespace muster;
using namespace muster::measure;

namespace {

/// Counts the plan's repaints.
class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

Scenario bigHall() {
    Scenario hall = scenes::referenceHall(50'000);
    hall.settings.duration = 120;
    return hall;
}

void showBigHall(const User& user) {
    static const std::shared_ptr<const Recording> recording = runs::record(bigHall());
    user.open(recording->scenario());
    user.player().runs().show(recording);
    while (!user.window().checker().isCurrent()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

double framesPerSecond(const User& user, std::chrono::milliseconds time) {
    PaintCounter counter;
    user.window().view().viewport()->installEventFilter(&counter);
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    const double seconds = secondsOf([&] { loop.exec(); });
    return counter.paints / seconds;
}

/// The whole window, by its own clock, which asks for 62 frames a second at most.
void play(benchmark::State& state) {
    const User user;
    showBigHall(user);
    user.window().view().zoomBy(static_cast<double>(state.range(1)));
    PlaybackClock& clock = user.player().clock();
    clock.setSpeed(static_cast<std::size_t>(
        std::ranges::find(PlaybackClock::speeds, state.range(0)) - PlaybackClock::speeds.begin()));
    clock.setLooping(true);
    clock.play(PlaybackClock::Direction::Forward);
    while (state.KeepRunning()) {
        state.counters["fps"] = framesPerSecond(user, std::chrono::seconds(3));
    }
    state.counters["times_30_fps"] = state.counters["fps"] / 30;
}

void playWhileSimulating(benchmark::State& state) {
    const User user;
    user.open(bigHall());
    user.player().runs().run();
    while (!user.player().clock().isPlaying()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    while (state.KeepRunning()) {
        state.counters["fps"] = framesPerSecond(user, std::chrono::seconds(3));
    }
    state.counters["times_30_fps"] = state.counters["fps"] / 30;
}

/// From the seek to the finished picture.
void seek(benchmark::State& state) {
    const User user;
    showBigHall(user);
    Random random(1, 0, 0);
    std::vector<double> milliseconds;
    while (state.KeepRunning()) {
        milliseconds.push_back(1000 * secondsOf([&] {
                                   user.player().clock().seek(random.share() *
                                                              user.player().clock().end());
                                   QCoreApplication::sendPostedEvents();
                               }));
    }
    state.counters["median_ms"] = median(milliseconds);
    state.counters["worst_ms"] = std::ranges::max(milliseconds);
    state.counters["worst_over_50_ms"] = state.counters["worst_ms"] / 50;
}

/// From the click that blocks an exit at 2 minutes to the first picture of the branch as it plays.
void branch(benchmark::State& state) {
    const User user;
    Scenario hall = scenes::example("imo-9-large-room");
    Crowd& crowd = *hall.elements[hall.indicesOf<Crowd>().front()].as<Crowd>();
    crowd.familiarity = static_cast<double>(state.range(0)) / 100;
    // With one exit left, most are still in its queue.
    for (const std::uint32_t exit : hall.indicesOf<Exit>()) {
        hall.elements[exit].as<Exit>()->events =
            state.range(1) == 1 && exit != hall.indicesOf<Exit>().back() ? Rows{{0, 1}, {121, 0}}
                                                                         : Rows{};
    }
    user.open(hall);
    user.player().runs().run();
    std::ignore = user.waitForRun();
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        user.player().runs().showBranch({}, false, 120);
        state.counters["inside"] = static_cast<double>(user.player().cursor().people().size());
        user.press(Qt::Key_1, Qt::ControlModifier);
        seconds.push_back(secondsOf([&] {
            user.click(hall.elements[hall.indicesOf<Exit>().back()].ends().at(0.5));
            while (!user.player().clock().isPlaying()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::sendPostedEvents();
        }));
    }
    state.counters["median_over_1_s"] = median(seconds);
    state.counters["worst_over_1_s"] = std::ranges::max(seconds);
}

} // namespace

BENCHMARK(play)
    ->ArgNames({"speed", "zoom"})
    ->Args({1, 1})
    ->Args({64, 1})
    ->Args({1, 4})
    ->Args({1, 12})
    ->Iterations(1);
BENCHMARK(playWhileSimulating)->Iterations(1);
BENCHMARK(seek)->Iterations(300);
BENCHMARK(branch)
    ->ArgNames({"familiar_percent", "exits"})
    ->Args({100, 4})
    ->Args({0, 4})
    ->Args({100, 1})
    ->Iterations(7);

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
