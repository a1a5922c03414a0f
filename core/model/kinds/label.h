#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/transforms.h"

namespace muster {

struct Label {
    static constexpr KindInfo info{
        .key = "label",
        .label = QT_TRANSLATE_NOOP("Text", "Label"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Text on the plan, such as the name of a room. It has no effect on a run."),
        .traits = Trait::Annotation | Trait::Detail};

    QString text{};
    double height = 0.4;
    double heading = 0;

    [[nodiscard]] OrientedBox footprint(const Points& points) const {
        constexpr double letterWidth = 0.55;
        return {points.front(), unitAt(heading),
                Vec2{1 + letterWidth * static_cast<double>(text.size()), 1} * (height / 2)};
    }
    /// Text is never mirrored.
    void transform(const Affine& motion) {
        if (!motion.mirrors()) {
            turnHeading(heading, motion);
        }
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Label::text,
                        {.key = "text",
                         .label = QT_TRANSLATE_NOOP("Text", "Text"),
                         .type = FieldType::Text,
                         .help = QT_TRANSLATE_NOOP("Text", "What it says."),
                         .required = true}},
            MemberField{&Label::height,
                        {.key = "height",
                         .label = QT_TRANSLATE_NOOP("Text", "Height"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 0.02,
                         .max = 100,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The height of a line of text, at the scale of the plan.")}},
            MemberField{&Label::heading,
                        {.key = "heading",
                         .label = QT_TRANSLATE_NOOP("Text", "Rotation"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP("Text", "Anticlockwise."),
                         .terse = true}}};
    }

    bool operator==(const Label&) const = default;
};

} // namespace muster
