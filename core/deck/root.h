#pragma once

#include <cmath>

namespace muster::deck {

/// Where a rising function is 0, between two places at which it is below and above that. It is
/// false position in its Illinois form. An end is returned if the root lies beyond it.
template <class Function>
double rootOf(const Function& function, double low, double high, double tolerance) {
    double below = function(low), above = function(high);
    if (below >= 0 || above <= 0) {
        return below >= 0 ? low : high;
    }
    double guess = low;
    for (int round = 0, lastSide = 0; round < 100; ++round) {
        guess = (low * above - high * below) / (above - below);
        const double value = function(guess);
        if (std::abs(value) <= tolerance) {
            break;
        }
        const int side = value < 0 ? -1 : 1;
        (side < 0 ? low : high) = guess;
        (side < 0 ? below : above) = value;
        (side < 0 ? above : below) /= side == lastSide ? 2 : 1;
        lastSide = side;
    }
    return guess;
}

} // namespace muster::deck
