#include "editor/panels/signal_diagram.h"

#include "core/model/kinds/signal_plan.h"
#include "editor/kinds/sign_painter.h"
#include "editor/style/numbers.h"
#include "editor/text/road_names.h"

#include <QMouseEvent>
#include <QPainter>

namespace muster {
namespace {
constexpr double diagramMargin = 5;
constexpr std::size_t partsOfAPhase = SignalPlan::columns.size();
/// In lines of text: a phase's label, its bar and a gap.
constexpr double linesOfAPhase = 2.45;
} // namespace

SignalDiagram::SignalDiagram(std::function<void(const Rows&)> commit) : commit_(std::move(commit)) {
    setAccessibleName(tr("Signal diagram"));
    setToolTip(tr("Drag the end of a green, an amber or an all-red to change its length. Drag the "
                  "start of a green to take time from the green before it."));
    setMouseTracking(true);
}

void SignalDiagram::display(const TimedPlan& plan, const Street& street, bool wantsFlows) {
    phases_ = shown_ = plan.rows();
    followsFlows_ = plan.followsFlows;
    wantsFlows_ = wantsFlows;
    edge_.reset();
    pressedAt_.reset();
    labels_.clear();
    for (const TimedPlan::Phase& phase : plan.phases) {
        labels_ << QStringLiteral("%1 · %2").arg(QString::number(labels_.size() + 1),
                                                 servedBy(phase, street));
    }
    setAccessibleDescription((labels_ + QStringList{caption()}).join('\n'));
    setFixedHeight(qRound(fontMetrics().height() *
                          (linesOfAPhase * static_cast<double>(phases_.size()) + 2.3)));
    update();
}

double SignalDiagram::timeOf(const Edge& edge, const Rows& phases) {
    double time = 0;
    for (std::size_t part = 0; part < edge.phase * partsOfAPhase + edge.parts; ++part) {
        time += phases[part / partsOfAPhase][part % partsOfAPhase];
    }
    return time;
}

double SignalDiagram::cycleOf(const Rows& phases) {
    return timeOf({phases.size(), 0}, phases);
}

/// It stays as it is during a drag, and leaves room for the cycle to grow.
double SignalDiagram::pixelsPerSecond() const {
    return (width() - 2 * diagramMargin) / (1.12 * std::max(1.0, cycleOf(phases_)));
}

QRectF SignalDiagram::barOf(std::size_t phase, double from, double to) const {
    const double line = fontMetrics().height();
    return {diagramMargin + from * pixelsPerSecond(),
            std::round(line * (linesOfAPhase * static_cast<double>(phase) + 1.05)),
            (to - from) * pixelsPerSecond(), std::round(1.15 * line)};
}

QPoint SignalDiagram::pixelOf(std::size_t phase, double time) const {
    return barOf(phase, time, time).center().toPoint();
}

std::optional<SignalDiagram::Edge> SignalDiagram::edgeAt(QPointF pixel) const {
    std::optional<Edge> nearest;
    double least = 7;
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
        for (std::size_t parts = phase == 0 ? 1 : 0; parts <= partsOfAPhase; ++parts) {
            const double time = timeOf({phase, parts}, phases_);
            const QRectF bar = barOf(phase, time, time);
            const double away = std::abs(pixel.x() - bar.x());
            // Of edges that coincide, the later one is taken from the right.
            if (std::abs(pixel.y() - bar.center().y()) < bar.height() / 2 + 3 &&
                (away < least || (nearest && away == least && pixel.x() > bar.x()))) {
                least = away;
                nearest = {phase, parts};
            }
        }
    }
    return nearest;
}

Rows SignalDiagram::movedBy(const Edge& edge, double seconds) const {
    Rows phases = phases_;
    const TableColumn& green = SignalPlan::columns[SignalPlan::Green];
    if (edge.parts == 0) {
        double& before = phases[edge.phase - 1][SignalPlan::Green];
        double& own = phases[edge.phase][SignalPlan::Green];
        const double taken = std::clamp(seconds, std::max(green.min - before, own - green.max),
                                        std::min(own - green.min, green.max - before));
        before = rounded(before + taken, 6);
        own = rounded(own - taken, 6);
    } else {
        const TableColumn& column = SignalPlan::columns.at(edge.parts - 1);
        double& part = phases[edge.phase][edge.parts - 1];
        part = std::clamp(rounded(part + seconds, 6), column.min, column.max);
    }
    return phases;
}

void SignalDiagram::mousePressEvent(QMouseEvent* event) {
    edge_ = edgeAt(event->position());
    shown_ = phases_;
    pressedAt_ = edge_ && event->button() == Qt::LeftButton ? std::optional(event->position().x())
                                                            : std::nullopt;
    update();
}

void SignalDiagram::mouseMoveEvent(QMouseEvent* event) {
    if (pressedAt_ && edge_) {
        shown_ =
            movedBy(*edge_, std::round((event->position().x() - *pressedAt_) / pixelsPerSecond()));
    } else {
        edge_ = edgeAt(event->position());
        setCursor(edge_ ? Qt::SplitHCursor : Qt::ArrowCursor);
    }
    update();
}

void SignalDiagram::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (std::exchange(pressedAt_, std::nullopt) && shown_ != phases_) {
        commit_(Rows(shown_));
    }
}

QString SignalDiagram::caption() const {
    const QString cycle = inSeconds(rounded(cycleOf(shown_), 3), -1);
    return (shown_ != phases_ || !wantsFlows_ ? tr("Cycle %1")
            : followsFlows_                   ? tr("Cycle %1, calculated from the flows")
                                              : tr("Cycle %1, with no flows yet"))
        .arg(cycle);
}

void SignalDiagram::paintPhase(QPainter& painter, std::size_t phase) const {
    const QRectF whole = barOf(phase, 0, cycleOf(shown_));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QPointF(diagramMargin, whole.top() - fontMetrics().descent() - 1),
                     fontMetrics().elidedText(labels_[static_cast<qsizetype>(phase)],
                                              Qt::ElideRight, width() - 8));
    painter.fillRect(whole.adjusted(0, 0.36 * whole.height(), 0, -0.36 * whole.height()),
                     withAlpha(lampColour(Light::Red), 130));
    for (std::size_t part = 0; part < partsOfAPhase; ++part) {
        const QRectF bar =
            barOf(phase, timeOf({phase, part}, shown_), timeOf({phase, part + 1}, shown_));
        painter.fillRect(bar, lampColour(static_cast<Light>(part)));
        if (const QString text = localNumber(shown_[phase][part]);
            fontMetrics().horizontalAdvance(text) + 1 < bar.width()) {
            painter.setPen(Qt::black);
            painter.drawText(bar, Qt::AlignCenter, text);
        }
    }
    for (std::size_t parts = phase == 0 ? 1 : 0; parts <= partsOfAPhase; ++parts) {
        const QRectF bar = barOf(phase, 0, timeOf({phase, parts}, shown_));
        const bool isHeld = edge_ == Edge{phase, parts} && (pressedAt_ || underMouse());
        painter.setPen(QPen(palette().color(isHeld ? QPalette::Highlight : QPalette::WindowText),
                            isHeld ? 3 : 1));
        painter.drawLine(bar.topRight() - QPointF(0, 1), bar.bottomRight() + QPointF(0, 1));
    }
}

void SignalDiagram::paintAxis(QPainter& painter) const {
    const double line = fontMetrics().height();
    const double top = std::round(line * linesOfAPhase * static_cast<double>(shown_.size()));
    const double step = roundUpNicely(2.2 * line / pixelsPerSecond());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int tick = 0; tick * step <= cycleOf(shown_); ++tick) {
        const double x = std::round(barOf(0, 0, tick * step).right());
        const QString text = localNumber(rounded(tick * step, 3));
        painter.drawLine(QPointF(x, top - 2), QPointF(x, top + 2));
        painter.drawText(QPointF(x - fontMetrics().horizontalAdvance(text) / 2.0,
                                 top + 2 + fontMetrics().ascent()),
                         text);
    }
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QPointF(diagramMargin, top + 1.2 * line + fontMetrics().ascent()),
                     fontMetrics().elidedText(caption(), Qt::ElideRight, width() - 8));
}

void SignalDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (std::size_t phase = 0; phase < shown_.size(); ++phase) {
        paintPhase(painter, phase);
    }
    paintAxis(painter);
}

} // namespace muster
