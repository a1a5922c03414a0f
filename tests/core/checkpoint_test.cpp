#include "core/io/scenario_file.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/smoke.h"
#include "core/model/random.h"
#include "core/recording/file/recording_file.h"
#include "core/simulation/checkpoints.h"
#include "tests/support/checks.h"
#include "tests/support/mixed_scenarios.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#include <malloc.h>

using namespace muster;
using namespace muster::scenes;

namespace {

/// One at the end of every chunk.
const CheckpointOptions everyChunk{std::size_t{1} << 30, Box::far};

/// All of it, as its file has it.
QByteArray bytesOf(const Recording& recording) {
    const QTemporaryDir folder;
    OutputFile file(folder.filePath("run.mrec"));
    saveRecording(recording, file);
    return readWholeFile(folder.filePath("run.mrec"));
}

/// Runs it to its end, and gives all that its systems record from here on.
QByteArray restOf(Simulation& simulation) {
    Recording::Layout layout{simulation.origin(), 4096};
    Tables rows;
    for (const Boxed<System>& system : simulation.systems()) {
        if (const std::optional<Channel> channel = system->begin(rows)) {
            layout.channels.push_back(*channel);
        }
    }
    std::size_t frames = 0;
    for (;; simulation.advanceFrame()) {
        for (const Boxed<System>& system : simulation.systems()) {
            system->sample(simulation, true);
        }
        ++frames;
        if (simulation.ending()) {
            break;
        }
    }
    const Outcome outcome = simulation.finish(*simulation.ending(), rows);
    Recording recording(simulation.sharedScenario());
    recording.begin(layout, rows);
    for (const Boxed<System>& system : simulation.systems()) {
        Tables own;
        const std::vector<QByteArray> pages = system->flush(own, true);
        recording.append(pages, std::exchange(frames, 0), own);
    }
    recording.finish(outcome);
    return bytesOf(recording);
}

struct Resumed {
    std::shared_ptr<Recording> recording;
    /// When it began to simulate.
    double from = Box::far;
};

Resumed resumed(const Scenario& scenario, const std::shared_ptr<const Recording>& earlier) {
    Resumed result;
    result.recording = runs::record(scenario, {.onFrame =
                                                   [&result](double time, std::size_t /*inside*/) {
                                                       result.from =
                                                           std::min(result.from, time - frameTime);
                                                   },
                                               .checkpoints = everyChunk,
                                               .earlier = {earlier}});
    return result;
}

/// Its people start one after another, for more than three chunks.
Scenario slowHall() {
    Scenario hall{
        .elements = {room(0, 0, 30, 6),
                     exitAt("west", {0, 2}, {0, 4}),
                     exitAt("east", {30, 2}, {30, 4}),
                     crowdIn(rectangle(6, 1, 12, 5), 30),
                     {Smoke{{{0, 0}, {110, 0.1}, {130, 1}}}, rectangle(1, 0, 5, 6), "smoke"}}};
    peopleOf(hall.elements[3]).premovement = Distribution{Distribution::Form::Uniform, 0, 180};
    named(hall, "west").as<Exit>()->events = {{20, 1}, {30, 0}, {120, 1}};
    return hall;
}

} // namespace

class CheckpointTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRestoredRunGoesOnAsTheUnbrokenOne_data() {
        QTest::addColumn<int>("seed");
        constexpr int quickCount = 30;
        for (int seed = 1;
             seed <= std::max(quickCount, qEnvironmentVariableIntValue("MUSTER_MIXED_SCENARIOS"));
             ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void aRestoredRunGoesOnAsTheUnbrokenOne() {
        QFETCH(int, seed);
        const auto scenario = std::make_shared<const Scenario>(mixedScenario(seed));
        Random random(seed, 0, 0);
        Simulation unbroken(scenario);
        auto restored = std::make_unique<Simulation>(scenario);
        // The copy is broken off again and again, and each time what it came from is destroyed.
        for (int breaks = 0; breaks < 4; ++breaks) {
            for (const double until =
                     unbroken.time() + random.share() * scenario->settings.duration / 5;
                 unbroken.time() < until && !unbroken.ending();) {
                unbroken.advanceFrame();
                restored->advanceFrame();
            }
            const Checkpoint saved(*restored, {}, 0);
            restored.reset();
            restored = std::make_unique<Simulation>(saved.state);
            restored->resumeIn(std::make_shared<const Scenario>(*scenario));
        }
        QVERIFY(restOf(*restored) == restOf(unbroken));
    }

    void aChangedFutureResumesAndGivesTheSameFile_data() {
        QTest::addColumn<Scenario>("before");
        QTest::addColumn<Scenario>("after");
        QTest::addColumn<double>("from");
        const auto row = [](const char* name, const Scenario& before, double from,
                            const std::function<void(Scenario&)>& change) {
            Scenario after = before;
            change(after);
            QTest::newRow(name) << before << after << from;
        };
        const auto adding = [](const Intervention& added) {
            return
                [added](Scenario& scenario) { scenario.settings.interventions.push_back(added); };
        };
        const Scenario hall = slowHall();
        row("a branch", hall, 102.3, adding({110, acts::Block{"east"}}));
        row("at a checkpoint", hall, 51.1, adding({102.3, acts::Block{"east"}}));
        row("thick smoke", hall, 51.1, adding({60, acts::AddSmoke{rectangle(5, 0, 20, 6)}}));
        row("a door's event", hall, 102.3, [](Scenario& scenario) {
            named(scenario, "west").as<Exit>()->events.back() = {140, 1};
        });
        row("an early event", hall, 0, [](Scenario& scenario) {
            named(scenario, "west").as<Exit>()->events.front() = {10, 1};
        });
        row("later smoke", hall, 102.3, [](Scenario& scenario) {
            named(scenario, "smoke").as<Smoke>()->density.back() = {130, 3};
        });
        row("smoke that is on its way", hall, 0, [](Scenario& scenario) {
            named(scenario, "smoke").as<Smoke>()->density[1] = {110, 2};
        });
        row("a label", hall, 153.5,
            [](Scenario& scenario) { scenario.elements.push_back({Label{"hall"}, {{1, 1}}}); });
        row("another seed", hall, 0, [](Scenario& scenario) { ++scenario.settings.seed; });
        row("a moved exit", hall, 0,
            [](Scenario& scenario) { named(scenario, "west").points[0].y = 1; });

        Scenario shut = hall;
        shut.settings.interventions = {
            {2, acts::Block{"west"}}, {2, acts::Block{"east"}}, {400, acts::Open{"east"}}};
        row("a branch while all wait", shut, 358.3, adding({380, acts::Open{"west"}}));
        row("nothing to wait for", shut, 0,
            [](Scenario& scenario) { scenario.settings.interventions.pop_back(); });

        Scenario drill = loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1-deck.muster");
        drill.settings.duration = 200;
        drill.settings.drill.reset();
        row("an order", drill, 102.3,
            adding({120, acts::Order{drill.elements[drill.indicesOf<CrewMember>().front()].id,
                                     Job::Walk,
                                     {},
                                     {10, 2}}}));
    }

    void aChangedFutureResumesAndGivesTheSameFile() {
        QFETCH(Scenario, before);
        QFETCH(Scenario, after);
        QFETCH(double, from);
        const Resumed branch = resumed(after, runs::record(before, {.checkpoints = everyChunk}));
        VERIFY_NEAR(branch.from, from, 1e-6);
        QVERIFY(bytesOf(*branch.recording) == bytesOf(*runs::record(after)));
    }

    void examplesResumeAfterAnyIntervention() {
        for (const char* name : {"building-2-smoke", "building-3-museum", "signs-1-none",
                                 "traffic-2-roundabout", "lab-5-pendulum"}) {
            Scenario scenario = example(name);
            scenario.settings.duration = 70;
            const auto original = runs::record(scenario, {.checkpoints = everyChunk});
            scenario.settings.interventions.push_back(
                {55, acts::AddSmoke{scenario.bounds().corners()}});
            const Resumed branch = resumed(scenario, original);
            QVERIFY2(branch.from > 0 || original->duration() < 52, name);
            QVERIFY2(bytesOf(*branch.recording) == bytesOf(*runs::record(scenario)), name);
        }
    }

    void aBranchSharesTheFramesBeforeItEvenOnDisk() {
        Scenario hall = slowHall();
        auto original = std::make_shared<Recording>(std::make_shared<const Scenario>(hall), 2000);
        run(*original, {.checkpoints = everyChunk});
        QVERIFY(original->store().bytesInAll() > 2 * original->store().bytesInMemory());
        hall.settings.interventions = {{160, acts::Block{"east"}}};
        const Resumed branch = resumed(hall, original);
        original.reset();
        QVERIFY(bytesOf(*branch.recording) == bytesOf(*runs::record(hall)));

        const auto held = runs::record(hall, {.checkpoints = everyChunk});
        QCOMPARE(static_cast<const void*>(
                     resumed(hall, held).recording->page(peopleChannel, 0).constData()),
                 held->page(peopleChannel, 0).constData());
    }

    void aBranchThatCannotRunSaysWhy() {
        Scenario hall = slowHall();
        const auto original = runs::record(hall, {.checkpoints = everyChunk});
        hall.settings.interventions = {{110, acts::Block{"north"}}};
        VERIFY_CONTAINS(checks::errorOf([&] { resumed(hall, original); }),
                        "no exit or door has the id \"north\"");
    }

    void checkpointsKeepToTheirCap() {
        constexpr std::size_t cap = std::size_t{12} << 20;
        Scenario scenario = tower(8, 2500);
        scenario.settings.duration = 200;
        const auto recording =
            runs::record(scenario, {.threads = 1, .checkpoints = {cap, Box::far}});
        const Checkpoints::List& kept = recording->checkpoints()->list();
        QVERIFY(kept.size() > 2 && kept.size() + 1 < recording->chunkCount());
        QVERIFY(kept.front()->state.time() < 100 && kept.back()->state.time() > 170);

        // What they count must be what they hold.
        const auto heapBytes = [] {
            return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
        };
        const auto counted = static_cast<double>(recording->checkpoints()->bytes());
        const double before = heapBytes();
        recording->setCheckpoints(nullptr);
        QVERIFY(counted <= cap);
        VERIFY_BETWEEN((before - heapBytes()) / counted, 0.6, 1.6);
    }
};

QTEST_GUILESS_MAIN(CheckpointTest)
#include "checkpoint_test.moc"
