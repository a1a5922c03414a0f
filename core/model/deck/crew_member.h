#pragma once

#include "core/model/basics/body.h"
#include "core/model/basics/transforms.h"
#include "core/model/deck/ship.h"

namespace muster {

enum class Rank : std::uint8_t { Officer, Bosun, Seaman };

struct CrewMember : DeckPart {
    static constexpr KindInfo info{
        .key = "crew",
        .label = QT_TRANSLATE_NOOP("Text", "Crew"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text", "A member of the mooring party, who carries out the orders given."),
        .traits = DeckPart::traits | Trait::Named | Trait::Detail};
    static constexpr std::array<Choice, 3> ranks{{{"officer", QT_TRANSLATE_NOOP("Text", "Officer")},
                                                  {"bosun", QT_TRANSLATE_NOOP("Text", "Bosun")},
                                                  {"seaman", QT_TRANSLATE_NOOP("Text", "Seaman")}}};

    Rank role = Rank::Seaman;
    double heading = 0;

    [[nodiscard]] static double halfWidth() { return body::radius; }

    void transform(const Affine& motion) { turnHeading(heading, motion); }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &CrewMember::role,
                {.key = "role",
                 .label = QT_TRANSLATE_NOOP("Text", "Role"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "An officer makes the reports. A procedure may name a role for each step."),
                 .choices = ranks}},
            MemberField{&CrewMember::heading,
                        {.key = "heading",
                         .label = QT_TRANSLATE_NOOP("Text", "Facing direction"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The direction faced at the start, anticlockwise from +x.")}}};
    }

    bool operator==(const CrewMember&) const = default;
};

} // namespace muster
