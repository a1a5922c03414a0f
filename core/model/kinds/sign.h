#pragma once

#include "core/model/basics/field.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/transforms.h"

namespace muster {

enum class Mount : std::uint8_t { Hanging, OnWall };

struct Sign {
    static constexpr KindInfo info{
        .key = "sign",
        .label = QT_TRANSLATE_NOOP("Text", "Sign"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text", "An exit sign with an arrow. Unfamiliar occupants who notice it go that way."),
        .traits = Trait::Addable | Trait::Named | Trait::Aimed | Trait::Detail};

    static constexpr std::array<Choice, 2> mounts{
        {{"hanging", QT_TRANSLATE_NOOP("Text", "Hanging")},
         {"wall", QT_TRANSLATE_NOOP("Text", "On a wall")}}};

    double heading = 0;
    bool lit = false;
    bool flashing = false;
    Mount mount = Mount::Hanging;
    std::optional<double> facing{};
    double height = 0.15;

    [[nodiscard]] bool shines() const { return lit || flashing; }
    /// From straight ahead, in clear air (EN 1838).
    [[nodiscard]] double range() const { return height * (shines() ? 200 : 100); }
    [[nodiscard]] bool heeds(std::string_view key) const { return key != "lit" || !flashing; }

    void transform(const Affine& motion) {
        turnHeading(heading, motion);
        if (facing) {
            turnHeading(*facing, motion);
        }
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Sign::heading,
                        {.key = "heading",
                         .label = QT_TRANSLATE_NOOP("Text", "Points to"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Where its arrow points, anticlockwise from +x.")}},
            MemberField{
                &Sign::lit,
                {.key = "lit",
                 .label = QT_TRANSLATE_NOOP("Text", "Lit"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "Lit from within: it can be read from twice as "
                                                   "far, and farther through smoke.")}},
            MemberField{
                &Sign::flashing,
                {.key = "flashing",
                 .label = QT_TRANSLATE_NOOP("Text", "Flashing"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "It is lit, and 77 % of unfamiliar occupants notice it, in place of 38 %."),
                 .terse = true}},
            MemberField{&Sign::mount,
                        {.key = "mount",
                         .label = QT_TRANSLATE_NOOP("Text", "Mount"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "On a wall it has one face. Hanging, it has two back to back, "
                                     "or four if it faces no way in particular."),
                         .choices = mounts,
                         .terse = true}},
            MemberField{
                &Sign::facing,
                {.key = "facing",
                 .label = QT_TRANSLATE_NOOP("Text", "Faces"),
                 .unit = QT_TRANSLATE_NOOP("Text", "°"),
                 .min = -360,
                 .max = 360,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The way that its face looks. On a wall, the default is away from the wall."),
                 .terse = true}},
            MemberField{
                &Sign::height,
                {.key = "height",
                 .label = QT_TRANSLATE_NOOP("Text", "Height"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.03,
                 .max = 0.5,
                 .help = QT_TRANSLATE_NOOP("Text", "Of its pictogram. It can be read from 100 "
                                                   "times as far, or 200 if it is lit."),
                 .terse = true}}};
    }

    bool operator==(const Sign&) const = default;
};

} // namespace muster
