#pragma once

#include "core/model/element.h"
#include "core/model/job.h"

namespace muster {

/// Something that is done to a run at one moment. Until then, the run knows nothing of it.
struct Intervention {
    enum class Act : std::uint8_t { Block, Open, AddSmoke, Turn, Brake, Swerve, Order };
    static constexpr std::array<Choice, 7> acts{
        {{"block", QT_TRANSLATE_NOOP("Text", "Block Exit or Door")},
         {"open", QT_TRANSLATE_NOOP("Text", "Open It Again")},
         {"smoke", QT_TRANSLATE_NOOP("Text", "Add Smoke")},
         {"turn", QT_TRANSLATE_NOOP("Text", "Turn Sign")},
         {"brake", QT_TRANSLATE_NOOP("Text", "Brake")},
         {"swerve", QT_TRANSLATE_NOOP("Text", "Swerve")},
         {"order", QT_TRANSLATE_NOOP("Text", "Give an Order")}}};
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
    QString crew{};
    Job job = Job::Walk;
    Vec2 spot{};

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

    static constexpr auto headFields() {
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
                         .required = true}}};
    }

    static constexpr auto placeFields() {
        return std::tuple{
            MemberField{&Intervention::target,
                        {.key = "target",
                         .label = QT_TRANSLATE_NOOP("Text", "To"),
                         .type = FieldType::ElementId,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The id of the exit, door, sign, vehicle, windlass or winch. "
                                     "The third vehicle of the source \"west\" is \"west.3\"."),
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

    /// They come before the target, since the job tells whether there is one.
    static constexpr auto orderFields() {
        return std::tuple{
            MemberField{&Intervention::crew,
                        {.key = "crew",
                         .label = QT_TRANSLATE_NOOP("Text", "By"),
                         .type = FieldType::ElementId,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For order: the id of the one of the crew who is to do it, "
                                     "after what they were told before."),
                         .required = true}},
            MemberField{&Intervention::job,
                        {.key = "job",
                         .label = QT_TRANSLATE_NOOP("Text", "Job"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "For order: what they are to do."),
                         .choices = jobChoices,
                         .required = true}},
            MemberField{
                &Intervention::spot,
                {.key = "spot",
                 .label = QT_TRANSLATE_NOOP("Text", "Spot"),
                 .type = FieldType::Position,
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 1,
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP("Text", "For the jobs walk and throw: the place on "
                                                   "deck, or on the quay as it is drawn."),
                 .required = true}}};
    }

    static constexpr auto fields() {
        return std::tuple_cat(headFields(), orderFields(), placeFields(), figureFields());
    }

    bool operator==(const Intervention&) const = default;
};

/// As those that have come by that time leave it.
Element elementAt(double time, Element element, std::span<const Intervention> interventions);
/// Those of one time keep their order.
std::vector<Intervention> inOrderOfTime(std::vector<Intervention> interventions);

} // namespace muster
