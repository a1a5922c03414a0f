#pragma once

#include <array>
#include <cstdint>

namespace muster {

/// A value that differs from person to person.
struct Distribution {
    enum class Form : std::uint8_t { Constant, Uniform, Normal, Lognormal };
    /// The forms' names in a file. A constant is a bare number.
    static constexpr std::array<const char*, 4> keys{"", "uniform", "normal", "lognormal"};

    Form form = Form::Constant;
    /// The constant, the lower end, the mean or mu.
    double first = 0;
    /// Unused, the upper end, the standard deviation or sigma.
    double second = 0;

    bool operator==(const Distribution&) const = default;
};

} // namespace muster
