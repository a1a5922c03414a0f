#pragma once

#include "core/model/basics/act_info.h"
#include "core/model/basics/limits.h"

/// What an intervention can do to a building or a street. `describe` gives such as "east is
/// blocked", and `objection` says why it cannot be done in a scenario, if it cannot.
namespace muster::acts {

struct Block {
    static constexpr ActInfo info{"block", QT_TRANSLATE_NOOP("Text", "Block Exit or Door"), "exit"};

    QString target{};

    [[nodiscard]] QString describe() const;
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    static constexpr auto fields() { return std::tuple{MemberField{&Block::target, targetField}}; }

    bool operator==(const Block&) const = default;
};

struct Open {
    static constexpr ActInfo info{"open", QT_TRANSLATE_NOOP("Text", "Reopen Exit or Door"), "exit"};

    QString target{};

    [[nodiscard]] QString describe() const;
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    static constexpr auto fields() { return std::tuple{MemberField{&Open::target, targetField}}; }

    bool operator==(const Open&) const = default;
};

struct AddSmoke {
    static constexpr ActInfo info{"smoke", QT_TRANSLATE_NOOP("Text", "Add Smoke"), "smoke"};

    Points points{};
    int level = 0;
    double extinction = 2;
    double buildUp = 10;

    [[nodiscard]] static QString describe();
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&AddSmoke::points,
                        {.key = "points",
                         .label = QT_TRANSLATE_NOOP("Text", "Points"),
                         .type = FieldType::PointList,
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 3,
                         .max = limits::smokeCorners,
                         .help = QT_TRANSLATE_NOOP("Text", "For smoke: the corners of its area."),
                         .required = true}},
            MemberField{&AddSmoke::level,
                        {.key = "level",
                         .label = QT_TRANSLATE_NOOP("Text", "Level"),
                         .type = FieldType::Integer,
                         .min = limits::lowestLevel,
                         .max = limits::highestLevel,
                         .help = QT_TRANSLATE_NOOP("Text", "For smoke: the level that it is on."),
                         .isLevel = true,
                         .terse = true}},
            MemberField{
                &AddSmoke::extinction,
                {.key = "extinction",
                 .label = QT_TRANSLATE_NOOP("Text", "Extinction"),
                 .unit = QT_TRANSLATE_NOOP("Text", "1/m"),
                 .max = 50,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "For smoke: the final extinction coefficient K. Visibility is 3/K metres.")}},
            MemberField{&AddSmoke::buildUp,
                        {.key = "build_up",
                         .label = QT_TRANSLATE_NOOP("Text", "Build-up time"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For smoke: the time it takes to reach its final density.")}}};
    }

    bool operator==(const AddSmoke&) const = default;
};

struct TurnSign {
    static constexpr ActInfo info{"turn", QT_TRANSLATE_NOOP("Text", "Turn Sign"), "sign"};

    QString target{};
    double heading = 0;

    [[nodiscard]] QString describe() const;
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&TurnSign::target, targetField},
            MemberField{
                &TurnSign::heading,
                {.key = "heading",
                 .label = QT_TRANSLATE_NOOP("Text", "Arrow direction"),
                 .unit = QT_TRANSLATE_NOOP("Text", "°"),
                 .min = -360,
                 .max = 360,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "For turning a sign: the new direction of the arrow, anticlockwise from +x."),
                 .required = true}}};
    }

    bool operator==(const TurnSign&) const = default;
};

constexpr FieldInfo durationField{
    .key = "for",
    .label = QT_TRANSLATE_NOOP("Text", "Duration"),
    .unit = QT_TRANSLATE_NOOP("Text", "s"),
    .min = 0.1,
    .max = 600,
    .help = QT_TRANSLATE_NOOP(
        "Text", "For braking or swerving: how long it lasts before the driver carries on as "
                "before. If not set, braking continues indefinitely and a swerve lasts 3 s."),
    .terse = true};

struct Brake {
    static constexpr ActInfo info{"brake", QT_TRANSLATE_NOOP("Text", "Brake"), "brake"};

    QString target{};
    double brake = 1;
    std::optional<double> duration{};

    [[nodiscard]] QString describe() const;
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Brake::target, targetField},
            MemberField{&Brake::brake,
                        {.key = "brake",
                         .label = QT_TRANSLATE_NOOP("Text", "Brake"),
                         .min = 0.05,
                         .max = 1,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For braking: the deceleration demanded, as a fraction of 1 "
                                     "g. The driver continues to steer.")}},
            MemberField{&Brake::duration, durationField}};
    }

    bool operator==(const Brake&) const = default;
};

struct Swerve {
    static constexpr ActInfo info{"swerve", QT_TRANSLATE_NOOP("Text", "Swerve"), "swerve"};
    static constexpr double usualDuration = 3;

    QString target{};
    double aside = 3;
    std::optional<double> duration{};

    [[nodiscard]] QString describe() const;
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Swerve::target, targetField},
            MemberField{&Swerve::aside,
                        {.key = "aside",
                         .label = QT_TRANSLATE_NOOP("Text", "Offset to the left"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = -20,
                         .max = 20,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For swerving: how far the driver steers to the left of the "
                                     "original course. A negative value is to the right.")}},
            MemberField{&Swerve::duration, durationField}};
    }

    bool operator==(const Swerve&) const = default;
};

} // namespace muster::acts
