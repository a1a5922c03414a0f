#pragma once

#include "core/model/kinds/wall.h"

namespace muster {

struct Barrier : Wall {
    static constexpr KindInfo info{
        .key = "barrier",
        .label = QT_TRANSLATE_NOOP("Text", "Barrier"),
        .shape = Shape::Polyline,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "A low wall or a guard rail. It stops vehicles and people, and both see over it."),
        .traits = Trait::Addable};

    double deflection = 0;

    /// It is a guard rail.
    [[nodiscard]] bool yields() const { return deflection > 0; }

    static constexpr auto fields() {
        return std::tuple_cat(
            Wall::fields(),
            std::tuple{MemberField{
                &Barrier::deflection,
                {.key = "deflection",
                 .label = QT_TRANSLATE_NOOP("Text", "Deflection"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .max = 2.5,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The dynamic deflection when a 1,400 kg car strikes it at 105 km/h and 20°: "
                     "about 0.9 m for a W-beam and 0.6 m for a box beam. At 0 it is rigid."),
                 .terse = true}}});
    }

    bool operator==(const Barrier&) const = default;
};

} // namespace muster
