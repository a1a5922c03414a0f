#include "core/import/osm_import.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/random.h"
#include "core/roads/itinerary.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::streets;

namespace {

QString pathOf(const QString& name) {
    return scenes::outsidePlan("../roads/" + name + ".osm");
}

Scenario mapNamed(const QString& name) {
    return ImportedMap::of(pathOf(name), std::nullopt).scenario;
}

/// Up to four in a row on each lane that comes in, each on one of the trips from there.
Scenario withTraffic(Scenario scenario, int seed) {
    const RoadNetwork network = RoadNetwork::of(scenario);
    std::map<Vec2, std::vector<Element>> tripsFrom;
    for (const Element& trip : everyTrip(scenario)) {
        tripsFrom[trip.points.front()].push_back(trip);
    }
    Random random(seed, 0, 0);
    for (const auto& [start, trips] : tripsFrom) {
        const LanePlace place = network.laneAt(start).value();
        const Polyline& lane = network.lanes[place.lane].line;
        for (int i = 0; i < 4; ++i) {
            Element car = trips[random.below(trips.size())];
            const double along = place.foot.along + 9 * i - 2 * random.share();
            car.id += QString(", number %1").arg(i);
            car.points = {lane.at(along)};
            car.as<Vehicle>()->heading = degreesOf(lane.directionAt(along));
            if (along < lane.length() - 9) {
                scenario.elements.push_back(car);
            }
        }
    }
    return scenario;
}

} // namespace

class RealMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (pathOf("seattle_triangle").isEmpty()) {
            QSKIP("The real maps are not beside the checkout, in ../shared/data/roads.");
        }
    }

    void eachIsDrivenThrough_data() {
        QTest::addColumn<bool>("keepsLeft");
        QTest::addColumn<int>("signalPlans");
        QTest::addColumn<int>("trips");
        QTest::newRow("montlake_roundabout") << false << 0 << 20;
        QTest::newRow("perth_stretched_lights") << true << 1 << 11;
        QTest::newRow("seattle_triangle") << false << 2 << 34;
    }

    void eachIsDrivenThrough() {
        QFETCH(const bool, keepsLeft);
        const Scenario map = mapNamed(QTest::currentDataTag());
        QCOMPARE(map.settings.trafficSide == TrafficSide::Left, keepsLeft);
        QTEST(static_cast<int>(map.indicesOf<SignalPlan>().size()), "signalPlans");
        QVERIFY2(!runs::problemsOf(map).contains("error"), qPrintable(runs::problemsOf(map)));
        QCOMPARE(parseScenario(formatScenario(map), "saved"), map);
        for (const Element& trip : everyTrip(map)) {
            Scenario alone = map;
            alone.elements.push_back(trip);
            QCOMPARE(firstMishap(alone), QString());
        }
        for (const int seed : {1, 2, 27, 36, 78, 82}) {
            QCOMPARE(firstMishap(withTraffic(map, seed)), QString());
        }
        QTEST(static_cast<int>(everyTrip(map).size()), "trips");
    }

    void montlakesTrafficGoesAnticlockwiseRoundItsIsland() {
        const Scenario map = mapNamed("montlake_roundabout");
        const Street street = Street::of(map);
        const Link& ring = *std::ranges::find_if(street.network.links, &Link::isRoundabout);
        const Box island = Box::around(map.elements[ring.element].points);
        VERIFY_NEAR(island.size().x, 12.67, 0.02);
        for (const Element& trip : everyTrip(map)) {
            const Polyline way = Itinerary::of(trip, street, map.bounds()).line;
            const Polyline::Foot nearest = way.footOf(island.centre());
            QVERIFY2(nearest.aside > island.size().x / 2 - ring.road.laneWidth / 2,
                     qPrintable(trip.id + QString(": %1").arg(nearest.aside)));
        }
    }
};

QTEST_GUILESS_MAIN(RealMapsTest)
#include "real_maps_test.moc"
