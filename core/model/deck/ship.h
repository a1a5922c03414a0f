#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"
#include "core/model/deck/deck_limits.h"

namespace muster {

/// The plan moves with the ship, so all that is drawn is aboard but for quays and their bollards.
struct DeckPart {
    static constexpr Trait traits = Trait::OnLevel0 | Trait::SelfContained | Trait::AlwaysShown;

    bool operator==(const DeckPart&) const = default;
};

struct Ship : DeckPart {
    static constexpr KindInfo info{
        .key = "ship",
        .label = QT_TRANSLATE_NOOP("Text", "Ship"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP("Text", "The outline of a ship's mooring deck. The hull runs aft "
                                          "from its foremost point, and the sea lies all round."),
        .traits = DeckPart::traits | Trait::Moves | Trait::OpenArea | Trait::Ground,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Ratings and sizes")};

    enum Part : std::uint8_t { Time, Speed, Towards };
    static constexpr std::array<TableColumn, 3> columns{
        {{"time", QT_TRANSLATE_NOOP("Text", "Time"), QT_TRANSLATE_NOOP("Text", "s"), 0,
          limits::duration, 0},
         {"speed", QT_TRANSLATE_NOOP("Text", "Speed"), QT_TRANSLATE_NOOP("Text", "m/s"), 0, 50, 0},
         {"towards", QT_TRANSLATE_NOOP("Text", "Towards"), QT_TRANSLATE_NOOP("Text", "°"), -360,
          360, 180}}};

    double heading = 0;
    double length = 190;
    double beam = 32;
    double displacement = 59'500;
    double freeboard = 9;
    double depth = 20;
    Rows wind{};
    Vec2 current{};
    Vec2 velocity{};

    void transform(const Affine& motion) {
        turnHeading(heading, motion);
        turnVector(current, motion);
        turnVector(velocity, motion);
        for (std::vector<double>& row : wind) {
            turnHeading(row[Towards], motion);
        }
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Ship::depth,
                        {.key = "depth",
                         .label = QT_TRANSLATE_NOOP("Text", "Water depth"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 5,
                         .max = 200,
                         .help = QT_TRANSLATE_NOOP("Text", "The seabed is flat.")}},
            MemberField{&Ship::wind,
                        {.key = "wind",
                         .label = QT_TRANSLATE_NOOP("Text", "Wind over time"),
                         .type = FieldType::Table,
                         .max = limits::windRows,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The wind is interpolated linearly between rows, and is "
                                     "constant before the first and after the last. The direction "
                                     "is the one it blows towards, anticlockwise from +x."),
                         .columns = columns}},
            MemberField{
                &Ship::current,
                {.key = "current",
                 .label = QT_TRANSLATE_NOOP("Text", "Current"),
                 .type = FieldType::Vector,
                 .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                 .max = 4,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The velocity of the current, as x (right) and y (up) components.")}},
            MemberField{
                &Ship::velocity,
                {.key = "velocity",
                 .label = QT_TRANSLATE_NOOP("Text", "Velocity"),
                 .type = FieldType::Vector,
                 .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                 .max = 3,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The initial velocity over the ground, as x (right) and y (up) components."),
                 .terse = true}},
            MemberField{&Ship::heading,
                        {.key = "heading",
                         .label = QT_TRANSLATE_NOOP("Text", "Ship's heading"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP("Text", "Anticlockwise from +x.")}},
            MemberField{&Ship::length,
                        {.key = "length",
                         .label = QT_TRANSLATE_NOOP("Text", "Length"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 30,
                         .max = 400,
                         .help = QT_TRANSLATE_NOOP("Text", "The overall length of the hull."),
                         .advanced = true}},
            MemberField{&Ship::beam,
                        {.key = "beam",
                         .label = QT_TRANSLATE_NOOP("Text", "Beam"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 6,
                         .max = 70,
                         .help = QT_TRANSLATE_NOOP("Text", "Her greatest width."),
                         .advanced = true}},
            MemberField{&Ship::displacement,
                        {.key = "displacement",
                         .label = QT_TRANSLATE_NOOP("Text", "Displacement"),
                         .unit = QT_TRANSLATE_NOOP("Text", "t"),
                         .min = 500,
                         .max = 600000,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The ship's mass, from which the draught is calculated."),
                         .advanced = true}},
            MemberField{&Ship::freeboard,
                        {.key = "freeboard",
                         .label = QT_TRANSLATE_NOOP("Text", "Deck height"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 1,
                         .max = 30,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The height of the mooring deck above the water."),
                         .advanced = true}}};
    }

    bool operator==(const Ship&) const = default;
};

struct Platform : DeckPart {
    static constexpr KindInfo info{
        .key = "platform",
        .label = QT_TRANSLATE_NOOP("Text", "Platform"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text", "A deck above or below the mooring deck. The crew get to it by a ladder."),
        .traits = DeckPart::traits | Trait::OpenArea};

    double height = 1;

    static constexpr auto fields() {
        return std::tuple{MemberField{
            &Platform::height,
            {.key = "height",
             .label = QT_TRANSLATE_NOOP("Text", "Height"),
             .unit = QT_TRANSLATE_NOOP("Text", "m"),
             .min = -10,
             .max = 10,
             .help = QT_TRANSLATE_NOOP(
                 "Text", "The height above the mooring deck. A negative value is below it.")}}};
    }

    bool operator==(const Platform&) const = default;
};

struct Ladder : DeckPart {
    static constexpr KindInfo info{
        .key = "ladder",
        .label = QT_TRANSLATE_NOOP("Text", "Ladder"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "Its two ends are where the crew step on and off, on decks of different heights."),
        .traits = DeckPart::traits | Trait::Lengthwise};

    static constexpr auto fields() { return std::tuple{}; }

    bool operator==(const Ladder&) const = default;
};

struct Quay : DeckPart {
    static constexpr KindInfo info{
        .key = "quay",
        .label = QT_TRANSLATE_NOOP("Text", "Quay"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Land with fenders along its edge. A bollard on it takes mooring lines."),
        .traits = DeckPart::traits | Trait::OpenArea | Trait::Detail};

    double height = 3;

    static constexpr auto fields() {
        return std::tuple{MemberField{&Quay::height,
                                      {.key = "height",
                                       .label = QT_TRANSLATE_NOOP("Text", "Height"),
                                       .unit = QT_TRANSLATE_NOOP("Text", "m"),
                                       .min = 0.5,
                                       .max = 20,
                                       .help = QT_TRANSLATE_NOOP("Text", "Above the water.")}}};
    }

    bool operator==(const Quay&) const = default;
};

} // namespace muster
