#include "editor/text/log_table.h"

#include "core/text.h"

namespace muster {

bool isNews(const LogEntry& entry) {
    return entry.what > Happening::ZoneQuiet && entry.what != Happening::Done;
}

Table logTable(const Recording& recording, std::size_t most) {
    const LogText text(recording);
    Table rows{{Text::tr("Log"), Text::tr("Time, s")}};
    int leftOut = 0;
    for (const LogEntry& entry : logOf(recording)) {
        if (isNews(entry)) {
            if (std::cmp_greater(rows.size(), most)) {
                ++leftOut;
            } else {
                rows.push_back({text.of(entry), localNumber(entry.time, 1)});
            }
        }
    }
    if (leftOut > 0) {
        rows.push_back({Text::tr("And %n more.", nullptr, leftOut), noFigure()});
    }
    return rows;
}

} // namespace muster
