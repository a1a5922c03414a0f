#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/basics/transforms.h"
#include "core/model/deck/ship.h"

namespace muster {

/// What a windlass and a winch share: a motor that drives a drum through a clutch, and a band
/// brake.
struct DeckMachine : DeckPart {
    enum class Hand : std::uint8_t { Left, Right };
    static constexpr std::array<Choice, 2> hands{
        {{"left", QT_TRANSLATE_NOOP("Text", "On the left")},
         {"right", QT_TRANSLATE_NOOP("Text", "On the right")}}};

    double pull = 0;
    double speed = 0;
    double breakingLoad = 0;
    double brakeHolds = 0;
    Hand motor = Hand::Left;

    /// 1 if the motor is on the left, and -1 if not.
    [[nodiscard]] double side() const { return motor == Hand::Left ? 1 : -1; }
    /// With its drum at `drum`, and its chain or line leading along `forward`.
    [[nodiscard]] OrientedBox bedAt(Vec2 drum, Vec2 forward) const {
        return {drum + leftOf(forward) * (1.1 * side()), forward, {0.95, 1.85}};
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &DeckMachine::motor,
                {.key = "motor",
                 .label = QT_TRANSLATE_NOOP("Text", "Motor side"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "The side that the motor and controls are on, "
                                                   "looking along the outgoing chain or line."),
                 .choices = hands}},
            MemberField{
                &DeckMachine::breakingLoad,
                {.key = "breaking_load",
                 .label = QT_TRANSLATE_NOOP("Text", "Breaking load"),
                 .unit = QT_TRANSLATE_NOOP("Text", "kN"),
                 .min = 10,
                 .max = 20000,
                 .help = QT_TRANSLATE_NOOP("Text", "The breaking load of the chain or line.")}},
            MemberField{
                &DeckMachine::brakeHolds,
                {.key = "brake_holds",
                 .label = QT_TRANSLATE_NOOP("Text", "Brake holding load"),
                 .unit = QT_TRANSLATE_NOOP("Text", "%"),
                 .min = 1,
                 .max = 200,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The load at which the brake slips, as a percentage of the breaking load.")}},
            MemberField{
                &DeckMachine::pull,
                {.key = "pull",
                 .label = QT_TRANSLATE_NOOP("Text", "Rated pull"),
                 .unit = QT_TRANSLATE_NOOP("Text", "kN"),
                 .min = 5,
                 .max = 2000,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The motor keeps full speed up to this load, and stalls at 1.5 times this "
                     "load. When stopped with the clutch in, it holds twice this load.")}},
            MemberField{&DeckMachine::speed,
                        {.key = "speed",
                         .label = QT_TRANSLATE_NOOP("Text", "Speed"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m/min"),
                         .min = 1,
                         .max = 60,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The speed at which the motor heaves and veers.")}}};
    }

    bool operator==(const DeckMachine&) const = default;
};

struct Windlass : DeckMachine {
    static constexpr KindInfo info{
        .key = "windlass",
        .label = QT_TRANSLATE_NOOP("Text", "Windlass"),
        .shape = Shape::Segment,
        .help =
            QT_TRANSLATE_NOOP("Text", "An anchor windlass, drawn from its gypsy to its hawse pipe, "
                                      "with chain, stopper, lashings and anchor. It starts with "
                                      "the brake and the stopper on, and the clutch out."),
        .traits = DeckPart::traits | Trait::Named | Trait::SolidFootprint | Trait::Lengthwise,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Ratings and sizes")};
    static constexpr double shackle = 27.5;
    /// From gypsy to hawse pipe, with room for the stopper and the lashings.
    static constexpr double shortest = 4;

    double shacklesOut = 0;
    double shackles = 11;
    double chainMass = 117;
    double anchorMass = 8700;
    double holding = 700;

    Windlass() : DeckMachine{{}, 248, 9, 3990, 45} {}

    [[nodiscard]] OrientedBox footprint(const Points& points) const {
        return bedAt(points.front(),
                     OrientedBox::along({points.front(), points.back()}, 0).forward);
    }
    void transform(const Affine& motion) { mirrorSide(motor, motion); }

    static constexpr auto fields() {
        return std::tuple_cat(
            std::tuple{
                MemberField{&Windlass::shacklesOut,
                            {.key = "shackles_out",
                             .label = QT_TRANSLATE_NOOP("Text", "Shackles out"),
                             .max = 20,
                             .help = QT_TRANSLATE_NOOP(
                                 "Text", "The length of chain out at the start, in shackles of "
                                         "27.5 m. At 0 the anchor is housed and lashed.")}},
                MemberField{&Windlass::shackles,
                            {.key = "shackles",
                             .label = QT_TRANSLATE_NOOP("Text", "Total shackles"),
                             .min = 1,
                             .max = 20,
                             .help = QT_TRANSLATE_NOOP("Text", "The whole length of the chain.")}},
                MemberField{
                    &Windlass::chainMass,
                    {.key = "chain_mass",
                     .label = QT_TRANSLATE_NOOP("Text", "Chain mass"),
                     .unit = QT_TRANSLATE_NOOP("Text", "kg/m"),
                     .min = 10,
                     .max = 500,
                     .help = QT_TRANSLATE_NOOP("Text", "Measured in air, without buoyancy."),
                     .advanced = true}},
                MemberField{
                    &Windlass::anchorMass,
                    {.key = "anchor_mass",
                     .label = QT_TRANSLATE_NOOP("Text", "Anchor mass"),
                     .unit = QT_TRANSLATE_NOOP("Text", "kg"),
                     .min = 100,
                     .max = 40000,
                     .help = QT_TRANSLATE_NOOP("Text", "Measured in air, without buoyancy."),
                     .advanced = true}},
                MemberField{
                    &Windlass::holding,
                    {.key = "holding",
                     .label = QT_TRANSLATE_NOOP("Text", "Anchor holding power"),
                     .unit = QT_TRANSLATE_NOOP("Text", "kN"),
                     .min = 1,
                     .max = 20000,
                     .help = QT_TRANSLATE_NOOP(
                         "Text",
                         "The greatest pull that the anchor holds with its chain flat on the "
                         "seabed. Above this it drags, and it drags sooner if the chain lifts it."),
                     .advanced = true}}},
            DeckMachine::fields());
    }

    bool operator==(const Windlass&) const = default;
};

struct Winch : DeckMachine {
    static constexpr KindInfo info{
        .key = "winch",
        .label = QT_TRANSLATE_NOOP("Text", "Winch"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "A mooring winch with its line. It starts with the brake on and the clutch out."),
        .traits = DeckPart::traits | Trait::Named | Trait::SolidFootprint | Trait::Aimed,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Ratings and sizes")};
    enum class Material : std::uint8_t { Wire, Hmpe, Polypropylene, Nylon };
    static constexpr std::array<Choice, 4> materials{
        {{"wire", QT_TRANSLATE_NOOP("Text", "Wire")},
         {"hmpe", QT_TRANSLATE_NOOP("Text", "HMPE")},
         {"polypropylene", QT_TRANSLATE_NOOP("Text", "Polypropylene")},
         {"nylon", QT_TRANSLATE_NOOP("Text", "Nylon")}}};
    static constexpr double lineLength = 220;

    double heading = 0;
    Material material = Material::Hmpe;
    QString fairlead{};
    QString bollard{};
    bool madeFast = false;

    Winch() : DeckMachine{{}, 150, 15, 600, 60} {}

    /// At half the breaking load.
    [[nodiscard]] double stretch() const {
        constexpr std::array byMaterial{0.01, 0.02, 0.06, 0.135};
        return byMaterial.at(static_cast<std::size_t>(material));
    }

    [[nodiscard]] OrientedBox footprint(const Points& points) const {
        return bedAt(points.front(), unitAt(heading));
    }
    void transform(const Affine& motion) {
        mirrorSide(motor, motion);
        turnHeading(heading, motion);
    }

    static constexpr auto fields() {
        return std::tuple_cat(
            std::tuple{
                MemberField{
                    &Winch::heading,
                    {.key = "heading",
                     .label = QT_TRANSLATE_NOOP("Text", "Facing direction"),
                     .unit = QT_TRANSLATE_NOOP("Text", "°"),
                     .min = -360,
                     .max = 360,
                     .help = QT_TRANSLATE_NOOP("Text", "The direction in which the line leaves the "
                                                       "drum, anticlockwise from +x.")}},
                MemberField{&Winch::material,
                            {.key = "material",
                             .label = QT_TRANSLATE_NOOP("Text", "Material"),
                             .type = FieldType::Choice,
                             .help = QT_TRANSLATE_NOOP(
                                 "Text", "At half the breaking load, wire stretches by 1 %, HMPE "
                                         "by 2 %, polypropylene by 6 % and nylon by 13.5 %."),
                             .choices = materials}},
                MemberField{
                    &Winch::fairlead,
                    {.key = "fairlead",
                     .label = QT_TRANSLATE_NOOP("Text", "Fairlead"),
                     .type = FieldType::ElementId,
                     .help = QT_TRANSLATE_NOOP("Text", "The id of the fairlead that the line runs "
                                                       "through. If not set, the nearest is used."),
                     .ifEmpty = QT_TRANSLATE_NOOP("Text", "The nearest"),
                     .refersTo = "fairlead",
                     .ifMissing = "",
                     .terse = true}},
                MemberField{
                    &Winch::bollard,
                    {.key = "bollard",
                     .label = QT_TRANSLATE_NOOP("Text", "Bollard"),
                     .type = FieldType::ElementId,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The id of the quay bollard that the line is taken to. If not "
                                 "set, the one nearest to where the heaving line lands is used."),
                     .ifEmpty = QT_TRANSLATE_NOOP("Text", "The nearest"),
                     .refersTo = "bollard",
                     .ifMissing = "",
                     .terse = true}},
                MemberField{&Winch::madeFast,
                            {.key = "made_fast",
                             .label = QT_TRANSLATE_NOOP("Text", "Made fast"),
                             .type = FieldType::Flag,
                             .help = QT_TRANSLATE_NOOP(
                                 "Text", "Its line is on the bollard at the start, just taut."),
                             .terse = true}}},
            DeckMachine::fields());
    }

    bool operator==(const Winch&) const = default;
};

} // namespace muster
