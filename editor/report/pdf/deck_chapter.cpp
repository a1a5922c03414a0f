#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"
#include "editor/text/drill_text.h"

namespace muster {

void writeLog(Draft& draft) {
    constexpr std::size_t mostEntries = 200;
    Pages& pages = draft.pages;
    const Summary& summary = draft.summary;
    pages.section(summary.hasDeck ? Text::tr("On deck") : Text::tr("Danger zones"));
    const Log log = draft.recording.log();
    if (const auto first = std::ranges::find_if(log, &LogEntry::isFault); first != log.end()) {
        draft.addView(
            draft.moments.at(first->time + frameTime / 2, ColourBy::Speed),
            Text::tr("At %1: %2").arg(inSeconds(first->time), LogText(draft.recording).of(*first)));
    } else if (summary.hasDeck) {
        draft.addView(draft.moments.at(summary.time, ColourBy::Speed),
                      Text::tr("At the end, %1.").arg(inSeconds(summary.time)));
    }
    if (summary.drill && !summary.drill->steps.empty()) {
        pages.subsection(Text::tr("The procedure"));
        pages.paragraph(describe(*summary.drill));
        pages.table(stepTable(*draft.scenario.settings.drill, *summary.drill), 2);
    }
    const Table entries = logTable(draft.recording, mostEntries);
    pages.subsection(Text::tr("The log"));
    if (entries.size() > 1) {
        pages.table(entries);
    } else {
        pages.paragraph(Text::tr("Nothing was logged."));
    }
}

} // namespace muster
