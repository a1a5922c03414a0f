#pragma once

#include "core/model/basics/field.h"

namespace muster {

enum class Shape : std::uint8_t { Point, Segment, Polyline, Polygon };

struct KindInfo {
    const char* key = "";
    const char* label = "";
    Shape shape = Shape::Point;
    const char* help = "";
};

} // namespace muster
