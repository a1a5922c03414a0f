#pragma once

#include "core/model/basics/field.h"
#include "core/model/basics/limits.h"

namespace muster {

/// What is said of a level. One that nothing is said of exists as soon as something is on it.
struct Level {
    static constexpr double usualHeight = 3;

    int number = 0;
    QString name{};
    std::optional<double> elevation{};

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Level::number,
                        {.key = "level",
                         .label = QT_TRANSLATE_NOOP("Text", "Level"),
                         .type = FieldType::Integer,
                         .min = limits::lowestLevel,
                         .max = limits::highestLevel,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The number by which elements refer to this level."),
                         .required = true}},
            MemberField{&Level::name,
                        {.key = "name",
                         .label = QT_TRANSLATE_NOOP("Text", "Name"),
                         .type = FieldType::Text,
                         .help = QT_TRANSLATE_NOOP("Text", "Shown in place of its number."),
                         .terse = true}},
            MemberField{
                &Level::elevation,
                {.key = "elevation",
                 .label = QT_TRANSLATE_NOOP("Text", "Elevation"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = -10'000,
                 .max = 10'000,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The height of this level's floor. If not set, it is 3 m above the "
                             "level below or, for a basement, 3 m below the level above."),
                 .terse = true}}};
    }

    bool operator==(const Level&) const = default;
};

} // namespace muster
