#include "editor/charts/graph.h"

#include "editor/style/numbers.h"

namespace muster {
namespace {

struct Axis {
    double from = 0, to = 1, step = 1;

    static Axis over(double low, double high, double mostTicks, double finest) {
        const double pad = high > low ? 0 : std::max(0.5, std::abs(high) / 20);
        const double step =
            std::max(finest, roundUpNicely((high - low + 2 * pad) / std::max(mostTicks, 2.0)));
        const double first = low >= 0 ? std::max(0.0, low - pad) : low - pad;
        return {step * std::floor(first / step + 1e-9),
                step * std::ceil((high + pad) / step - 1e-9), step};
    }
    [[nodiscard]] int ticks() const { return qRound((to - from) / step); }
    [[nodiscard]] double shareOf(double value) const {
        return std::clamp((value - from) / (to - from), 0.0, 1.0);
    }
};

Box extentOf(const Graph& graph) {
    Box box = graph.covers;
    for (const Graph::Series& series : graph.series) {
        for (const QPointF point : series.curve.points) {
            box.include(
                {{point.x() - series.width / 2, 0}, {point.x() + series.width / 2, point.y()}});
        }
    }
    for (const Graph::Rule& rule : graph.rules) {
        box.include(Vec2{rule.x, 0});
    }
    return box.isEmpty() ? Box{{0, 0}, {1, 1}} : box;
}

QPen penOf(const Graph::Series& series) {
    return {series.curve.colour,
            series.style == Graph::Style::Bars     ? 8
            : series.style == Graph::Style::Dashed ? 1.5
                                                   : 1.8,
            series.style == Graph::Style::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
            Qt::RoundJoin};
}

/// In rows along the top. Returns where they end.
double paintKey(QPainter& painter, const Graph& graph, const QRectF& area, const QColor& ink) {
    constexpr double sample = 22;
    const QFontMetricsF metrics(painter.font(), painter.device());
    std::vector<std::pair<QString, QPen>> entries;
    entries.reserve(graph.series.size() + graph.rules.size());
    for (const Graph::Series& series : graph.series) {
        entries.emplace_back(series.curve.name, penOf(series));
    }
    for (const Graph::Rule& rule : graph.rules) {
        entries.emplace_back(rule.name, QPen(rule.colour, 1.8, rule.style));
    }
    std::erase_if(entries, [](const auto& entry) { return entry.first.isEmpty(); });
    QPointF at = area.topLeft();
    for (const auto& [name, pen] : entries) {
        const QString text = metrics.elidedText(
            name, Qt::ElideRight, std::min(area.width() - sample - 6, 22 * metrics.height()));
        const double width = sample + 6 + metrics.horizontalAdvance(text);
        at = at.x() + width > area.right() && at.x() > area.left()
                 ? QPointF(area.left(), at.y() + metrics.height() + 2)
                 : at;
        painter.setPen(pen);
        painter.drawLine(at + QPointF(0, metrics.height() / 2),
                         at + QPointF(sample, metrics.height() / 2));
        painter.setPen(ink);
        painter.drawText(at + QPointF(sample + 6, metrics.ascent()), text);
        at.rx() += width + 18;
    }
    return at.y() + (entries.empty() ? 0.6 : 1.7) * metrics.height();
}

void paintSeries(QPainter& painter, const Graph::Series& series,
                 const std::function<QPointF(QPointF)>& pixelOf) {
    QPolygonF line;
    std::ranges::transform(series.curve.points, std::back_inserter(line), pixelOf);
    painter.setBrush(series.curve.colour);
    if (series.style == Graph::Style::Bars) {
        for (const QPointF point : series.curve.points) {
            painter.fillRect(QRectF(pixelOf({point.x() - series.width / 2, point.y()}),
                                    pixelOf({point.x() + series.width / 2, 0}))
                                 .adjusted(0.7, 0, -0.7, 0),
                             series.curve.colour);
        }
        return;
    }
    painter.setPen(penOf(series));
    painter.drawPolyline(line);
    for (const QPointF point : series.style == Graph::Style::Marked ? line : QPolygonF()) {
        painter.drawEllipse(point, 2.5, 2.5);
    }
}

} // namespace

void Graph::paint(QPainter& painter, const QRectF& frame, const PlanColours& colours) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = QFontMetricsF(painter.font(), painter.device()).height();
    QRectF area = frame.adjusted(4.2 * line, 0, -1.4 * line, -2.8 * line);
    area.setTop(paintKey(painter, *this, area, colours.ink));
    const Box extent = extentOf(*this);
    const Axis x =
        Axis::over(extent.min.x, extent.max.x, std::min(10.0, area.width() / (3.6 * line)), 0);
    const Axis y =
        Axis::over(0, std::max(extent.max.y, 1e-3), std::min(8.0, area.height() / (1.8 * line)),
                   countsWholeThings ? 1 : 0);
    const auto pixelOf = [&](QPointF point) {
        return toQt(rounded({area.left() + x.shareOf(point.x()) * area.width(),
                             area.bottom() - y.shareOf(point.y()) * area.height()},
                            1));
    };
    const auto gridLine = [&](QPointF from, QPointF to, double value, const QRectF& label,
                              Qt::Alignment alignment) {
        painter.setPen(QPen(withAlpha(colours.gridLine, 50), 1));
        painter.drawLine(pixelOf(from), pixelOf(to));
        painter.setPen(colours.faintInk);
        painter.drawText(label.translated(pixelOf(from)), static_cast<int>(alignment),
                         localNumber(rounded(value, 6)));
    };
    for (int tick = 0; tick <= x.ticks(); ++tick) {
        const double value = x.from + tick * x.step;
        gridLine({value, 0}, {value, y.to}, value, {-3 * line, 3, 6 * line, line}, Qt::AlignCenter);
    }
    for (int tick = 0; tick <= y.ticks(); ++tick) {
        gridLine({x.from, tick * y.step}, {x.to, tick * y.step}, tick * y.step,
                 {-4 * line - 5, -line / 2, 4 * line, line}, Qt::AlignRight | Qt::AlignVCenter);
    }
    for (const Rule& rule : rules) {
        if (rule.band) {
            painter.fillRect(QRectF(pixelOf({rule.band->from, y.to}), pixelOf({rule.band->to, 0})),
                             withAlpha(rule.colour, 40));
        }
    }
    for (const Series& each : series) {
        paintSeries(painter, each, pixelOf);
    }
    for (const Rule& rule : rules) {
        painter.setPen(QPen(rule.colour, 1.8, rule.style));
        painter.drawLine(pixelOf({rule.x, 0}), pixelOf({rule.x, y.to}));
    }
    painter.setPen(colours.ink);
    painter.drawText(QRectF(area.left(), frame.bottom() - 1.3 * line, area.width(), 1.2 * line),
                     Qt::AlignCenter, xTitle);
    painter.translate(frame.left(), area.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, 0, 1.2 * line), Qt::AlignCenter | Qt::TextDontClip, yTitle);
    painter.restore();
}

} // namespace muster
