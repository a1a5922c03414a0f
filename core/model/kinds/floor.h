#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

struct Floor {
    static constexpr KindInfo info{
        .key = "floor",
        .label = QT_TRANSLATE_NOOP("Text", "Floor"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text", "The area where people can walk. If no floor is drawn, they can walk anywhere "
                    "at ground level, and inside the outer walls on other levels."),
        .traits = Trait::Ground};

    static constexpr auto fields() { return std::tuple{}; }

    bool operator==(const Floor&) const = default;
};

} // namespace muster
