#include "core/geometry/polygon.h"
#include "core/import/file_kind.h"
#include "core/import/map_import.h"
#include "core/io/files.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/lane_routes.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <QDir>
#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace muster;

namespace {

/// An extract that is drawn in metres east and north of a place near the equator.
class Extract {
public:
    explicit Extract(Vec2 degrees = {}) : origin_(degrees) {}

    /// Tags are written as "key=value key=value".
    Extract& way(const Points& line, const QString& tags) {
        ways_ += QString("<way id='%1'>").arg(++lastWay_);
        for (const Vec2 point : line) {
            ways_ += QString("<nd ref='%1'/>").arg(nodeAt(point).first);
        }
        ways_ += tagsOf(tags) + "</way>\n";
        return *this;
    }

    /// Members are written as "from=1 via=2", with ways counted from 1. `via` may be a node
    /// instead.
    Extract& relation(const QString& members, const QString& tags, std::optional<Vec2> via = {}) {
        ways_ += QString("<relation id='%1'>").arg(++lastRelation_);
        for (const QString& member : members.split(' ')) {
            ways_ += QString("<member type='way' role='%1' ref='%2'/>")
                         .arg(member.section('=', 0, 0), member.section('=', 1));
        }
        if (via) {
            ways_ += QString("<member type='node' role='via' ref='%1'/>").arg(nodeAt(*via).first);
        }
        ways_ += tagsOf(tags) + "</relation>\n";
        return *this;
    }

    Extract& node(Vec2 point, const QString& tags) {
        nodeAt(point).second = tagsOf(tags);
        return *this;
    }

    [[nodiscard]] QByteArray text(const QString& more = {}) const {
        // The lengths of a degree on the WGS 84 ellipsoid, at the equator.
        constexpr Vec2 degree{111'319.49, 110'574.28};
        QString xml = "<?xml version='1.0'?>\n<osm version='0.6'>\n" + more;
        for (const auto& [point, node] : nodes_) {
            xml += QString("<node id='%1' lon='%2' lat='%3'>%4</node>\n")
                       .arg(node.first)
                       .arg(origin_.x + point.x / degree.x, 0, 'f', 9)
                       .arg(origin_.y + point.y / degree.y, 0, 'f', 9)
                       .arg(node.second);
        }
        return (xml + ways_ + "</osm>\n").toUtf8();
    }

private:
    static QString tagsOf(const QString& tags) {
        QString xml;
        for (const QString& tag : tags.split(' ', Qt::SkipEmptyParts)) {
            xml += QString("<tag k='%1' v='%2'/>")
                       .arg(tag.section('=', 0, 0),
                            tag.section('=', 1).toHtmlEscaped().replace('\'', "&apos;"));
        }
        return xml;
    }

    std::pair<std::size_t, QString>& nodeAt(Vec2 point) {
        return nodes_.try_emplace(point, nodes_.size() + 1, QString()).first->second;
    }

    Vec2 origin_;
    std::map<Vec2, std::pair<std::size_t, QString>> nodes_;
    QString ways_;
    int lastWay_ = 0;
    int lastRelation_ = 0;
};

Extract crossroads() {
    return Extract()
        .way({{-90, 0}, {-12, 0}, {0, 0}, {90, 0}}, "highway=primary")
        .way({{0, -90}, {0, -10}, {0, 0}, {0, 90}}, "highway=residential");
}

Extract staggered() {
    return Extract()
        .way({{-90, 0}, {-12, 0}, {12, 0}, {90, 0}}, "highway=primary")
        .way({{-12, 0}, {-12, -90}}, "highway=road")
        .way({{12, 0}, {12, 90}}, "highway=road")
        .node({-12, 0}, "highway=traffic_signals")
        .node({12, 0}, "highway=traffic_signals");
}

/// Ways 1 to 4 lead in from the west, and out to the north, the east and the south.
Extract fourArms(const QString& west = {}, const QString& others = {}) {
    Extract extract = Extract().way({{-90, 0}, {0, 0}}, "highway=primary " + west);
    for (const Vec2 end : Points{{0, 90}, {90, 0}, {0, -90}}) {
        extract.way({{0, 0}, end}, "highway=primary " + others);
    }
    return extract;
}

/// A dual carriageway, whose ways 1 and 4 lead east into and west out of a crossroads.
Extract dualCarriageway(double gap) {
    const Vec2 south{0, -gap / 2};
    const Vec2 north{0, gap / 2};
    const Vec2 arm{90, 0};
    return Extract()
        .way({south - arm, south}, "highway=primary oneway=yes")
        .way({south, south + arm}, "highway=primary oneway=yes")
        .way({north + arm, north}, "highway=primary oneway=yes")
        .way({north, north - arm}, "highway=primary oneway=yes")
        .way({south, north}, "highway=road")
        .way({north, {0, 90}}, "highway=road")
        .way({south, {0, -90}}, "highway=road");
}

/// For each lane from left to right, where it turns: "LS|R" is left or straight on, then right.
QString turnsFrom(const Scenario& map, Vec2 place, Vec2 heading = {1, 0}) {
    const RoadNetwork network = RoadNetwork::of(map);
    const Leg leg = network.lanes[network.laneAt(place, heading).value().lane].leg;
    QStringList lanes;
    for (int number = 0; number < network.laneCount(leg); ++number) {
        std::map<double, char, std::greater<>> turns;
        for (const std::uint32_t next : network.lanes[network.laneOf(leg, number)].next) {
            const double turn = turnBetween(network, leg, network.lanes[next].leg);
            turns[turn] = std::abs(turn) < 0.05 ? 'S' : turn > 0 ? 'L' : 'R';
        }
        QString& letters = *lanes.insert(network.kerbSide > 0 ? lanes.size() : 0, QString());
        for (const auto& [turn, letter] : turns) {
            letters += letter;
        }
    }
    return lanes.join('|');
}

template <class Kind>
std::vector<Element> allOf(const ImportedMap& map) {
    std::vector<Element> found;
    std::ranges::copy_if(map.scenario.elements, std::back_inserter(found), &Element::is<Kind>);
    return found;
}

} // namespace

class OsmImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] ImportedMap read(const QByteArray& text,
                                   std::optional<TrafficSide> side = std::nullopt) const {
        writeWholeFile(folder_.filePath("map.osm"), text);
        return ImportedMap::of(folder_.filePath("map.osm"), side);
    }
    [[nodiscard]] ImportedMap read(const Extract& extract) const { return read(extract.text()); }
    [[nodiscard]] Element roadWith(const QString& tags) const {
        return read(Extract().way({{-50, 0}, {50, 0}}, "highway=residential " + tags))
            .scenario.elements.front();
    }

private Q_SLOTS:
    void degreesBecomeLocalMetres() {
        QCOMPARE(roadWith("").points, (Points{{-50, 0}, {50, 0}}));
        // At 60 degrees north, a degree measures 55,800 m to the east and 111,412 m to the north.
        const ImportedMap map =
            read("<osm><way id='1'><nd ref='1' lon='9.99' lat='60'/><nd ref='2' lon='10.01' "
                 "lat='60'/><tag k='highway' v='road'/></way>"
                 "<way id='2'><nd ref='3' lon='10' lat='59.99'/><nd ref='4' lon='10' "
                 "lat='60.01'/><tag k='highway' v='road'/></way></osm>");
        VERIFY_NEAR(allOf<Road>(map).at(0).ends().length(), 1116.0, 0.02);
        VERIFY_NEAR(allOf<Road>(map).at(1).ends().length(), 2228.24, 0.02);
        VERIFY_CONTAINS(map.notes.join(' '), "latitude 60, longitude 10");
    }

    void lanesAndWidthsAreReadOrMarkedAsGuesses() {
        const auto summary = [this](const char* tags) {
            const Road road = *roadWith(tags).as<Road>();
            return QString("%1+%2%3 of %4%5")
                .arg(road.lanesForward)
                .arg(road.lanesBackward)
                .arg(road.lanesGuessed ? "?" : "")
                .arg(road.laneWidth)
                .arg(road.widthGuessed ? "?" : "");
        };
        QCOMPARE(summary(""), "1+1? of 3?");
        QCOMPARE(summary("lanes=4 width=13"), "2+2 of 3.25");
        QCOMPARE(summary("lanes=3"), "2+1? of 3?");
        QCOMPARE(summary("lanes=3 lanes:backward=2"), "1+2 of 3?");
        QCOMPARE(summary("lanes=1 width=3"), "1+1 of 3");
        QCOMPARE(summary("oneway=yes lanes=2 width=25ft"), "2+0 of 3.81");
        QCOMPARE(summary("oneway=yes lanes=many"), "1+0? of 3?");
        QCOMPARE(summary("lanes=2 width=19'11\""), "1+1 of 3.04");
        QCOMPARE(summary("oneway=-1 lanes:backward=3"), "3+0 of 3?");
        QCOMPARE(summary("oneway=yes turn:lanes=left|through"), "2+0 of 3?");
        for (const char* buses : {"lanes:backward=1", "lanes:bus:backward=1",
                                  "busway=opposite_lane", "oneway:bus=no"}) {
            QCOMPARE(summary(QByteArray("oneway=yes lanes=3 width=9.6 ") + buses), "2+0 of 3.2");
        }
        QCOMPARE(summary("lanes=2 width=9.4 cycleway=lane"), "1+1 of 3.2");
        QCOMPARE(summary("oneway=yes lanes=3 bicycle:lanes=yes|designated|yes"), "2+0 of 3?");
        QCOMPARE(summary("oneway=yes lanes=2 bicycle:lanes=yes|designated|yes"), "2+0 of 3?");
        QVERIFY(roadWith("lanes=1").as<Road>()->isSingleTrack());
        QVERIFY(!roadWith("lanes=1 oneway=yes").as<Road>()->singleTrack);
    }

    void speedLimitsAreReadInEveryForm() {
        for (const auto& [tags, expected] : std::map<QString, double>{
                 {"maxspeed=25mph", 40.23},
                 {"maxspeed=DE:rural", 100},
                 {"maxspeed=RU:urban", 60},
                 {"maxspeed=IT:urban", 50},
                 {"maxspeed=DE:zone30", 30},
                 {"maxspeed=DE:zone:20", 20},
                 {"maxspeed=GB:nsl_single", 96.56},
                 {"maxspeed=walk", 7},
                 {"maxspeed=none", 130},
                 {"maxspeed=signals", 30},
                 {"maxspeed:type=UK:zone20", 32.19},
                 {"maxspeed=70 maxspeed:backward=60", 60},
                 {"oneway=-1 maxspeed:forward=40 maxspeed:backward=60", 60}}) {
            VERIFY_NEAR(roadWith(tags).as<Road>()->speedLimit * 3.6, expected, 0.01);
        }
        VERIFY_CONTAINS(read(fourArms("maxspeed:forward=50 maxspeed:backward=70")).notes.join(' '),
                        "different speed limit each way");
    }

    void roadsAtDifferentHeightsMeetOnlyAtTheirNodes() {
        const auto armsWith = [this](const Points& line, const QString& tags) {
            const ImportedMap map = read(Extract()
                                             .way({{-90, 0}, {0, 0}, {90, 0}}, "highway=primary")
                                             .way(line, "highway=primary " + tags));
            const RoadNetwork network = RoadNetwork::of(map.scenario);
            return network.junctions.empty() ? network.links.size() * 10
                                             : network.junctions[0].arms.size();
        };
        for (const char* tags : {"bridge=yes", "tunnel=yes", "layer=-1", "layer=8"}) {
            QCOMPARE(armsWith({{20, -90}, {20, 90}}, tags), 20U);
            QCOMPARE(armsWith({{0, -90}, {0, 0}}, tags), 3U);
            QCOMPARE(armsWith({{0, -90}, {0, 0}, {0, 90}}, tags), 4U);
        }
        QCOMPARE(roadWith("tunnel=building_passage").as<Road>()->layer, 0);
    }

    void turnRestrictionsBanWaysThroughAJunction() {
        const auto turns = [this](const QString& members, const QString& tags) {
            return turnsFrom(
                read(fourArms().relation(members, "type=restriction " + tags, Vec2{})).scenario,
                {-40, -1.7});
        };
        QCOMPARE(turns("from=1 to=2", "restriction=no_left_turn"), "SR");
        QCOMPARE(turns("from=1 to=3", "restriction=only_straight_on except=bus"), "S");
        QCOMPARE(turns("from=2 from=1 to=4", "restriction=no_entry"), "LS");
        QCOMPARE(turns("from=2 to=1", "restriction=no_right_turn"), "LSR");
        QCOMPARE(turns("from=1 to=2", "restriction:hgv=no_left_turn"), "LSR");
        QCOMPARE(turns("from=1 to=99", "restriction=only_left_turn"), "LSR");
        QCOMPARE(turnsFrom(read(fourArms("oneway=yes lanes=3")
                                    .relation("from=1 to=2",
                                              "type=restriction restriction=no_left_turn", Vec2{}))
                               .scenario,
                           {-40, 0}),
                 "S|S|R");
    }

    void aRestrictionByWayOfARoadHoldsWithinOneJunction() {
        const auto banned = [this](double gap) {
            return read(dualCarriageway(gap).relation("from=1 via=5 to=6",
                                                      "type=restriction restriction=no_left_turn"));
        };
        QCOMPARE(turnsFrom(read(dualCarriageway(5)).scenario, {-40, -2.5}), "LSR");
        QCOMPARE(turnsFrom(banned(5).scenario, {-40, -2.5}), "SR");
        QVERIFY(!banned(5).notes.join(' ').contains("Skipped"));
        QCOMPARE(turnsFrom(banned(60).scenario, {-40, -30}), "LSR");
        VERIFY_CONTAINS(banned(60).notes.back(), "span several junctions (1)");
    }

    void lanesFollowTheirArrows() {
        const auto turns = [this](const QString& tags, TrafficSide side = TrafficSide::Right) {
            return turnsFrom(
                read(fourArms("oneway=yes lanes=3 " + tags, "lanes=6").text(), side).scenario,
                {-40, 0});
        };
        QCOMPARE(turns(""), "LS|S|SR");
        QCOMPARE(turns("turn:lanes=left|left|through;right"), "L|L|SR");
        QCOMPARE(turns("turn:lanes=left|left|through;right", TrafficSide::Left), "L|L|SR");
        QCOMPARE(turns("turn:lanes=left||right"), "L|S|R");
        QCOMPARE(turns("turn:lanes=left|through|through|right bicycle:lanes=||designated|"),
                 "L|S|R");
        const ImportedMap back =
            read(fourArms("", "lanes=4 turn:lanes:backward=left;through|right"));
        QCOMPARE(turnsFrom(back.scenario, {40, 1.7}, {-1, 0}), "LS|R");
    }

    void anArrowToTheRightMeansTheSlipRoad() {
        const ImportedMap map =
            read(Extract()
                     .way({{-200, 0}, {0, 0}},
                          "highway=motorway lanes=3 turn:lanes=through|through;right|right")
                     .way({{0, 0}, {200, 0}}, "highway=motorway lanes=3")
                     .way({{0, 0}, {200, -25}}, "highway=motorway_link lanes=2"));
        QCOMPARE(turnsFrom(map.scenario, map.scenario.elements[0].ends().at(0.5)), "S|SR|R");
    }

    void overpassMayRepeatAWayAndPutPointsIntoARelation() {
        QByteArray text = crossroads().text(
            "<relation id='1'><member type='way' ref='9' role='outer'><nd lat='0.0002' "
            "lon='0.0002'/>"
            "<nd lat='0.0002' lon='0.0004'/><nd lat='0.0004' lon='0.0004'/></member>"
            "<member type='way' ref='8' role='outer'><nd lat='0.0002' lon='0.0002'/>"
            "<nd lat='0.0004' lon='0.0004'/></member><tag k='building' v='yes'/></relation>");
        const ImportedMap map =
            read(text.replace("</osm>", "<way id='1'><nd ref='1'/><nd ref='4'/></way></osm>"));
        QCOMPARE(allOf<Road>(map).size(), 2U);
        VERIFY_NEAR(polygonArea(allOf<Obstacle>(map).at(0).points), 22.26 * 22.11 / 2, 0.5);
    }

    void anExportNeedsNoSuffix() {
        writeWholeFile(folder_.filePath("map"), crossroads().text());
        QCOMPARE(kindOfFile(folder_.filePath("map")), FileKind::Osm);
        writeWholeFile(folder_.filePath("map"), "{}");
        QCOMPARE(kindOfFile(folder_.filePath("map")), FileKind::Muster);
    }

    void aOneWayStreetLeadsTheWayOfTravel() {
        QCOMPARE(roadWith("oneway=yes").points.front().x, -50);
        QCOMPARE(roadWith("oneway=-1").points.front().x, 50);
        QCOMPARE(roadWith("oneway=-1").as<Road>()->lanesBackward, 0);
    }

    void theSideComesFromThePlaceUnlessItIsGiven() {
        const auto sideAt = [this](Vec2 degrees, std::optional<TrafficSide> side = std::nullopt) {
            return read(Extract(degrees).way({{0, 0}, {90, 0}}, "highway=road").text(), side)
                .scenario.settings.trafficSide;
        };
        for (const Vec2 place :
             Points{{-0.1, 51.5}, {139.7, 35.7}, {151.2, -33.9}, {77.2, 28.6}, {28, -26.2}}) {
            QCOMPARE(sideAt(place), TrafficSide::Left);
        }
        for (const Vec2 place :
             Points{{1.85, 50.95}, {129.1, 35.2}, {-74, 40.7}, {121.5, 25}, {38.7, 9}}) {
            QCOMPARE(sideAt(place), TrafficSide::Right);
        }
        QCOMPARE(sideAt({-0.1, 51.5}, TrafficSide::Right), TrafficSide::Right);
    }

    void aRoundaboutInPiecesIsOneRoadAndTellsTheSide() {
        for (const double turn : {1, -1}) {
            Extract extract;
            const auto at = [turn](int step) { return rounded(unitAt(turn * 30 * step) * 18, 6); };
            for (const int step : {6, 0, 9, 3}) {
                extract
                    .way({at(step), at(step + 1), at(step + 2), at(step + 3)},
                         "highway=primary junction=roundabout")
                    .way({at(step), at(step) * 5}, "highway=primary");
            }
            const Scenario map = read(extract).scenario;
            QCOMPARE(map.indicesOf<Road>().size(), 5U);
            QCOMPARE(map.settings.trafficSide, turn > 0 ? TrafficSide::Right : TrafficSide::Left);
            QCOMPARE(std::ranges::count_if(RoadNetwork::of(map).links, &Link::isRoundabout), 4);
            QCOMPARE(streets::everyTrip(map).size(), 12U);
        }
    }

    void signalsPartTheRoadsAndThePeopleWhoCrossThem() {
        const ImportedMap map =
            read(crossroads()
                     .node({}, "highway=traffic_signals")
                     .node({-12, 0}, "highway=crossing crossing=traffic_signals"));
        QCOMPARE(allOf<SignalPlan>(map).size(), 1U);
        QVERIFY(allOf<SignalPlan>(map)[0].as<SignalPlan>()->timedByFlows);
        QCOMPARE(allOf<StopLine>(map).size(), 4U);
        const int walk = allOf<Zebra>(map).at(0).as<Zebra>()->phase;
        for (const Element& line : allOf<StopLine>(map)) {
            const bool holdsTheMainRoad = std::abs(line.ends().at(0.5).y) < 4;
            QCOMPARE(line.as<StopLine>()->phase == walk, !holdsTheMainRoad);
        }
    }

    void junctionsThatLieCloseShareTheirSignals() {
        const ImportedMap map = read(staggered());
        QCOMPARE(allOf<SignalPlan>(map).size(), 1U);
        QCOMPARE(allOf<StopLine>(map).size(), 4U);
    }

    void oppositeTurnsAtAStaggeredJunctionDoNotLockEachOtherIn() {
        Scenario map = read(staggered()).scenario;
        for (const double side : {-1, 1}) {
            for (const double away : {40, 49, 58, 67}) {
                Element car = streets::driven({}, Vec2{away, 1.7} * side, 90 + 90 * side, 0);
                car.as<Vehicle>()->destination = {Vec2{-13.5, -50} * side};
                map.elements.push_back(car);
            }
        }
        QCOMPARE(streets::firstMishap(map), QString());
    }

    void aSignalledCrossingBetweenJunctionsHoldsBothWays() {
        const ImportedMap map =
            read(Extract()
                     .way({{-90, 0}, {0, 0}, {90, 0}}, "highway=primary lanes=4")
                     .node({}, "highway=traffic_signals crossing=traffic_signals"));
        const Street street = Street::of(map.scenario);
        QVERIFY(street.lines.size() == 2 && street.crosswalks.size() == 1);
        int walking = 0;
        for (int time = 0; time < 61; ++time) {
            const bool walks = street.crosswalks[0].signal.value().lightAt(time) == Light::Green;
            walking += walks ? 1 : 0;
            for (const ControlLine& line : street.lines) {
                QVERIFY(dot(line.facing, line.ends.at(0.5)) < -1.5 &&
                        (!walks || line.signal.lightAt(time) == Light::Red));
            }
        }
        QCOMPARE(walking, 10);
    }

    void aStopSignHoldsItsOwnApproach() {
        const std::vector<Element> lines =
            allOf<StopLine>(read(crossroads().node({0, -10}, "highway=stop")));
        QVERIFY(lines.size() == 1 && lines[0].as<StopLine>()->control == Control::Stop &&
                lines[0].ends().at(0.5).y < -3);
        QCOMPARE(allOf<StopLine>(read(crossroads().node({}, "highway=stop"))).size(), 4U);
        QCOMPARE(allOf<StopLine>(read(crossroads().node({}, "highway=stop stop=minor"))).size(),
                 2U);
    }

    void aStopSignBetweenJunctionsFacesItsDirection() {
        const auto lineFor = [this](const QString& direction) {
            return allOf<StopLine>(read(Extract()
                                            .way({{0, -90}, {0, 0}, {0, 90}}, "highway=primary")
                                            .way({{36, -90}, {36, 0}, {36, 90}}, "highway=primary")
                                            .way({{0, 0}, {15, 0}, {36, 0}}, "highway=road")
                                            .node({15, 0}, "highway=stop direction=" + direction)))
                .at(0)
                .ends()
                .at(0.5);
        };
        QVERIFY(lineFor("forward").y < 0 && lineFor("W").y < 0 && lineFor("270").y < 0);
        QVERIFY(lineFor("backward").y > 0 && lineFor("east").y > 0 && lineFor("").y > 0);
    }

    void anyTangleOfSignalledRoadsImportsWithoutAnError() {
        QVERIFY(rc::check([this] {
            const auto point = [] {
                return Vec2{25.0 * *rc::gen::resize(100, rc::gen::inRange(0, 6)),
                            25.0 * *rc::gen::resize(100, rc::gen::inRange(0, 6))};
            };
            Extract extract = Extract().way({{-40, -40}, {170, -40}}, "highway=road");
            for (int i = *rc::gen::inRange(2, 7); i > 0; --i) {
                const Points line{point(), point(), point()};
                extract
                    .way(line,
                         *rc::gen::element<const char*>("highway=road", "highway=primary lanes=4",
                                                        "highway=road oneway=yes"))
                    .node(line[1],
                          *rc::gen::element<const char*>(
                              "highway=traffic_signals",
                              "highway=crossing crossing=traffic_signals", "highway=give_way"));
            }
            const QString problems = runs::problemsOf(read(extract).scenario);
            RC_LOG() << problems.toStdString();
            RC_ASSERT(!problems.contains("error"));
        }));
    }

    void buildingsAreObstaclesThatGiveWayToRoads() {
        const ImportedMap map =
            read(crossroads()
                     .way(closedLine(Box{{20, 20}, {30, 40}}.corners()), "building=yes")
                     .way(closedLine(Box{{40, 0}, {50, 13.7}}.corners()), "building=house")
                     .way(closedLine(Box{{-40, 20}, {-30, 30}}.corners()), "building=roof"));
        QCOMPARE(allOf<Obstacle>(map).size(), 2U);
        VERIFY_NEAR(polygonArea(allOf<Obstacle>(map)[0].points), 200, 0.01);
        VERIFY_NEAR(polygonArea(allOf<Obstacle>(map)[1].points), 100, 0.01);
        VERIFY_CONTAINS(map.scenario.elements.back().as<Label>()->text,
                        "OpenStreetMap contributors");
    }

    void onlyWhatStandsOnTheGroundIsInTheWay() {
        const Points outline = closedLine(Box{{30, -10}, {50, 10}}.corners());
        const auto areaWith = [&](const QString& road, const QString& building) {
            double area = 0;
            for (const Element& obstacle :
                 allOf<Obstacle>(read(Extract()
                                          .way({{-90, 0}, {90, 0}}, "highway=road " + road)
                                          .way(outline, "")
                                          .relation("outer=2", "type=multipolygon " + building)))) {
                area += polygonArea(obstacle.points);
            }
            return std::lround(area);
        };
        QCOMPARE(areaWith("", "building=yes"), 400 - 132);
        QCOMPARE(areaWith("tunnel=yes", "building=yes"), 400);
        QCOMPARE(areaWith("", "building=roof"), 0);
        QCOMPARE(areaWith("", "building=yes location=underground"), 0);
        QCOMPARE(areaWith("", "building=yes layer=-1"), 0);
    }

    void buildingsLeaveRoomForABusAtCorners() {
        const Points block = closedLine(Box{{1, 1}, {60, 60}}.corners());
        const Extract bend = Extract().way({{90, 0}, {0, 0}, {0, 90}}, "highway=primary");
        for (Extract extract : {fourArms(), bend}) {
            const Points outline =
                allOf<Obstacle>(
                    read(extract.way(block, "building=yes")
                             .text("<bounds minlon='-1' maxlon='1' minlat='-1' maxlat='1'/>")))
                    .at(0)
                    .points;
            QVERIFY(!polygonContains(outline, {12, 5.2}) && polygonContains(outline, {14, 5.8}));
            QVERIFY(!polygonContains(outline, {50, 3.6}) && polygonContains(outline, {50, 3.8}));
        }
    }

    void theJunctionsOfRealMapsAreTheSameWhereverTheyLie() {
        const QString folder = scenes::outsidePlan("../roads");
        if (folder.isEmpty()) {
            QSKIP("There are no real maps in ../shared/data.");
        }
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.osm"})) {
            const Scenario map = ImportedMap::of(file.filePath(), std::nullopt).scenario;
            const RoadNetwork moved = RoadNetwork::of(map.relativeTo({13, 77}));
            QCOMPARE(moved.links.size(), RoadNetwork::of(map).links.size());
            QVERIFY(moved.strayConnections.empty());
        }
    }

    void onlyWhatWasSkippedIsListed() {
        QVERIFY(!read(crossroads()).notes.join(' ').contains("Skipped"));
        const ImportedMap map = read(crossroads()
                                         .node({-12, 0}, "highway=crossing crossing=unmarked")
                                         .way({{5, 5}, {50, 50}}, "highway=footway"));
        QCOMPARE(map.notes.back(),
                 "Skipped: paths, tracks and driveways (1), unmarked crossings (1).");
    }

    void roadsEndSoonAfterTheBounds() {
        const ImportedMap map = read(
            Extract()
                .way({{-9000, 0}, {9000, 0}}, "highway=road")
                .text("<bounds minlon='-0.001' maxlon='0.001' minlat='-0.001' maxlat='0.001'/>"));
        VERIFY_NEAR(allOf<Road>(map).at(0).ends().length(), 2 * (111.32 + 60), 0.02);
    }

    void badFilesAreNamedWithTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow(": this is a PBF file") << QByteArray("\0\0\0\x0D\x0A\x09OSMHeader", 15);
        QTest::newRow(": this file is compressed") << QByteArray("BZh91AY");
        QTest::newRow(", line 1: this is not an OpenStreetMap file") << QByteArray("<gpx/>");
        QTest::newRow(", line 2: the file ends too early") << QByteArray("<osm>\n<node id='1' la");
        QTest::newRow(", line 3: its XML is damaged") << QByteArray("<osm>\n<way>\n</node></osm>");
        QTest::newRow(", line 1: \"lat\" must be a number from -90 to 90, but is \"47,6\"")
            << QByteArray("<osm><node id='1' lon='1' lat='47,6'/></osm>");
        QTest::newRow(", line 3: the server did not finish this extract, and says \"runtime error: "
                      "Query timed out")
            << crossroads().text("<remark> runtime error: Query timed out </remark>");
        QTest::newRow(": holds no road") << Extract().way({{0, 0}, {9, 0}}, "highway=steps").text();
        QTest::newRow("Export a smaller area")
            << Extract().way({{0, 0}, {9000, 0}}, "highway=road").text();
    }

    void badFilesAreNamedWithTheCause() {
        QFETCH(const QByteArray, text);
        const QString error = checks::errorOf([&] { std::ignore = read(text); });
        QVERIFY2(error.startsWith(folder_.filePath("map.osm")), qPrintable(error));
        VERIFY_CONTAINS(error, QTest::currentDataTag());
    }
};

QTEST_GUILESS_MAIN(OsmImportTest)
#include "osm_import_test.moc"
