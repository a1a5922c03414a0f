#pragma once

#include "core/geometry/vec2.h"
#include "core/model/basics/body.h"

#include <QString>
#include <cstdint>
#include <optional>

namespace muster {

/// One person at the start of a run. People are known by their index in the list of these.
struct Walker {
    /// The crowd, person or source that they come from, and their number in it, from 1.
    std::uint32_t element = 0;
    std::uint32_t number = 1;
    /// In plan, relative to the site's origin.
    Vec2 start;
    double speed = 0;
    double premovement = 0;
    /// No way leads to an exit or a refuge that they may use, whichever doors open.
    bool trapped = false;
    /// The exit element that their route leads to at the start, if they know one.
    std::optional<std::uint32_t> plannedExit{};

    QString type = QStringLiteral("adult");
    double radius = body::radius;
    double acceleration = 3;
    /// Along the slope. Zero for someone who does not use stairs.
    double speedDown = 0;
    double speedUp = 0;
    bool isUnfamiliar = false;
    /// How many of those just before them in the list are of their family.
    std::uint8_t placeInFamily = 0;
    /// When a source is due to bring them in.
    std::optional<double> arrival{};

    bool operator==(const Walker&) const = default;
};

struct Crossing {
    double time = 0;
    std::uint32_t person = 0;
    /// The door, exit, counter, stair or ramp.
    std::uint32_t element = 0;

    auto operator<=>(const Crossing&) const = default;
};

} // namespace muster
