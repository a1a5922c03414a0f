#include "editor/charts/time_chart.h"

#include "editor/style/numbers.h"
#include "editor/style/theme.h"

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

namespace muster {
namespace {

void setScale(QValueAxis& axis, double bottom, double top, double step) {
    // Dynamic ticks are made for every state on the way, so none may have a fine step and a long
    // range.
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(bottom, top);
    axis.setTickInterval(step);
}

} // namespace

TimeChart::TimeChart(const QString& title, PlaybackClock& clock, QWidget* parent)
    : QChartView(parent), clock_(clock), timeAxis_(new QValueAxis), valueAxis_(new QValueAxis),
      playhead_(new QWidget(viewport())) {
    setAccessibleName(title);
    setRenderHint(QPainter::Antialiasing);
    // Qt Charts leaves scraps of old labels behind otherwise.
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(200, 130);
    viewport()->setCursor(Qt::PointingHandCursor);
    chart()->setTitle(title);
    chart()->setTitleFont(font());
    chart()->setMargins({4, 2, 10, 2});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setBackgroundRoundness(0);
    chart()->setLocalizeNumbers(true);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->legend()->setFont(font());
    for (QValueAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setTickInterval(1);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setLabelFormat("%.6g");
        axis->setLabelsFont(font());

        chart()->addAxis(axis, axis == timeAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
    timeAxis_->setLabelFormat(tr("%.6g s"));
    playhead_->setAutoFillBackground(true);
    playhead_->setBackgroundRole(QPalette::WindowText);
    playhead_->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&clock, &PlaybackClock::timeChanged, this, &TimeChart::placePlayhead);
    connect(chart(), &QChart::plotAreaChanged, this, &TimeChart::placePlayhead);
}

void TimeChart::setDistanceAxis(std::optional<DistanceAxis> axis) {
    distances_ = std::move(axis);
    timeAxis_->setLabelFormat(distances_ ? tr("%.6g m") : tr("%.6g s"));
}

void TimeChart::plot(const std::vector<Curve>& curves, TimeRange range, double lowestTop) {
    range_ = range;
    applyColours();
    if (chart()->series().size() != std::ssize(curves)) {
        chart()->removeAllSeries();
        for (std::size_t i = 0; i < curves.size(); ++i) {
            auto* series = new QLineSeries;
            chart()->addSeries(series);
            series->attachAxis(timeAxis_);
            series->attachAxis(valueAxis_);
        }
    }
    double top = lowestTop;
    double bottom = 0;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        auto* series = static_cast<QLineSeries*>(chart()->series().at(static_cast<qsizetype>(i)));
        // Qt Charts reads a name as HTML.
        series->setName(
            fontMetrics().elidedText(curves[i].name, Qt::ElideRight, 110).toHtmlEscaped());
        series->setPen(curves[i].isGhost ? QPen(curves[i].colour, 1.2, Qt::DashLine)
                                         : QPen(curves[i].colour, 1.8));
        chart()->legend()->markers(series).front()->setVisible(!curves[i].name.isEmpty());
        series->replace(curves[i].points);
        for (const QPointF& point : curves[i].points) {
            top = std::max(top, point.y());
            bottom = std::min(bottom, point.y());
        }
    }
    chart()->legend()->setVisible(!curves.empty() && !curves.front().name.isEmpty());
    const double step = roundUpNicely((top - bottom) / 4);
    // Rounding dust below zero is not worth a step of the axis.
    setScale(*valueAxis_, std::floor(bottom / step + 1e-3) * step + 0.0,
             std::ceil(top / step) * step, step);
    constexpr double pixelsPerLabel = 75;
    setScale(*timeAxis_, range.from, range.to,
             roundUpNicely(range.span() / std::clamp(width() / pixelsPerLabel, 4.5, 6.0)));
    placePlayhead();
}

void TimeChart::applyColours() {
    const PlanColours& colours = PlanColours::current();
    chart()->setBackgroundBrush(palette().base());
    chart()->setTitleBrush(colours.ink);
    chart()->legend()->setLabelColor(colours.ink);
    for (QValueAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setLabelsColor(colours.faintInk);
        axis->setLinePenColor(colours.obstacle);
        axis->setGridLineColor(withAlpha(colours.gridLine, 40));
    }
}

double TimeChart::xOf(double time) const {
    const QRectF area = chart()->plotArea();
    return area.left() +
           std::clamp(range_.shareOf(distances_ ? distances_->distanceAt(time) : time), 0.0, 1.0) *
               area.width();
}

void TimeChart::placePlayhead() {
    const QRect area = chart()->plotArea().toRect();
    playhead_->setGeometry(qRound(xOf(clock_.time())), area.top(), 1, area.height());
    playhead_->setVisible(!chart()->series().isEmpty());
}

void TimeChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimeChart::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = chart()->plotArea();
    if (event->buttons().testFlag(Qt::LeftButton) && area.width() > 0) {
        const double x = range_.at((event->position().x() - area.left()) / area.width());
        clock_.seek(distances_ ? distances_->timeAt(x) : x);
    }
}

} // namespace muster
