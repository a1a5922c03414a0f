#include "core/geometry/polygon.h"
#include "core/import/osm_import.h"
#include "core/io/files.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/zebra.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"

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
            xml += QString("<tag k='%1' v='%2'/>").arg(tag.section('=', 0, 0), tag.section('=', 1));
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
        QCOMPARE(summary("lanes=1 width=3"), "1+1? of 3?");
        QCOMPARE(summary("oneway=yes lanes=2 width=25ft"), "2+0 of 3.81");
        QCOMPARE(summary("oneway=yes lanes=many"), "1+0? of 3?");
        VERIFY_NEAR(roadWith("maxspeed=25mph").as<Road>()->speedLimit, 11.176, 1e-6);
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

    void onlyWhatWasSkippedIsListed() {
        QVERIFY(!read(crossroads()).notes.join(' ').contains("Skipped"));
        const ImportedMap map = read(crossroads()
                                         .node({-12, 0}, "highway=crossing crossing=unmarked")
                                         .way({{5, 5}, {50, 50}}, "highway=footway")
                                         .way({{50, -40}, {50, 40}}, "highway=primary bridge=yes"));
        QCOMPARE(map.notes.back(), "Skipped: bridges and tunnels across other roads (1), paths, "
                                   "tracks and driveways (1), unmarked crossings (1).");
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
