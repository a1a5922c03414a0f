#pragma once

#include "core/model/kinds/rest_position.h"

/// What a reconstruction can go by, beside the vehicles' rest positions.
namespace muster {

struct PersonRest {
    static constexpr KindInfo info{
        .key = "person_rest",
        .label = QT_TRANSLATE_NOOP("Text", "Person's rest position"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "Evidence for a reconstruction: where a pedestrian or a "
                                          "rider came to lie. It has no effect on a run."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Annotation | Trait::Detail};

    QString of{};
    std::optional<double> tolerance{};

    [[nodiscard]] static double halfWidth() { return 0.4; }
    [[nodiscard]] double toleranceAfter(double thrown) const {
        return tolerance.value_or(1 + 0.15 * thrown);
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &PersonRest::of,
                {.key = "of",
                 .label = QT_TRANSLATE_NOOP("Text", "Belongs to"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The id of the person, or of the bicycle or motorcycle whose rider it is."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "None"),
                 .refersTo = "person vehicle",
                 .ifMissing = "",
                 .required = true}},
            MemberField{
                &PersonRest::tolerance,
                {.key = "tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Position ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.01,
                 .max = 100,
                 .help = QT_TRANSLATE_NOOP("Text", "The tolerance of the fit. If not set, it is 1 "
                                                   "m plus 15 % of the distance from the impact."),
                 .terse = true}}};
    }

    bool operator==(const PersonRest&) const = default;
};

struct RoadMark {
    static constexpr KindInfo info{
        .key = "mark",
        .label = QT_TRANSLATE_NOOP("Text", "Mark on the road"),
        .shape = Shape::Polyline,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "Evidence for a reconstruction: a tyre mark or a gouge, drawn in "
                                  "the vehicle's direction of travel. It has no effect on a run."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Annotation | Trait::Detail};

    enum class Type : std::uint8_t { Skid, Braking, Gouge };
    static constexpr std::array<Choice, 3> types{
        {{"skid", QT_TRANSLATE_NOOP("Text", "Skid after the impact")},
         {"braking", QT_TRANSLATE_NOOP("Text", "Braking before the impact")},
         {"gouge", QT_TRANSLATE_NOOP("Text", "Gouge or scrape")}}};

    QString vehicle{};
    Type type = Type::Skid;
    double tolerance = 0.5;

    [[nodiscard]] static double halfWidth() { return 0.1; }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&RoadMark::vehicle,
                        {.key = "vehicle",
                         .label = QT_TRANSLATE_NOOP("Text", "Vehicle"),
                         .type = FieldType::ElementId,
                         .help = QT_TRANSLATE_NOOP("Text", "The id of the vehicle that left it."),
                         .ifEmpty = QT_TRANSLATE_NOOP("Text", "None"),
                         .refersTo = "vehicle",
                         .ifMissing = "",
                         .required = true}},
            MemberField{&RoadMark::type,
                        {.key = "type",
                         .label = QT_TRANSLATE_NOOP("Text", "Type"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A skid mark is made by a wheel, and a gouge by the vehicle's "
                                     "body. A braking mark shows where full braking began; the "
                                     "braking continued until the impact."),
                         .choices = types}},
            MemberField{
                &RoadMark::tolerance,
                {.key = "tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Position ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.01,
                 .max = 100,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The tolerance: how far the reconstruction may differ from this evidence."),
                 .terse = true}}};
    }

    bool operator==(const RoadMark&) const = default;
};

struct RecorderData {
    static constexpr KindInfo info{
        .key = "recorder",
        .label = QT_TRANSLATE_NOOP("Text", "Recorder data"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "Evidence for a reconstruction: what a vehicle's event data recorder or tachograph "
            "holds. Where it is placed does not matter, and it has no effect on a run."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Annotation | Trait::Detail};

    QString vehicle{};
    std::optional<double> speed{}, deltaV{};
    double speedTolerance = 1, deltaVTolerance = 1;

    [[nodiscard]] static double halfWidth() { return 0.4; }
    [[nodiscard]] bool heeds(std::string_view key) const {
        return (key != "speed_tolerance" || speed) && (key != "delta_v_tolerance" || deltaV);
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &RecorderData::vehicle,
                {.key = "vehicle",
                 .label = QT_TRANSLATE_NOOP("Text", "Vehicle"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP("Text", "The id of the vehicle that it was read from."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "None"),
                 .refersTo = "vehicle",
                 .ifMissing = "",
                 .required = true}},
            MemberField{&RecorderData::speed,
                        {.key = "speed",
                         .label = QT_TRANSLATE_NOOP("Text", "Speed at impact"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                         .max = limits::vehicleSpeed,
                         .help = QT_TRANSLATE_NOOP("Text", "Just before its first impact."),
                         .terse = true,
                         .shownInKmPerHour = true}},
            MemberField{
                &RecorderData::speedTolerance,
                {.key = "speed_tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Speed ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                 .min = 0.05,
                 .max = 20,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The tolerance: how far the reconstruction may differ from this evidence."),
                 .terse = true,
                 .shownInKmPerHour = true}},
            MemberField{
                &RecorderData::deltaV,
                {.key = "delta_v",
                 .label = QT_TRANSLATE_NOOP("Text", "Delta-V"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                 .max = 2 * limits::vehicleSpeed,
                 .help = QT_TRANSLATE_NOOP("Text", "The magnitude of the change in velocity in the "
                                                   "vehicle's most severe impact."),
                 .terse = true,
                 .shownInKmPerHour = true}},
            MemberField{
                &RecorderData::deltaVTolerance,
                {.key = "delta_v_tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Delta-V ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                 .min = 0.05,
                 .max = 20,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The tolerance: how far the reconstruction may differ from this evidence."),
                 .terse = true,
                 .shownInKmPerHour = true}}};
    }

    bool operator==(const RecorderData&) const = default;
};

} // namespace muster
