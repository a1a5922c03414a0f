#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>

namespace muster {

/// Who was in smoke past the visibility limit. The other figures hold only if someone was.
struct SmokeExposure {
    /// In metres. docs/guides/studies.md gives its source.
    static constexpr double visibilityLimit = 10;

    std::uint32_t people = 0;
    /// When and where the first of them was, in the scenario's coordinates.
    double time = 0;
    Vec2 place{};
    int level = 0;
    double leastVisibility = visibilityLimit;

    bool operator==(const SmokeExposure&) const = default;
};

} // namespace muster
