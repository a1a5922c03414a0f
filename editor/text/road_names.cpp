#include "editor/text/road_names.h"

#include "core/text.h"

namespace muster {

QString compassPointOf(Vec2 direction) {
    static constexpr std::array points{
        QT_TRANSLATE_NOOP("Text", "east"),  QT_TRANSLATE_NOOP("Text", "north-east"),
        QT_TRANSLATE_NOOP("Text", "north"), QT_TRANSLATE_NOOP("Text", "north-west"),
        QT_TRANSLATE_NOOP("Text", "west"),  QT_TRANSLATE_NOOP("Text", "south-west"),
        QT_TRANSLATE_NOOP("Text", "south"), QT_TRANSLATE_NOOP("Text", "south-east")};
    return Text::tr(
        points.at(static_cast<std::size_t>(std::lround(degreesOf(direction) / 45 + 8) % 8)));
}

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
