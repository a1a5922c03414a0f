#include "tests/benchmarks/measure.h"

#include <algorithm>
#include <fstream>
#include <malloc.h>
#include <sys/times.h>
#include <unistd.h>

namespace muster::measure {

double cpuSecondsOf(const std::function<void()>& work) {
    const auto ticks = [] {
        tms spent{};
        times(&spent);
        return spent.tms_utime + spent.tms_stime + spent.tms_cutime + spent.tms_cstime;
    };
    const auto start = ticks();
    work();
    return static_cast<double>(ticks() - start) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double peakMegabytesOf(const std::function<void()>& work) {
    malloc_trim(0);
    // proc(5): writing 5 resets the peak resident size to the present one.
    std::ofstream("/proc/self/clear_refs") << 5;
    work();
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace muster::measure
