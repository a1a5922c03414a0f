#include "core/simulation/run.h"

#include "core/simulation/body_pages.h"
#include "core/simulation/deck_pages.h"
#include "core/simulation/simulation.h"
#include "core/simulation/smoke_watch.h"
#include "core/simulation/traffic_page.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace muster {
namespace {

std::vector<QByteArray> encodeChunk(std::span<const Frame> frames, ChunkLayout layout) {
    std::vector<QByteArray> pages(layout.peoplePages());
    tbb::parallel_for(std::size_t{0}, pages.size(), [&](std::size_t page) {
        pages[page] = encodePage(frames, layout.peopleOf(page));
    });
    return pages;
}

void record(Recording& recording, const RunOptions& options, const Task& task) {
    Simulation simulation(recording.scenario(), task, options.prepared);
    recording.begin(simulation.cast());
    if (options.onProblem) {
        std::ranges::for_each(simulation.problems(), options.onProblem);
    }

    std::vector<Frame> chunk(recording.layout().framesPerChunk());
    std::size_t frames = 0;
    std::vector<Crossing> crossings;
    std::vector<deck::State> decks;
    TrafficSystem* const traffic = simulation.traffic();
    SmokeWatch smoke(recording.scenario(), simulation.cast().origin);
    for (std::size_t index = 0;; ++index) {
        if (options.keepFrames || smoke.hasThickSmoke()) {
            Frame& frame = chunk[options.keepFrames ? frames : 0];
            simulation.sample(frame);
            smoke.look(index, frame);
        }
        if (options.keepFrames && simulation.deck() != nullptr) {
            decks.push_back(simulation.deck()->state());
        }
        ++frames;
        std::optional<Ending> ending = simulation.ending();
        if (!ending && (task.stop.stop_requested() || simulation.time() >= options.stopAt)) {
            ending = Ending::Stopped;
        }
        if (ending && traffic != nullptr) {
            traffic->finish();
        }
        if (ending || frames == chunk.size()) {
            std::vector<QByteArray> pages;
            if (options.keepFrames) {
                pages = encodeChunk({chunk.data(), frames}, recording.layout());
            }
            if (traffic != nullptr) {
                const std::vector<VehicleTrack> tracks = traffic->takeTracks();
                if (options.keepFrames && !tracks.empty()) {
                    pages.push_back(encodeTrafficPage(tracks));
                }
            }
            if (!decks.empty()) {
                pages.push_back(encodeDeckPage(std::exchange(decks, {})));
            }
            if (const std::vector<BodyTrack> tracks = simulation.takeBodyTracks();
                options.keepFrames && !tracks.empty()) {
                pages.push_back(encodeBodyPage(tracks));
            }
            recording.note(simulation.takeLog());
            recording.append(pages, options.keepFrames ? frames : 0, crossings,
                             simulation.takeDecisions(),
                             traffic != nullptr ? traffic->takeEvents() : TrafficEvents{});
            frames = 0;
            crossings.clear();
        }
        if (ending) {
            Outcome outcome = simulation.outcome(*ending);
            outcome.smoke = smoke.exposure();
            recording.finish(std::move(outcome));
            return;
        }
        simulation.advanceFrame(crossings);
        if (options.onFrame) {
            options.onFrame(simulation.time(), simulation.peopleInside());
        }
    }
}

} // namespace

void run(Recording& recording, const RunOptions& options, const Task& task) {
    const int threads = options.threads > 0 ? options.threads : tbb::info::default_concurrency();
    // Without this, TBB would quietly use no more threads than there are cores.
    const tbb::global_control allowance(
        tbb::global_control::max_allowed_parallelism,
        static_cast<std::size_t>(std::max(threads, tbb::info::default_concurrency())));
    tbb::task_arena(threads).execute([&] { record(recording, options, task); });
}

std::jthread runInBackground(std::shared_ptr<Recording> recording) {
    return std::jthread([recording = std::move(recording)](std::stop_token stop) {
        try {
            run(*recording, {}, {std::move(stop)});
        } catch (const Cancelled&) {
            recording->finish({Ending::Stopped});
        } catch (const std::exception& error) {
            recording->finish({Ending::Failed, recording->duration(), {}, messageOf(error)});
        }
    });
}

} // namespace muster
