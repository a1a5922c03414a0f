#include "editor/report/verification_plots.h"

#include "core/analysis/verification/crowd_cases.h"
#include "core/io/files.h"
#include "core/text.h"
#include "editor/canvas/canvas.h"
#include "editor/style/numbers.h"

#include <QBuffer>
#include <QDir>
#include <QSvgGenerator>

namespace muster {
namespace {

struct Series {
    QString name;
    QColor colour;
    Points points;
    /// Ours are marked points on a line; references are dashed.
    bool isOurs = false;
};

struct Axes {
    QString xTitle, yTitle;
    Vec2 top, step;
};

QByteArray svgOf(const Axes& axes, const std::vector<Series>& allSeries) {
    const QRect whole(0, 0, 560, 380);
    const QRectF area = whole.adjusted(56, 14, -16, -48);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(whole.size());
    svg.setViewBox(whole);
    svg.setTitle(axes.yTitle);
    svg.setDescription({});
    QPainter painter(&svg);
    QFont font("sans-serif");
    font.setPixelSize(13);
    painter.setFont(font);
    painter.fillRect(whole, Qt::white);
    const auto pixelOf = [&](Vec2 point) {
        return toQt(rounded({area.left() + point.x / axes.top.x * area.width(),
                             area.bottom() - point.y / axes.top.y * area.height()},
                            1));
    };
    const auto gridLine = [&](Vec2 from, Vec2 to, double value, const QRectF& label) {
        painter.setPen(PlanColours::light().obstacle.lighter(112));
        painter.drawLine(pixelOf(from), pixelOf(to));
        painter.setPen(PlanColours::light().ink);
        painter.drawText(label.translated(pixelOf(from)), Qt::AlignCenter,
                         localNumber(rounded(value, 2)));
    };
    for (int i = 0; i <= qRound(axes.top.x / axes.step.x); ++i) {
        gridLine({i * axes.step.x, 0}, {i * axes.step.x, axes.top.y}, i * axes.step.x,
                 {-20, 3, 40, 18});
    }
    for (int i = 0; i <= qRound(axes.top.y / axes.step.y); ++i) {
        gridLine({0, i * axes.step.y}, {axes.top.x, i * axes.step.y}, i * axes.step.y,
                 {-32, -9, 30, 18});
    }
    painter.drawText(QRectF(area.left(), area.bottom() + 22, area.width(), 20), Qt::AlignCenter,
                     axes.xTitle);
    painter.save();
    painter.translate(4, area.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, area.height(), 20), Qt::AlignCenter, axes.yTitle);
    painter.restore();
    // In the upper corner that the curves leave free.
    QPointF key(allSeries.back().points.back().y < axes.top.y / 4 ? area.right() - 215
                                                                  : area.left() + 10,
                area.top() + 14);
    for (const Series& series : allSeries) {
        QPolygonF line;
        std::ranges::transform(series.points, std::back_inserter(line), pixelOf);
        painter.setPen(QPen(series.colour, series.isOurs ? 2 : 1.5,
                            series.isOurs ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(series.colour);
        painter.drawPolyline(line);
        painter.drawLine(key, key + QPointF(26, 0));
        for (const QPointF point : series.isOurs ? line : QPolygonF()) {
            painter.drawEllipse(point, 2.5, 2.5);
        }
        painter.setPen(PlanColours::light().ink);
        painter.drawText(key + QPointF(32, 5), series.name);
        key.ry() += 18;
    }
    painter.end();
    return buffer.data();
}

/// For the flow, a finding is per metre of width and the plot in all.
Series ours(const Findings& findings, Plot plot, CrowdProfile profile) {
    const bool isDesign = profile == CrowdProfile::Design;
    Series series{
        Text::tr("Muster, %1").arg(Settings::profiles.at(static_cast<std::size_t>(profile)).key),
        isDesign ? QColor(0x0072b2) : QColor(0xd55e00),
        {},
        true};
    for (const Finding& finding : findings) {
        if (finding.point && finding.point->plot == plot && finding.point->profile == profile) {
            series.points.push_back(
                {finding.point->x,
                 finding.measured * (plot == Plot::FlowAgainstWidth ? finding.point->x : 1)});
        }
    }
    return series;
}

} // namespace

void saveVerificationPlots(const Findings& findings, const QString& folder) {
    using enum CrowdProfile;
    const QColor dark = PlanColours::light().ink;
    const QColor grey(0x8a93a0);
    Points weidmann;
    for (int tenths = 1; tenths <= 54; ++tenths) {
        weidmann.push_back({tenths / 10.0, weidmannSpeed(tenths / 10.0)});
    }
    writeWholeFile(
        QDir(folder).filePath("speed-density.svg"),
        svgOf({Text::tr("Density, people/m²"), Text::tr("Speed, m/s"), {6, 1.6}, {1, 0.2}},
              {{Text::tr("Weidmann"), dark, weidmann},
               {Text::tr("Jülich, one way"), grey, {oneWaySpeeds.begin(), oneWaySpeeds.end()}},
               ours(findings, Plot::SpeedAgainstDensity, Design),
               ours(findings, Plot::SpeedAgainstDensity, Measured)}));
    const auto perMetre = [](double flow) { return Points{{0.6, 0.6 * flow}, {2.6, 2.6 * flow}}; };
    writeWholeFile(
        QDir(folder).filePath("flow-width.svg"),
        svgOf(
            {Text::tr("Width of the bottleneck, m"), Text::tr("Flow, people/s"), {3, 5}, {0.5, 1}},
            {{Text::tr("IMO's most, 1.33 per m"), dark, perMetre(highestDesignFlow)},
             {Text::tr("Experiments, 1.9 per m"), grey, perMetre(bottleneckFlow)},
             ours(findings, Plot::FlowAgainstWidth, Design),
             ours(findings, Plot::FlowAgainstWidth, Measured)}));
}

} // namespace muster
