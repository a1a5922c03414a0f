#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

struct Pole {
    static constexpr KindInfo info{.key = "pole",
                                   .label = QT_TRANSLATE_NOOP("Text", "Pole"),
                                   .shape = Shape::Point,
                                   .help = QT_TRANSLATE_NOOP("Text", "A round column."),
                                   .traits = Trait::Addable};

    double radius = 0.15;

    [[nodiscard]] double halfWidth() const { return radius; }

    static constexpr auto fields() {
        return std::tuple{MemberField{&Pole::radius,
                                      {.key = "radius",
                                       .label = QT_TRANSLATE_NOOP("Text", "Radius"),
                                       .unit = QT_TRANSLATE_NOOP("Text", "m"),
                                       .min = 0.01,
                                       .max = 50,
                                       .help = QT_TRANSLATE_NOOP("Text", "Half the diameter.")}}};
    }

    bool operator==(const Pole&) const = default;
};

} // namespace muster
