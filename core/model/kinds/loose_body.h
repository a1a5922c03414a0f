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
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The mass is distributed uniformly over the body.")}},
            MemberField{&LooseBody::velocity,
                        {.key = "velocity",
                         .label = QT_TRANSLATE_NOOP("Text", "Velocity"),
                         .type = FieldType::Vector,
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                         .max = 1000,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The initial velocity, as x (right) and y (up) components.")}},
            MemberField{&LooseBody::spin,
                        {.key = "spin",
                         .label = QT_TRANSLATE_NOOP("Text", "Spin"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°/s"),
                         .min = -36'000,
                         .max = 36'000,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The initial angular velocity, positive anticlockwise."),
                         .terse = true}},
            MemberField{
                &LooseBody::restitution,
                {.key = "restitution",
                 .label = QT_TRANSLATE_NOOP("Text", "Restitution"),
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The coefficient of restitution: rebound speed divided by impact "
                             "speed. When two bodies collide, the lower value applies.")}},
            MemberField{&LooseBody::friction,
                        {.key = "friction",
                         .label = QT_TRANSLATE_NOOP("Text", "Friction"),
                         .max = 10,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The coefficient of friction at contacts. Between two bodies, "
                                     "the geometric mean of their values applies.")}},
            MemberField{
                &LooseBody::floorFriction,
                {.key = "floor_friction",
                 .label = QT_TRANSLATE_NOOP("Text", "Floor friction"),
                 .max = 10,
                 .help = QT_TRANSLATE_NOOP("Text", "The coefficient of friction with the floor "
                                                   "beneath, for a plan seen from above."),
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
                                    .help = QT_TRANSLATE_NOOP("Text", "Half the diameter.")}}},
            LooseBody::fields());
    }

    bool operator==(const LooseDisc&) const = default;
};

struct LooseBlock : LooseBody {
    static constexpr KindInfo info{
        .key = "block",
        .label = QT_TRANSLATE_NOOP("Text", "Block"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP("Text", "A loose polygon, which need not be convex. In a "
                                          "scenario file it is a \"body\" with \"points\"."),
        .traits = Trait::OnLevel0 | Trait::OfLab | Trait::Moves | Trait::Named};

    bool operator==(const LooseBlock&) const = default;
};

} // namespace muster
