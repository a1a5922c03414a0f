#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/transforms.h"

namespace muster {

/// What discs and blocks have in common.
struct LooseBody {
    Vec2 velocity{};
    double mass = 1;
    double restitution = 0.8;
    double friction = 0;
    double spin = 0;
    double floorFriction = 0;

    void transform(const Affine& motion) {
        turnVector(velocity, motion);
        spin = motion.mirrors() ? 0 - spin : spin;
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&LooseBody::mass,
                        {.key = "mass",
                         .label = QT_TRANSLATE_NOOP("Text", "Mass"),
                         .unit = QT_TRANSLATE_NOOP("Text", "kg"),
                         .min = 0.001,
                         .max = 1e6,
                         .help = QT_TRANSLATE_NOOP("Text", "It is spread evenly.")}},
            MemberField{&LooseBody::velocity,
                        {.key = "velocity",
                         .label = QT_TRANSLATE_NOOP("Text", "Velocity"),
                         .type = FieldType::Vector,
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                         .max = 1000,
                         .help = QT_TRANSLATE_NOOP("Text", "At the start, to the right and up.")}},
            MemberField{&LooseBody::spin,
                        {.key = "spin",
                         .label = QT_TRANSLATE_NOOP("Text", "Spin"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°/s"),
                         .min = -36'000,
                         .max = 36'000,
                         .help = QT_TRANSLATE_NOOP("Text", "At the start, anticlockwise."),
                         .terse = true}},
            MemberField{
                &LooseBody::restitution,
                {.key = "restitution",
                 .label = QT_TRANSLATE_NOOP("Text", "Restitution"),
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP("Text", "The share of its speed that it rebounds with. "
                                                   "Of two bodies, the lower counts.")}},
            MemberField{
                &LooseBody::friction,
                {.key = "friction",
                 .label = QT_TRANSLATE_NOOP("Text", "Friction"),
                 .max = 10,
                 .help = QT_TRANSLATE_NOOP("Text", "The coefficient against what it touches. Of "
                                                   "two bodies, the geometric mean counts.")}},
            MemberField{
                &LooseBody::floorFriction,
                {.key = "floor_friction",
                 .label = QT_TRANSLATE_NOOP("Text", "Floor friction"),
                 .max = 10,
                 .help = QT_TRANSLATE_NOOP("Text", "For a plan that is seen from above: the "
                                                   "coefficient against the floor beneath."),
                 .terse = true}}};
    }

    bool operator==(const LooseBody&) const = default;
};

struct LooseDisc : LooseBody {
    static constexpr KindInfo info{
        .key = "body",
        .label = QT_TRANSLATE_NOOP("Text", "Disc"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "A loose disc. It feels the scenario's gravity, and "
                                          "rebounds from walls, obstacles and poles."),
        .traits = Trait::OnLevel0 | Trait::OfLab | Trait::Moves | Trait::Named};

    double radius = 0.5;

    [[nodiscard]] double halfWidth() const { return radius; }

    static constexpr auto fields() {
        return std::tuple_cat(
            std::tuple{MemberField{&LooseDisc::radius,
                                   {.key = "radius",
                                    .label = QT_TRANSLATE_NOOP("Text", "Radius"),
                                    .unit = QT_TRANSLATE_NOOP("Text", "m"),
                                    .min = 0.005,
                                    .max = 100,
                                    .help = QT_TRANSLATE_NOOP("Text", "Half its width.")}}},
            LooseBody::fields());
    }

    bool operator==(const LooseDisc&) const = default;
};

struct LooseBlock : LooseBody {
    static constexpr KindInfo info{
        .key = "block",
        .label = QT_TRANSLATE_NOOP("Text", "Block"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "A loose polygon, which need not be convex. A file calls it a body with points."),
        .traits = Trait::OnLevel0 | Trait::OfLab | Trait::Moves | Trait::Named};

    bool operator==(const LooseBlock&) const = default;
};

} // namespace muster
