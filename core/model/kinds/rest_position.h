#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/transforms.h"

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

    [[nodiscard]] bool heeds(std::string_view key) const {
        return key != "crush_tolerance" || crush;
    }

    /// That of the usual car.
    [[nodiscard]] OrientedBox footprint(const Points& points) const;
    void transform(const Affine& motion) { turnHeading(heading, motion); }

    static constexpr auto fields() {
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
            MemberField{&RestPosition::heading,
                        {.key = "heading",
                         .label = QT_TRANSLATE_NOOP("Text", "Heading"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The way that it pointed, anticlockwise from +x."),
                         .required = true}},
            MemberField{&RestPosition::crush,
                        {.key = "crush",
                         .label = QT_TRANSLATE_NOOP("Text", "Crush"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .max = 3,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The depth of its deepest dent, if that is known."),
                         .terse = true}},
            MemberField{&RestPosition::brakingKnown,
                        {.key = "braking_known",
                         .label = QT_TRANSLATE_NOOP("Text", "Braking known"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "After the impact it braked as the vehicle's brake, controls "
                                     "or driver say. If not, that is searched for too."),
                         .terse = true}},
            MemberField{
                &RestPosition::tolerance,
                {.key = "tolerance",
                 .label = QT_TRANSLATE_NOOP("Text", "Position ±"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.01,
                 .max = 100,
                 .help = QT_TRANSLATE_NOOP("Text", "How far off a fit may be. Unless set, 0.5 m "
                                                   "and 5 % of the way from the impact."),
                 .terse = true}},
            MemberField{&RestPosition::headingTolerance,
                        {.key = "heading_tolerance",
                         .label = QT_TRANSLATE_NOOP("Text", "Heading ±"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = 0.1,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Likewise. Enter 360 if the heading is not known."),
                         .terse = true}},
            MemberField{&RestPosition::crushTolerance,
                        {.key = "crush_tolerance",
                         .label = QT_TRANSLATE_NOOP("Text", "Crush ±"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 0.005,
                         .max = 3,
                         .help = QT_TRANSLATE_NOOP("Text", "Likewise."),
                         .terse = true}}};
    }

    bool operator==(const RestPosition&) const = default;
};

} // namespace muster
