#pragma once

#include "core/geometry/vec2.h"
#include "core/text.h"

#include <array>

namespace muster {

/// In English. North is up the plan.
inline constexpr std::array compassPoints{
    QT_TRANSLATE_NOOP("Text", "east"),  QT_TRANSLATE_NOOP("Text", "north-east"),
    QT_TRANSLATE_NOOP("Text", "north"), QT_TRANSLATE_NOOP("Text", "north-west"),
    QT_TRANSLATE_NOOP("Text", "west"),  QT_TRANSLATE_NOOP("Text", "south-west"),
    QT_TRANSLATE_NOOP("Text", "south"), QT_TRANSLATE_NOOP("Text", "south-east")};

/// The index of the nearest.
inline std::uint8_t compassIndexOf(Vec2 direction) {
    return static_cast<std::uint8_t>(std::lround(degreesOf(direction) / 45 + 8) % 8);
}

inline QString compassPointOf(Vec2 direction) {
    return Text::tr(compassPoints.at(compassIndexOf(direction)));
}

} // namespace muster
