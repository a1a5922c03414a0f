#pragma once

#include <functional>
#include <span>
#include <vector>

namespace muster {

struct Unknown {
    double start = 0;
    /// Of the first moves.
    double step = 1;
    double least = 0;
    double most = 0;
};

/// Seeks a low point near the start with NLopt's Nelder-Mead simplex, which needs no slope and
/// bears a rough function. The caller keeps what it wants of the points that are tried. What
/// `cost` throws is passed on.
void minimise(const std::function<double(std::span<const double>)>& cost,
              std::span<const Unknown> unknowns, int mostTrials);

} // namespace muster
