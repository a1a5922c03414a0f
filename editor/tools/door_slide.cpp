#include "editor/tools/door_slide.h"

#include "core/model/attached_openings.h"
#include "core/model/kinds/wall.h"
#include "editor/paint/dimensions.h"
#include "editor/paint/overlays.h"
#include "editor/style/units.h"

namespace muster {

std::optional<Element> slidOntoWall(const Element& opening, Vec2 way, double metresPerPixel,
                                    const PlanScene& scene) {

    const Vec2 middle = opening.ends().at(0.5) + way;
    const double hold = 40 * metresPerPixel;
    const Element* nearest = nullptr;
    double least = Box::far;
    for (const Element* wall : scene.elementsIn(Box{middle, middle}.grown(hold))) {
        const bool isOwn = edgeUnder(opening, *wall).has_value();
        for (const Segment& edge : wall->is<Wall>() ? wall->edges() : std::vector<Segment>{}) {
            const double away = edge.distanceTo(middle) - wall->halfWidth();
            const double rank = away - (isOwn ? hold / 2 : 0);
            if (away < (isOwn ? hold : hold / 4) && rank < least &&
                edge.length() >= opening.ends().length() - 1e-6) {
                least = rank;
                nearest = wall;
            }
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    const double step = gridStep(metresPerPixel);
    const Vec2 along = opening.ends().direction();
    return slidAlong(*nearest, opening,
                     opening.ends().at(0.5) +
                         turned(rounded(turnedBack(way, along) / step, 0) * step, along));
}

void paintDistancesAlongWall(const Canvas& canvas, const Element& opening, const PlanScene& scene) {
    canvas.painter.setPen(canvas.pen(canvas.colours.accent, 7));
    canvas.painter.drawPolyline(toQt(opening.points));
    for (const Element* wall : scene.elementsIn(opening.bounds())) {
        if (const std::optional<std::size_t> index = edgeUnder(opening, *wall)) {
            const Segment edge = wall->edges()[*index];
            const auto [first, last] = std::ranges::minmax(
                {edge.shareOf(opening.ends().a), edge.shareOf(opening.ends().b)});
            for (const Segment& span :
                 {Segment{edge.a, edge.at(first)}, Segment{edge.at(last), edge.b}}) {
                if (span.length() > 0.005) {
                    paintDimension(canvas, span, shownLength(span.length()), 20);
                }
            }
            return;
        }
    }
}

} // namespace muster
