#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

namespace muster {

struct SignalPlan {
    static constexpr KindInfo info{
        .key = "signal",
        .label = QT_TRANSLATE_NOOP("Text", "Signal plan"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "A repeating cycle of phases. It controls the signals "
                                          "that are nearer to it than to any other signal plan."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Detail};
    enum Part : std::uint8_t { Green, Amber, AllRed };
    static constexpr std::array<TableColumn, 3> columns{
        {{"green", QT_TRANSLATE_NOOP("Text", "Green"), QT_TRANSLATE_NOOP("Text", "s"), 1, 600, 20},
         {"amber", QT_TRANSLATE_NOOP("Text", "Amber"), QT_TRANSLATE_NOOP("Text", "s"), 0, 60, 3},
         {"all_red", QT_TRANSLATE_NOOP("Text", "All red"), QT_TRANSLATE_NOOP("Text", "s"), 0, 600,
          2}}};

    Rows phases{{20, 3, 2}, {20, 3, 2}};
    double offset = 0;
    bool timedByFlows = false;
    bool actuated = false;
    double minGreen = 6;
    double passageTime = 3;

    [[nodiscard]] bool heeds(std::string_view key) const {
        return actuated || (key != "min_green" && key != "passage_time");
    }

    /// Of its symbol on the plan.
    [[nodiscard]] static double halfWidth() { return 0.5; }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&SignalPlan::phases,
                        {.key = "phases",
                         .label = QT_TRANSLATE_NOOP("Text", "Phases"),
                         .type = FieldType::Table,
                         .min = 1,
                         .max = limits::phases,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A row for each phase. They are numbered from 1."),
                         .columns = columns}},
            MemberField{
                &SignalPlan::timedByFlows,
                {.key = "timed_by_flows",
                 .label = QT_TRANSLATE_NOOP("Text", "Webster timing"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Green times are calculated from the flows of the traffic sources by "
                             "Webster's method, and replace those in the table."),
                 .terse = true}},
            MemberField{
                &SignalPlan::actuated,
                {.key = "actuated",
                 .label = QT_TRANSLATE_NOOP("Text", "Vehicle-actuated"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "A green ends early once its traffic has cleared, and is held while no other "
                     "traffic is waiting. The table gives the maximum green times."),
                 .terse = true}},
            MemberField{&SignalPlan::minGreen,
                        {.key = "min_green",
                         .label = QT_TRANSLATE_NOOP("Text", "Minimum green"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .min = 1,
                         .max = 600,
                         .help = QT_TRANSLATE_NOOP("Text", "Every green lasts at least this long."),
                         .terse = true}},
            MemberField{
                &SignalPlan::passageTime,
                {.key = "passage_time",
                 .label = QT_TRANSLATE_NOOP("Text", "Passage time"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .min = 0.5,
                 .max = 20,
                 .help = QT_TRANSLATE_NOOP("Text", "A green is extended while a vehicle is due at "
                                                   "the stop line within this time."),
                 .terse = true}},
            MemberField{&SignalPlan::offset,
                        {.key = "offset",
                         .label = QT_TRANSLATE_NOOP("Text", "Offset"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = 3600,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "How far into the cycle it is when the run starts.")}}};
    }

    bool operator==(const SignalPlan&) const = default;
};

} // namespace muster
