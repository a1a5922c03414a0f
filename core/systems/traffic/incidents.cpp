#include "core/systems/traffic/incidents.h"

#include "core/model/names.h"
#include "core/roads/compass.h"
#include "core/roads/lane_routes.h"
#include "core/roads/street.h"
#include "core/text.h"

#include <QHash>
#include <set>

namespace muster {
namespace {

/// The first two bounds are those of the FHWA's SSAM. At a shallow angle, it goes by the lanes, as
/// SSAM does.
IncidentKind kindOf(const std::array<Party, 2>& parties, std::optional<double> angle,
                    bool merges = false) {
    using enum IncidentKind;
    if (parties[1].type != Party::Type::Vehicle) {
        return parties[1].isHuman() ? Pedestrian : Object;
    }
    const double degrees = angle.value_or(90);
    return degrees < 30 && !merges ? RearEnd
           : degrees <= 85         ? Merging
           : degrees <= 150        ? Crossing
                                   : Opposing;
}

constexpr const char* offTheRoads = QT_TRANSLATE_NOOP("Text", "off the roads");

void numberRepeats(std::vector<RoadPlace>& places) {
    QHash<QString, int> seen;
    for (RoadPlace& place : places) {
        if (const int number = ++seen[place.name]; number > 1) {
            const QString suffix = QStringLiteral(" (%1)").arg(number);
            place = {place.name + suffix, place.shownName + suffix};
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
            isNew |= party.type != Party::Type::Scenery && party.type != Party::Type::Rider &&
                     crashed.insert(party).second;
        }
        if (isNew) {
            incidents.push_back({impact.place, kindOf(impact.parties, impact.angle),
                                 Severity::Crash, impact.time, impact.parties});
        }
    }
    for (const NearMiss& miss : traffic.nearMisses) {
        incidents.push_back({miss.place + miss.toConflictPoint,
                             kindOf(miss.parties, miss.angle, miss.merges),
                             miss.timeToCollision <= seriousTimeToCollision ? Severity::Serious
                                                                            : Severity::Conflict,
                             miss.time, miss.parties});
    }
    std::ranges::stable_sort(incidents, {}, &Incident::time);
    return incidents;
}

RoadPlaces::RoadPlaces(const Scenario& scenario)
    : network_(Street::of(scenario).network), elsewhere_{offTheRoads, Text::tr(offTheRoads)} {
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
        const QString joined = roads.join(" / ");
        junctionNames_.push_back({"junction of " + joined, Text::tr("junction of %1").arg(joined)});
        constexpr double beyondTheMouth = 1;
        junctionRadii_.push_back(junction.arms.size() > 2 ? radius + beyondTheMouth : 0);
    }
    for (const Link& link : network_.links) {
        const Vec2 fromTheMiddle = link.centre.at(link.centre.length() / 2) -
                                   scenario.elements[link.element].bounds().centre();
        const bool isWhole = std::ranges::count(network_.links, link.element, &Link::element) == 1;
        const QString& road = names[link.element];
        const char* part = compassPoints.at(compassIndexOf(fromTheMiddle));
        linkNames_.push_back(isWhole
                                 ? RoadPlace{road, road}
                                 : RoadPlace{QStringLiteral("%1, %2 part").arg(road, part),
                                             Text::tr("%1, %2 part").arg(road, Text::tr(part))});
    }
    numberRepeats(junctionNames_);
    numberRepeats(linkNames_);
}

const RoadPlace& RoadPlaces::at(Vec2 point) const {
    constexpr double beside = 5;
    std::pair<double, const RoadPlace*> nearest{Box::far, &elsewhere_};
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
