#include "editor/layers/coverage_painter.h"

#include "core/text.h"

#include <QPainterPath>

namespace muster {
namespace {

QPainterPath pathOf(const std::vector<PolygonWithHoles>& parts) {
    QPainterPath path;
    for (const PolygonWithHoles& part : parts) {
        path.addPolygon(toQt(part.outline));
        path.closeSubpath();
        for (const Points& hole : part.holes) {
            path.addPolygon(toQt(hole));
            path.closeSubpath();
        }
    }
    return path;
}

const QColor blindShade(0xe0, 0x8a, 0x1e, 70);

} // namespace

void paintCoverage(const Canvas& canvas, const SignCoverage& coverage, const Scenario& scenario,
                   int level, const QSet<ElementKey>& stressed) {
    if (const auto blind = coverage.blindSpots.find(level); blind != coverage.blindSpots.end()) {
        canvas.painter.fillPath(pathOf(blind->second), blindShade);
    }
    const auto isStressed = [&](const auto& catchment) {
        return stressed.contains(scenario.elements[catchment.first].key);
    };
    const bool anyIsStressed = std::ranges::any_of(coverage.catchments, isStressed);
    for (const auto& catchment : coverage.catchments) {
        if (scenario.elements[catchment.first].level == level) {
            const int strength = isStressed(catchment) ? 70 : anyIsStressed ? 10 : 30;
            canvas.painter.setPen(canvas.pen(withAlpha(canvas.colours.exit, 3 * strength), 1));
            canvas.painter.setBrush(withAlpha(canvas.colours.exit, strength));
            canvas.painter.drawPath(pathOf(catchment.second));
        }
    }
}

Legend coverageLegend(const PlanColours& colours) {
    return {Text::tr("Visible from here"),
            false,
            {{Text::tr("a sign"), withAlpha(colours.exit, 70)},
             {Text::tr("no sign and no exit"), blindShade}}};
}

} // namespace muster
