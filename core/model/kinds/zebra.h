#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

namespace muster {

struct Zebra {
    static constexpr KindInfo info{
        .key = "crossing",
        .label = QT_TRANSLATE_NOOP("Text", "Crossing"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text", "A zebra crossing, from kerb to kerb. People make for "
                                          "it, and drivers let them cross."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Addable};

    double breadth = 3;
    int phase = 0;

    [[nodiscard]] double halfWidth() const { return breadth / 2; }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Zebra::breadth,
                        {.key = "breadth",
                         .label = QT_TRANSLATE_NOOP("Text", "Crossing width"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 1,
                         .max = 20,
                         .help = QT_TRANSLATE_NOOP("Text", "Its size along the road.")}},
            MemberField{&Zebra::phase,
                        {.key = "phase",
                         .label = QT_TRANSLATE_NOOP("Text", "Green in phase"),
                         .type = FieldType::Integer,
                         .max = limits::phases,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The phase of the nearest signal plan in which pedestrians "
                                     "may start to cross. With 0, they may cross at any time."),
                         .terse = true}}};
    }

    bool operator==(const Zebra&) const = default;
};

} // namespace muster
