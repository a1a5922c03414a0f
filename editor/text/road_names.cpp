#include "editor/text/road_names.h"

#include "core/text.h"

namespace muster {

QString nameOfPlace(const FlowTable::Place& place, const RoadNetwork& network,
                    const Scenario& scenario) {
    const QString& road = scenario.elements[network.links[place.leg.link].element].id;
    const QString side =
        QStringLiteral("%1 %2").arg(QString::number(place.number), compassPointOf(place.bearing));
    return road.isEmpty() ? side : QStringLiteral("%1 · %2").arg(side, road);
}

QString servedBy(const TimedPlan::Phase& phase, const Street& street) {
    QStringList sides;
    for (const std::uint32_t index : phase.lines) {
        const ControlLine& line = street.lines[index];
        if (line.facing == Vec2{}) {
            sides << compassPointOf(leftOf(line.ends.direction()))
                  << compassPointOf(leftOf(line.ends.direction()) * -1);
        } else {
            sides << compassPointOf(line.facing * -1);
        }
    }
    sides.removeDuplicates();
    QStringList parts;
    if (!sides.isEmpty()) {
        parts << Text::tr("From: %1").arg(sides.join(", "));
    }
    if (!phase.crosswalks.empty()) {
        parts << Text::tr("%n crossing(s)", nullptr, static_cast<int>(phase.crosswalks.size()));
    }
    return parts.isEmpty() ? Text::tr("No signal") : parts.join("; ");
}

} // namespace muster
