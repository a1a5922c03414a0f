#include "core/io/files.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/networks.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

using namespace muster;
using namespace muster::measure;

namespace {

constexpr int rounds = 9;

/// Simulated seconds per second, on one thread, with the checks, the preparation and the recording.
double timesRealTime(const Scenario& scenario) {
    std::shared_ptr<Recording> recording;
    const double seconds = secondsOf([&] { recording = runs::record(scenario, {.threads = 1}); });
    return scenario.settings.duration / seconds;
}

/// The twelve RICSAC collisions and three of our own, each for 5 s.
void twoCarCrashes(benchmark::State& state) {
    std::vector<Scenario> scenes{crashes::carAndTruck(), crashes::sideImpact(),
                                 crashes::offsetHeadOn()};
    std::ranges::transform(crashes::ricsac(), std::back_inserter(scenes),
                           &crashes::StagedCollision::scenario);
    for (Scenario& scene : scenes) {
        scene.settings.duration = 5;
    }
    std::vector<std::vector<double>> rates(scenes.size());
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < scenes.size(); ++i) {
            rates[i].push_back(timesRealTime(scenes[i]));
        }
    }
    std::vector<double> medians(scenes.size());
    std::ranges::transform(rates, medians.begin(), median);
    state.counters["median_times_real_time"] = median(medians);
    state.counters["slowest_times_real_time"] = std::ranges::min(medians);
}

/// Against 200 in the same round.
void drivenVehicles(benchmark::State& state) {
    const auto vehicles = static_cast<int>(state.range());
    const Scenario town = streets::town(vehicles);
    const Scenario reference = streets::town(200);
    std::vector<double> rates;
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        rates.push_back(timesRealTime(town));
        ratios.push_back(timesRealTime(reference) * 200 / (rates.back() * vehicles));
    }
    state.counters["times_real_time"] = median(rates);
    state.counters["cost_each_against_200"] = median(ratios);
}

bool succeeds(const QTemporaryDir& folder, const QString& program, const QString& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments.split(' '));
    return process.waitForFinished(-1) && process.exitCode() == 0;
}

/// The like of `networks::signalGrid`, with SUMO's own drivers.
bool writeSumoGrid(const QTemporaryDir& folder, int roads) {
    QString flows;
    const QString flow = R"xml(<flow id="%1%3" fromJunction="%1%3" toJunction="%2%3" end="900"
                                     period="exp(0.08333)" departSpeed="max"/>)xml";
    for (int road = 0; road < roads; ++road) {
        for (const auto& [from, to] : {std::pair("left", "right"), std::pair("bottom", "top")}) {
            flows += flow.arg(from, to).arg(road) + flow.arg(to, from).arg(road);
        }
    }
    writeWholeFile(folder.filePath("grid.rou.xml"), ("<routes>" + flows + "</routes>").toUtf8());
    return succeeds(folder, "netgenerate",
                    QString("--grid --grid.number %1 --grid.length 150 --grid.attach-length 150 "
                            "--tls.guess --tls.guess.threshold 0 --tls.cycle.time 60 "
                            "--tls.yellow.time 3 --no-turnarounds -o grid.net.xml")
                        .arg(roads));
}

/// CPU time, for the whole of SUMO's program and for a run with its conflicts and its recording.
void signalGridAgainstSumo(benchmark::State& state) {
    const auto roads = static_cast<int>(state.range());
    const QTemporaryDir folder;
    if (QStandardPaths::findExecutable("sumo").isEmpty() || !writeSumoGrid(folder, roads)) {
        state.SkipWithError("SUMO is not installed, or could not make its network.");
        return;
    }
    const Scenario grid = networks::signalGrid(roads);
    std::vector<double> own, sumo, ratios;
    bool hasRun = true;
    while (state.KeepRunning()) {
        own.push_back(cpuSecondsOf([&] { runs::record(grid, {.threads = 1}); }));
        sumo.push_back(cpuSecondsOf([&] {
            hasRun = succeeds(folder, "sumo",
                              "-n grid.net.xml -r grid.rou.xml --junction-taz --end 900 "
                              "--step-length 0.1 --no-step-log --xml-validation never");
        }));
        ratios.push_back(own.back() / sumo.back());
    }
    if (!hasRun) {
        state.SkipWithError("SUMO failed.");
    }
    state.counters["cpu_seconds"] = median(own);
    state.counters["sumo_cpu_seconds"] = median(sumo);
    state.counters["cpu_against_sumo"] = median(ratios);
}

/// The cost of each kilometre that is driven, against that on the grid of four roads each way.
void largerGrids(benchmark::State& state) {
    const auto costOfEachMetre = [](int roads) {
        const Scenario grid = networks::signalGrid(roads);
        std::shared_ptr<Recording> recording;
        const double seconds =
            cpuSecondsOf([&] { recording = runs::record(grid, {.threads = 1}); });
        double metres = 0;
        for (const VehicleSummary& vehicle : TrafficSummary::of(*recording).vehicles) {
            metres += vehicle.end.travelled;
        }
        return seconds / metres;
    };
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        ratios.push_back(costOfEachMetre(static_cast<int>(state.range())) / costOfEachMetre(4));
    }
    state.counters["cost_against_4_by_4"] = median(ratios);
}

} // namespace

BENCHMARK(twoCarCrashes)->Iterations(rounds);
BENCHMARK(drivenVehicles)->Arg(50)->Arg(200)->Arg(800)->Iterations(5);
BENCHMARK(signalGridAgainstSumo)->Arg(4)->Arg(12)->Iterations(5);
BENCHMARK(largerGrids)->Arg(12)->Iterations(3);
BENCHMARK_MAIN();
