#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

struct Counter {
    static constexpr KindInfo info{
        .key = "counter",
        .label = QT_TRANSLATE_NOOP("Text", "Counter"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "Counts each person who crosses it, once, in either direction."),
        .traits = Trait::CountsPeople | Trait::Named};

    static constexpr auto fields() { return std::tuple{}; }

    bool operator==(const Counter&) const = default;
};

} // namespace muster
