#pragma once

#include "core/model/basics/field.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"

namespace muster {

enum class Turn : std::uint8_t { Straight, Left, Right };

/// What stairs and ramps share. The element is on the lower of the two levels that it joins.
struct Flight {
    static constexpr std::array<Choice, 3> turns{
        {{"straight", QT_TRANSLATE_NOOP("Text", "Straight")},
         {"u_left", QT_TRANSLATE_NOOP("Text", "U, turning left")},
         {"u_right", QT_TRANSLATE_NOOP("Text", "U, turning right")}}};

    double width = 1.2;
    Turn turn = Turn::Straight;
    std::optional<double> landing{};
    int storeys = 1;

    [[nodiscard]] double landingDepth() const {
        return landing.value_or(turn == Turn::Straight ? 0 : width);
    }

    void transform(const Affine& motion) { mirrorSide(turn, motion); }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Flight::width,
                        {.key = "width",
                         .label = QT_TRANSLATE_NOOP("Text", "Clear width"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 0.5,
                         .max = 50,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The clear width of one flight, between its sides.")}},
            MemberField{&Flight::turn,
                        {.key = "shape",
                         .label = QT_TRANSLATE_NOOP("Text", "Shape"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A straight flight climbs from its first point to its second. "
                                     "For a U shape, the two points define the lower flight, and "
                                     "the upper flight returns beside it."),
                         .choices = turns}},
            MemberField{
                &Flight::landing,
                {.key = "landing",
                 .label = QT_TRANSLATE_NOOP("Text", "Landing depth"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .max = 50,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The depth of the half-way landing. By default a straight flight has "
                             "none, and a U shape has one as deep as the flight is wide."),
                 .terse = true}},
            MemberField{&Flight::storeys,
                        {.key = "storeys",
                         .label = QT_TRANSLATE_NOOP("Text", "Levels climbed"),
                         .type = FieldType::Integer,
                         .min = 1,
                         .max = limits::highestLevel - limits::lowestLevel,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "How many levels it climbs: 1 leads to the next level up."),
                         .terse = true}}};
    }

    bool operator==(const Flight&) const = default;
};

struct Stair : Flight {
    static constexpr KindInfo info{
        .key = "stair",
        .label = QT_TRANSLATE_NOOP("Text", "Stair"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text", "Climbs from its own level to one above. People step on "
                                          "and off only at its two ends, and it counts them."),
        .traits = Trait::CountsPeople | Trait::Addable | Trait::Named | Trait::Lengthwise};

    bool operator==(const Stair&) const = default;
};

struct Ramp : Flight {
    static constexpr KindInfo info{
        .key = "ramp",
        .label = QT_TRANSLATE_NOOP("Text", "Ramp"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text", "As a stair, but without steps. Wheelchair users take it "
                                          "if it is no steeper than 1 in 8."),
        .traits = Trait::CountsPeople | Trait::Addable | Trait::Named | Trait::Lengthwise};

    bool operator==(const Ramp&) const = default;
};

} // namespace muster
