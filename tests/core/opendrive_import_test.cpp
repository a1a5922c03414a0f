#include "core/geometry/polygon.h"
#include "core/import/map_import.h"
#include "core/import/opendrive_lanes.h"
#include "core/io/files.h"
#include "core/roads/street.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QTemporaryDir>

#include <set>

using namespace muster;

namespace {

QString odrLane(int id, const QString& type = "driving",
                const QString& inside = "<width sOffset='0' a='3.5' b='0' c='0' d='0'/>") {
    return QString("<lane id='%1' type='%2'>%3</lane>").arg(id).arg(type, inside);
}

/// Of driving lanes that are 3.5 m wide.
QString odrSection(double s, int left, int right, const QString& more = {}) {
    QString xml = QString("<laneSection s='%1'><left>").arg(s);
    for (int id = left; id >= -right; --id) {
        xml += id == 0 ? "</left><center><lane id='0' type='none'/></center><right>" : odrLane(id);
    }
    return xml + more + "</right></laneSection>";
}

QString odrLink(const char* which, const QString& id, const QString& contact = {}) {
    return QString("<%1 elementType='%2' elementId='%3' contactPoint='%4'/>")
        .arg(which, contact.isEmpty() ? "junction" : "road", id, contact);
}

struct OdrRoad {
    QString id = "1";
    Vec2 start{};
    double degrees = 0;
    double length = 100;
    QString shape = "<line/>";
    QString lanes = odrSection(0, 1, 1);
    QString links{};
    QString more{};
    QString attributes = "junction='-1'";

    /// On a line of its own.
    [[nodiscard]] QString xml() const {
        return QString(
                   "<road id='%1' length='%2' %3><link>%4</link><planView><geometry s='0' x='%5' "
                   "y='%6' hdg='%7' length='%2'>%8</geometry></planView><lanes>%9</lanes>")
                   .arg(id, QString::number(length, 'g', 12), attributes, links,
                        QString::number(start.x, 'g', 12), QString::number(start.y, 'g', 12),
                        QString::number(degrees * radiansPerDegree, 'g', 12), shape, lanes) +
               more + "</road>\n";
    }
};

QByteArray odrFile(const std::vector<OdrRoad>& roads, const QString& more = {}) {
    QString xml = "<OpenDRIVE><header revMajor='1' revMinor='6'/>\n";
    for (const OdrRoad& road : roads) {
        xml += road.xml();
    }
    return (xml + more + "</OpenDRIVE>\n").toUtf8();
}

/// From the west, one can go east or south; from the east, only west; from the south, only east.
std::vector<OdrRoad> odrTee(const QString& onTheSouthernRoad = {}) {
    const QString inside = "junction='9'";
    const double quarter = 5 * std::numbers::pi;
    const QString right = "<arc curvature='-0.1'/>";
    return {{.id = "w", .start = {-110, 0}, .links = odrLink("successor", "9")},
            {.id = "e", .start = {10, 0}, .links = odrLink("predecessor", "9")},
            {.id = "s",
             .start = {0, -110},
             .degrees = 90,
             .links = odrLink("successor", "9"),
             .more = onTheSouthernRoad},
            {.id = "we",
             .start = {-10, 0},
             .length = 20,
             .links = odrLink("predecessor", "w", "end") + odrLink("successor", "e", "start"),
             .attributes = inside},
            {.id = "ws",
             .start = {-10, 0},
             .length = quarter,
             .shape = right,
             .lanes = odrSection(0, 0, 1),
             .links = odrLink("predecessor", "w", "end") + odrLink("successor", "s", "end"),
             .attributes = inside},
            {.id = "se",
             .start = {0, -10},
             .degrees = 90,
             .length = quarter,
             .shape = right,
             .lanes = odrSection(0, 0, 1),
             .links = odrLink("predecessor", "s", "end") + odrLink("successor", "e", "start"),
             .attributes = inside}};
}

QString fileIdOf(const Element& road) {
    return road.id.mid(5).section('.', 0, 0);
}

/// Each as "ROAD:LANE>ROAD:LANE", with lanes counted from the kerb, or else as "ROAD>ROAD".
QStringList waysOf(const Scenario& map, bool byLane) {
    const RoadNetwork network = RoadNetwork::of(map);
    const auto nameOf = [&](const Lane& lane) {
        const Element& road = map.elements[network.links[lane.leg.link].element];
        return byLane ? QString("%1:%2").arg(road.id.mid(5)).arg(lane.number) : fileIdOf(road);
    };
    std::set<QString> ways;
    for (const Lane& lane : network.lanes) {
        for (const std::uint32_t next : lane.next) {
            if (nameOf(lane) != nameOf(network.lanes[next])) {
                ways.insert(nameOf(lane) + '>' + nameOf(network.lanes[next]));
            }
        }
    }
    return {ways.begin(), ways.end()};
}

/// The same from a file's links between roads, without a look at those between lanes.
QStringList waysInFile(const opendrive::Map& file) {
    std::set<QString> ways;
    for (const opendrive::RoadRecord& road : file.roads) {
        for (const std::size_t way : {0U, 1U}) {
            const auto& behind = road.links.at(way);
            const auto& ahead = road.links.at(1 - way);
            if (ahead && !ahead->isJunction &&
                !opendrive::CrossSection::of(road, road.length / 2).lanes.at(way).empty()) {
                ways.insert((road.isInJunction && behind ? behind->id : road.id) + '>' + ahead->id);
            }
        }
    }
    for (const opendrive::JunctionLink& link : file.junctionLinks) {
        if (!std::ranges::find(file.roads, link.onward.id, &opendrive::RoadRecord::id)
                 ->isInJunction) {
            ways.insert(link.incoming + '>' + link.onward.id);
        }
    }
    return {ways.begin(), ways.end()};
}

} // namespace

class OpenDriveImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] ImportedMap read(const QByteArray& text,
                                   std::optional<TrafficSide> side = std::nullopt) const {
        writeWholeFile(folder_.filePath("map.xodr"), text);
        return ImportedMap::of(folder_.filePath("map.xodr"), side);
    }
    [[nodiscard]] Element firstOf(const OdrRoad& road) const {
        return read(odrFile({road})).scenario.elements.front();
    }

private Q_SLOTS:
    void eachShapeEndsWhereItsFormulaSays() {
        const auto missOf = [this](double length, const QString& shape, Vec2 end) {
            const Vec2 start{500'000, 5'400'000};
            return distance(
                firstOf({.start = start, .degrees = 90, .length = length, .shape = shape})
                    .points.back(),
                start + leftOf(end));
        };
        VERIFY_NEAR(missOf(50 * std::numbers::pi, "<arc curvature='0.02'/>", {0, 100}), 0, 0.002);
        // Fresnel's integrals at 1.
        VERIFY_NEAR(
            missOf(100, "<spiral curvStart='0' curvEnd='0.0314159265'/>", {77.9893, 43.8259}), 0,
            0.002);
        // The parabola y = x * x is 1.478943 long up to x = 1.
        VERIFY_NEAR(missOf(147.8943, "<poly3 a='0' b='0' c='0.01' d='0'/>", {100, 100}), 0, 0.002);
        const QString cubics =
            "<paramPoly3 aU='0' bU='%1' cU='0' dU='0' aV='0' bV='0' cV='%2' dV='0' pRange='%3'/>";
        VERIFY_NEAR(missOf(147.89, cubics.arg("100", "100", "normalized"), {100, 100}), 0, 0.002);
        VERIFY_NEAR(missOf(100, cubics.arg("1", "0.001", "arcLength"), {100, 10}), 0, 0.002);
    }

    void lanesGiveTheCrossSection() {
        const QString border = "<border sOffset='0' a='%1' b='0' c='0' d='0'/>";
        const Element road =
            firstOf({.lanes = "<laneOffset s='0' a='1' b='0' c='0' d='0'/>" +
                              odrSection(0, 1, 0,
                                         odrLane(-1, "median", border.arg(-2)) +
                                             odrLane(-2, "driving", border.arg(-5.5)) +
                                             odrLane(-3, "exit") + odrLane(-4, "biking") +
                                             odrLane(-5, "sidewalk")),
                     .more = "<type s='0' type='town'><speed max='25' unit='mph'/></type>"});
        QCOMPARE(road.id, "road-1");
        QCOMPARE(road.ends(), (Segment{{0, 0}, {100, 0}}));
        QVERIFY(*road.as<Road>() == (Road{.lanesForward = 2,
                                          .median = 2,
                                          .footway = 3.5,
                                          .speedLimit = 11.176,
                                          .offset = -1.75}));
        QVERIFY(firstOf({.lanes = odrSection(0, 0, 0, odrLane(-1, "bidirectional"))})
                    .as<Road>()
                    ->isSingleTrack());
    }

    void lanesLieWhereTheFileHasThemOnEitherSide() {
        const auto headingAt = [this](const OdrRoad& road, double t,
                                      std::optional<TrafficSide> side = std::nullopt) {
            const RoadNetwork network = RoadNetwork::of(read(odrFile({road}), side).scenario);
            const LanePlace place = network.laneAt({50, t}).value();
            return std::abs(place.foot.aside) < 0.01 ? network.lanes[place.lane].start().forward.x
                                                     : 0;
        };
        const QString lanes = odrSection(0, 2, 1);
        QCOMPARE(headingAt({.lanes = lanes}, 5.25), -1);
        QCOMPARE(headingAt({.lanes = lanes}, -1.75), 1);
        QCOMPARE(headingAt({.lanes = lanes, .attributes = "rule='LHT'"}, 5.25), 1);
        QCOMPARE(headingAt({.lanes = lanes}, -1.75, TrafficSide::Left), -1);
        QCOMPARE(headingAt({.lanes = odrSection(0, 2, 0)}, 5.25), -1);
    }

    void aRoadIsCutWhereALaneOpens() {
        const QString opening = odrLane(-2, "driving",
                                        "<width sOffset='0' a='0' b='0.175' c='0' d='0'/><width "
                                        "sOffset='20' a='3.5' b='0' c='0' d='0'/>");
        const Scenario map =
            read(odrFile({{.lanes = odrSection(0, 1, 1) + odrSection(40, 1, 1, opening)}}))
                .scenario;
        QCOMPARE(map.elements[0].as<Road>()->lanesForward, 1);
        QVERIFY(map.elements[1].as<Road>()->connecting &&
                map.elements[1].bounds().contains({50, 0}));
        QCOMPARE(map.elements[2].as<Road>()->lanesForward, 2);
        QCOMPARE(waysOf(map, true), (QStringList{"1.1:0>1.3:1", "1.3:0>1.1:0"}));
    }

    void aJunctionAllowsJustTheWaysThatItHas() {
        const Scenario map = read(odrFile(odrTee())).scenario;
        QCOMPARE(waysOf(map, false), (QStringList{"e>w", "s>e", "w>e", "w>s"}));
        const RoadNetwork network = RoadNetwork::of(map);
        QCOMPARE(network.junctions.size(), 1U);
        for (const Junction::Arm& arm : network.junctions[0].arms) {
            VERIFY_NEAR(length(arm.mouth.position), 10, 0.01);
        }
    }

    void aDirectJunctionJoinsLanesAsItSays() {
        const QString link =
            "<connection incomingRoad='a' linkedRoad='%1' contactPoint='start'>%2</connection>";
        const QString lane = "<laneLink from='%1' to='%2'/>";
        const Scenario map =
            read(odrFile(
                     {{.id = "a", .lanes = odrSection(0, 0, 3), .links = odrLink("successor", "9")},
                      {.id = "b", .start = {100, 0}, .lanes = odrSection(0, 0, 2)},
                      {.id = "c",
                       .start = {100, -7},
                       .shape = "<arc curvature='-0.005'/>",
                       .lanes = odrSection(0, 0, 1)},
                      {.id = "beside",
                       .start = {100, 0},
                       .degrees = 180,
                       .lanes = odrSection(0, 0, 1)}},
                     "<junction id='9' type='direct'>" +
                         link.arg("b", lane.arg(-1).arg(-1) + lane.arg(-2).arg(-2)) +
                         link.arg("c", lane.arg(-3).arg(-1) + lane.arg(-2).arg(-1)) +
                         "</junction>"))
                .scenario;
        QCOMPARE(waysOf(map, true),
                 (QStringList{"a.1:0>c.2:0", "a.1:1>b.2:0", "a.1:1>c.2:0", "a.1:2>b.2:1"}));
        QCOMPARE(RoadNetwork::of(map).junctions.at(0).arms.size(), 3U);
    }

    void aJunctionReachesUntilOverlappingLanesHaveParted() {
        const QString fork = odrLink("predecessor", "a", "end");
        const QString lane = odrSection(0, 0, 1);
        const Scenario map =
            read(odrFile({{.id = "a", .lanes = lane},
                          {.id = "b", .start = {100, 0}, .lanes = lane, .links = fork},
                          {.id = "c",
                           .start = {100, 0},
                           .shape = "<arc curvature='-0.004'/>",
                           .lanes = lane,
                           .links = fork}}))
                .scenario;
        QCOMPARE(waysOf(map, false), (QStringList{"a>b", "a>c"}));
        const RoadNetwork network = RoadNetwork::of(map);
        VERIFY_BETWEEN(
            distance(network.lanes.at(1).start().position, network.lanes.at(2).start().position),
            2.8, 4.5);
    }

    void roadsJoinEndToEndEvenThroughAVeryShortOne() {
        const Scenario map = read(odrFile({{.id = "a", .links = odrLink("successor", "b", "start")},
                                           {.id = "b",
                                            .start = {100, 0},
                                            .length = 0.3,
                                            .links = odrLink("successor", "c", "end")},
                                           {.id = "c", .start = {200.3, 0}, .degrees = 180}}))
                                 .scenario;
        QCOMPARE(waysOf(map, false), (QStringList{"a>c", "c>a"}));
    }

    void aRoadThatPassesOverAnotherIsABridgeThere() {
        const auto withHeight = [this](double height) {
            return read(odrFile({{.id = "low", .start = {100, -50}, .degrees = 90},
                                 {.id = "high",
                                  .length = 200,
                                  .more = QString("<elevationProfile><elevation s='0' a='%1' "
                                                  "b='0.01' c='0' d='0'/></elevationProfile>")
                                              .arg(height - 1)}}))
                .scenario;
        };
        const Scenario bridged = withHeight(6);
        const RoadNetwork network = RoadNetwork::of(bridged);
        QCOMPARE(network.roadOf(network.laneAt({100, -1.75}, Vec2{1, 0}).value().lane).layer, 1);
        QCOMPARE(network.roadOf(network.laneAt({20, -1.75}).value().lane).layer, 0);
        QCOMPARE(waysOf(bridged, false), QStringList());
        QCOMPARE(withHeight(0).indicesOf<Road>().size(), 2U);
    }

    void signsSignalsAndCrosswalksAreFitted() {
        const auto streetWith = [this](const QString& signal) {
            return Street::of(
                read(odrFile(odrTee("<objects><object type='crosswalk' s='40' "
                                    "t='0'/></objects><signals><signal id='1' t='-4' " +
                                    signal + "/></signals>")))
                    .scenario);
        };
        const Street stop = streetWith("s='97' type='206' dynamic='no' orientation='+'");
        QVERIFY(stop.lines.size() == 1 && stop.lines[0].control == Control::Stop);
        VERIFY_NEAR(distance(stop.lines[0].ends.at(0.5), {1.75, -10.3}), 0, 0.1);
        VERIFY_NEAR(stop.crosswalks.at(0).area.centre.y, -70, 0.5);
        QCOMPARE(streetWith("s='97' type='205' orientation='+'").lines.at(0).control,
                 Control::GiveWay);
        QVERIFY(streetWith("s='97' type='206' orientation='-'").lines.empty());
        const Street lights = streetWith("s='97' type='1000001' dynamic='yes' orientation='+'");
        QCOMPARE(std::ranges::count(lights.lines, Control::Signal, &ControlLine::control), 3);
        QVERIFY(!lights.crosswalks.at(0).signal);
        QVERIFY(streetWith("s='38' type='1000001' dynamic='yes' orientation='+'")
                    .crosswalks.at(0)
                    .signal);
    }

    void badFilesAreNamedWithTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        const auto changed = [](const char* from, const char* to) {
            return odrFile({{}}).replace(from, to);
        };
        QTest::newRow("line 1: this is not an OpenDRIVE file") << QByteArray("<osm/>");
        QTest::newRow("line 2: the file ends too early") << odrFile({{}}).left(200);
        QTest::newRow("line 2: its XML is damaged") << changed("</planView>", "</plan>");
        QTest::newRow("line 2: \"x\" must be a number") << changed("x='0'", "x='nan'");
        QTest::newRow("line 2: \"length\" must be a number") << changed("'100'", "'1e300'");
        QTest::newRow("line 2: road \"1\" is 900 m long")
            << changed("'100' junction", "'900' junction");
        QTest::newRow("line 2: a <geometry> must hold") << changed("<line/>", "<bezier/>");
        QTest::newRow("line 2: road \"1\" has no <laneSection>") << odrFile({{.lanes = ""}});
        QTest::newRow("line 2: the lanes of road \"1\" reach more")
            << changed(" d='0'", " d='1e9'");
        QTest::newRow("line 2: this curve does not have the length") << changed(
            "<line/>", "<paramPoly3 aU='0' bU='1e14' cU='0' dU='0' aV='0' bV='0' cV='0' dV='0'/>");
        QTest::newRow("line 2: this piece of road \"1\" does not start where")
            << changed("</planView>",
                       "<geometry x='0' y='9' hdg='0' length='1'><line/></geometry></planView>");
        QTest::newRow("line 3: two roads have the id") << odrFile({{}, {}});
        QTest::newRow("line 3: with road \"2\" the map is 9100 m across")
            << odrFile({{}, {.id = "2", .start = {9000, 0}}});
        QTest::newRow("line 3: its roads are more than 500 km long")
            << odrFile({{.length = 300'000}, {.id = "2", .length = 300'000}});
        QTest::newRow("line 2: too many roads lie over each other")
            << odrFile({{.length = 9000, .shape = "<arc curvature='0.5'/>"}});
        QTest::newRow("line 2: its elements are nested")
            << odrFile({}, QString("<a>").repeated(100'000));
        QTest::newRow("line 1: it declares XML entities")
            << "<!DOCTYPE a [<!ENTITY b 'bb'><!ENTITY c '&b;&b;'>]>" + odrFile({{}}, "&c;");
        QTest::newRow("holds no road") << changed("driving", "sidewalk");
    }

    void badFilesAreNamedWithTheLineAndTheCause() {
        QFETCH(const QByteArray, text);
        const QString error = checks::errorOf([&] { std::ignore = read(text); });
        QVERIFY2(error.startsWith(folder_.filePath("map.xodr")), qPrintable(error));
        VERIFY_CONTAINS(error, QTest::currentDataTag());
    }

    void realFilesHaveTheirRoadEndsAndTheirLinks() {
        const QString folder = scenes::outsidePlan("../opendrive");
        if (folder.isEmpty()) {
            QSKIP("There are no OpenDRIVE files in ../shared/data.");
        }
        std::map<QString, Scenario> maps;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.xodr"})) {
            const ImportedMap map = ImportedMap::of(file.filePath(), std::nullopt);
            QVERIFY2(!map.notes.back().contains("links"), qPrintable(map.notes.back()));
            QVERIFY(Street::of(map.scenario).problems.empty());
            QCOMPARE(waysOf(map.scenario, false),
                     waysInFile(opendrive::Map::read(file.filePath(), {})));
            maps[file.fileName()] = map.scenario;
        }
        const QStringList rows =
            QString(readWholeFile(folder + "/road_ends.csv")).trimmed().split('\n').mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            const QStringList cells = row.split(',');
            const Vec2 end{cells[3].toDouble(), cells[4].toDouble()};
            double miss = Box::far;
            double length = 0;
            for (const Element& road : maps.at(cells[0]).elements) {
                if (road.is<Road>() && fileIdOf(road) == cells[1]) {
                    miss = std::min({miss, distance(road.points.front(), end),
                                     distance(road.points.back(), end)});
                    length += polylineLength(road.points);
                }
            }
            QVERIFY2(miss < 0.005 && std::abs(length - cells[2].toDouble()) < 0.25,
                     qPrintable(row));
        }
    }
};

QTEST_GUILESS_MAIN(OpenDriveImportTest)
#include "opendrive_import_test.moc"
