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
    /// What scripts know it by. docs/reference/problems.md lists them.
    const char* code = "";
    QString message;
    /// An index into the scenario's elements.
    std::optional<std::size_t> element{};
    std::optional<Vec2> place{};
    /// Of the place, in a scenario with more than one level.
    std::optional<int> level{};
    /// That level, as `onLevel` gives it.
    QString onLevel{};

    /// The message, with its severity and place.
    [[nodiscard]] QString describe() const;
};

bool anyBlocking(const std::vector<Problem>& problems);

/// A place as messages show it. `onLevel` is empty where there is only one level.
QString describePlace(Vec2 place, const QString& onLevel = {});

} // namespace muster
