#include "core/geometry/polygon.h"
#include "core/model/random.h"
#include "core/roads/itinerary.h"
#include "core/roads/road_surface.h"
#include "core/simulation/validation.h"
#include "core/traffic/crash_staging.h"
#include "tests/support/checks.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::streets;

namespace {

std::vector<std::size_t> armsOf(std::vector<Element> roads) {
    std::vector<std::size_t> arms;
    for (const Junction& junction : RoadNetwork::of({.elements = std::move(roads)}).junctions) {
        arms.push_back(junction.arms.size());
    }
    return arms;
}

QString problemsOf(const Scenario& scenario) {
    QStringList lines;
    for (const Problem& problem : Validation::of(scenario).problems) {
        lines.push_back(problem.describe());
    }
    return lines.join('\n');
}

bool isOnCarriageway(const RoadSurface& surface, Vec2 point) {
    return std::ranges::any_of(surface.carriageways, [point](const Points& polygon) {
        return polygonContains(polygon, point);
    });
}

} // namespace

class RoadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void junctionsFormWhereRoadsMeet() {
        using Arms = std::vector<std::size_t>;
        const Element main{Road{}, {{-50, 0}, {50, 0}}};
        QCOMPARE(armsOf({main, {Road{}, {{0, -50}, {10, 50}}}}), Arms{4});
        for (const double end : {-3.0, 0.0, 4.0}) {
            QCOMPARE(armsOf({main, {Road{}, {{0, -50}, {0, end}}}}), Arms{3});
        }
        QCOMPARE(armsOf({main, {Road{}, {{0, -50}, {0, -8}}}}), Arms{});
        QCOMPARE(armsOf({main, {Road{}, {{50, 0}, {80, 30}}}}), Arms{2});
        QCOMPARE(armsOf({main, {Road{}, {{0, -50}, {0, 0}}}, {Road{}, {{3, 50}, {3, 0}}}}),
                 Arms{4});
        QCOMPARE(armsOf({{Road{}, {{-50, 0}, {50, 0}, {50, 50}, {0, 50}, {0, -50}}}}), Arms{4});
        QCOMPARE(armsOf(fromTemplate("roundabout").elements), Arms(4, 3));
    }

    void kerbsAreRoundAndLanesKeepTheirSide() {
        Scenario scenario = plainCrossroads();
        const RoadNetwork network = RoadNetwork::of(scenario);
        const RoadSurface surface = RoadSurface::of(network);
        const double kerb = 9.5 - 6 / std::numbers::sqrt2;
        QVERIFY(isOnCarriageway(surface, Vec2{1, 1} * (kerb - 0.15)) &&
                !isOnCarriageway(surface, Vec2{1, 1} * (kerb + 0.15)));
        QVERIFY(network.laneAt({-30, -1.75}, Vec2{1, 0}) &&
                !network.laneAt({-30, 1.75}, Vec2{1, 0}));
        scenario.settings.trafficSide = TrafficSide::Left;
        QVERIFY(RoadNetwork::of(scenario).laneAt({-30, 1.75}, Vec2{1, 0}));
    }

    void aCurveThroughPointsOfACircleIsThatCircle() {
        const Polyline line = curveThrough(
            {unitAt(0) * 20, unitAt(70) * 20, unitAt(180) * 20, unitAt(250) * 20, unitAt(0) * 20});
        for (const Vec2 point : line.points()) {
            VERIFY_NEAR(length(point), 20, 0.03);
        }
    }

    void routesLeadOutByTheRightArm() {
        for (const char* name : {"crossroads", "roundabout"}) {
            for (const auto& [route, way] :
                 {std::pair(Route::Straight, Vec2{0, 1}), std::pair(Route::Left, Vec2{-1, 0}),
                  std::pair(Route::Right, Vec2{1, 0})}) {
                const Scenario scenario = fromTemplate(name);
                const Street street = Street::of(scenario);
                Element car = driven({}, {2, -45}, 90, 10, route);
                const Polyline line = Itinerary::of(car, street, {}).line;
                VERIFY_NEAR(dot(unit(line.points().back()), way), 1, 0.01);
                car.as<Vehicle>()->destination = {way * 45 - leftOf(way) * 2.5};
                VERIFY_NEAR(dot(unit(Itinerary::of(car, street, {}).line.points().back()), way), 1,
                            0.01);
                const RoadSurface surface = RoadSurface::of(street.network);
                for (int along = 1; along < line.length() - 1; ++along) {
                    QVERIFY(isOnCarriageway(surface, line.at(along + 0.123)));
                }
            }
        }
    }

    void anyScribbleOfRoadsGivesFiniteLanes() {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed, 0, 0);
            Scenario scenario;
            for (int i = 0; i < 3; ++i) {
                Points points(2 + random.below(3));
                std::ranges::generate(points, [&] {
                    return Vec2{1.0 * static_cast<double>(random.below(5)),
                                1.0 * static_cast<double>(random.below(5))} *
                           (seed % 3 == 0 ? 0.05 : 15);
                });
                scenario.elements.push_back(
                    {Road{.lanesBackward = static_cast<int>(random.below(3)),
                          .median = 2.0 * static_cast<double>(random.below(2)),
                          .curved = random.below(2) == 0},
                     points});
            }
            const Street street = Street::of(scenario);
            for (const Points& polygon : RoadSurface::of(street.network).paved) {
                QVERIFY(std::isfinite(polygonArea(polygon)));
            }
            for (const Lane& lane : street.network.lanes) {
                const Polyline line =
                    Itinerary::of(driven({}, lane.line.at(0), degreesOf(lane.start().forward), 5),
                                  {}, {})
                        .line;
                QVERIFY(std::isfinite(line.length()) && std::isfinite(lane.line.length()));
            }
            QVERIFY2(!anyBlocking(Validation::of(scenario).problems) || !street.problems.empty(),
                     qPrintable(QString::number(seed) + problemsOf(scenario)));
        }
    }

    void signalsGiveCrossingRoadsDifferentPhases() {
        Scenario scenario = fromTemplate("crossroads");
        fit(scenario, signalsAt(scenario, Street::of(scenario), {1, 1}));
        const Street street = Street::of(scenario);
        QCOMPARE(street.lines.size(), 4U);
        for (int time = 0; time < 100; ++time) {
            for (const ControlLine& line : street.lines) {
                const bool flows = line.signal.lightAt(time) != Light::Red;
                for (const ControlLine& other : street.lines) {
                    QVERIFY(!flows || (other.signal.lightAt(time) != Light::Red) ==
                                          (std::abs(dot(line.facing, other.facing)) > 0.5));
                }
                for (const Crosswalk& crosswalk : street.crosswalks) {
                    QVERIFY(!flows || std::abs(dot(line.facing, crosswalk.area.forward)) > 0.5 ||
                            crosswalk.signal.value_or(SignalTiming{1, 0, 1}).lightAt(time) ==
                                Light::Red);
                }
            }
        }
    }

    void faultsAreNamedBeforeTheRun() {
        const auto problemsWith = [](const std::function<void(Scenario&, Vehicle&)>& change) {
            Scenario scenario = fromTemplate("t-junction");
            scenario.elements.push_back(driven("car", {1.75, -40}, 90, 10, Route::Left));
            change(scenario, vehicleNamed(scenario, "car"));
            return problemsOf(scenario);
        };
        QCOMPARE(problemsWith([](Scenario&, Vehicle&) {}), QString());
        VERIFY_CONTAINS(problemsWith([](Scenario& scenario, Vehicle&) {
                            scenario.elements.push_back(vehicleAt("van", {2, -37}, 40, 0));
                        }),
                        "\"van\" overlaps \"car\"");
        VERIFY_CONTAINS(problemsWith([](Scenario& scenario, Vehicle&) {
                            scenario.elements.push_back(vehicleAt("van", {-20, -20}, 0, 0));
                        }),
                        "\"van\" overlaps \"corner house\"");
        VERIFY_CONTAINS(problemsWith([](Scenario&, Vehicle& car) { car.mass = 15; }),
                        "its mass, 15 kg, is impossible");
        VERIFY_CONTAINS(problemsWith([](Scenario&, Vehicle& car) { car.yawInertia = 10; }),
                        "yaw inertia");
        VERIFY_CONTAINS(problemsWith([](Scenario&, Vehicle& car) { car.cgToFrontAxle = 3; }),
                        "between its axles");
        VERIFY_CONTAINS(problemsWith([](Scenario&, Vehicle& car) { car.route = Route::Straight; }),
                        "\"car\" is unreachable: no road leads straight on");
        VERIFY_CONTAINS(problemsWith([](Scenario&, Vehicle& car) { car.heading = -90; }),
                        "faces against its lane");
        VERIFY_CONTAINS(
            problemsWith([](Scenario&, Vehicle& car) { car.destination = {{30, -30}}; }),
            "destination is not on a lane");
        VERIFY_CONTAINS(
            problemsWith([](Scenario&, Vehicle& car) { car.destination = {{1.75, -50}}; }),
            "no lanes lead");
        VERIFY_CONTAINS(problemsWith([](Scenario&, Vehicle& car) {
                            car.controls = {{2, 0, 0, 0}, {1, 0, 0, 0}};
                        }),
                        "row 2 of its controls");
        VERIFY_CONTAINS(problemsWith([](Scenario& scenario, Vehicle&) {
                            scenario.elements.push_back(
                                {StopLine{Control::Signal}, {{-30, 0}, {-30, -3}}});
                        }),
                        "there is no signal plan");
    }

    void aStagedPairCollidesOnEveryRouteThatCrosses() {
        for (const char* name : {"crossroads", "roundabout"}) {
            for (const auto& [first, second] :
                 {std::pair(Route::Straight, Route::Straight),
                  std::pair(Route::Left, Route::Straight), std::pair(Route::Straight, Route::Left),
                  std::pair(Route::Straight, Route::Right)}) {
                Scenario scenario = fromTemplate(name);
                const double lane = name[0] == 'c' ? -6.75 : -2.5;
                const std::array pair = stagedToCrash(
                    scenario, {driven("car", {-60, lane}, 0, 8, first),
                               driven("truck", {2, -45}, 90, 6, second, VehicleClass::Truck)});
                scenario.elements.insert(scenario.elements.end(), pair.begin(), pair.end());
                const std::vector<Impact> impacts = resultOf(scenario).impacts;
                QVERIFY2(!impacts.empty() && impacts[0].parties[1].type == Party::Type::Vehicle,
                         qPrintable(QString("%1 %2 %3")
                                        .arg(name)
                                        .arg(static_cast<int>(first))
                                        .arg(static_cast<int>(second))));
            }
        }
        VERIFY_CONTAINS(checks::errorOf([] {
                            stagedToCrash(plainCrossroads(), {driven({}, {-40, -1.75}, 0, 10),
                                                              driven({}, {40, 1.75}, 180, 10)});
                        }),
                        "never cross");
    }
};

QTEST_GUILESS_MAIN(RoadsTest)
#include "roads_test.moc"
