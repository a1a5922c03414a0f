#include "core/systems/traffic/incidents.h"

#include "core/model/names.h"
#include "core/roads/lane_routes.h"
#include "core/roads/street.h"
#include "core/text.h"

#include <QRegularExpression>
#include <set>

namespace muster {
namespace {

/// The first two bounds are those of the FHWA's SSAM. Recordings before version 3 have no angle.
IncidentKind kindOf(const std::array<Party, 2>& parties, std::optional<double> angle) {
    using enum IncidentKind;
    if (parties[1].type != Party::Type::Vehicle) {
        return parties[1].type == Party::Type::Person ? Pedestrian : Object;
    }
    const double degrees = angle.value_or(90);
    return degrees < 30 ? RearEnd : degrees <= 85 ? Merging : degrees <= 150 ? Crossing : Opposing;
}

constexpr std::array compassPoints{
    QT_TRANSLATE_NOOP("Text", "east"),  QT_TRANSLATE_NOOP("Text", "north-east"),
    QT_TRANSLATE_NOOP("Text", "north"), QT_TRANSLATE_NOOP("Text", "north-west"),
    QT_TRANSLATE_NOOP("Text", "west"),  QT_TRANSLATE_NOOP("Text", "south-west"),
    QT_TRANSLATE_NOOP("Text", "south"), QT_TRANSLATE_NOOP("Text", "south-east")};
constexpr const char* offTheRoads = QT_TRANSLATE_NOOP("Text", "off the roads");

QString compassOf(Vec2 way) {
    return compassPoints.at(static_cast<std::size_t>(std::lround(degreesOf(way) / 45 + 8)) %
                            compassPoints.size());
}

void numberRepeats(QStringList& names) {
    QHash<QString, int> seen;
    for (QString& name : names) {
        if (const int number = ++seen[name]; number > 1) {
            name = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
        }
    }
}

} // namespace

std::vector<Incident> incidentsOf(const TrafficSummary& traffic) {
    std::vector<Incident> incidents;
    std::set<Party> crashed;
    for (const Impact& impact : traffic.impacts) {
        bool isNew = false;
        for (const Party party : impact.parties) {
            isNew |= party.type != Party::Type::Scenery && crashed.insert(party).second;
        }
        if (isNew) {
            incidents.push_back({impact.place, kindOf(impact.parties, impact.angle),
                                 Severity::Crash, impact.time, impact.parties});
        }
    }
    for (const NearMiss& miss : traffic.nearMisses) {
        incidents.push_back({miss.place + miss.toConflictPoint, kindOf(miss.parties, miss.angle),
                             miss.timeToCollision ? Severity::Serious : Severity::Conflict,
                             miss.time, miss.parties});
    }
    std::ranges::stable_sort(incidents, {}, &Incident::time);
    return incidents;
}

RoadPlaces::RoadPlaces(const Scenario& scenario)
    : network_(Street::of(scenario).network), elsewhere_(offTheRoads) {
    const QStringList names = elementNames(scenario);
    for (const Junction& junction : network_.junctions) {
        QStringList roads;
        double radius = 0;
        for (const Junction::Arm& arm : junction.arms) {
            roads.push_back(names[network_.links[arm.outwards.link].element]);
            radius = std::max(radius, distance(junction.centre, arm.mouth.position));
        }
        roads.sort();
        roads.removeDuplicates();
        junctionNames_.push_back(QStringLiteral("junction of %1").arg(roads.join(" / ")));
        constexpr double beyondTheMouth = 1;
        junctionRadii_.push_back(junction.arms.size() > 2 ? radius + beyondTheMouth : 0);
    }
    for (const Link& link : network_.links) {
        const Vec2 fromTheMiddle = link.centre.at(link.centre.length() / 2) -
                                   scenario.elements[link.element].bounds().centre();
        const bool isWhole = std::ranges::count(network_.links, link.element, &Link::element) == 1;
        linkNames_.push_back(
            isWhole
                ? names[link.element]
                : QStringLiteral("%1, %2 part").arg(names[link.element], compassOf(fromTheMiddle)));
    }
    numberRepeats(junctionNames_);
    numberRepeats(linkNames_);
}

QString RoadPlaces::shownName(const QString& name) {
    static const QRegularExpression junction("^junction of (.+)$");
    static const QRegularExpression part("^(.+), ([a-z-]+) part( \\(\\d+\\))?$");
    if (const QRegularExpressionMatch match = junction.match(name); match.hasMatch()) {
        return Text::tr("junction of %1").arg(match.captured(1));
    }
    if (const QRegularExpressionMatch match = part.match(name); match.hasMatch()) {
        return Text::tr("%1, %2 part")
                   .arg(match.captured(1), Text::tr(qPrintable(match.captured(2)))) +
               match.captured(3);
    }
    return name == offTheRoads ? Text::tr(offTheRoads) : name;
}

const QString& RoadPlaces::nameAt(Vec2 point) const {
    constexpr double beside = 5;
    std::pair<double, const QString*> nearest{Box::far, &elsewhere_};
    for (std::uint32_t junction = 0; junction < network_.junctions.size(); ++junction) {
        if (const double away = distance(point, network_.junctions[junction].centre);
            away < std::min(junctionRadii_[junction], nearest.first)) {
            nearest = {away, &junctionNames_[junction]};
        }
    }
    if (nearest.first < Box::far) {
        return *nearest.second;
    }
    for (const std::uint32_t lane :
         network_.laneGrid.overlapping(Box{point, point}.grown(beside))) {
        const Polyline& line = network_.lanes[lane].line;
        const double away =
            distance(point, line.at(std::clamp(line.footOf(point).along, 0.0, line.length())));
        if (away < std::min(2 * beside, nearest.first)) {
            nearest = {away, &linkNames_[network_.lanes[lane].leg.link]};
        }
    }
    return *nearest.second;
}

} // namespace muster
