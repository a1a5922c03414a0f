#pragma once

#include "core/model/kinds/pole.h"

namespace muster {

struct Tree : Pole {
    static constexpr KindInfo info{
        .key = "tree",
        .label = QT_TRANSLATE_NOOP("Text", "Tree"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "Its trunk is a pole. Drivers see under its crown."),
        .traits = Trait::Addable};

    double crown = 2;

    static constexpr auto fields() {
        return std::tuple_cat(
            Pole::fields(),
            std::tuple{MemberField{&Tree::crown,
                                   {.key = "crown",
                                    .label = QT_TRANSLATE_NOOP("Text", "Crown radius"),
                                    .unit = QT_TRANSLATE_NOOP("Text", "m"),
                                    .max = 20,
                                    .help = QT_TRANSLATE_NOOP("Text", "How large it is drawn.")}}});
    }

    bool operator==(const Tree&) const = default;
};

} // namespace muster
