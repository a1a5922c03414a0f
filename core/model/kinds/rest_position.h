#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/transforms.h"

#include "core/model/kinds/vehicle.h"

namespace muster {

struct RestPosition {
    static constexpr KindInfo info{
        .key = "rest",
        .label = QT_TRANSLATE_NOOP("Text", "Rest position"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "Evidence for a reconstruction: where a vehicle's centre of "
                                  "gravity was found after the crash. It has no effect on a run."),
        .traits =
            Trait::OnLevel0 | Trait::OfStreet | Trait::Annotation | Trait::Aimed | Trait::Detail};

    QString vehicle{};
    double heading = 0;
    std::optional<double> crush{};
    bool brakingKnown = true;
    std::optional<double> tolerance{};
    double headingTolerance = 20;
    double crushTolerance = 0.1;
    bool isAtRest = true;
    Face crushFace = Face::Front;
    std::optional<double> crushWidth{};
    Rows crushProfile{};
    bool isOverturned = false;

    [[nodiscard]] double toleranceAfter(double runOut) const {
        return tolerance.value_or(0.5 + 0.05 * runOut);
    }

    static constexpr std::array<Choice, 4> faces{
        {{"right", QT_TRANSLATE_NOOP("Text", "Right side")},
         {"front", QT_TRANSLATE_NOOP("Text", "Front")},
         {"left", QT_TRANSLATE_NOOP("Text", "Left side")},
         {"rear", QT_TRANSLATE_NOOP("Text", "Rear")}}};
    static constexpr std::array<TableColumn, 1> profileColumns{
        {{"depth", QT_TRANSLATE_NOOP("Text", "Depth"), QT_TRANSLATE_NOOP("Text", "m"), 0, 5, 0}}};

    [[nodiscard]] bool hasCrush() const { return crush || !crushProfile.empty(); }

    [[nodiscard]] bool heeds(std::string_view key) const {
        if (key == "crush_face" || key == "crush_width") {
            return !crushProfile.empty();
        }
        return key == "crush" ? crushProfile.empty() : key != "crush_tolerance" || hasCrush();
    }

    /// That of the usual car.
    [[nodiscard]] OrientedBox footprint(const Points& points) const;
    void transform(const Affine& motion) { turnHeading(heading, motion); }

    static constexpr auto placeFields() {
        return std::tuple{
            MemberField{
                &RestPosition::vehicle,
                {.key = "vehicle",
                 .label = QT_TRANSLATE_NOOP("Text", "Vehicle"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP("Text", "The id of the vehicle that was found here."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "None"),
                 .refersTo = "vehicle",
                 .ifMissing = "",
                 .required = true}},
            MemberField{
                &RestPosition::heading,
                {.key = "heading",
                 .label = QT_TRANSLATE_NOOP("Text", "Heading"),
                 .unit = QT_TRANSLATE_NOOP("Text", "°"),
                 .min = -360,
                 .max = 360,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The direction in which the vehicle pointed, anticlockwise from +x."),
                 .required = true}},
            MemberField{&RestPosition::crush,
                        {.key = "crush",
                         .label = QT_TRANSLATE_NOOP("Text", "Crush depth"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .max = 3,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The depth of its deepest dent, if that is known."),
                         .terse = true}},
            MemberField{
                &RestPosition::brakingKnown,
                {.key = "braking_known",
                 .label = QT_TRANSLATE_NOOP("Text", "Braking is known"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "After the impact, the vehicle braked as set by its brake, timed controls or "
                     "driver. If this is off, the reconstruction also estimates the braking."),
                 .terse = true}},
            MemberField{&RestPosition::tolerance,
                        {.key = "tolerance",
                         .label = QT_TRANSLATE_NOOP("Text", "Position ±"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 0.01,
                         .max = 100,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The tolerance of the fit. If not set, it is 0.5 m plus 5 % "
                                     "of the distance from the impact."),
                         .terse = true}},
            MemberField{
                &RestPosition::headingTolerance,
                {.key = "heading_tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Heading ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "°"),
                 .min = 0.1,
                 .max = 360,
                 .help = QT_TRANSLATE_NOOP("Text", "The tolerance of the fit for the heading. "
                                                   "Enter 360 if the heading is not known."),
                 .terse = true}},
            MemberField{
                &RestPosition::crushTolerance,
                {.key = "crush_tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Crush depth ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.005,
                 .max = 3,
                 .help = QT_TRANSLATE_NOOP("Text", "The tolerance of the fit for the crush depth."),
                 .terse = true}}};
    }

    static constexpr auto profileFields() {
        return std::tuple{
            MemberField{
                &RestPosition::isAtRest,
                {.key = "at_rest",
                 .label = QT_TRANSLATE_NOOP("Text", "Rolled to a stop"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Turn this off if something stopped the vehicle or it was driven "
                             "further. This position is then only a point on its path."),
                 .terse = true}},
            MemberField{
                &RestPosition::isOverturned,
                {.key = "overturned",
                 .label = QT_TRANSLATE_NOOP("Text", "Overturned"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "The vehicle was found on its side or its roof. "
                                                   "This does not apply to two-wheelers."),
                 .terse = true}},
            MemberField{
                &RestPosition::crushProfile,
                {.key = "crush_profile",
                 .label = QT_TRANSLATE_NOOP("Text", "Crush profile"),
                 .type = FieldType::Table,
                 .max = 20,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Crush depths at equal spacing across the damage, from left to right "
                             "or from rear to front. They replace the single crush depth."),
                 .columns = profileColumns,
                 .terse = true}},
            MemberField{&RestPosition::crushFace,
                        {.key = "crush_face",
                         .label = QT_TRANSLATE_NOOP("Text", "Damaged side"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "Where the profile was measured."),
                         .choices = faces,
                         .terse = true}},
            MemberField{
                &RestPosition::crushWidth,
                {.key = "crush_width",
                 .label = QT_TRANSLATE_NOOP("Text", "Crush width"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.05,
                 .max = 25,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The distance between the first and last measurements of the profile."),
                 .terse = true}}};
    }

    static constexpr auto fields() { return std::tuple_cat(placeFields(), profileFields()); }

    bool operator==(const RestPosition&) const = default;
};

} // namespace muster
