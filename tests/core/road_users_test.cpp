#include "core/geometry/polygon.h"
#include "core/model/build_checks.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/traffic_source.h"
#include "core/recording/file/recording_file.h"
#include "core/traffic/cab_view.h"
#include "core/traffic/swept_ground.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::crashes;
using namespace muster::streets;

namespace {

/// From every arm, with as many cyclists as drivers.
Scenario mixedCrossroads(double cycleLane, int seed) {
    Scenario scenario = plainCrossroads(120);
    scenario.settings.seed = seed;
    scenario.settings.duration = 1500;
    for (Element& road : scenario.elements) {
        road.as<Road>()->cycleLane = cycleLane;
    }
    for (const double arm : {0, 90, 180, 270}) {
        scenario.elements.push_back({TrafficSource{.flow = 180,
                                                   .left = 20,
                                                   .straight = 50,
                                                   .right = 30,
                                                   .period = 200,
                                                   .bicycles = 100,
                                                   .motorcycles = 15,
                                                   .semitrailers = 10},
                                     {turned({-100, -1.75}, unitAt(arm))}});
    }
    return scenario;
}

} // namespace

class RoadUsersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMotorcycleLeansIntoABend() {
        const Vehicle motorcycle{
            .vehicleClass = VehicleClass::Motorcycle, .speed = 15, .controls = {{0, 2, 0, 0.03}}};
        const VehicleSample end = resultOf(sceneOf({{motorcycle, {{}}}})).vehicles.at(0).end;
        QVERIFY(!end.rider && end.roll < -0.2);
        VERIFY_NEAR(end.roll, -std::atan(length(end.velocity) * end.spin / gravity), 0.01);
    }

    void twoWheelsFallWhenTheFrontSlidesAndNotWhenItBrakesWell() {
        const auto endOf = [](const Vehicle& vehicle) {
            return resultOf({{}, {{vehicle, {{}}}}}).vehicles.at(0).end;
        };
        const VehicleSample careful =
            endOf({.vehicleClass = VehicleClass::Bicycle, .speed = 6, .brake = 1});
        QVERIFY(!careful.rider);
        VERIFY_NEAR(careful.position.x, 36 / (2 * gravity * 0.6 / 1.05), 0.1);
        for (const Vehicle& rash :
             {Vehicle{
                  .vehicleClass = VehicleClass::Motorcycle, .speed = 20, .abs = false, .brake = 1},
              Vehicle{.vehicleClass = VehicleClass::Motorcycle,
                      .speed = 25,
                      .controls = {{0, 8, 0, 0}}}}) {
            const VehicleSample end = endOf(rash);
            QVERIFY(end.rider && end.rider->z == 0 && end.hasOverturned());
            // A body slides less far than a machine.
            QVERIFY(length(end.rider->flat()) < length(end.position));
        }
    }

    void aRiderClearsABonnetAndNotACabin() {
        const auto struckAt = [](double along) {
            Scenario scenario =
                sceneOf({vehicleAt("car", {}, 0, 0),
                         vehicleAt("bike", {along, -2.1}, 90, 14, VehicleClass::Motorcycle)});
            vehicleNamed(scenario, "car").brake = 1;
            return runs::record(scenario);
        };
        const auto atBonnet = struckAt(1.6);
        const TrafficSummary vault = TrafficSummary::of(*atBonnet);
        QCOMPARE(Parties(*atBonnet).namesOf(vault.impacts.at(1).parties), "car and bike.rider");
        QCOMPARE(vault.impacts[1].trajectory, Trajectory::Vault);
        QVERIFY(vault.vehicles[1].end.rider->y > 5);
        const TrafficSummary stop = TrafficSummary::of(*struckAt(0));
        QVERIFY(stop.vehicles[1].end.rider->y < stop.vehicles[0].end.position.y - 0.8);
    }

    void theShapeOfTheFrontAndThePersonDecideTheThrow() {
        const auto impactOf = [](VehicleClass kind, const QString& type,
                                 std::optional<double> height = {}) {
            Scenario scenario = pedestrian(12, kind);
            scenario.elements[1].as<Person>()->type = type;
            scenario.elements[1].as<Person>()->height = height;
            return firstImpactOf(scenario);
        };
        QCOMPARE(impactOf(VehicleClass::Car, "adult").trajectory, Trajectory::Wrap);
        QCOMPARE(impactOf(VehicleClass::Car, "child").trajectory, Trajectory::Forward);
        QCOMPARE(impactOf(VehicleClass::Car, "adult", 1.2).trajectory, Trajectory::Forward);
        QCOMPARE(impactOf(VehicleClass::Van, "adult").trajectory, Trajectory::Forward);
        const Impact child = impactOf(VehicleClass::Car, "child");
        VERIFY_NEAR(1565 * length(child.effects[0].deltaV), 25 * length(child.effects[1].deltaV),
                    1e-6);
    }

    void aCarThatDoesNotBrakeCarriesWhomItWrapsAndABusRunsThemOver() {
        for (const VehicleClass kind : {VehicleClass::Car, VehicleClass::Bus}) {
            Scenario scenario = pedestrian(10, kind);
            vehicleNamed(scenario, "car").brake = 0;
            QCOMPARE(firstImpactOf(scenario).runsOver, kind == VehicleClass::Bus);
        }
    }

    void aTrailerCutsInAndItsTailSwingsOut() {
        const Vehicle semitrailer{.vehicleClass = VehicleClass::Semitrailer,
                                  .speed = 2,
                                  .controls = {{0, 0, 0, 0.09}, {1, 25, 0, 0.09}}};
        Scenario scenario{{.title = {}, .duration = 12}, {{semitrailer, {{}}, "a"}}};
        const std::vector<PolygonWithHoles> swept = sweptGroundOf(scenario, scenario.elements[0]);
        QCOMPARE(swept.size(), 1U);
        QVERIFY(Box::around(swept[0].outline).min.y < -2.55 / 2 - 0.03);
        const Vec2 inside{3.5, 4.3};
        QVERIFY(polygonContains(swept[0].outline, inside));
        scenario.elements.push_back({Pole{}, {inside}});
        QVERIFY(firstImpactOf(scenario).effects[0].isOnTrailer);
        scenario.elements.back() = {Person{}, {inside}};
        QVERIFY(firstImpactOf(scenario).effects[0].isOnTrailer);
    }

    void lockedDriveWheelsJackKnife() {
        Vehicle semitrailer{
            .vehicleClass = VehicleClass::Semitrailer, .speed = 20, .controls = {{0, 1, 0, 0}}};
        const auto folds = [&semitrailer] {
            return resultOf({{.title = {}, .duration = 30, .weather = Weather::Snow},
                             {{semitrailer, {{}}}}})
                .vehicles.at(0)
                .end.hasJackknifed();
        };
        QVERIFY(!folds());
        semitrailer.dragRearLeft = semitrailer.dragRearRight = 1;
        semitrailer.dragsFromStart = true;
        QVERIFY(folds());
    }

    void theBlindSpotsThatAreDrawnAreThoseThatCount() {
        for (const TrafficSide side : {TrafficSide::Right, TrafficSide::Left}) {
            const Vehicle truck{VehicleClass::Semitrailer};
            const CabView view(truck, side);
            const double kerbSide = side == TrafficSide::Right ? -1 : 1;
            QVERIFY(!view.sees({1.5, 3 * kerbSide}) && view.sees({1.5, -3 * kerbSide}) &&
                    view.sees({10, 0}));
            QVERIFY(!view.sees({3.2, 0}) && view.sees({3.2, 0}, 2.2) &&
                    view.sees({-10, 2 * kerbSide}));
            const std::vector<Points> spots = view.blindSpots();
            for (int cell = 0; cell < 30 * 14; ++cell) {
                const Vec2 point{-18.93 + cell % 30, -6.57 + std::floor(cell / 30.0)};
                if (!truck.footprint({{}}).contains(point)) {
                    QCOMPARE(std::ranges::any_of(spots,
                                                 [point](const Points& spot) {
                                                     return polygonContains(spot, point);
                                                 }),
                             !view.sees(point));
                }
            }
        }
    }

    void driversPassCyclistsOnlyBesideACycleLane() {
        for (const double cycleLane : {0.0, 1.6}) {
            const Scenario scenario{{.title = {}, .duration = 20},
                                    {driven("car", {-40, -1.75}, 0, 13),
                                     driven("bike", {0, -1.75 - (cycleLane > 0 ? 2.55 : 0)}, 0, 5,
                                            Route::Straight, VehicleClass::Bicycle),
                                     {Road{.cycleLane = cycleLane}, {{-60, 0}, {400, 0}}}}};
            const TrafficSummary result = resultOf(scenario);
            QVERIFY(result.impacts.empty());
            QCOMPARE(result.vehicles[0].end.position.x > result.vehicles[1].end.position.x,
                     cycleLane > 0);
            VERIFY_NEAR(result.vehicles[1].end.position.x, 100, 1);
        }
    }

    void mixedTrafficClearsWithNoImpact() {
        for (int seed = 1; seed <= 8; ++seed) {
            const TrafficSummary result = resultOf(mixedCrossroads(seed % 2 == 0 ? 1.6 : 0, seed));
            QVERIFY2(result.impacts.empty() && std::ranges::all_of(result.vehicles,
                                                                   [](const VehicleSummary& each) {
                                                                       return each.end.intent ==
                                                                              Intent::Gone;
                                                                   }),
                     qPrintable(QString("seed %1: %2").arg(seed).arg(result.verdict())));
        }
    }

    void theTurningTruckSparesTheCyclistOnlyWithACarefulDriver() {
        Scenario scenario = scenes::example("crash-3-truck-and-cyclist");
        const auto recording = runs::record(scenario);
        VERIFY_CONTAINS(TrafficSummary::of(*recording).verdict(), "1 rider");
        const QTemporaryDir folder;
        OutputFile file(folder.filePath("crash.mrec"));
        saveRecording(*recording, file);
        const auto loaded = loadRecording(folder.filePath("crash.mrec"));
        QVERIFY(eventsOf(*loaded) == eventsOf(*recording) &&
                vehicleEndsOf(*loaded) == vehicleEndsOf(*recording));
        const std::vector<VehicleState> end = VehicleReader(*loaded).vehiclesAt(loaded->duration());
        QVERIFY(end.at(1).motion.rider && std::abs(end.at(0).motion.trailerAngle) > 0.1);
        vehicleNamed(scenario, "truck").driver = Conduct::Careful;
        QVERIFY(resultOf(scenario).impacts.empty());
    }

    void impossibleVehiclesAreNamed() {
        using enum VehicleClass;
        for (std::size_t kind = 0; kind < Vehicle::classes.size(); ++kind) {
            const Vehicle usual{static_cast<VehicleClass>(kind)};
            QCOMPARE(objectionToBuild(usual).value_or(""), "");
            QCOMPARE(objectionToBuild(withBuildFilledIn(usual)).value_or(""), "");
        }
        const std::vector<std::pair<Vehicle, const char*>> impossible{
            {{.vehicleClass = Motorcycle, .mass = 60}, "impossible on two wheels"},
            {{.vehicleClass = Bicycle, .speed = 50}, "no bicycle goes faster"},
            {{.width = 0.6}, "too small for four wheels"},
            {{.cgHeight = 1.4}, "too high"},
            {{.track = 2.5}, "track is wider"},
            {{.vehicleClass = Semitrailer, .length = 7}, "too little for a trailer"},
            {{.vehicleClass = Semitrailer, .trailerWheelbase = 14},
             "for the trailer, an axle lies outside"}};
        for (const auto& [vehicle, words] : impossible) {
            VERIFY_CONTAINS(objectionToBuild(vehicle).value_or(""), words);
        }
    }
};

QTEST_GUILESS_MAIN(RoadUsersTest)
#include "road_users_test.moc"
