#pragma once

#include "core/model/basics/field.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

namespace muster {

/// What doors and exits share.
struct Opening {
    enum Part : std::uint8_t { Time, Closed };
    static constexpr std::array<TableColumn, 2> columns{
        {{"time", QT_TRANSLATE_NOOP("Text", "Time"), QT_TRANSLATE_NOOP("Text", "s"), 0,
          limits::duration, 30},
         {"closed", QT_TRANSLATE_NOOP("Text", "Closed"), "", 0, 1, 1, true}}};

    bool closed = false;
    Rows events{};

    /// Of two events at one time, the later row counts.
    [[nodiscard]] bool isClosedAt(double time) const {
        std::pair<double, bool> latest{0, closed};
        for (const std::vector<double>& event : events) {
            if (event[Time] <= time && event[Time] >= latest.first) {
                latest = {event[Time], event[Closed] != 0};
            }
        }
        return latest.second;
    }

    [[nodiscard]] bool isEverOpen() const {
        return !isClosedAt(0) ||
               std::ranges::any_of(events, [this](const std::vector<double>& event) {
                   return !isClosedAt(event[Time]);
               });
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &Opening::closed,
                {.key = "closed",
                 .label = QT_TRANSLATE_NOOP("Text", "Closed"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Locked from the start: it acts as a wall until an event opens it."),
                 .terse = true}},
            MemberField{&Opening::events,
                        {.key = "events",
                         .label = QT_TRANSLATE_NOOP("Text", "Opening schedule"),
                         .type = FieldType::Table,
                         .max = limits::doorEvents,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A row for each time at which it is locked or opened."),
                         .columns = columns,
                         .terse = true}}};
    }

    bool operator==(const Opening&) const = default;
};

} // namespace muster
