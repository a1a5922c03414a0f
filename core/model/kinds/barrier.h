#pragma once

#include "core/model/kinds/wall.h"

namespace muster {

struct Barrier : Wall {
    static constexpr KindInfo info{
        .key = "barrier",
        .label = QT_TRANSLATE_NOOP("Text", "Barrier"),
        .shape = Shape::Polyline,
        .help = QT_TRANSLATE_NOOP(
            "Text", "A low, rigid wall. It stops vehicles and people, and both see over it."),
        .traits = Trait::Addable};

    bool operator==(const Barrier&) const = default;
};

} // namespace muster
