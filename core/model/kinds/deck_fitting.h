#pragma once

#include "core/model/kinds/pole.h"
#include "core/model/kinds/ship.h"

namespace muster {

struct Bollard : Pole, DeckPart {
    static constexpr KindInfo info{
        .key = "bollard",
        .label = QT_TRANSLATE_NOOP("Text", "Bollard"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "On a quay it takes the eye of a mooring line. On deck the crew walk round it.")};

    Bollard() : Pole{0.35} {}

    bool operator==(const Bollard&) const = default;
};

struct Fairlead : Pole, DeckPart {
    static constexpr KindInfo info{
        .key = "fairlead",
        .label = QT_TRANSLATE_NOOP("Text", "Fairlead"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "Where a mooring line leaves the ship's side.")};

    Fairlead() : Pole{0.45} {}

    bool operator==(const Fairlead&) const = default;
};

} // namespace muster
