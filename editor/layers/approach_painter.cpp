#include "editor/layers/approach_painter.h"

#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

/// Two that hardly close would have their ghosts far off any plan.
constexpr double longestForecast = 60;

ClosestApproach approachOf(const Approacher& first, const Approacher& second) {
    return ClosestApproach::of(second.position - first.position, second.velocity - first.velocity);
}

} // namespace

void paintApproach(const Canvas& canvas, const Approacher& first, const Approacher& second) {
    QPainter& painter = canvas.painter;
    const double time = approachOf(first, second).time;
    if (time > longestForecast) {
        return;
    }
    for (const Approacher* mover : {&first, &second}) {
        const OrientedBox ghost = mover->outline.moved(mover->velocity * time);
        if (time > 0) {
            painter.setPen(canvas.pen(mover->colour, 1.2, Qt::DotLine));
            painter.drawLine(toQt(mover->position), toQt(mover->position + mover->velocity * time));
            painter.setPen(canvas.pen(mover->colour.lighter(120), 1.5, Qt::DashLine));
            painter.setBrush(withAlpha(mover->colour, 70));
            if (mover->isRound) {
                painter.drawEllipse(toQt(ghost.centre), ghost.half.x, ghost.half.x);
            } else {
                painter.drawPolygon(toQt(ghost.polygon()));
            }
        }
    }
    painter.setPen(canvas.pen(canvas.colours.ink, 1.5));
    painter.drawLine(toQt(first.position + first.velocity * time),
                     toQt(second.position + second.velocity * time));
}

QString describeApproach(const Approacher& first, const Approacher& second) {
    const ClosestApproach approach = approachOf(first, second);
    const QString figures = Text::tr("DCPA %1 between centres · TCPA %2")
                                .arg(shownLength(approach.distance, 1), inSeconds(approach.time));
    const auto touch = firstTouch({first.outline, first.velocity * longestForecast},
                                  {second.outline, second.velocity * longestForecast});
    return touch > 0
               ? Text::tr("%1 · contact in %2").arg(figures, inSeconds(*touch * longestForecast))
               : figures;
}

} // namespace muster
