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
            "Text", "An area with its own tyre grip, such as ice, oil or gravel. Drivers do not "
                    "anticipate it. Where two patches overlap, the later one applies."),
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
            MemberField{&GripPatch::grade,
                        {.key = "grade",
                         .label = QT_TRANSLATE_NOOP("Text", "Grade"),
                         .type = FieldType::Vector,
                         .max = limits::grade,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The slope, as rise per metre to the east and to the north. "
                                     "It overrides the ground's grade."),
                         .terse = true}}};
    }

    bool operator==(const GripPatch&) const = default;
};

} // namespace muster
