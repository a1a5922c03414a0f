#pragma once

#include "core/model/element.h"

namespace muster {

/// Something that is done to a run at one moment. Until then, the run knows nothing of it.
struct Intervention {
    enum class Act : std::uint8_t { Block, Open, AddSmoke, Turn, Brake, Swerve };
    static constexpr std::array<Choice, 6> acts{
        {{"block", QT_TRANSLATE_NOOP("Text", "Block Exit or Door")},
         {"open", QT_TRANSLATE_NOOP("Text", "Open It Again")},
         {"smoke", QT_TRANSLATE_NOOP("Text", "Add Smoke")},
         {"turn", QT_TRANSLATE_NOOP("Text", "Turn Sign")},
         {"brake", QT_TRANSLATE_NOOP("Text", "Brake")},
         {"swerve", QT_TRANSLATE_NOOP("Text", "Swerve")}}};
    static constexpr double usualSwerveTime = 3;

    Act act = Act::Block;
    double time = 0;
    QString target{};
    Points points{};
    int level = 0;
    double extinction = 2;
    double buildUp = 10;
    double heading = 0;
    double brake = 1;
    double aside = 3;
    std::optional<double> duration{};

    [[nodiscard]] bool isForDriver() const { return act == Act::Brake || act == Act::Swerve; }
    [[nodiscard]] bool isForOpening() const { return act == Act::Block || act == Act::Open; }
    /// Whether its act has that field.
    [[nodiscard]] bool takes(std::string_view key) const;
    /// Of `AddSmoke`.
    [[nodiscard]] Element smoke() const;
    /// To the door, the exit or the sign that is its target.
    void applyTo(Element& element) const;
    /// Such as "east blocked", without its time.
    [[nodiscard]] QString describe() const;

    static constexpr auto commonFields() {
        return std::tuple{
            MemberField{&Intervention::act,
                        {.key = "do",
                         .label = QT_TRANSLATE_NOOP("Text", "Do"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "What is done."),
                         .choices = acts,
                         .required = true}},
            MemberField{&Intervention::time,
                        {.key = "time",
                         .label = QT_TRANSLATE_NOOP("Text", "At"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "It acts from the first frame that is not earlier."),
                         .required = true}},
            MemberField{
                &Intervention::target,
                {.key = "target",
                 .label = QT_TRANSLATE_NOOP("Text", "To"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "For all but smoke: the id of the exit, door, sign or vehicle. The "
                             "third vehicle of the source \"west\" is \"west.3\"."),
                 .required = true}},
            MemberField{&Intervention::points,
                        {.key = "points",
                         .label = QT_TRANSLATE_NOOP("Text", "Points"),
                         .type = FieldType::PointList,
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 3,
                         .max = limits::smokeCorners,
                         .help = QT_TRANSLATE_NOOP("Text", "For smoke: the corners of its area."),
                         .required = true}},
            MemberField{&Intervention::level,
                        {.key = "level",
                         .label = QT_TRANSLATE_NOOP("Text", "Level"),
                         .type = FieldType::Integer,
                         .min = limits::lowestLevel,
                         .max = limits::highestLevel,
                         .help = QT_TRANSLATE_NOOP("Text", "For smoke: the level that it is on."),
                         .terse = true}}};
    }

    static constexpr auto figureFields() {
        return std::tuple{
            MemberField{
                &Intervention::extinction,
                {.key = "extinction",
                 .label = QT_TRANSLATE_NOOP("Text", "Extinction"),
                 .unit = QT_TRANSLATE_NOOP("Text", "1/m"),
                 .max = 50,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "For smoke: how thick it gets. At an extinction K, one sees 3/K metres.")}},
            MemberField{&Intervention::buildUp,
                        {.key = "build_up",
                         .label = QT_TRANSLATE_NOOP("Text", "Builds up in"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For smoke: how long it takes to get so thick.")}},
            MemberField{
                &Intervention::heading,
                {.key = "heading",
                 .label = QT_TRANSLATE_NOOP("Text", "Points to"),
                 .unit = QT_TRANSLATE_NOOP("Text", "°"),
                 .min = -360,
                 .max = 360,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "For turn: where the arrow then points, anticlockwise from +x."),
                 .required = true}},
            MemberField{
                &Intervention::brake,
                {.key = "brake",
                 .label = QT_TRANSLATE_NOOP("Text", "Brake"),
                 .min = 0.05,
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "For brake: it asks for that share of 1 g. The driver goes on steering.")}},
            MemberField{
                &Intervention::aside,
                {.key = "aside",
                 .label = QT_TRANSLATE_NOOP("Text", "To the left by"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = -20,
                 .max = 20,
                 .help = QT_TRANSLATE_NOOP("Text", "For swerve: how far from its course the driver "
                                                   "steers. Negative is to the right.")}},
            MemberField{
                &Intervention::duration,
                {.key = "for",
                 .label = QT_TRANSLATE_NOOP("Text", "For"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .min = 0.1,
                 .max = 600,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "For brake and swerve: after that, the driver carries on as before. "
                             "Unless set, braking is for good, and a swerve lasts 3 s."),
                 .terse = true}}};
    }

    static constexpr auto fields() { return std::tuple_cat(commonFields(), figureFields()); }

    bool operator==(const Intervention&) const = default;
};

/// As those that have come by that time leave it.
Element elementAt(double time, Element element, std::span<const Intervention> interventions);
/// Those of one time keep their order.
std::vector<Intervention> inOrderOfTime(std::vector<Intervention> interventions);

} // namespace muster
