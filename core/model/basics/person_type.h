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
        .label = QT_TRANSLATE_NOOP("Text", "Speed down stairs"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
        .min = 0.1,
        .max = limits::walkingSpeed,
        .help = QT_TRANSLATE_NOOP("Text", "Speed down a stair, along its slope."),
        .terse = true,
        .advanced = true};
    static constexpr FieldInfo speedUpField{
        .key = "speed_up",
        .label = QT_TRANSLATE_NOOP("Text", "Speed up stairs"),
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
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "The pre-movement time: how long a person takes to start moving after the alarm."),
        .terse = true};

    static constexpr FieldInfo heightField{
        .key = "height",
        .label = QT_TRANSLATE_NOOP("Text", "Height"),
        .unit = QT_TRANSLATE_NOOP("Text", "m"),
        .min = 0.6,
        .max = 2.3,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "The person's height. Relative to a vehicle's front, it decides "
                                  "whether they wrap over the bonnet or are projected forwards."),
        .terse = true,
        .advanced = true};
    static constexpr FieldInfo massField{
        .key = "mass",
        .label = QT_TRANSLATE_NOOP("Text", "Mass"),
        .unit = QT_TRANSLATE_NOOP("Text", "kg"),
        .min = 5,
        .max = 300,
        .help = QT_TRANSLATE_NOOP("Text", "The body mass, used when a vehicle strikes the person."),
        .terse = true,
        .advanced = true};

    static constexpr auto walkingFields() {
        return std::tuple{
            MemberField{&PersonType::id,
                        {.key = "id",
                         .label = QT_TRANSLATE_NOOP("Text", "Name"),
                         .type = FieldType::Text,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The name by which crowds and mixes refer to this type."),
                         .required = true}},
            MemberField{&PersonType::mix,
                        {.key = "mix",
                         .label = QT_TRANSLATE_NOOP("Text", "Mix of"),
                         .type = FieldType::Mix,
                         .max = limits::personTypes,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Makes this type a mix of other types, each with a relative "
                                     "share. Of the other fields, only pre-movement then applies, "
                                     "and it overrides that of the member types."),
                         .terse = true}},
            MemberField{
                &PersonType::width,
                {.key = "width",
                 .label = QT_TRANSLATE_NOOP("Text", "Width"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.2,
                 .max = 2 * body::largestRadius,
                 .help = QT_TRANSLATE_NOOP("Text", "The body width. A person wider than 0.6 m can "
                                                   "only pass gaps of at least their full width."),
                 .terse = true}},
            MemberField{&PersonType::speed, speedField},
            MemberField{&PersonType::usesStairs,
                        {.key = "uses_stairs",
                         .label = QT_TRANSLATE_NOOP("Text", "Uses stairs"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "People who cannot use stairs take a step-free route to an "
                                     "exit or, if there is none, to a refuge."),
                         .terse = true}},
            MemberField{&PersonType::speedDown, speedDownField},
            MemberField{&PersonType::speedUp, speedUpField},
            MemberField{
                &PersonType::acceleration,
                {.key = "acceleration",
                 .label = QT_TRANSLATE_NOOP("Text", "Acceleration"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m/s²"),
                 .min = 0.2,
                 .max = 10,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The maximum acceleration when speeding up, slowing down or turning."),
                 .terse = true}},
            MemberField{&PersonType::premovement, premovementField},
            MemberField{
                &PersonType::premovementOffset,
                {.key = "premovement_offset",
                 .label = QT_TRANSLATE_NOOP("Text", "Pre-movement offset"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "A fixed time that is added to each sampled pre-movement time."),
                 .terse = true}},
            MemberField{&PersonType::premovementLimit,
                        {.key = "premovement_limit",
                         .label = QT_TRANSLATE_NOOP("Text", "At most"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The upper limit of the pre-movement time, including its "
                                     "offset. A longer time is sampled again."),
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

/// docs/guides/people.md gives their sources.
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
