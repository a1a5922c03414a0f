#include "editor/report/verification_plots.h"

#include "core/io/files.h"
#include "core/io/output_kinds.h"
#include "core/text.h"
#include "core/verification/crowd_references.h"
#include "editor/charts/graph.h"

#include <QBuffer>
#include <QDir>
#include <QSvgGenerator>

namespace muster {
namespace {

Graph::Series seriesOf(const QString& name, const QColor& colour, const Points& points,
                       Graph::Style style = Graph::Style::Dashed) {
    return {{name, colour, toQt(points)}, style};
}

QByteArray svgOf(const Graph& graph) {
    const QRect whole(0, 0, 560, 400);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(whole.size());
    svg.setViewBox(whole);
    svg.setTitle(graph.yTitle);
    svg.setDescription(QString::fromUtf8(outputs::plot.mark));
    QPainter painter(&svg);
    QFont font("sans-serif");
    font.setPixelSize(13);
    painter.setFont(font);
    painter.fillRect(whole, Qt::white);
    graph.paint(painter, whole.adjusted(4, 8, 0, 0), PlanColours::light());
    painter.end();
    return buffer.data();
}

/// For the flow, a finding is per metre of width and the plot in all.
Graph::Series ours(const Findings& findings, Plot plot, CrowdProfile profile) {
    Points points;
    for (const Finding& finding : findings) {
        if (finding.point && finding.point->plot == plot && finding.point->profile == profile) {
            points.push_back(
                {finding.point->x,
                 finding.measured * (plot == Plot::FlowAgainstWidth ? finding.point->x : 1)});
        }
    }
    return seriesOf(
        Text::tr("Muster, %1").arg(Settings::profiles.at(static_cast<std::size_t>(profile)).key),
        profile == CrowdProfile::Design ? QColor(0x0072b2) : QColor(0xd55e00), points,
        Graph::Style::Marked);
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
    const Box origin{{}, {}};
    writeWholeFile(QDir(folder).filePath(verificationPlotNames[0]),
                   svgOf({Text::tr("Density, people/m²"),
                          Text::tr("Speed, m/s"),
                          {seriesOf(Text::tr("Weidmann"), dark, weidmann),
                           seriesOf(Text::tr("Jülich, one way"), grey,
                                    {oneWaySpeeds.begin(), oneWaySpeeds.end()}),
                           ours(findings, Plot::SpeedAgainstDensity, Design),
                           ours(findings, Plot::SpeedAgainstDensity, Measured)},
                          {},
                          origin}));
    const auto perMetre = [](double flow) { return Points{{0.6, 0.6 * flow}, {2.6, 2.6 * flow}}; };
    writeWholeFile(
        QDir(folder).filePath(verificationPlotNames[1]),
        svgOf({Text::tr("Width of the bottleneck, m"),
               Text::tr("Flow, people/s"),
               {seriesOf(Text::tr("IMO maximum, 1.33 per m"), dark, perMetre(highestDesignFlow)),
                seriesOf(QStringLiteral("SFPE"), QColor(0x009e73),
                         {{0.6, sfpe::flow(0.6)}, {2.6, sfpe::flow(2.6)}}),
                seriesOf(Text::tr("Experiments, 1.9 per m"), grey, perMetre(bottleneckFlow)),
                ours(findings, Plot::FlowAgainstWidth, Design),
                ours(findings, Plot::FlowAgainstWidth, Measured)},
               {},
               origin}));
}

} // namespace muster
