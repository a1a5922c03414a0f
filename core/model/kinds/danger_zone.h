#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

namespace muster {

struct DangerZone {
    static constexpr KindInfo info{
        .key = "zone",
        .label = QT_TRANSLATE_NOOP("Text", "Danger zone"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "An area that is active only while its hazard is present. Anyone inside it then raises "
            "an alarm, which is logged. Only the crew change their route to avoid it."),
        .traits = Trait::OpenArea | Trait::Named | Trait::Detail};
    enum class Cause : std::uint8_t { Always, Chain, Line, Vehicle };
    static constexpr std::array<Choice, 4> causes{
        {{"always", QT_TRANSLATE_NOOP("Text", "Always")},
         {"chain", QT_TRANSLATE_NOOP("Text", "A chain is running")},
         {"line", QT_TRANSLATE_NOOP("Text", "A line is under load")},
         {"vehicle", QT_TRANSLATE_NOOP("Text", "A vehicle moves in it")}}};

    Cause cause = Cause::Always;
    QString source{};
    double from = 0;
    std::optional<double> until{};

    [[nodiscard]] bool isOfMachine() const { return cause == Cause::Chain || cause == Cause::Line; }
    [[nodiscard]] bool heeds(std::string_view key) const {
        return key != "source" || isOfMachine();
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &DangerZone::cause,
                {.key = "cause",
                 .label = QT_TRANSLATE_NOOP("Text", "Active when"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "The hazard that makes the zone active."),
                 .choices = causes}},
            MemberField{&DangerZone::source,
                        {.key = "source",
                         .label = QT_TRANSLATE_NOOP("Text", "Belongs to"),
                         .type = FieldType::ElementId,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For a chain or a line: the id of its windlass or winch. If "
                                     "not set, any of them activates the zone."),
                         .ifEmpty = QT_TRANSLATE_NOOP("Text", "Any"),
                         .refersTo = "windlass winch",
                         .ifMissing = "",
                         .terse = true}},
            MemberField{
                &DangerZone::from,
                {.key = "from",
                 .label = QT_TRANSLATE_NOOP("Text", "From"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP("Text", "The zone is never active before this time."),
                 .terse = true}},
            MemberField{
                &DangerZone::until,
                {.key = "until",
                 .label = QT_TRANSLATE_NOOP("Text", "Until"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP("Text", "The zone is never active after this time."),
                 .terse = true}}};
    }

    bool operator==(const DangerZone&) const = default;
};

} // namespace muster
