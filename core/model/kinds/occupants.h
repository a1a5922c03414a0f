#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/person_type.h"

namespace muster {

enum class StairUse : std::uint8_t { Quickest, Avoid };

/// What crowds, single people and sources share. What is left unset follows their type.
struct Occupants {
    QString type = QStringLiteral("adult");
    std::optional<Distribution> speed{};
    std::optional<Distribution> premovement{};
    QString exit{};
    double familiarity = 1;
    QString entrance{};
    StairUse stairs = StairUse::Quickest;
    std::optional<Distribution> speedDown{};
    std::optional<Distribution> speedUp{};
    bool heedsTraffic = true;

    /// Whoever is assigned to an exit has been shown the way.
    [[nodiscard]] bool hasUnfamiliarOccupants() const { return familiarity < 1 && exit.isEmpty(); }

    [[nodiscard]] bool heeds(std::string_view key) const {
        return (key != "familiarity" || exit.isEmpty()) &&
               (key != "entrance" || hasUnfamiliarOccupants());
    }

    static constexpr std::array<Choice, 2> stairUses{
        {{"quickest", QT_TRANSLATE_NOOP("Text", "If quickest")},
         {"avoid", QT_TRANSLATE_NOOP("Text", "Only if necessary")}}};

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Occupants::type,
                        {.key = "type",
                         .label = QT_TRANSLATE_NOOP("Text", "Type"),
                         .type = FieldType::TypeId,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A built-in or custom type of person, or a mix of types. It "
                                     "supplies every value that is not set here."),
                         .terse = true}},
            MemberField{&Occupants::speed, PersonType::speedField},
            MemberField{&Occupants::premovement, PersonType::premovementField},
            MemberField{
                &Occupants::exit,
                {.key = "exit",
                 .label = QT_TRANSLATE_NOOP("Text", "Exit"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The id of the exit to use. Without one, each person chooses."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "Their own choice"),
                 .refersTo = "exit",
                 .ifMissing = QT_TRANSLATE_NOOP(
                     "Text", "\"%1\" is assigned to \"%2\", but no exit has been given that id."),
                 .terse = true}},
            MemberField{
                &Occupants::familiarity,
                {.key = "familiarity",
                 .label = QT_TRANSLATE_NOOP("Text", "Familiarity"),
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The fraction of people, from 0 to 1, who know the building. The rest "
                             "are unfamiliar occupants, who find their way by what they can see. "
                             "Anyone assigned to an exit knows the way to it."),
                 .terse = true}},
            MemberField{
                &Occupants::entrance,
                {.key = "entrance",
                 .label = QT_TRANSLATE_NOOP("Text", "Entered by"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The id of the exit that unfamiliar occupants came in by, and know the "
                     "way back to. Without one, they have to search."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "Unknown"),
                 .refersTo = "exit",
                 .ifMissing = QT_TRANSLATE_NOOP(
                     "Text", "\"%1\" came in by \"%2\", but no exit has been given that id."),
                 .terse = true}},
            MemberField{&Occupants::stairs,
                        {.key = "stairs",
                         .label = QT_TRANSLATE_NOOP("Text", "Take stairs"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Whether people take stairs on the quickest route, or prefer "
                                     "a longer route without stairs."),
                         .choices = stairUses,
                         .terse = true,
                         .advanced = true}},
            MemberField{&Occupants::speedDown, PersonType::speedDownField},
            MemberField{&Occupants::speedUp, PersonType::speedUpField},
            MemberField{
                &Occupants::heedsTraffic,
                {.key = "heeds_traffic",
                 .label = QT_TRANSLATE_NOOP("Text", "Watches for traffic"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "People head for crossings, and wait for a gap "
                                                   "in the traffic or for a green signal."),
                 .terse = true,
                 .advanced = true}}};
    }

    bool operator==(const Occupants&) const = default;
};

} // namespace muster
