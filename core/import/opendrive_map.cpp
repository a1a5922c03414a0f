#include "core/import/opendrive_map.h"

#include "core/import/xml_file.h"
#include "core/io/files.h"
#include "core/model/schema.h"

#include <QSet>

namespace muster::opendrive {
namespace {

/// On each side of a road.
constexpr int mostLanes = 32;
constexpr int mostRecords = 1'000'000;
/// Past the greatest factor of a polynomial, even for a very short piece.
constexpr double largestFactor = 1e15;

LaneUse useOf(const QString& type, const QString& direction) {
    static const QStringList driven{"driving", "entry",    "exit",     "onramp",
                                    "offramp", "sliplane", "mwyentry", "mwyexit",
                                    "bus",     "taxi",     "hov",      "connectingramp"};
    if (driven.contains(type)) {
        return direction == "both"       ? LaneUse::BothWays
               : direction == "reversed" ? LaneUse::Reversed
                                         : LaneUse::Driving;
    }
    return type == "bidirectional"                   ? LaneUse::BothWays
           : type == "sidewalk" || type == "walking" ? LaneUse::Footway
                                                     : LaneUse::Other;
}

/// Signs go by their numbers in Germany, which most files use anywhere, or in the United States.
Fixture::Kind kindOfSignal(const QString& type, bool changes) {
    using enum Fixture::Kind;
    if (changes) {
        return type == "1000002" || type == "1000007" ? WalkLight
               : type == "1000013" || type == "274"   ? Other
                                                      : Light;
    }
    return type == "206" || type == "R1-1"   ? Stop
           : type == "205" || type == "R1-2" ? GiveWay
                                             : Other;
}

class MapReader {
public:
    MapReader(const QString& path, const Task& task)
        : xml_(path, readWholeFile(path, limits::importBytes), task), map_{path, {}, {}} {}

    Map read() {
        if (!xml_.startsWith("OpenDRIVE")) {
            xml_.fail(
                Text::tr("this is not an OpenDRIVE file: it does not start with <OpenDRIVE>"));
        }
        while (xml_.nextChild()) {
            if (xml_.is("road")) {
                readRoad();
            } else if (xml_.is("junction")) {
                const QString id = xml_.text("id");
                each("connection", [&] { readJunctionLink(id); });
            } else {
                xml_.skip();
            }
        }
        return std::move(map_);
    }

private:
    void count(std::size_t records) {
        if ((records_ += records) > mostRecords) {
            xml_.fail(Text::tr("it has more than %1 records, which is the limit").arg(mostRecords));
        }
    }

    void each(const char* name, const std::function<void()>& read) {
        xml_.eachChild(name, [&] {
            count(1);
            read();
        });
    }

    /// For children of which only the attributes matter.
    void eachLeaf(const char* name, const std::function<void()>& read) {
        each(name, [&] {
            read();
            xml_.skip();
        });
    }

    /// Rounding may leave a start just below zero.
    [[nodiscard]] double along(const char* name) const {
        return std::max(0.0, xml_.number(name, -1, limits::outlineLength));
    }

    [[nodiscard]] int laneId(const char* name) const {
        return static_cast<int>(xml_.number(name, -mostLanes, mostLanes));
    }

    [[nodiscard]] Cubic cubic(std::array<const char*, 4> names = {"a", "b", "c", "d"}) const {
        Cubic cubic;
        std::ranges::transform(names, cubic.factors.begin(), [this](const char* name) {
            return xml_.number(name, -largestFactor, largestFactor);
        });
        return cubic;
    }

    /// 0 if it is not given.
    [[nodiscard]] double speed() const {
        constexpr double unlimited = 130 / 3.6;
        const QString most = xml_.text("max");
        if (most.isEmpty() || most == "undefined" || most == "no limit") {
            return most == "no limit" ? unlimited : 0;
        }
        const QString unit = xml_.text("unit");
        return std::max(0.0, xml_.number("max", -1, 10'000)) * (unit == "km/h"  ? 1 / 3.6
                                                                : unit == "mph" ? 0.44704
                                                                                : 1);
    }

    [[nodiscard]] std::optional<std::size_t> contactPoint() const {
        const QString point = xml_.text("contactPoint");
        return point == "start" || point == "end"
                   ? std::optional<std::size_t>(point == "end" ? 1 : 0)
                   : std::nullopt;
    }

    void readRoad() {
        if (map_.roads.size() == limits::roads) {
            xml_.fail(Text::tr("it has more than %1 roads, which is the limit").arg(limits::roads));
        }
        const QString junction = xml_.text("junction");
        RoadRecord& road = map_.roads.emplace_back(
            RoadRecord{xml_.line(), xml_.text("id"), !junction.isEmpty() && junction != "-1",
                       xml_.text("rule") == "LHT" ? TrafficSide::Left : TrafficSide::Right});
        const QString name = road.id.left(40);
        if (ids_.contains(road.id)) {
            xml_.fail(Text::tr("two roads have the id \"%1\"").arg(name));
        }
        ids_.insert(road.id);
        const double length = along("length");
        while (xml_.nextChild()) {
            readPartOf(road);
        }
        if (road.geometries.empty() || road.sections.empty()) {
            map_.fail(road.line,
                      Text::tr("road \"%1\" has no <%2>")
                          .arg(name, road.geometries.empty() ? "geometry" : "laneSection"));
        }
        if (std::abs(length - road.length) > 1 + 0.05 * length) {
            map_.fail(road.line, Text::tr("road \"%1\" is %2 m long, but its pieces add up to %3 m")
                                     .arg(name, plainNumber(rounded(length, 2)),
                                          plainNumber(rounded(road.length, 2))));
        }
    }

    void readPartOf(RoadRecord& road) {
        if (xml_.is("link")) {
            readLinks(road);
        } else if (xml_.is("type")) {
            static const QHash<QString, double> usual{
                {"motorway", 110}, {"rural", 80}, {"lowSpeed", 30}};
            double& limit = road.speeds[along("s")];
            limit = usual.value(xml_.text("type"), 50) / 3.6;
            count(1);
            eachLeaf("speed", [&] { limit = speed() > 0 ? speed() : limit; });
        } else if (xml_.is("planView")) {
            each("geometry", [&] { readGeometry(road); });
        } else if (xml_.is("elevationProfile")) {
            eachLeaf("elevation", [&] { road.elevation[along("s")] = cubic(); });
        } else if (xml_.is("lanes") && xml_.text("layer") != "temporary") {
            readLanes(road);
        } else if (xml_.is("objects")) {
            eachLeaf("object", [&] {
                if (xml_.text("type") == "crosswalk") {
                    road.fixtures.push_back({Fixture::Kind::Crosswalk, place()});
                }
            });
        } else if (xml_.is("signals")) {
            readSignals(road);
        } else {
            xml_.skip();
        }
    }

    /// What stands beside a road may lie past its ends.
    [[nodiscard]] double place() const {
        return xml_.number("s", -limits::outlineLength, limits::outlineLength);
    }

    void readLinks(RoadRecord& road) {
        for (; xml_.nextChild(); xml_.skip()) {
            if (xml_.is("predecessor") || xml_.is("successor")) {
                road.links.at(xml_.is("successor") ? 1 : 0) = RoadLink{
                    xml_.text("elementId"), xml_.text("elementType") == "junction", contactPoint()};
            }
        }
    }

    void readGeometry(RoadRecord& road) {
        constexpr double mostRadians = 1e4;
        Geometry piece{xml_.line(),
                       {xml_.number("x", -limits::coordinate, limits::coordinate),
                        xml_.number("y", -limits::coordinate, limits::coordinate)},
                       xml_.number("hdg", -mostRadians, mostRadians),
                       along("length")};
        road.length += piece.length;
        if ((length_ += piece.length) > limits::outlineLength) {
            xml_.fail(Text::tr("its roads are more than %1 km long together, which is the limit")
                          .arg(limits::outlineLength / 1000));
        }
        bool hasShape = false;
        for (; xml_.nextChild(); xml_.skip()) {
            hasShape = readShape(piece) || hasShape;
        }
        if (!hasShape) {
            map_.fail(
                piece.line,
                Text::tr(
                    "a <geometry> must hold a line, an arc, a spiral, a poly3 or a paramPoly3"));
        }
        road.geometries.push_back(piece);
    }

    bool readShape(Geometry& piece) const {
        const auto curvature = [this](const char* name) { return xml_.number(name, -1e4, 1e4); };
        if (xml_.is("arc")) {
            piece.startCurvature = piece.endCurvature = curvature("curvature");
        } else if (xml_.is("spiral")) {
            piece.startCurvature = curvature("curvStart");
            piece.endCurvature = curvature("curvEnd");
        } else if (xml_.is("poly3")) {
            piece.shape = Geometry::Shape::Poly3;
            piece.v = cubic();
        } else if (xml_.is("paramPoly3")) {
            piece.shape = Geometry::Shape::ParamPoly3;
            piece.u = cubic({"aU", "bU", "cU", "dU"});
            piece.v = cubic({"aV", "bV", "cV", "dV"});
            piece.lastParameter = xml_.text("pRange") == "arcLength" ? piece.length : 1;
        } else {
            return xml_.is("line");
        }
        return true;
    }

    void readLanes(RoadRecord& road) {
        while (xml_.nextChild()) {
            count(1);
            if (xml_.is("laneSection")) {
                readSection(road);
                continue;
            }
            if (xml_.is("laneOffset")) {
                road.laneOffset[along("s")] = cubic();
            }
            xml_.skip();
        }
    }

    void readSection(RoadRecord& road) {
        LaneSection section{along("s")};
        if (!road.sections.empty() && section.s < road.sections.back().s) {
            xml_.fail(Text::tr("a <laneSection> starts before the one that it follows"));
        }
        const bool isOneSide = xml_.text("singleSide") == "true" && !road.sections.empty();
        while (xml_.nextChild()) {
            each("lane", [&] { readLane(section); });
        }
        section.lanes.erase(0);
        if (isOneSide && !section.lanes.empty()) {
            const bool isLeft = section.lanes.begin()->first > 0;
            for (auto& [id, lane] : road.sections.back().lanes) {
                if ((id > 0) != isLeft && section.lanes.try_emplace(id, lane).second) {
                    count(1 + lane.widths.size() + lane.borders.size() + lane.speeds.size());
                    lane.links[1] = section.lanes[id].links[0] = {id};
                }
            }
        }
        road.sections.push_back(std::move(section));
    }

    void readLane(LaneSection& section) {
        LaneRecord& lane = section.lanes[laneId("id")];
        lane.use = useOf(xml_.text("type").toLower(), xml_.text("direction"));
        while (xml_.nextChild()) {
            count(1);
            if (xml_.is("link")) {
                readLaneLinks(lane);
                continue;
            }
            if (xml_.is("width") || xml_.is("border")) {
                (xml_.is("width") ? lane.widths : lane.borders)[section.s + along("sOffset")] =
                    cubic();
            } else if (xml_.is("speed")) {
                lane.speeds[section.s + along("sOffset")] = speed();
            }
            xml_.skip();
        }
    }

    void readLaneLinks(LaneRecord& lane) {
        for (; xml_.nextChild(); xml_.skip()) {
            if (xml_.is("predecessor") || xml_.is("successor")) {
                std::vector<int>& links = lane.links.at(xml_.is("successor") ? 1 : 0);
                if (const int id = laneId("id"); std::ranges::count(links, id) == 0) {
                    links.push_back(id);
                    count(1);
                }
            }
        }
    }

    void readSignals(RoadRecord& road) {
        for (; xml_.nextChild(); xml_.skip()) {
            if (xml_.is("signal") || xml_.is("signalReference")) {
                count(1);
                const QString facing = xml_.text("orientation");
                road.fixtures.push_back(
                    {kindOfSignal(xml_.text("type"), xml_.text("dynamic") == "yes"), place(),
                     facing == "+"   ? 1
                     : facing == "-" ? -1
                                     : 0,
                     xml_.text("id"), !xml_.is("signal")});
            }
        }
    }

    void readJunctionLink(const QString& junction) {
        const QString direct = xml_.text("linkedRoad");
        JunctionLink& link = map_.junctionLinks.emplace_back(JunctionLink{
            junction,
            xml_.text("incomingRoad"),
            {direct.isEmpty() ? xml_.text("connectingRoad") : direct, false, contactPoint()}});
        eachLeaf("laneLink", [&] { link.lanes.emplace_back(laneId("from"), laneId("to")); });
    }

    XmlFile xml_;
    Map map_;
    QSet<QString> ids_;
    std::size_t records_ = 0;
    double length_ = 0;
};

} // namespace

Map Map::read(const QString& path, const Task& task) {
    return MapReader(path, task).read();
}

void Map::fail(qint64 line, const QString& cause) const {
    throw InputError(Text::tr("%1, line %2: %3").arg(path, QString::number(line), cause));
}

} // namespace muster::opendrive
