#pragma once

#include "core/model/deck/ship.h"
#include "core/model/kinds/pole.h"

namespace muster {

struct Bollard : Pole, DeckPart {
    static constexpr KindInfo info{
        .key = "bollard",
        .label = QT_TRANSLATE_NOOP("Text", "Bollard"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "On a quay it takes the eye of a mooring line. On deck the crew walk round it."),
        .traits = DeckPart::traits | Trait::Named | Trait::Addable | Trait::Detail};

    Bollard() : Pole{0.35} {}

    bool operator==(const Bollard&) const = default;
};

struct Fairlead : Pole, DeckPart {
    static constexpr KindInfo info{
        .key = "fairlead",
        .label = QT_TRANSLATE_NOOP("Text", "Fairlead"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "Where a mooring line leaves the ship's side."),
        .traits = DeckPart::traits | Trait::Named | Trait::Addable};

    Fairlead() : Pole{0.45} {}

    bool operator==(const Fairlead&) const = default;
};

} // namespace muster
