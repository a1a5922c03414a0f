#pragma once

#include "core/model/kinds/occupants.h"

namespace muster {

struct Source : Occupants {
    static constexpr KindInfo info{
        .key = "source",
        .label = QT_TRANSLATE_NOOP("Text", "Source"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "An area in which people appear at a steady rate, and set off at "
                                  "once. While it is full, the next ones wait their turn."),
        .traits = Trait::OpenArea | Trait::Named | Trait::Detail,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Stairs and traffic")};

    int count = 50;
    double rate = 1;
    double start = 0;

    [[nodiscard]] bool heeds(std::string_view key) const {
        return key != "premovement" && Occupants::heeds(key);
    }

    static constexpr auto fields() {
        return std::tuple_cat(
            std::tuple{
                MemberField{
                    &Source::count,
                    {.key = "count",
                     .label = QT_TRANSLATE_NOOP("Text", "People"),
                     .type = FieldType::Integer,
                     .max = limits::people,
                     .help = QT_TRANSLATE_NOOP("Text", "The total number of people who appear."),
                     .required = true}},
                MemberField{&Source::rate,
                            {.key = "rate",
                             .label = QT_TRANSLATE_NOOP("Text", "Rate"),
                             .unit = QT_TRANSLATE_NOOP("Text", "people/s"),
                             .min = 0.001,
                             .max = 1000,
                             .help = QT_TRANSLATE_NOOP("Text", "How many come each second.")}},
                MemberField{&Source::start,
                            {.key = "start",
                             .label = QT_TRANSLATE_NOOP("Text", "From"),
                             .unit = QT_TRANSLATE_NOOP("Text", "s"),
                             .max = limits::duration,
                             .help = QT_TRANSLATE_NOOP("Text", "When the first one comes.")}}},
            Occupants::fields());
    }

    bool operator==(const Source&) const = default;
};

} // namespace muster
