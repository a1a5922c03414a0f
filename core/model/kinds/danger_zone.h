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
            "Text", "It is live only while its cause is. Whoever is in it then raises an alarm, "
                    "which is logged. It changes nobody's way but the crew's."),
        .traits = Trait::OpenArea | Trait::Named | Trait::Detail};
    enum class Cause : std::uint8_t { Always, Chain, Line, Vehicle };
    static constexpr std::array<Choice, 4> causes{
        {{"always", QT_TRANSLATE_NOOP("Text", "Always")},
         {"chain", QT_TRANSLATE_NOOP("Text", "A chain runs")},
         {"line", QT_TRANSLATE_NOOP("Text", "A line is loaded")},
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
            MemberField{&DangerZone::cause,
                        {.key = "cause",
                         .label = QT_TRANSLATE_NOOP("Text", "Live while"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "What makes it dangerous."),
                         .choices = causes}},
            MemberField{
                &DangerZone::source,
                {.key = "source",
                 .label = QT_TRANSLATE_NOOP("Text", "Of"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "For a chain or a line: the id of its windlass or winch. Without it, any."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "Any"),
                 .refersTo = "windlass winch",
                 .ifMissing = "",
                 .terse = true}},
            MemberField{&DangerZone::from,
                        {.key = "from",
                         .label = QT_TRANSLATE_NOOP("Text", "From"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP("Text", "It is never live before this."),
                         .terse = true}},
            MemberField{&DangerZone::until,
                        {.key = "until",
                         .label = QT_TRANSLATE_NOOP("Text", "Until"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP("Text", "It is never live after this."),
                         .terse = true}}};
    }

    bool operator==(const DangerZone&) const = default;
};

} // namespace muster
