#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

namespace muster {

enum class Control : std::uint8_t { GiveWay, Stop, Signal };

struct StopLine {
    static constexpr KindInfo info{
        .key = "stop_line",
        .label = QT_TRANSLATE_NOOP("Text", "Stop line"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP(
            "Text", "A line across lanes, controlled by a sign or a signal. Within 30 m of a "
                    "junction, it applies only to traffic approaching that junction."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::AlwaysShown | Trait::Addable |
                  Trait::Detail};
    static constexpr std::array<Choice, 3> controls{
        {{"give_way", QT_TRANSLATE_NOOP("Text", "Give-way sign")},
         {"stop", QT_TRANSLATE_NOOP("Text", "Stop sign")},
         {"signal", QT_TRANSLATE_NOOP("Text", "Signal")}}};

    Control control = Control::GiveWay;
    int phase = 1;

    [[nodiscard]] bool heeds(std::string_view key) const {
        return key != "phase" || control == Control::Signal;
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&StopLine::control,
                        {.key = "control",
                         .label = QT_TRANSLATE_NOOP("Text", "Control"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "What drivers must do at the line."),
                         .choices = controls}},
            MemberField{
                &StopLine::phase,
                {.key = "phase",
                 .label = QT_TRANSLATE_NOOP("Text", "Green in phase"),
                 .type = FieldType::Integer,
                 .min = 1,
                 .max = limits::phases,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "For a signal: the phase of the nearest signal plan in which it is green."),
                 .terse = true}}};
    }

    bool operator==(const StopLine&) const = default;
};

} // namespace muster
