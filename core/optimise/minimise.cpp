#include "core/optimise/minimise.h"

#include <nlopt.h>

#include <algorithm>
#include <memory>

namespace muster {

void minimise(const std::function<double(std::span<const double>)>& cost,
              std::span<const Unknown> unknowns, int mostTrials) {
    struct Search {
        const std::function<double(std::span<const double>)>& cost;
        std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> handle;
        std::exception_ptr failure{};
    } search{
        cost,
        {nlopt_create(NLOPT_LN_NELDERMEAD, static_cast<unsigned>(unknowns.size())), nlopt_destroy}};
    nlopt_opt handle = search.handle.get();
    if (handle == nullptr) {
        throw std::bad_alloc();
    }
    const auto column = [unknowns](const auto& figure) {
        std::vector<double> values(unknowns.size());
        std::ranges::transform(unknowns, values.begin(), figure);
        return values;
    };
    constexpr double fineEnough = 0.01;
    nlopt_set_lower_bounds(handle, column(std::mem_fn(&Unknown::least)).data());
    nlopt_set_upper_bounds(handle, column(std::mem_fn(&Unknown::most)).data());
    nlopt_set_initial_step(handle, column(std::mem_fn(&Unknown::step)).data());
    nlopt_set_xtol_abs(handle,
                       column([](const Unknown& each) { return fineEnough * each.step; }).data());
    nlopt_set_maxeval(handle, mostTrials);
    // No exception may pass through the library, which is C.
    nlopt_set_min_objective(
        handle,
        [](unsigned count, const double* point, double* /*slope*/, void* data) {
            auto& own = *static_cast<Search*>(data);
            try {
                return own.cost({point, count});
            } catch (...) {
                own.failure = std::current_exception();
                nlopt_force_stop(own.handle.get());
                return 0.0;
            }
        },
        &search);
    std::vector<double> point =
        column([](const Unknown& each) { return std::clamp(each.start, each.least, each.most); });
    double lowest = 0;
    nlopt_optimize(handle, point.data(), &lowest);
    if (search.failure) {
        std::rethrow_exception(search.failure);
    }
}

} // namespace muster
