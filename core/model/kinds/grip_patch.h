#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"

namespace muster {

struct GripPatch {
    static constexpr KindInfo info{
        .key = "patch",
        .label = QT_TRANSLATE_NOOP("Text", "Patch"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Ground with a grip of its own, such as ice, oil or gravel. Drivers do not "
                    "expect it. Of two that overlap, the later counts."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::OpenArea | Trait::Addable};

    double friction = 0.1;
    std::optional<Vec2> grade{};

    void transform(const Affine& motion) {
        if (grade) {
            turnVector(*grade, motion);
        }
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &GripPatch::friction,
                {.key = "friction",
                 .label = QT_TRANSLATE_NOOP("Text", "Tyre grip"),
                 .max = limits::friction,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The coefficient of friction between a tyre and the ground.")}},
            MemberField{
                &GripPatch::grade,
                {.key = "grade",
                 .label = QT_TRANSLATE_NOOP("Text", "Grade"),
                 .type = FieldType::Vector,
                 .max = limits::grade,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Its rise for each metre east and north, in place of the ground's."),
                 .terse = true}}};
    }

    bool operator==(const GripPatch&) const = default;
};

} // namespace muster
