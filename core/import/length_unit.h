#pragma once

#include <QtGlobal>

#include <array>

namespace muster {

struct LengthUnit {
    const char* key;
    const char* label;
    double metres;
};

constexpr std::array<LengthUnit, 5> lengthUnits{{
    {"m", QT_TRANSLATE_NOOP("Text", "metres"), 1},
    {QT_TRANSLATE_NOOP("Text", "cm"), QT_TRANSLATE_NOOP("Text", "centimetres"), 0.01},
    {QT_TRANSLATE_NOOP("Text", "mm"), QT_TRANSLATE_NOOP("Text", "millimetres"), 0.001},
    {"in", QT_TRANSLATE_NOOP("Text", "inches"), 0.0254},
    {"ft", QT_TRANSLATE_NOOP("Text", "feet"), 0.3048},
}};

} // namespace muster
