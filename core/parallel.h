#pragma once

#include "core/task.h"

namespace muster {

/// `threads`, or one for each core if that is 0.
int threadsToUse(int threads);

/// Calls `work` with each index below `count`, starting them in order, on threads that help with
/// nothing else. The first failure stops the rest through the task that they are given, and is
/// thrown. The share that is done goes to `task`.
void inParallel(std::size_t count, int threads, const Task& task,
                const std::function<void(std::size_t index, const Task&)>& work);

} // namespace muster
