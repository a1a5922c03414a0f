#include "editor/report/pdf/chapters.h"
#include "editor/text/log_table.h"

namespace muster {
namespace {

class LogChapter : public Chapter {
public:
    void open(const Draft& draft, const Task& /*task*/) override { draft_.emplace(draft); }

    void write(const Task& /*task*/) override {
        constexpr std::size_t mostEntries = 200;
        const auto& draft = *draft_;
        Pages& pages = draft_->pages;
        if (!keepsLog(draft.recording)) {
            return;
        }
        pages.section(Text::tr("The log"));
        const Log log = logOf(draft.recording);
        if (const auto first = std::ranges::find_if(log, &LogEntry::isFault); first != log.end()) {
            draft.addView(draft.snapshots.at(first->time + frameTime / 2, ColourBy::Speed),
                          Text::tr("At %1: %2")
                              .arg(inSeconds(first->time), LogText(draft.recording).of(*first)));
        }
        const Table entries = logTable(draft.recording, mostEntries);
        if (entries.size() > 1) {
            pages.table(entries);
        } else {
            pages.paragraph(Text::tr("Nothing was logged."));
        }
    }

private:
    std::optional<Draft> draft_;
};

} // namespace

std::unique_ptr<Chapter> logChapter() {
    return std::make_unique<LogChapter>();
}

} // namespace muster
