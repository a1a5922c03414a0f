#pragma once

#include <chrono>
#include <functional>

namespace muster::measure {

template <class Work>
double secondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// On all threads, and in the programs that the work starts and waits for.
double cpuSecondsOf(const std::function<void()>& work);

/// The most memory that the process has while it does the work, in MB. Linux only.
double peakMegabytesOf(const std::function<void()>& work);

double median(std::vector<double> values);

} // namespace muster::measure
