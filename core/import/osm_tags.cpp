#include "core/import/osm_tags.h"

#include "core/import/osm_values.h"

namespace muster {
namespace {

struct RoadClass {
    double laneWidth;
    double kmPerHour;
    double footway;
    int rank;
};

std::optional<RoadClass> classOf(const OsmMap::Tags& tags) {
    static const QHash<QString, RoadClass> classes{
        {"motorway", {3.6, 110, 0, 7}},   {"trunk", {3.5, 80, 0, 6}},
        {"primary", {3.4, 50, 2, 5}},     {"secondary", {3.3, 50, 2, 4}},
        {"tertiary", {3.2, 50, 2, 3}},    {"unclassified", {3, 50, 1.5, 2}},
        {"residential", {3, 30, 1.5, 2}}, {"road", {3, 50, 1.5, 2}},
        {"busway", {3.3, 50, 0, 2}},      {"living_street", {2.75, 10, 0, 1}},
        {"service", {2.75, 20, 0, 0}}};
    const auto found = classes.find(tags.value("highway").remove("_link"));
    const bool isParking =
        QStringList{"driveway", "parking_aisle", "drive-through"}.contains(tags.value("service"));
    return found != classes.end() && tags.value("area") != "yes" && !isParking
               ? std::optional(*found)
               : std::nullopt;
}

bool isRing(const OsmMap::Tags& tags) {
    return QStringList{"roundabout", "circular"}.contains(tags.value("junction"));
}

/// 1 if cars may only go along the way, -1 if only against it, and else 0.
int oneWayOf(const OsmMap::Tags& tags) {
    const auto isClosedTo = [&tags](const QString& direction) {
        return tags.value("motor_vehicle" + direction, tags.value("vehicle" + direction)) == "no" ||
               tags.value("lanes" + direction) == "0";
    };
    const bool isImplied =
        isRing(tags) || tags.value("highway").startsWith("motorway") || isClosedTo(":backward");
    const QString usual = isImplied ? "yes" : isClosedTo(":forward") ? "-1" : "no";
    const QString value = tags.value("oneway:motor_vehicle", tags.value("oneway", usual));
    return value == "-1" || value == "reverse"                             ? -1
           : QStringList{"yes", "true", "1", "reversible"}.contains(value) ? 1
                                                                           : 0;
}

QString suffixFor(bool alongTheWay) {
    return alongTheWay ? ":forward" : ":backward";
}

/// Of a tag such as "turn:lanes", which has an entry for every lane, cycle lanes too.
QStringList entriesOf(const OsmMap::Tags& tags, const QString& key, bool alongTheWay) {
    const QString value = tags.value(key + ":lanes" + suffixFor(alongTheWay),
                                     oneWayOf(tags) != 0 ? tags.value(key + ":lanes") : QString());
    return value.isEmpty() ? QStringList() : value.split('|');
}

/// For each entry of such tags; empty if the way does not list its cycle lanes so.
std::vector<bool> cycleLanesOf(const OsmMap::Tags& tags, bool alongTheWay) {
    const auto entries = [&](const char* key) { return entriesOf(tags, key, alongTheWay); };
    const QStringList bicycles = entries("bicycle");
    const QStringList marks = entries("cycleway");
    const std::array others{entries("bus"), entries("psv"), entries("motor_vehicle"),
                            entries("vehicle")};
    std::vector<bool> lanes;
    constexpr qsizetype mostEntries = 32;
    for (qsizetype i = 0; i < std::min(mostEntries, std::max(bicycles.size(), marks.size())); ++i) {
        lanes.push_back((bicycles.value(i) == "designated" || marks.value(i) == "lane") &&
                        std::ranges::none_of(others, [i](const QStringList& access) {
                            return access.value(i) == "designated" || access.value(i) == "yes";
                        }));
    }
    return lanes;
}

/// On a one-way road, the lanes in which buses come the other way.
double contraflowLanes(const OsmMap::Tags& tags, bool alongTheWay) {
    for (const char* key : {"lanes", "lanes:bus", "lanes:psv"}) {
        if (const auto lanes = osm::figureOf(tags.value(key + suffixFor(!alongTheWay)))) {
            return *lanes;
        }
    }
    const bool isMarked = std::ranges::any_of(
        QStringList{"busway", "busway:left", "busway:right"}, [&tags](const QString& key) {
            return tags.value(key) == "opposite_lane" || tags.value(key + ":oneway") == "-1";
        });
    const bool isExempt = tags.value("oneway:bus", tags.value("oneway:psv")) == "no";
    return isMarked || (isExempt && osm::figureOf(tags.value("lanes")) > 1) ? 1 : 0;
}

/// Lanes for cars as the tags count them. `all` includes a lane for turning either way.
struct LaneTags {
    std::optional<double> all, along, against;

    static LaneTags of(const OsmMap::Tags& tags) {
        LaneTags lanes{osm::figureOf(tags.value("lanes")), {}, {}};
        double listed = 0;
        double cycles = 0;
        for (const bool alongTheWay : {true, false}) {
            if (oneWayOf(tags) == (alongTheWay ? -1 : 1)) {
                continue;
            }
            const std::vector<bool> entries = cycleLanesOf(tags, alongTheWay);
            const auto own = static_cast<double>(std::ranges::count(entries, true));
            const auto arrows = static_cast<double>(turnArrowsOf(tags, alongTheWay).size());
            std::optional<double>& count = alongTheWay ? lanes.along : lanes.against;
            count = osm::figureOf(tags.value("lanes" + suffixFor(alongTheWay)));
            // Cycle lanes should not be in the count, but some mappers include them.
            if (count == static_cast<double>(entries.size())) {
                count = count.value_or(0) - own;
            } else if (!count && arrows > 0 && (!lanes.all || oneWayOf(tags) == 0)) {
                count = arrows;
            }
            listed += static_cast<double>(entries.size());
            cycles += own;
        }
        lanes.all = lanes.all == listed ? listed - cycles : lanes.all;
        return lanes;
    }
};

int laneCountOf(double lanes) {
    return std::clamp(static_cast<int>(lanes), 1, 8);
}

void setOneWayLanes(Road& road, const OsmMap::Tags& tags, bool alongTheWay) {
    const LaneTags lanes = LaneTags::of(tags);
    const std::optional<double> own = alongTheWay ? lanes.along : lanes.against;
    road.lanesForward =
        laneCountOf(own.value_or(lanes.all.value_or(1) - contraflowLanes(tags, alongTheWay)));
    road.lanesBackward = 0;
    road.lanesGuessed = !own && !lanes.all;
}

void setTwoWayLanes(Road& road, const OsmMap::Tags& tags) {
    const auto [all, forward, backward] = LaneTags::of(tags);
    if ((all == 1 && !(forward && backward)) || tags.value("oneway") == "alternating") {
        road.singleTrack = true;
        return;
    }
    const double shared = osm::figureOf(tags.value("lanes:both_ways")).value_or(0);
    const double driven = all.value_or(0) - shared;
    road.lanesForward =
        laneCountOf(forward.value_or(backward ? driven - *backward : std::ceil(driven / 2)));
    road.lanesBackward = laneCountOf(backward.value_or(driven - road.lanesForward));
    const bool isSplitKnown = forward || backward || std::fmod(driven, 2) == 0;
    road.lanesGuessed = !(forward && backward) &&
                        !(all && isSplitKnown && road.lanesForward + road.lanesBackward == driven);
    // A lane for turning either way is kept clear.
    road.median = std::min(30.0, shared * road.laneWidth);
}

/// What lanes of this kind take of the width from kerb to kerb.
double widthOfSideLanes(const OsmMap::Tags& tags, const QString& kind, double usualWidth) {
    double width = 0;
    for (const QString side : {":right", ":left"}) {
        const auto tag = [&](const QString& detail) {
            // On a one-way road, a tag that names no side stands for one lane.
            const bool isCounted = side == ":right" || oneWayOf(tags) == 0;
            return tags.value(kind + side + detail,
                              tags.value(kind + ":both" + detail,
                                         isCounted ? tags.value(kind + detail) : QString()));
        };
        if (tag("") == "lane" || tag("") == "opposite_lane") {
            width += osm::lengthOf(tag(":width")).value_or(usualWidth);
        }
    }
    return width;
}

void setWidth(Road& road, const OsmMap::Tags& tags, int oneWay) {
    const double width =
        osm::lengthOf(tags.value("width:carriageway", tags.value("width"))).value_or(0) -
        widthOfSideLanes(tags, "cycleway", 1.5) - widthOfSideLanes(tags, "parking", 2);
    const double lanes = road.isSingleTrack()
                             ? 1
                             : road.lanesForward + road.lanesBackward +
                                   (oneWay == 0 ? 0 : contraflowLanes(tags, oneWay > 0));
    const double each = (width - road.median) / lanes;
    road.widthGuessed = each < 2 || each > 10;
    road.laneWidth = road.widthGuessed ? road.laneWidth : rounded(each, 2);
}

std::optional<double> limitOf(const OsmMap::Tags& tags, bool alongTheWay) {
    for (const QString& key :
         QStringList{"maxspeed" + suffixFor(alongTheWay), "maxspeed", "maxspeed:type",
                     "source:maxspeed", "zone:maxspeed", "zone:traffic"}) {
        if (const std::optional<double> limit = osm::speedOf(tags.value(key))) {
            return limit;
        }
    }
    return std::nullopt;
}

int layerOf(const OsmMap::Tags& tags) {
    const int given = std::clamp(tags.value("layer").section(';', 0, 0).toInt(), -5, 5);
    const QString tunnel = tags.value("tunnel", "no");
    // These only have something built over them.
    const bool isAtGrade =
        QStringList{"no", "building_passage", "covered", "avalanche_protector"}.contains(tunnel);
    return given != 0                                              ? given
           : tags.value("bridge", "no") != "no"                    ? 1
           : !isAtGrade || tags.value("location") == "underground" ? -1
                                                                   : 0;
}

} // namespace

std::optional<MappedRoad> MappedRoad::of(const OsmMap::Way& way) {
    const OsmMap::Tags& tags = way.tags;
    const std::optional<RoadClass> usual = classOf(tags);
    if (!usual) {
        return std::nullopt;
    }
    MappedRoad mapped{{.laneWidth = usual->laneWidth, .footway = usual->footway},
                      way.nodes,
                      isRing(tags),
                      usual->rank};
    Road& road = mapped.road;
    const int oneWay = oneWayOf(tags);
    if (oneWay < 0) {
        std::ranges::reverse(mapped.nodes);
    }
    if (oneWay == 0) {
        setTwoWayLanes(road, tags);
    } else {
        setOneWayLanes(road, tags, oneWay > 0);
    }
    setWidth(road, tags, oneWay);
    road.layer = layerOf(tags);
    if (QStringList{"no", "none"}.contains(tags.value("sidewalk:both", tags.value("sidewalk"))) ||
        (tags.value("sidewalk:left") == "no" && tags.value("sidewalk:right") == "no")) {
        road.footway = 0;
    }
    const std::optional<double> along = limitOf(tags, oneWay >= 0);
    const std::optional<double> against = limitOf(tags, oneWay > 0);
    const double limit = along && against
                             ? std::min(*along, *against)
                             : along.value_or(against.value_or(usual->kmPerHour / 3.6));
    mapped.hasTwoLimits = along && against && along != against;
    road.speedLimit = std::clamp(rounded(limit, 6), 1.0, limits::vehicleSpeed);
    return mapped;
}

QStringList turnArrowsOf(const OsmMap::Tags& tags, bool alongTheWay) {
    const std::vector<bool> cycles = cycleLanesOf(tags, alongTheWay);
    QStringList arrows = entriesOf(tags, "turn", alongTheWay);
    for (qsizetype i = arrows.size() == std::ssize(cycles) ? arrows.size() : 0; i-- > 0;) {
        if (cycles[static_cast<std::size_t>(i)]) {
            arrows.removeAt(i);
        }
    }
    return arrows;
}

} // namespace muster
