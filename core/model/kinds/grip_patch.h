#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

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

    static constexpr auto fields() {
        return std::tuple{MemberField{
            &GripPatch::friction,
            {.key = "friction",
             .label = QT_TRANSLATE_NOOP("Text", "Tyre grip"),
             .max = limits::friction,
             .help = QT_TRANSLATE_NOOP(
                 "Text", "The coefficient of friction between a tyre and the ground.")}}};
    }

    bool operator==(const GripPatch&) const = default;
};

} // namespace muster
