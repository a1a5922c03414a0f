#include "editor/kinds/evidence_painter.h"

#include "core/geometry/polygon.h"
#include "core/model/vehicle_spec.h"
#include "core/text.h"

namespace muster {

OrientedBox outlineOfEvidence(const Element& evidence, const Scenario* scenario) {
    const auto* rest = evidence.as<RestPosition>();
    if (rest == nullptr) {
        return {evidence.bounds().centre(),
                {1, 0},
                evidence.bounds().size() / 2 + Vec2{evidence.halfWidth(), evidence.halfWidth()}};
    }
    const Element* named = scenario != nullptr ? scenario->elementNamed(rest->vehicle) : nullptr;
    return VehicleSpec::of(named != nullptr && named->is<Vehicle>() ? *named->as<Vehicle>()
                                                                    : Vehicle{})
        .outlineAt({evidence.points.front(), unitAt(rest->heading)});
}

void paintEvidence(const Canvas& canvas, const Element& evidence, const Scenario* scenario) {
    QPainter& painter = canvas.painter;
    const QColor ink = canvas.colours.counter.lighter(125);
    const auto stroke = [&](const Points& line, Qt::PenStyle style) {
        // Pale beneath, so that it shows on asphalt too.
        painter.setPen(canvas.pen(withAlpha(Qt::white, 200), 2.6));
        painter.drawPolyline(toQt(line));
        painter.setPen(canvas.pen(ink, 1.8, style));
        painter.drawPolyline(toQt(line));
    };
    if (const auto* mark = evidence.as<RoadMark>()) {
        stroke(evidence.points, mark->type == RoadMark::Type::Gouge     ? Qt::DotLine
                                : mark->type == RoadMark::Type::Braking ? Qt::SolidLine
                                                                        : Qt::DashLine);
    } else {
        const OrientedBox body = outlineOfEvidence(evidence, scenario);
        const auto [x, y] = body.half;
        Points outline = evidence.is<PersonRest>() ? polygonAround(body.centre, x) : body.polygon();
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(canvas.colours.counter, 35));
        painter.drawPolygon(toQt(outline));
        stroke(closedLine(std::move(outline)),
               evidence.is<RecorderData>() ? Qt::SolidLine : Qt::DashLine);
        if (evidence.is<RestPosition>()) {
            stroke({body.toWorld({x - y, -0.6 * y}), body.toWorld({x - 0.3 * y, 0}),
                    body.toWorld({x - y, 0.6 * y})},
                   Qt::SolidLine);
        }
    }
    painter.setPen(canvas.pen(ink, 1.8));
    painter.setBrush(canvas.colours.counter);
    painter.drawEllipse(toQt(evidence.points.front()), canvas.metres(2.5), canvas.metres(2.5));
}

QString tagOfEvidence(const Element& evidence, const QFontMetricsF& metrics) {
    constexpr double widest = 160;
    const auto* mark = evidence.as<RoadMark>();
    const QString words = evidence.is<RestPosition>()
                              ? (evidence.as<RestPosition>()->isAtRest ? Text::tr("%1 found here")
                                                                       : Text::tr("%1 passed here"))
                          : evidence.is<PersonRest>() ? Text::tr("%1: person found here")
                          : mark == nullptr           ? Text::tr("%1: recorder")
                          : mark->type == RoadMark::Type::Braking ? Text::tr("%1: braking")
                          : mark->type == RoadMark::Type::Skid    ? Text::tr("%1: skid")
                                                                  : Text::tr("%1: gouge");
    return words.arg(metrics.elidedText(subjectOf(evidence), Qt::ElideRight, widest));
}

} // namespace muster
