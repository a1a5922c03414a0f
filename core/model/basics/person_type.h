#pragma once

#include "core/model/basics/body.h"
#include "core/model/basics/field.h"
#include "core/model/basics/limits.h"

namespace muster {

/// A kind of people or, if it has a `mix`, shares of other kinds.
struct PersonType {
    QString id{};
    Shares mix{};
    double width = 2 * body::radius;
    /// These three are those of IMO MSC.1/Circ.1533 for men aged 30 to 50.
    Distribution speed{Distribution::Form::Uniform, 0.97, 1.62};
    Distribution speedDown{Distribution::Form::Uniform, 0.64, 1.07};
    Distribution speedUp{Distribution::Form::Uniform, 0.47, 0.79};
    double acceleration = 3;
    bool usesStairs = true;
    std::optional<Distribution> premovement{};
    double premovementOffset = 0;
    std::optional<double> premovementLimit{};
    double height = 1.75, mass = 75;

    [[nodiscard]] bool heeds(std::string_view key) const {
        if (key.starts_with("premovement_")) {
            return premovement.has_value();
        }
        return key == "id" || key == "mix" || key == "premovement" ||
               (mix.empty() && (usesStairs || !key.starts_with("speed_")));
    }

    static constexpr FieldInfo speedField{
        .key = "speed",
        .label = QT_TRANSLATE_NOOP("Text", "Speed"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
        .min = 0.1,
        .max = limits::walkingSpeed,
        .help = QT_TRANSLATE_NOOP("Text", "Walking speed on the level, with nobody in the way."),
        .terse = true};
    static constexpr FieldInfo speedDownField{
        .key = "speed_down",
        .label = QT_TRANSLATE_NOOP("Text", "Down stairs"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
        .min = 0.1,
        .max = limits::walkingSpeed,
        .help = QT_TRANSLATE_NOOP("Text", "Speed down a stair, along its slope."),
        .terse = true,
        .advanced = true};
    static constexpr FieldInfo speedUpField{
        .key = "speed_up",
        .label = QT_TRANSLATE_NOOP("Text", "Up stairs"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
        .min = 0.1,
        .max = limits::walkingSpeed,
        .help = QT_TRANSLATE_NOOP("Text", "Speed up a stair, along its slope."),
        .terse = true,
        .advanced = true};
    static constexpr FieldInfo premovementField{
        .key = "premovement",
        .label = QT_TRANSLATE_NOOP("Text", "Pre-movement"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "s"),
        .max = limits::duration,
        .help = QT_TRANSLATE_NOOP("Text", "The time from the alarm to the first step."),
        .terse = true};

    static constexpr FieldInfo heightField{
        .key = "height",
        .label = QT_TRANSLATE_NOOP("Text", "Height"),
        .unit = QT_TRANSLATE_NOOP("Text", "m"),
        .min = 0.6,
        .max = 2.3,
        .help = QT_TRANSLATE_NOOP("Text", "Against a vehicle's front, it decides whether they are "
                                          "wrapped over it or pushed ahead."),
        .terse = true,
        .advanced = true};
    static constexpr FieldInfo massField{
        .key = "mass",
        .label = QT_TRANSLATE_NOOP("Text", "Mass"),
        .unit = QT_TRANSLATE_NOOP("Text", "kg"),
        .min = 5,
        .max = 300,
        .help = QT_TRANSLATE_NOOP("Text", "It counts when a vehicle strikes them."),
        .terse = true,
        .advanced = true};

    static constexpr auto walkingFields() {
        return std::tuple{
            MemberField{&PersonType::id,
                        {.key = "id",
                         .label = QT_TRANSLATE_NOOP("Text", "Name"),
                         .type = FieldType::Text,
                         .help = QT_TRANSLATE_NOOP("Text", "What crowds and mixes call it."),
                         .required = true}},
            MemberField{
                &PersonType::mix,
                {.key = "mix",
                 .label = QT_TRANSLATE_NOOP("Text", "Mix of"),
                 .type = FieldType::Mix,
                 .max = limits::personTypes,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Makes it a mix: other types, each with its share of the sum. Of its "
                             "other fields, only the pre-movement counts, and it replaces theirs."),
                 .terse = true}},
            MemberField{&PersonType::width,
                        {.key = "width",
                         .label = QT_TRANSLATE_NOOP("Text", "Width"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 0.2,
                         .max = 2 * body::largestRadius,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Of the body. Above 0.6 m, it needs gaps of its full width."),
                         .terse = true}},
            MemberField{&PersonType::speed, speedField},
            MemberField{
                &PersonType::usesStairs,
                {.key = "uses_stairs",
                 .label = QT_TRANSLATE_NOOP("Text", "Uses stairs"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "Otherwise they take a step-free way to an exit "
                                                   "or, failing that, to a refuge."),
                 .terse = true}},
            MemberField{&PersonType::speedDown, speedDownField},
            MemberField{&PersonType::speedUp, speedUpField},
            MemberField{&PersonType::acceleration,
                        {.key = "acceleration",
                         .label = QT_TRANSLATE_NOOP("Text", "Acceleration"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s²"),
                         .min = 0.2,
                         .max = 10,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The most with which they speed up, slow down and turn."),
                         .terse = true}},
            MemberField{&PersonType::premovement, premovementField},
            MemberField{&PersonType::premovementOffset,
                        {.key = "premovement_offset",
                         .label = QT_TRANSLATE_NOOP("Text", "Added to it"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Added to each pre-movement time that is drawn."),
                         .terse = true}},
            MemberField{
                &PersonType::premovementLimit,
                {.key = "premovement_limit",
                 .label = QT_TRANSLATE_NOOP("Text", "At most"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "A pre-movement time above this, with its offset, is drawn again."),
                 .terse = true}}};
    }

    static constexpr auto fields() {
        return std::tuple_cat(walkingFields(),
                              std::tuple{MemberField{&PersonType::height, heightField},
                                         MemberField{&PersonType::mass, massField}});
    }

    bool operator==(const PersonType&) const = default;
};

struct BuiltInType {
    const char* label;
    PersonType type;
};

/// docs/people.md gives their sources.
const std::vector<BuiltInType>& builtInTypes();

/// Built-in names match in any letter case. Null if there is none.
const PersonType* typeNamed(const QString& id, const std::vector<PersonType>& own);

/// The built-in ones, and then a scenario's own.
QStringList typeIds(const std::vector<PersonType>& own);

/// A built-in type's label, or else the id.
QString typeLabel(const QString& id);

struct TypeShare {
    PersonType type;
    double share = 1;
};

/// The plain types that a type or mix stands for, with shares that add up to 1. The types must
/// have passed their checks.
std::vector<TypeShare> membersOf(const QString& id, const std::vector<PersonType>& own);

} // namespace muster
