#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/kinds/occupants.h"

namespace muster {

struct Person : Occupants {
    static constexpr KindInfo info{.key = "person",
                                   .label = QT_TRANSLATE_NOOP("Text", "Person"),
                                   .shape = Shape::Point,
                                   .help =
                                       QT_TRANSLATE_NOOP("Text", "One person, at an exact spot.")};

    bool operator==(const Person&) const = default;
};

} // namespace muster
