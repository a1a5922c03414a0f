#include "editor/playback/timeline.h"

#include "core/sample_text.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"
#include "editor/style/theme.h"
#include "editor/text/findings_text.h"
#include "editor/text/traffic_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace muster {
namespace {
constexpr double inset = 24;
constexpr double trackTop = 14;
constexpr double trackHeight = 8;
} // namespace

Timeline::Timeline(Player& player, QWidget* parent) : QWidget(parent), player_(player) {
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    connect(&player.runs(), &RunController::changed, this, qOverload<>(&QWidget::update));
    connect(&player.view(), &ViewState::zoomChanged, this, qOverload<>(&QWidget::update));
    connect(&player.view().maps(), &RunMaps::congestionChanged, this,
            qOverload<>(&QWidget::update));
    connect(&player.clock(), &PlaybackClock::timeChanged, this, qOverload<>(&QWidget::update));
    connect(&player.clock(), &PlaybackClock::stateChanged, this, qOverload<>(&QWidget::update));
}

QSize Timeline::sizeHint() const {
    return {400, 30 + fontMetrics().height()};
}

QSize Timeline::minimumSizeHint() const {
    return {120, sizeHint().height()};
}

double Timeline::xOf(double time) const {
    return inset + std::clamp(range().shareOf(time), 0.0, 1.0) * (width() - 2 * inset);
}

double Timeline::timeAt(double x) const {
    return range().at(std::clamp((x - inset) / (width() - 2 * inset), 0.0, 1.0));
}

const Impact* Timeline::impactAt(QPointF point) const {
    const auto away = [&](const Impact& impact) {
        return range().contains(impact.time) ? std::abs(xOf(impact.time) - point.x()) : Box::far;
    };
    const auto nearest = std::ranges::min_element(player_.cursor().impacts(), {}, away);
    return point.y() < trackTop - 2 && nearest != player_.cursor().impacts().end() &&
                   away(*nearest) < 8
               ? &*nearest
               : nullptr;
}

const Congestion* Timeline::worstCongestion() const {
    const std::optional<std::vector<Congestion>>& all = player_.view().maps().congestion();
    return all && !all->empty() && range().contains(all->front().peakTime) ? &all->front()
                                                                           : nullptr;
}

const Congestion* Timeline::congestionAt(QPointF point) const {
    const Congestion* worst = worstCongestion();
    return worst != nullptr && point.y() < trackTop - 1 &&
                   std::abs(xOf(worst->peakTime) - point.x()) < 9
               ? worst
               : nullptr;
}

std::optional<Bookmark> Timeline::bookmarkAt(QPointF point) const {
    for (const Bookmark& mark : player_.runs().bookmarks()) {
        if (point.y() < trackTop - 1 && range().contains(mark.time) &&
            std::abs(xOf(mark.time) + 3 - point.x()) < 7) {
            return mark;
        }
    }
    return std::nullopt;
}

/// A flag for each, and a diamond for each intervention.
void Timeline::paintBookmarks(QPainter& painter) const {
    const PlanColours& colours = PlanColours::current();
    painter.setPen(QPen(colours.ink, 1.2));
    painter.setBrush(QColor(0xf5, 0xc5, 0x42));
    for (const Bookmark& mark : player_.runs().bookmarks()) {
        if (const double x = xOf(mark.time); range().contains(mark.time)) {
            painter.drawPolygon(
                QPolygonF({{x, trackTop + trackHeight}, {x, 1}, {x + 9, 5}, {x, 9}}));
        }
    }
    painter.setBrush(colours.floor);
    for (const Intervention& each : player_.runs().recording()->scenario().settings.interventions) {
        if (const QPointF centre(xOf(each.time), trackTop + trackHeight / 2);
            range().contains(each.time)) {
            painter.drawPolygon(QPolygonF({{-6, 0}, {0, -7}, {6, 0}, {0, 7}}).translated(centre));
        }
    }
}

void Timeline::paintCongestion(QPainter& painter) const {
    if (const Congestion* worst = worstCongestion()) {
        painter.setOpacity(player_.runs().isOutOfDate() ? 0.4 : 1);
        painter.fillRect(
            QRectF(xOf(worst->from), trackTop - 3, xOf(worst->to) - xOf(worst->from), 2),
            exitColour(1));
        iconNamed("congestion")
            .paint(&painter, QRect(qRound(xOf(worst->peakTime)) - 7, -1, 14, 14));
        painter.setOpacity(1);
    }
}

void Timeline::paintFaults(QPainter& painter) const {
    const QColor colour =
        withAlpha(PlanColours::current().alarm, player_.runs().isOutOfDate() ? 100 : 255);
    double last = -Box::far;
    for (const LogEntry& entry : player_.cursor().log()) {
        if (entry.isFault() && range().contains(entry.time) && xOf(entry.time) > last + 2) {
            last = xOf(entry.time);
            painter.fillRect(QRectF(last - 1, trackTop - 3, 2, trackHeight + 3), colour);
        }
    }
}

void Timeline::paintImpacts(QPainter& painter) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        withAlpha(PlanColours::current().alarm, player_.runs().isOutOfDate() ? 100 : 255));
    for (const Impact& impact : player_.cursor().impacts()) {
        if (range().contains(impact.time)) {
            const double x = xOf(impact.time);
            painter.drawPolygon(
                QPolygonF({QPointF(x - 6, 1), QPointF(x + 6, 1), QPointF(x, trackTop - 2)}));
            painter.drawRect(QRectF(x - 1, trackTop,
                                    std::max(2.0, xOf(impact.time + impact.duration) - x),
                                    trackHeight));
        }
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const PlanColours& colours = PlanColours::current();
    const PlaybackClock& clock = player_.clock();
    const QColor tint = player_.runs().isOutOfDate() ? colours.faintInk : colours.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto stretch = [&](double from, double to, const QColor& colour, double swell = 0) {
        painter.setBrush(colour);
        painter.drawRoundedRect(
            QRectF(xOf(from), trackTop - swell, xOf(to) - xOf(from), trackHeight + 2 * swell), 3,
            3);
    };
    if (clock.loops()) {
        stretch(clock.loopStart(), clock.loopEnd(), withAlpha(exitColour(1), 130), 5);
    }
    stretch(0, range().to, withAlpha(colours.faintInk, 50));
    if (!player_.runs().recording()) {
        return;
    }
    stretch(0, clock.end(), withAlpha(tint, 100));
    stretch(0, clock.time(), tint);
    paintCongestion(painter);
    paintFaults(painter);
    paintImpacts(painter);
    paintBookmarks(painter);
    paintTicks(painter);
    painter.setPen(QPen(palette().base(), 2));
    painter.setBrush(tint);
    painter.drawEllipse(QPointF(xOf(clock.time()), trackTop + trackHeight / 2), 8, 8);
}

void Timeline::paintTicks(QPainter& painter) const {
    constexpr double fewestPixels = 64;
    const double step = roundUpNicely(range().span() * fewestPixels / (width() - 2 * inset));
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-6)));
    painter.setPen(PlanColours::current().faintInk);
    for (auto tick = std::lround(std::ceil(range().from / step));
         static_cast<double>(tick) * step <= range().to; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const double x = xOf(time);
        const double top = trackTop + trackHeight + 2;
        painter.drawLine(QPointF(x, top), QPointF(x, top + 3));
        painter.drawText(QRectF(x - 40, top + 3, 80, fontMetrics().height()), Qt::AlignCenter,
                         inSeconds(time, decimals));
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Bookmark> mark = bookmarkAt(event->position())) {
        player_.clock().pause();
        player_.clock().seek(mark->time);
    } else if (const Impact* impact = impactAt(event->position())) {
        player_.view().showImpact(*impact);
    } else if (const Congestion* congestion = congestionAt(event->position())) {
        Q_EMIT player_.view().maps().congestionChosen(*congestion);
    } else if (event->button() == Qt::LeftButton && player_.runs().recording()) {
        drag_ = {player_.view().range(), player_.clock().direction()};
        player_.clock().pause();
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        player_.clock().seek(timeAt(event->position().x()));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    PlaybackClock& clock = player_.clock();
    // Someone who scrubs through an impact wants to look at where they let go.
    if (drag && !player_.view().shownImpact() && drag->resume != PlaybackClock::Direction::Paused &&
        (clock.time() < clock.end() || player_.runs().isSimulating())) {
        clock.play(drag->resume);
    }
    update();
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (player_.runs().recording() && !drag_) {
        const double fixed = timeAt(event->position().x());
        const double factor = std::pow(0.7, event->angleDelta().y() / 120.0);
        player_.view().zoomTo(
            {std::lerp(fixed, range().from, factor), std::lerp(fixed, range().to, factor)});
    }
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const QPoint point = static_cast<QHelpEvent*>(event)->pos();
        const Impact* impact = impactAt(point);
        const Congestion* congestion = congestionAt(point);
        const std::optional<Bookmark> mark = bookmarkAt(point);
        const QString tip =
            mark ? shownText(mark->note)
            : impact != nullptr
                ? tr("%1. Click for slow motion.")
                      .arg(headlineOf(*impact, Parties(*player_.runs().recording())))
            : congestion != nullptr
                ? tr("%1 Click to see it.")
                      .arg(describe(*congestion, player_.runs().recording()->scenario(),
                                    player_.view().maps().threshold()))
                : QString();
        setToolTip(tip.isEmpty() ? tip : "<p>" + tip.toHtmlEscaped() + "</p>");
    }
    return QWidget::event(event);
}

} // namespace muster
