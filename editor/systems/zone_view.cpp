#include "editor/report/pdf/chapters.h"
#include "editor/systems/views.h"
#include "editor/text/log_table.h"

namespace muster {
namespace {

class ZoneView : public SystemView {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("zones"); }
    [[nodiscard]] std::unique_ptr<Chapter> chapter() const override { return logChapter(); }

    void addText(const Recording& recording, RunText& text) const override {
        constexpr std::size_t mostEntries = 100;
        if (const Table entries = logTable(recording, mostEntries); entries.size() > 1) {
            text.tables += '\n' + tableOf(entries);
        }
    }
};

} // namespace

const SystemView& zoneView() {
    static const ZoneView view;
    return view;
}

} // namespace muster
