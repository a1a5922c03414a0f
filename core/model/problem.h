#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace muster {

struct Problem {
    enum class Severity : std::uint8_t {
        /// No run is possible.
        Blocking,
        /// A run is possible, but the building fails.
        Error,
        /// Probably not what was meant.
        Warning,
    };

    Severity severity = Severity::Error;
    QString message;
    /// An index into the scenario's elements.
    std::optional<std::size_t> element{};
    std::optional<Vec2> place{};
    /// Of the place, in a scenario with more than one level.
    std::optional<int> level{};

    /// The message, with its severity and place.
    [[nodiscard]] QString describe() const;
};

bool anyBlocking(const std::vector<Problem>& problems);

/// A place as messages show it.
QString describePlace(Vec2 place, std::optional<int> level = std::nullopt);

} // namespace muster
