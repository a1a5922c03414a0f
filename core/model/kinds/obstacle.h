#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

struct Obstacle {
    static constexpr KindInfo info{
        .key = "obstacle",
        .label = QT_TRANSLATE_NOOP("Text", "Obstacle"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP("Text", "A solid area, such as a table or a shaft."),
        .traits = Trait::Addable};

    bool low = false;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Obstacle::low,
                        {.key = "low",
                         .label = QT_TRANSLATE_NOOP("Text", "Low"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP("Text", "People and drivers see over it."),
                         .terse = true}}};
    }

    bool operator==(const Obstacle&) const = default;
};

} // namespace muster
