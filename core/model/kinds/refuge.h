#pragma once

#include "core/model/basics/field.h"
#include "core/model/basics/kind_info.h"

namespace muster {

struct Refuge {
    static constexpr KindInfo info{
        .key = "refuge",
        .label = QT_TRANSLATE_NOOP("Text", "Refuge"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP("Text", "Where people who cannot take stairs wait for help, if "
                                          "no step-free way leads to an exit."),
        .traits = Trait::OpenArea | Trait::Addable | Trait::Named};

    static constexpr auto fields() { return std::tuple{}; }

    bool operator==(const Refuge&) const = default;
};

} // namespace muster
