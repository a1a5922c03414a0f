#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

/// A rod or a spring, of no mass. An end at the centre of a loose body holds that body, and any
/// other is fixed.
struct Tie {
    bool operator==(const Tie&) const = default;
};

struct Rod : Tie {
    static constexpr KindInfo info{
        .key = "rod",
        .label = QT_TRANSLATE_NOOP("Text", "Rod"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "A link of fixed length that pivots freely. An end placed on a "
                                  "loose body attaches to its centre; otherwise the end is fixed."),
        .traits = Trait::OnLevel0 | Trait::OfLab};

    static constexpr auto fields() { return std::tuple{}; }

    bool operator==(const Rod&) const = default;
};

struct CoilSpring : Tie {
    static constexpr KindInfo info{
        .key = "spring",
        .label = QT_TRANSLATE_NOOP("Text", "Spring"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP(
            "Text", "A spring that pulls and pushes by Hooke's law. An end placed on a loose body "
                    "attaches to its centre; otherwise the end is fixed."),
        .traits = Trait::OnLevel0 | Trait::OfLab};

    double stiffness = 10;
    std::optional<double> restLength{};
    double damping = 0;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&CoilSpring::stiffness,
                        {.key = "stiffness",
                         .label = QT_TRANSLATE_NOOP("Text", "Stiffness"),
                         .unit = QT_TRANSLATE_NOOP("Text", "N/m"),
                         .min = 0.001,
                         .max = 1e9,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The force for each metre that it is stretched.")}},
            MemberField{
                &CoilSpring::restLength,
                {.key = "rest_length",
                 .label = QT_TRANSLATE_NOOP("Text", "Rest length"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .max = 4000,
                 .help = QT_TRANSLATE_NOOP("Text", "The length at which the spring exerts no "
                                                   "force. If not set, it is the length as drawn."),
                 .terse = true}},
            MemberField{
                &CoilSpring::damping,
                {.key = "damping",
                 .label = QT_TRANSLATE_NOOP("Text", "Damping"),
                 .unit = QT_TRANSLATE_NOOP("Text", "N s/m"),
                 .max = 1e9,
                 .help = QT_TRANSLATE_NOOP("Text", "The damping force per m/s of extension speed."),
                 .terse = true}}};
    }

    bool operator==(const CoilSpring&) const = default;
};

} // namespace muster
