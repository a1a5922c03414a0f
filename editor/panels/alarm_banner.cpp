#include "editor/panels/alarm_banner.h"

#include "core/systems/zones/log_text.h"

#include <QApplication>

namespace muster {

AlarmBanner::AlarmBanner(Player& player, QWidget& view) : QLabel(&view), player_(player) {
    setObjectName("alarm");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setStyleSheet(
        "background: #c0271d; color: white; font-weight: bold; padding: 7px; border-radius: 5px");
    hide();
    view.installEventFilter(this);
    connect(&player, &Player::pictureChanged, this, &AlarmBanner::refresh);
}

bool AlarmBanner::eventFilter(QObject* /*view*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) {
        refresh();
    }
    return false;
}

void AlarmBanner::refresh() {
    constexpr double readingTime = 5;
    const Log& log = player_.cursor().log();
    const double now = player_.clock().time() + 1e-6;
    const std::span recent(std::ranges::upper_bound(log, now - readingTime, {}, &LogEntry::time),
                           std::ranges::upper_bound(log, now, {}, &LogEntry::time));
    const auto last = std::find_if(recent.rbegin(), recent.rend(), std::mem_fn(&LogEntry::isFault));
    if (last == recent.rend() || !player_.runs().showsRun()) {
        hide();
        return;
    }
    if (isHidden() && player_.clock().direction() == PlaybackClock::Direction::Forward) {
        QApplication::beep();
    }
    setText(LogText(*player_.runs().recording()).of(*last));
    const int width = std::min(parentWidget()->width() - 40, 36 * fontMetrics().height());
    setGeometry((parentWidget()->width() - width) / 2, 3 * fontMetrics().height(), width,
                heightForWidth(width));
    show();
    raise();
}

} // namespace muster
