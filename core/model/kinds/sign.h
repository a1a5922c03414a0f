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
                         .label = QT_TRANSLATE_NOOP("Text", "Arrow direction"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Where its arrow points, anticlockwise from +x.")}},
            MemberField{&Sign::lit,
                        {.key = "lit",
                         .label = QT_TRANSLATE_NOOP("Text", "Lit"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "An internally lit sign can be read from twice the distance, "
                                     "and from further away in smoke.")}},
            MemberField{
                &Sign::flashing,
                {.key = "flashing",
                 .label = QT_TRANSLATE_NOOP("Text", "Flashing"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "A flashing sign is lit, and is noticed by 77 % "
                                                   "of unfamiliar occupants instead of 38 %."),
                 .terse = true}},
            MemberField{&Sign::mount,
                        {.key = "mount",
                         .label = QT_TRANSLATE_NOOP("Text", "Mounting"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A wall sign has one face. A hanging sign has two, back to "
                                     "back, or four if no facing direction is set."),
                         .choices = mounts,
                         .terse = true}},
            MemberField{&Sign::facing,
                        {.key = "facing",
                         .label = QT_TRANSLATE_NOOP("Text", "Facing direction"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The direction in which the front of the sign faces. On a "
                                     "wall, the default is away from the wall."),
                         .terse = true}},
            MemberField{&Sign::height,
                        {.key = "height",
                         .label = QT_TRANSLATE_NOOP("Text", "Height"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 0.03,
                         .max = 0.5,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The height of the pictogram. The viewing distance is 100 "
                                     "times this, or 200 times if the sign is lit."),
                         .terse = true}}};
    }

    bool operator==(const Sign&) const = default;
};

} // namespace muster
