#include "core/parallel.h"

#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <mutex>
#include <thread>

namespace muster {

int threadsToUse(int threads) {
    return threads > 0 ? threads : tbb::info::default_concurrency();
}

void inParallel(std::size_t count, int threads, const Task& task,
                const std::function<void(std::size_t, const Task&)>& work) {
    std::stop_source stop;
    const std::stop_callback passOn(task.stop, [&stop] { stop.request_stop(); });
    std::mutex mutex;
    std::exception_ptr failure;
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    const auto serve = [&] {
        try {
            for (std::size_t index = next++; index < count && !stop.stop_requested();
                 index = next++) {
                work(index, {stop.get_token()});
                const std::scoped_lock lock(mutex);
                task.report(++done, count);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
            stop.request_stop();
        }
    };
    std::vector<std::jthread> workers(
        std::min(count, static_cast<std::size_t>(threadsToUse(threads))));
    std::ranges::generate(workers,
                          [&] { return std::jthread([&] { tbb::task_arena(1).execute(serve); }); });
    std::ranges::for_each(workers, &std::jthread::join);
    if (failure) {
        std::rethrow_exception(failure);
    }
    task.throwIfCancelled();
}

} // namespace muster
