#include "core/simulation/run.h"

#include "core/simulation/checkpoints.h"
#include "core/simulation/system_type.h"

#include <QElapsedTimer>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

namespace muster {
namespace {

/// Few enough to read between two pictures; enough to spread the cost of a chunk's first frame.
std::size_t framesPerChunkOf(const Scenario& scenario) {
    std::size_t weight = 0;
    for (const SystemType* type : systemTypes()) {
        weight += type->frameWeight(scenario);
    }
    return std::clamp<std::size_t>(600'000 / std::max<std::size_t>(weight, 1), 8, 512);
}

class Recorder {
public:
    Recorder(Recording& recording, RunOptions options, const Task& task)
        : recording_(recording), options_(std::move(options)), task_(task),
          simulation_(resumeOrStart()) {
        // The earlier runs may be large, and are needed no longer.
        options_.earlier.clear();
        timer_.start();
    }

    void run() {
        if (options_.onProblem) {
            std::ranges::for_each(simulation_.problems(), options_.onProblem);
        }
        if (checkpoints_.list().empty()) {
            sample();
        }
        std::optional<Ending> ending;
        while (!(ending = endingNow())) {
            if (frames_ == recording_.framesPerChunk()) {
                flush();
                keepCheckpoint();
            }
            simulation_.advanceFrame();
            if (options_.onFrame) {
                options_.onFrame(simulation_.time(), simulation_.peopleInside());
            }
            sample();
        }
        Tables last;
        Outcome outcome = simulation_.finish(*ending, last);
        flush();
        recording_.finish(std::move(outcome), last);
    }

private:
    Simulation resumeOrStart() {
        const Recording* source = nullptr;
        const auto reachOf = [](const Checkpoints& some) {
            return some.list().empty() ? 0 : some.list().back()->mark.frames;
        };
        for (const std::shared_ptr<const Recording>& other : options_.earlier) {
            Checkpoints shared =
                other && options_.keepFrames
                    ? Checkpoints::sharedBy(*other, recording_.scenario(), options_.stopAt)
                    : Checkpoints();
            if (reachOf(shared) > reachOf(checkpoints_)) {
                checkpoints_ = std::move(shared);
                source = other.get();
            }
        }
        if (source == nullptr) {
            return start();
        }
        const Checkpoint& latest = *checkpoints_.list().back();
        Simulation simulation = latest.state;
        simulation.resumeIn(recording_.sharedScenario());
        recording_.beginAs(*source, latest.mark);
        recording_.setCheckpoints(std::make_shared<const Checkpoints>(checkpoints_));
        workBefore_ = latest.work;
        return simulation;
    }

    Simulation start() {
        Simulation simulation(recording_.sharedScenario(), task_, options_.prepared);
        Recording::Layout layout{simulation.origin(), framesPerChunkOf(simulation.scenario())};
        Tables rows;
        for (const Boxed<System>& system : simulation.systems()) {
            if (const std::optional<Channel> channel = system->begin(rows)) {
                layout.channels.push_back(*channel);
            }
        }
        recording_.begin(std::move(layout), rows);
        return simulation;
    }

    [[nodiscard]] std::optional<Ending> endingNow() const {
        const std::optional<Ending> own = simulation_.ending();
        return !own && (task_.stop.stop_requested() || simulation_.time() >= options_.stopAt)
                   ? Ending::Stopped
                   : own;
    }

    void sample() {
        for (const Boxed<System>& system : simulation_.systems()) {
            system->sample(simulation_, options_.keepFrames);
        }
        ++frames_;
    }

    void flush() {
        Tables rows;
        std::vector<QByteArray> pages;
        // A run that ends where it is resumed has no new frame.
        const bool hasFrames = options_.keepFrames && frames_ > 0;
        for (const Boxed<System>& system : simulation_.systems()) {
            std::ranges::move(system->flush(rows, hasFrames), std::back_inserter(pages));
        }
        recording_.append(pages, hasFrames ? frames_ : 0, rows);
        frames_ = 0;
    }

    [[nodiscard]] double elapsed() const {
        return static_cast<double>(timer_.nsecsElapsed()) / 1e9;
    }

    /// When they are taken depends on the clock, but no result depends on that.
    void keepCheckpoint() {
        const auto [memoryCap, timeShare] = options_.checkpoints;
        const double now = elapsed();
        if (memoryCap > 0 && options_.keepFrames && spentOnCheckpoints_ <= timeShare * now) {
            checkpoints_ = checkpoints_.with(std::make_shared<const Checkpoint>(
                                                 simulation_, recording_.mark(), workBefore_ + now),
                                             memoryCap);
            recording_.setCheckpoints(std::make_shared<const Checkpoints>(checkpoints_));
            spentOnCheckpoints_ += elapsed() - now;
        }
    }

    Recording& recording_;
    RunOptions options_;
    const Task& task_;
    Checkpoints checkpoints_;
    double workBefore_ = 0, spentOnCheckpoints_ = 0;
    Simulation simulation_;
    QElapsedTimer timer_;
    /// Since the last chunk.
    std::size_t frames_ = 0;
};

} // namespace

void run(Recording& recording, RunOptions options, const Task& task) {
    const int threads = options.threads > 0 ? options.threads : tbb::info::default_concurrency();
    // Without this, TBB would quietly use no more threads than there are cores.
    const tbb::global_control allowance(
        tbb::global_control::max_allowed_parallelism,
        static_cast<std::size_t>(std::max(threads, tbb::info::default_concurrency())));
    tbb::task_arena(threads).execute([&] { Recorder(recording, std::move(options), task).run(); });
}

std::jthread runInBackground(std::shared_ptr<Recording> recording, RunOptions options) {
    return std::jthread([recording = std::move(recording),
                         options = std::move(options)](std::stop_token stop) mutable {
        try {
            run(*recording, std::move(options), {std::move(stop)});
        } catch (const Cancelled&) {
            recording->finish({Ending::Stopped});
        } catch (const std::exception& error) {
            recording->finish({Ending::Failed, recording->duration(), messageOf(error)});
        }
    });
}

} // namespace muster
