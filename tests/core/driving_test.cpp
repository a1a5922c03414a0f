#include "core/model/kinds/barrier.h"
#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/pole.h"
#include "core/roads/itinerary.h"
#include "core/roads/side_change.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::streets;

namespace {

VehicleSample endOf(const Vehicle& vehicle, Weather weather, double duration) {
    return resultOf(
               {{.title = {}, .duration = duration, .weather = weather}, {{vehicle, {{0, 0}}}}})
        .vehicles.at(0)
        .end;
}

/// When a condition first holds; infinity if it never does.
double firstTime(const std::vector<VehicleSample>& track,
                 const std::function<bool(const VehicleSample&)>& holds) {
    const auto found = std::ranges::find_if(track, holds);
    return found == track.end() ? Box::far : found->time();
}

bool hasStopped(const VehicleSample& sample) {
    return length(sample.velocity) < 0.05;
}

Scenario layoutNamed(const QString& name) {
    Scenario scenario = name == "unsigned"  ? plainCrossroads(110)
                        : name == "signals" ? plainCrossroads(110)
                                            : fromTemplate(name);
    if (name == "signals") {
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
    }
    scenario.settings.duration = 600;
    return scenario;
}

} // namespace

class DrivingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withNoDriverItRollsStraightOnAtAnySpeed() {
        const VehicleSample end = endOf({.heading = 30, .speed = 100}, Weather::Dry, 10);
        VERIFY_NEAR(length(end.velocity), 100 - 0.02 * gravity * 10, 1e-6);
        VERIFY_NEAR(degreesOf(end.position), 30, 1e-6);
        VERIFY_NEAR(endOf({.speed = 5}, Weather::Dry, 100).position.x, 25 / (2 * 0.02 * gravity),
                    0.01);
    }

    void tractionFollowsTheLoadOnTheDrivenWheels() {
        const VehicleSpec car = VehicleSpec::of({});
        const double grip = 0.1;
        const double front = car.cgToRearAxle() / car.wheelbase;
        const double transfer = grip * car.cgHeight / car.wheelbase;
        const auto accelerationOf = [](Drive drive) {
            return endOf({.drive = drive, .controls = {{0, 0, 0, 1}}}, Weather::Ice, 5).velocity.x /
                   5 / gravity;
        };
        VERIFY_NEAR(accelerationOf(Drive::All), grip, 1e-4);
        VERIFY_NEAR(accelerationOf(Drive::Front),
                    (grip * front - 0.02 * (1 - front)) / (1 + 1.2 * transfer), 3e-4);
        VERIFY_NEAR(accelerationOf(Drive::Rear),
                    (grip * (1 - front) - 0.02 * front) / (1 - 1.2 * transfer), 3e-4);
    }

    void powerInABendSpinsRearDriveAndWidensFrontDrive() {
        const auto turnOf = [](Drive drive, double throttle) {
            return endOf({.speed = 8, .drive = drive, .controls = {{0, 5, 0, throttle}}},
                         Weather::Snow, 2.5)
                .angle;
        };
        QVERIFY(turnOf(Drive::Rear, 1) > 2 * turnOf(Drive::Rear, 0));
        QVERIFY(turnOf(Drive::Front, 1) < 0.8 * turnOf(Drive::Front, 0));
    }

    void onlyAbsSteersWhileBraking() {
        const auto swerveWith = [](bool abs) {
            return endOf({.speed = 20, .abs = abs, .controls = {{0, 4, 1, 0}}}, Weather::Rain, 10)
                .position.y;
        };
        VERIFY_NEAR(swerveWith(false), 0, 0.01);
        QVERIFY(swerveWith(true) > 3);
    }

    void aSlowTurnHasTheRadiusOfItsGeometry() {
        const VehicleSample end = endOf({.speed = 3, .controls = {{0, 20, 0, 0}}}, Weather::Dry, 3);
        VERIFY_NEAR(turnedBack(end.velocity, unitAt(end.heading())).x / end.spin,
                    2.72 / std::tan(20 * radiansPerDegree), 0.15);
    }

    void aPatchLengthensTheStop() {
        const Scenario scenario{
            .elements = {{Vehicle{.speed = 15, .abs = false, .brake = 1}, {{0, 0}}},
                         {GripPatch{0.2}, Box{{3, -5}, {9, 5}}.corners()}}};
        const auto recording = runs::record(scenario);
        VERIFY_NEAR(Summary::of(*recording).traffic.vehicles.at(0).end.position.x,
                    225 / (2 * 0.8 * gravity) + 6 * 0.75, 0.2);
        double marked = 0;
        for (const SkidMark& mark : eventsOf(*recording).skidMarks) {
            marked += mark.line.length();
        }
        VERIFY_NEAR(marked / 4, 18.8, 0.5);
    }

    void aDriverBrakesOneReactionTimeAfterSeeing() {
        for (const double reaction : {0.75, 1.5}) {
            Scenario scenario{
                .elements = {driven("car", {0, 0}, 0, 20), vehicleAt("wreck", {62, 0}, 90, 0)}};
            vehicleNamed(scenario, "car").reaction = reaction;
            scenario.settings.duration = 10;
            const std::vector<VehicleSample> track = tracksOf(scenario).at(0);
            VERIFY_NEAR(std::ranges::find_if(track, hasStopped)->position.x,
                        20 * reaction + 400 / (2 * 0.8 * gravity), 0.3);
        }
    }

    void aDriverStopsShortOfSomethingSolid() {
        Scenario scenario{.elements = {{Road{}, {{-20, 0}, {200, 0}}},
                                       driven("car", {0, -1.75}, 0, 14),
                                       {Pole{}, {{130, -1.2}}}}};
        const TrafficSummary result = resultOf(scenario);
        QVERIFY(result.impacts.empty());
        VERIFY_NEAR(result.vehicles.at(0).end.position.x, 125.5, 0.6);
        vehicleNamed(scenario, "car").driver = Conduct::Distracted;
        QVERIFY(!resultOf(scenario).impacts.empty());
    }

    void aBuildingThatHidesTheHazardMakesTheCrash() {
        Scenario scenario{
            .elements = {driven("a", {-60, 0}, 0, 14), driven("b", {0, -60}, 90, 14)}};
        vehicleNamed(scenario, "b").driver = Conduct::Distracted;
        QVERIFY(resultOf(scenario).impacts.empty());
        scenario.elements.push_back({Barrier{}, {{-50, -4}, {-4, -4}, {-4, -50}}});
        QVERIFY(resultOf(scenario).impacts.empty());
        scenario.elements.back().details = Wall{};
        QVERIFY(!resultOf(scenario).impacts.empty());
    }

    void aDriverEdgesForwardWhereAHedgeHidesTheRoad() {
        Scenario scenario = plainCrossroads();
        fit(scenario, stopLineAt(Street::of(scenario), {1.75, -12}, Control::GiveWay));
        scenario.elements.push_back(driven("side", {1.75, -46}, 90, 8));
        const auto speedAtTheKerb = [&scenario] {
            const auto track = tracksOf(scenario).at(0);
            return length(std::ranges::find_if(track, [](const VehicleSample& sample) {
                              return sample.position.y > -9;
                          })->velocity);
        };
        QVERIFY(speedAtTheKerb() > 3.5);
        scenario.elements.push_back({Obstacle{}, Box{{-70, -30}, {-4.5, -4.5}}.corners()});
        QVERIFY(speedAtTheKerb() < 2);
        scenario.elements.push_back(driven("main", {}, 0, 14));
        for (int start = 30; start < 80; start += 5) {
            scenario.elements.back().points = {{-1.0 * start, -1.75}};
            QCOMPARE(firstMishap(scenario), QString());
        }
    }

    void aFollowerKeepsTheGapAndSurvivesAFullStop() {
        Scenario scenario{.elements = {{Road{.median = 1}, {{-100, 0.5}, {900, 0.5}}},
                                       driven("leader", {0, -1.75}, 0, 12),
                                       driven("follower", {-80, -1.75}, 0, 18)}};
        vehicleNamed(scenario, "leader").controls = {{50, 0, 1, 0}};
        const auto tracks = tracksOf(scenario);
        VERIFY_NEAR(tracks[0].at(490).position.x - tracks[1].at(490).position.x - 4.72,
                    2 + 12 * 1.8, 0.5);
        QVERIFY(hasStopped(tracks[1].back()) && resultOf(scenario).impacts.empty());
    }

    void aRedLightHoldsAllButTheReckless() {
        Scenario scenario = plainCrossroads();
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        scenario.elements.push_back(driven("car", {-70, -1.75}, 0, 12));
        const Street street = Street::of(scenario);
        const ControlLine& line = *std::ranges::find_if(
            street.lines, [](const ControlLine& each) { return each.facing.x > 0.9; });
        const auto passes = [&](const VehicleSample& sample) {
            return sample.position.x + 2.1 > line.ends.a.x;
        };
        QCOMPARE(line.signal.lightAt(24.9), Light::Red);
        VERIFY_NEAR(firstTime(tracksOf(scenario).at(0), passes), 26, 1);
        vehicleNamed(scenario, "car").driver = Conduct::Reckless;
        VERIFY_NEAR(firstTime(tracksOf(scenario).at(0), passes), 5, 0.3);
    }

    void aStopSignStopsAndAGiveWaySignOnlySlows() {
        for (const Control control : {Control::Stop, Control::GiveWay}) {
            Scenario scenario = plainCrossroads();
            fit(scenario, stopLineAt(Street::of(scenario), {1.75, -15}, control));
            scenario.elements.push_back(driven("car", {1.75, -70}, 90, 12));
            const std::vector<VehicleSample> track = tracksOf(scenario).at(0);
            QCOMPARE(firstTime(track, hasStopped) < 100, control == Control::Stop);
            QVERIFY(track.back().position.y > 75);
        }
    }

    void priorityGoesToTheKerbsSideUnlessSigned() {
        for (const auto& [side, isSigned, eastboundIsFirst] :
             {std::tuple(TrafficSide::Right, false, false),
              std::tuple(TrafficSide::Right, true, true),
              std::tuple(TrafficSide::Left, false, true)}) {
            Scenario scenario = plainCrossroads();
            scenario.settings.trafficSide = side;
            const double lane = side == TrafficSide::Right ? 1.75 : -1.75;
            if (isSigned) {
                fit(scenario, stopLineAt(Street::of(scenario), {lane, -15}, Control::GiveWay));
            }
            scenario.elements.push_back(driven("east", {-60, -lane}, 0, 10));
            scenario.elements.push_back(driven("north", {lane, -60}, 90, 10));
            const auto tracks = tracksOf(scenario);
            const double east = firstTime(
                tracks[0], [](const VehicleSample& sample) { return sample.position.x > 0; });
            const double north = firstTime(
                tracks[1], [](const VehicleSample& sample) { return sample.position.y > 0; });
            QCOMPARE(east < north, eastboundIsFirst);
        }
    }

    void aLeftTurnWaitsForOncomingTrafficAtGreen() {
        Scenario scenario = plainCrossroads();
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        scenario.elements.push_back(driven("turner", {-30, -1.75}, 0, 0, Route::Left));
        scenario.elements.push_back(driven("oncoming", {30, 1.75}, 180, 0));
        const auto tracks = tracksOf(scenario);
        QVERIFY(firstTime(tracks[1], [](const VehicleSample& sample) {
                    return sample.position.x < 0;
                }) < firstTime(tracks[0], [](const VehicleSample& sample) {
                    return sample.position.y > 0;
                }));
    }

    void everyClassKeepsToADrawnPathAndStopsAtItsEnd() {
        for (std::size_t vehicleClass = 0; vehicleClass < Vehicle::classes.size(); ++vehicleClass) {
            for (const Weather weather : {Weather::Dry, Weather::Ice}) {
                const Vehicle vehicle{.vehicleClass = static_cast<VehicleClass>(vehicleClass),
                                      .path = {{60, 0}, {120, 5}, {160, 40}, {200, 60}, {260, 60}},
                                      .drive = Drive::Rear};
                const Scenario scenario{{.title = {}, .weather = weather}, {{vehicle, {{0, 0}}}}};
                const Polyline line = Itinerary::of(scenario.elements[0], {}, {}).line;
                const std::vector<VehicleSample> track = tracksOf(scenario).at(0);
                for (const VehicleSample& sample : track) {
                    VERIFY_NEAR(line.footOf(sample.position).aside, 0, 0.6);
                }
                VERIFY_NEAR(distance(track.back().position, {260, 60}), 0, 0.6);
            }
        }
    }

    void aDriverHoldsALaneAtAnySpeed() {
        for (const double speed : {15, 40, 60}) {
            const Scenario scenario{
                .elements = {{Road{.curved = true}, {{-50, 0}, {1500, 0}, {3000, 60}}},
                             driven("car", {0, -3}, 0, speed)}};
            const Street street = Street::of(scenario);
            Scenario placed = scenario;
            const Polyline& lane = street.network.lanes.at(0).line;
            placed.elements[1] =
                driven("car", lane.at(50) + Vec2{0, 0.8}, degreesOf(lane.directionAt(50)), speed);
            const std::vector<VehicleSample> track = tracksOf(placed).at(0);
            for (const VehicleSample& sample : std::span(track).subspan(50)) {
                VERIFY_NEAR(lane.footOf(sample.position).aside, 0, 0.5);
            }
            VERIFY_NEAR(length(track.back().velocity), speed, 0.2);
        }
    }

    void carefulDriversAllGetThrough_data() {
        QTest::addColumn<QString>("layout");
        for (const char* layout :
             {"crossroads", "t-junction", "roundabout", "unsigned", "signals"}) {
            QTest::newRow(layout) << layout;
        }
    }

    void carefulDriversAllGetThrough() {
        QFETCH(QString, layout);
        QStringList faults;
        const int seeds = qEnvironmentVariableIsSet("MUSTER_SEEDS")
                              ? qEnvironmentVariableIntValue("MUSTER_SEEDS")
                              : 12;
        for (int seed = 0; seed < seeds; ++seed) {
            Scenario scenario = layoutNamed(layout);
            if (seed % 3 == 2) {
                const RoadNetwork network = RoadNetwork::of(scenario);
                std::ranges::transform(
                    scenario.elements, scenario.elements.begin(),
                    [&](const Element& element) { return onTheOtherSide(element, network); });
                scenario.settings.trafficSide = TrafficSide::Left;
            }
            scenario.settings.weather = static_cast<Weather>(seed % 4);
            addTraffic(scenario, seed, 3, scenario.settings.weather == Weather::Ice ? 0 : 6);
            const TrafficSummary result = resultOf(scenario);
            QVERIFY(result.vehicles.size() >= 3);
            if (!result.impacts.empty() ||
                std::ranges::any_of(result.vehicles, [](const VehicleSummary& vehicle) {
                    return vehicle.end.intent != Intent::Gone;
                })) {
                faults.push_back(QString("%1 (%2 impacts)").arg(seed).arg(result.impacts.size()));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable("seeds " + faults.join(", ")));
    }
};

QTEST_GUILESS_MAIN(DrivingTest)
#include "driving_test.moc"
