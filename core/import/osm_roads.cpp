#include "core/import/osm_roads.h"

#include "core/geometry/polygon.h"

#include <QRegularExpression>

namespace muster {
namespace {

constexpr double mile = 1609.344;

struct RoadClass {
    double laneWidth;
    double kmPerHour;
    double footway;
};

std::optional<RoadClass> classOf(const OsmMap::Tags& tags) {
    static const QHash<QString, RoadClass> classes{
        {"motorway", {3.6, 110, 0}},   {"trunk", {3.5, 80, 0}},
        {"primary", {3.4, 50, 2}},     {"secondary", {3.3, 50, 2}},
        {"tertiary", {3.2, 50, 2}},    {"unclassified", {3, 50, 1.5}},
        {"residential", {3, 30, 1.5}}, {"road", {3, 50, 1.5}},
        {"busway", {3.3, 50, 0}},      {"living_street", {2.75, 10, 0}},
        {"service", {2.75, 20, 0}}};
    const auto found = classes.find(tags.value("highway").remove("_link"));
    const bool isParking =
        QStringList{"driveway", "parking_aisle", "drive-through"}.contains(tags.value("service"));
    return found != classes.end() && tags.value("area") != "yes" && !isParking
               ? std::optional(*found)
               : std::nullopt;
}

/// The figure that a value starts with.
std::optional<double> figureOf(const QString& value) {
    static const QRegularExpression figure(R"(^\d{1,4}([.,]\d+)?)");
    const QString digits = figure.match(value).captured().replace(',', '.');
    return digits.toDouble() > 0 ? std::optional(digits.toDouble()) : std::nullopt;
}

void setLanes(Road& road, const OsmMap::Tags& tags, bool isOneWay) {
    const std::optional<double> all = figureOf(tags.value("lanes"));
    const std::optional<double> forward = figureOf(tags.value("lanes:forward"));
    const std::optional<double> backward = figureOf(tags.value("lanes:backward"));
    const double shared = isOneWay ? 0 : figureOf(tags.value("lanes:both_ways")).value_or(0);
    const double driven = all.value_or(0) - shared;
    const auto count = [](double lanes) { return std::clamp(static_cast<int>(lanes), 1, 8); };
    road.lanesForward =
        count(isOneWay ? all.value_or(forward.value_or(1))
                       : forward.value_or(backward ? driven - *backward : std::ceil(driven / 2)));
    road.lanesBackward = isOneWay ? 0 : count(backward.value_or(driven - road.lanesForward));
    const bool isSplitKnown = isOneWay || forward || backward || std::fmod(driven, 2) == 0;
    road.lanesGuessed = !(forward && (backward || isOneWay)) &&
                        !(all && isSplitKnown && road.lanesForward + road.lanesBackward == driven);
    // A lane for turning either way is kept clear.
    road.median = std::min(30.0, shared * road.laneWidth);
}

std::optional<MappedRoad> roadOf(const OsmMap::Way& way) {
    const OsmMap::Tags& tags = way.tags;
    const std::optional<RoadClass> usual = classOf(tags);
    if (!usual) {
        return std::nullopt;
    }
    MappedRoad mapped{{.laneWidth = usual->laneWidth, .footway = usual->footway},
                      way.nodes,
                      QStringList{"roundabout", "circular"}.contains(tags.value("junction")),
                      tags.value("bridge", "no") != "no" || tags.value("tunnel", "no") != "no"};
    Road& road = mapped.road;
    const QString oneWay = tags.value(
        "oneway", mapped.isRoundabout || tags.value("highway") == "motorway" ? "yes" : "no");
    const bool isReversed = oneWay == "-1" || oneWay == "reverse";
    if (isReversed) {
        std::ranges::reverse(mapped.nodes);
    }
    setLanes(road, tags, isReversed || QStringList{"yes", "true", "1"}.contains(oneWay));

    const QString widthText = tags.value("width:carriageway", tags.value("width"));
    const double width = figureOf(widthText).value_or(0) *
                         (widthText.contains('\'') || widthText.contains("ft") ? 0.3048 : 1);
    const double each = (width - road.median) / (road.lanesForward + road.lanesBackward);
    road.widthGuessed = each < 2 || each > 10;
    road.laneWidth = road.widthGuessed ? road.laneWidth : rounded(each, 2);
    road.footway = QStringList{"no", "none"}.contains(tags.value("sidewalk")) ? 0 : road.footway;
    const std::optional<double> limit = figureOf(tags.value("maxspeed"));
    const double metresPerHour =
        limit ? *limit * (tags.value("maxspeed").contains("mph") ? mile : 1000)
              : usual->kmPerHour * 1000;
    road.speedLimit = std::clamp(rounded(metresPerHour / 3600, 6), 1.0, limits::vehicleSpeed);
    return mapped;
}

/// Appends `next` if it carries on from the road's last node, turning it round if it may be.
bool carryOn(MappedRoad& road, MappedRoad& next) {
    const bool isAlike = road.isRoundabout ? next.isRoundabout
                                           : !next.isRoundabout && road.road == next.road &&
                                                 road.isOffTheGround == next.isOffTheGround;
    if (isAlike && next.nodes.back() == road.nodes.back() &&
        next.road.lanesForward == next.road.lanesBackward) {
        std::ranges::reverse(next.nodes);
    }
    if (!isAlike || next.nodes.front() != road.nodes.back()) {
        return false;
    }
    road.nodes.insert(road.nodes.end(), next.nodes.begin() + 1, next.nodes.end());
    next.nodes.clear();
    return true;
}

/// Roughly, by boxes of longitude and latitude.
bool drivesOnTheLeftAt(Vec2 degrees) {
    constexpr std::array<Box, 22> lands{{
        {{-11, 49.9}, {1.45, 61}},       // Britain and Ireland
        {{1.4, 51.2}, {1.8, 53}},        // East Anglia
        {{14.1, 35.7}, {14.7, 36.2}},    // Malta
        {{32.2, 34.5}, {34.7, 35.8}},    // Cyprus
        {{112, -48}, {180, -9}},         // Australasia
        {{95, -11}, {156, 4.5}},         // Indonesia
        {{98, 1}, {102.2, 17.5}},        // Thailand
        {{97.9, 17.5}, {101, 20}},       // Its north
        {{102.2, 14.5}, {104.7, 17.7}},  // Its east
        {{102, 4}, {119.3, 7.2}},        // Malaysia
        {{113.5, 22.1}, {114.45, 22.5}}, // Hong Kong and Macau
        {{129.6, 30}, {146, 41.6}},      // Japan
        {{139, 41}, {146, 45.6}},        // Hokkaido
        {{123, 24}, {132, 30}},          // Okinawa
        {{66.5, -1}, {92.7, 28.5}},      // South Asia
        {{70.5, 28.5}, {80, 34}},        // Its north
        {{11, -35}, {41, -17.4}},        // Southern Africa
        {{25, -17.4}, {41, -12}},        // Zambia to Mozambique
        {{31, -12}, {42, 3.5}},          // East Africa
        {{57, -21}, {58, -19.5}},        // Mauritius
        {{-78.5, 17.6}, {-76, 18.6}},    // Jamaica
        {{-61.9, 10}, {-59.3, 14.2}},    // Trinidad to Saint Lucia
    }};
    return std::ranges::any_of(lands,
                               [degrees](const Box& land) { return land.contains(degrees); });
}

} // namespace

std::vector<MappedRoad> roadsOf(const OsmMap& map, Skipped& skipped) {
    std::vector<MappedRoad> roads;
    std::map<OsmMap::Id, std::vector<std::size_t>> meeting;
    for (const OsmMap::Way& way : map.ways) {
        if (std::optional<MappedRoad> road = roadOf(way)) {
            for (const OsmMap::Id node : road->nodes) {
                meeting[node].push_back(roads.size());
            }
            roads.push_back(std::move(*road));
        } else if (way.tags.contains("highway")) {
            ++skipped[Text::tr("paths, tracks and driveways")];
        }
    }
    // A road that has been taken up is found again through the one that took it.
    std::vector<std::size_t> takenBy(roads.size());
    std::iota(takenBy.begin(), takenBy.end(), 0);
    for (std::size_t own = 0; own < roads.size(); ++own) {
        MappedRoad& road = roads[own];
        for (bool grew = !road.nodes.empty();
             std::exchange(grew, false) && road.nodes.front() != road.nodes.back();) {
            const std::vector<std::size_t>& others = meeting[road.nodes.back()];
            for (std::size_t other :
                 others.size() == 2 || road.isRoundabout ? others : std::vector<std::size_t>{}) {
                while (takenBy[other] != other) {
                    other = takenBy[other];
                }
                if (!grew && other != own && carryOn(road, roads[other])) {
                    takenBy[other] = own;
                    grew = true;
                }
            }
        }
    }
    std::erase_if(roads, [](const MappedRoad& road) { return road.nodes.empty(); });
    return roads;
}

SideOfTheRoad SideOfTheRoad::of(const OsmMap& map, const std::vector<MappedRoad>& roads) {
    for (const MappedRoad& road : roads) {
        if (road.isRoundabout && road.nodes.front() == road.nodes.back()) {
            double turn = 0;
            for (const Segment& edge : polylineEdges(map.lineOf(road.nodes))) {
                turn += cross(edge.a, edge.b);
            }
            return turn < 0
                       ? SideOfTheRoad{TrafficSide::Left,
                                       Text::tr("Traffic keeps left, as its roundabout shows.")}
                       : SideOfTheRoad{TrafficSide::Right,
                                       Text::tr("Traffic keeps right, as its roundabout shows.")};
        }
    }
    return drivesOnTheLeftAt(map.middle)
               ? SideOfTheRoad{TrafficSide::Left,
                               Text::tr(
                                   "Traffic keeps left. That is a guess from where the map lies.")}
               : SideOfTheRoad{
                     TrafficSide::Right,
                     Text::tr("Traffic keeps right. That is a guess from where the map lies.")};
}

} // namespace muster
