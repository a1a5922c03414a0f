#pragma once

// Stands in for oneTBB's loop under the thread sanitizer, which cannot see the forks and joins of
// a library that was built without it.

#include <tbb/partitioner.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <future>
#include <vector>

namespace tbb {

/// Neighbouring indices go to different threads.
template <class Index, class Body>
void parallel_for(Index first, Index last, const Body& body, static_partitioner /*unused*/ = {}) {
    const Index threads =
        std::min(last - first, static_cast<Index>(this_task_arena::max_concurrency()));
    const auto serve = [&](Index thread) {
        for (Index index = first + thread; index < last; index += threads) {
            body(index);
        }
    };
    std::vector<std::future<void>> others;
    for (Index thread = 1; thread < threads; ++thread) {
        others.push_back(std::async(std::launch::async, serve, thread));
    }
    serve(0);
    std::ranges::for_each(others, &std::future<void>::get);
}

} // namespace tbb
