#pragma once

#include "core/model/basics/limits.h"
#include "core/model/schema.h"

#include <QStringList>

namespace muster {

/// One thing that the trainee of an exercise may do.
struct Allowance {
    enum class May : std::uint8_t { Add, Change, Move, Remove };
    static constexpr std::array<Choice, 4> deeds{
        {{"add", QT_TRANSLATE_NOOP("Text", "Add")},
         {"change", QT_TRANSLATE_NOOP("Text", "Change a field")},
         {"move", QT_TRANSLATE_NOOP("Text", "Move or turn")},
         {"remove", QT_TRANSLATE_NOOP("Text", "Remove")}}};

    May may = May::Add;
    /// An index into `allKinds`.
    int kind = 0;
    QString id{};
    int count = 1;
    QString field{};
    std::optional<double> least{}, most{};
    /// What those that are added are like. It holds only if it is of that kind.
    Details like{};

    [[nodiscard]] bool takes(std::string_view key) const {
        return key == "id"                      ? may != May::Add
               : key == "count"                 ? may == May::Add || id.isEmpty()
               : key == "field" || key == "min" ? may == May::Change
                                                : key != "max" || may != May::Remove;
    }
    /// One of its kind with no points: for `Add`, as those that are added are.
    [[nodiscard]] Element model() const;
    /// Whether an element of the exercise is among those that it speaks of.
    [[nodiscard]] bool covers(const Element& element) const;
    /// Those of its kind that `field` can name.
    [[nodiscard]] std::vector<const Field<Element>*> changeableFields() const;
    /// Null if `field` names none of them.
    [[nodiscard]] const Field<Element>* changedField() const;
    /// Whether a trainee can draw its kind with nothing else to set.
    [[nodiscard]] bool isOfAddableKind() const;

    static auto fields() {
        constexpr double anyFigure = 1e9;
        return std::tuple{
            MemberField{&Allowance::may,
                        {.key = "may",
                         .label = QT_TRANSLATE_NOOP("Text", "Allowed action"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "What the trainee may do."),
                         .choices = deeds,
                         .required = true}},
            MemberField{
                &Allowance::kind,
                {.key = "kind",
                 .label = QT_TRANSLATE_NOOP("Text", "Kind"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "The kind of element that the rule applies to."),
                 .choices = kindChoices(),
                 .required = true}},
            MemberField{&Allowance::id,
                        {.key = "id",
                         .label = QT_TRANSLATE_NOOP("Text", "Element"),
                         .type = FieldType::ElementId,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Limits the rule to the element with this id; not used for "
                                     "adding. If not set, the rule covers any element of this kind "
                                     "that is neither locked nor hidden."),
                         .ifEmpty = QT_TRANSLATE_NOOP("Text", "Any that is not locked"),
                         .terse = true}},
            MemberField{
                &Allowance::count,
                {.key = "count",
                 .label = QT_TRANSLATE_NOOP("Text", "Maximum number"),
                 .type = FieldType::Integer,
                 .min = 1,
                 .max = limits::placedSigns,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The maximum number of elements, if the rule does not name one by its id.")}},
            MemberField{&Allowance::field,
                        {.key = "field",
                         .label = QT_TRANSLATE_NOOP("Text", "Field"),
                         .type = FieldType::Text,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For changing a field: the key of a numeric, yes/no or choice "
                                     "field, such as \"width\" for a door or an exit."),
                         .required = true}},
            MemberField{&Allowance::least,
                        {.key = "min",
                         .label = QT_TRANSLATE_NOOP("Text", "At least"),
                         .min = -anyFigure,
                         .max = anyFigure,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For changing a field: the lowest value allowed."),
                         .terse = true}},
            MemberField{&Allowance::most,
                        {.key = "max",
                         .label = QT_TRANSLATE_NOOP("Text", "At most"),
                         .min = -anyFigure,
                         .max = anyFigure,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For changing a field: the highest value allowed. For adding: "
                                     "the maximum length of each element, in metres. For moving: "
                                     "the maximum distance, in metres."),
                         .terse = true}}};
    }

    bool operator==(const Allowance& other) const {
        return std::tie(may, id, count, field, least, most) == std::tie(other.may, other.id,
                                                                        other.count, other.field,
                                                                        other.least, other.most) &&
               model() == other.model();
    }
};

enum class Objective : std::uint8_t { EvacuationTime, JourneyTime, Danger };

/// What makes a scenario an exercise. A lower score is always the better one.
struct Exercise {
    static constexpr std::array<Choice, 3> goals{
        {{"evacuation_time", QT_TRANSLATE_NOOP("Text", "Get everyone out fast")},
         {"journey_time", QT_TRANSLATE_NOOP("Text", "Arrive fast, no crash")},
         {"danger", QT_TRANSLATE_NOOP("Text", "Few crashes and conflicts")}}};

    QString briefing{};
    Objective goal = Objective::EvacuationTime;
    int runs = 20;
    std::optional<double> bronze{}, silver{}, gold{};
    std::vector<Allowance> allowed{};

    static constexpr auto fields() {
        const auto mark = [](std::optional<double> Exercise::* member, const char* key,
                             const char* label) {
            return MemberField{
                member,
                {.key = key,
                 .label = label,
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP("Text", "The highest score that earns this medal."),
                 .terse = true}};
        };
        return std::tuple{
            MemberField{&Exercise::briefing,
                        {.key = "briefing",
                         .label = QT_TRANSLATE_NOOP("Text", "Briefing"),
                         .type = FieldType::Prose,
                         .help = QT_TRANSLATE_NOOP("Text", "What the trainee reads first.")}},
            MemberField{&Exercise::goal,
                        {.key = "goal",
                         .label = QT_TRANSLATE_NOOP("Text", "Goal"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "What is scored: the time until everyone is safe, the time "
                                     "until the vehicles drawn on the plan have arrived, or "
                                     "penalty points for crashes and conflicts."),
                         .choices = goals}},
            MemberField{
                &Exercise::runs,
                {.key = "runs",
                 .label = QT_TRANSLATE_NOOP("Text", "Runs per score"),
                 .type = FieldType::Integer,
                 .min = 1,
                 .max = limits::exerciseRuns,
                 .help = QT_TRANSLATE_NOOP("Text", "The score is the mean of this many runs, with "
                                                   "the seeds counting up from the scenario's.")}},
            mark(&Exercise::gold, "gold", QT_TRANSLATE_NOOP("Text", "Gold")),
            mark(&Exercise::silver, "silver", QT_TRANSLATE_NOOP("Text", "Silver")),
            mark(&Exercise::bronze, "bronze", QT_TRANSLATE_NOOP("Text", "Bronze"))};
    }

    bool operator==(const Exercise&) const = default;
};

/// What a trainee did to an exercise. Its score is never stored.
struct Attempt {
    std::vector<Element> added{};
    /// Each takes the place of the element that has its id for a name.
    std::vector<Element> changed{};
    QStringList removed{};

    bool operator==(const Attempt&) const = default;
};

} // namespace muster
