#include "editor/panels/log_list.h"

#include "editor/style/icons.h"
#include "editor/style/numbers.h"
#include "editor/text/log_table.h"

namespace muster {

namespace {
constexpr int personRole = Qt::UserRole + 1;
} // namespace

LogList::LogList(Player& player, Shows shows) : player_(player), shows_(shows) {
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        const QVariant person = item->data(personRole);
        player_.clock().pause();
        player_.clock().seek(item->data(Qt::UserRole).toDouble() + frameTime / 2);
        if (person.isValid()) {
            player_.view().follow(person.toUInt());
        }
    });
    connect(&player.runs(), &RunController::changed, this, &LogList::refresh);
    connect(&player.clock(), &PlaybackClock::timeChanged, this, &LogList::refresh);
    refresh();
}

void LogList::refresh() {
    constexpr int mostShown = 300;
    const Log& log = player_.cursor().log();
    const double until = shows_ == Shows::WholeRun ? Box::far : player_.clock().time() + 1e-6;
    const auto entries = static_cast<std::size_t>(
        std::ranges::upper_bound(log, until, {}, &LogEntry::time) - log.begin());
    const bool isSameRun =
        std::exchange(shown_, player_.runs().recording()).lock() == player_.runs().recording();
    if (std::exchange(entries_, entries) == entries && isSameRun) {
        return;
    }
    clear();
    const std::optional<LogText> text =
        entries > 0 ? std::optional<LogText>(*player_.runs().recording()) : std::nullopt;
    for (std::size_t index = 0; index < entries && count() < mostShown; ++index) {
        // Live, the latest comes first, and the jobs are told too.
        const LogEntry& entry = log[shows_ == Shows::WholeRun ? index : entries - 1 - index];
        if (isNews(entry) || (shows_ == Shows::UpToPlayhead && entry.what == Happening::Done)) {
            auto* item = new QListWidgetItem(
                iconNamed(entry.isFault()                                           ? "error"
                          : entry.isRefusal() || entry.what == Happening::FellShort ? "warning"
                          : entry.what == Happening::Done                           ? "crew"
                                                                                    : "ship"),
                tr("%1: %2").arg(inSeconds(entry.time, 0), text->of(entry)), this);
            item->setData(Qt::UserRole, entry.time);
            item->setData(personRole,
                          entry.what == Happening::PersonInZone ? QVariant(entry.who) : QVariant());
        }
    }
}

} // namespace muster
