#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

struct Label {
    static constexpr KindInfo info{
        .key = "label",
        .label = QT_TRANSLATE_NOOP("Text", "Label"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Text on the plan, such as the name of a room. It has no effect on a run.")};

    QString text{};
    double height = 0.4;
    double heading = 0;

    static constexpr auto fields() {
        return std::tuple{MemberField{&Label::text,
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
                                           "Text", "Of a line of its text, on the ground.")}},
                          MemberField{&Label::heading,
                                      {.key = "heading",
                                       .label = QT_TRANSLATE_NOOP("Text", "Turned by"),
                                       .unit = QT_TRANSLATE_NOOP("Text", "°"),
                                       .min = -360,
                                       .max = 360,
                                       .help = QT_TRANSLATE_NOOP("Text", "Anticlockwise."),
                                       .terse = true}}};
    }

    bool operator==(const Label&) const = default;
};

} // namespace muster
