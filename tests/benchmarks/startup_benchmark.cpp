#include "tests/benchmarks/measure.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace muster::measure;

namespace {

/// From the start of the process to its first complete picture, in turns with an empty window.
void startUp(benchmark::State& state) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    std::vector<double> own;
    std::vector<double> empty;
    const auto time = [&state](const char* program) {
        QProcess process;
        const double seconds = secondsOf([&] {
            process.start(QCoreApplication::applicationDirPath() + '/' + program, {});
            if (!process.waitForReadyRead()) {
                state.SkipWithError("a window did not open");
            }
        });
        process.waitForFinished();
        return 1000 * seconds;
    };
    while (state.KeepRunning()) {
        own.push_back(time("startup_muster"));
        empty.push_back(time("startup_empty"));
    }
    state.counters["muster_ms"] = median(own);
    state.counters["empty_ms"] = median(empty);
    state.counters["ratio"] = median(own) / median(empty);
}

} // namespace

BENCHMARK(startUp)->Iterations(41);

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
