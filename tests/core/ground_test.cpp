#include "core/model/kinds/barrier.h"
#include "core/model/kinds/grip_patch.h"
#include "core/simulation/validation.h"
#include "core/traffic/traffic_model.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::streets;

namespace {

Scenario onGrade(Vec2 grade, const Vehicle& vehicle, double duration = 30) {
    return {{.title = {}, .duration = duration, .grade = grade}, {{vehicle, {{}}, "a"}}};
}

VehicleSample endOf(const Scenario& scenario) {
    return resultOf(scenario).vehicles.at(0).end;
}

/// A car, 3.5 m from the kerb of a road that runs east.
Scenario beforeKerb(const Vehicle& vehicle, double height) {
    return {{.title = {}, .duration = 20},
            {{vehicle, {{0, 0}}, "a"}, {Road{.kerbHeight = height}, {{-100, 0}, {100, 0}}}}};
}

} // namespace

class GroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSkidOnASlopeIsTheSameWhereverTheSlopeComesFrom() {
        for (const double heading : {0.0, 37.0, 200.0}) {
            const Vec2 way = unitAt(heading);
            const Vehicle car{.heading = heading, .speed = 20, .abs = false, .brake = 1};
            const Points line{way * -50, way * 100};
            std::vector scenes{onGrade(way * -0.08, car), onGrade({0.3, 0}, car), onGrade({}, car),
                               onGrade({0, 0.3}, car)};
            scenes[1].elements.push_back({Road{.grade = way * -0.08}, line});
            scenes[2].elements.push_back({Road{.gradient = -0.08}, line});
            scenes[3].elements.push_back(
                {GripPatch{0.8, way * -0.08}, scenes::rectangle(-60, -60, 60, 60)});
            for (const Scenario& scenario : scenes) {
                VERIFY_NEAR(distance(endOf(scenario).position, way * (400 / (2 * gravity * 0.72))),
                            0, 0.05);
            }
        }
    }

    void onlyWhatIsHeldStaysOnASlope() {
        const Scenario free = onGrade({0.1, 0}, {}, 4);
        VERIFY_NEAR(endOf(free).position.x, -gravity * (0.1 - rollingDrag) * 16 / 2, 0.1);
        VERIFY_CONTAINS(Validation::of(free).problems.at(0).message, "will roll away");
        for (const Vehicle& held :
             {Vehicle{.brake = 0.2}, Vehicle{.heading = 90},
              Vehicle{.vehicleClass = VehicleClass::Semitrailer, .brake = 1}}) {
            QCOMPARE(endOf(onGrade({0.1, 0}, held)).position, Vec2{});
        }
        Scenario icy = onGrade({0.15, 0}, {.brake = 1}, 4);
        icy.settings.weather = Weather::Ice;
        VERIFY_NEAR(endOf(icy).position.x, -gravity * 0.05 * 16 / 2, 0.1);
        QCOMPARE(endOf(onGrade({-0.2, 0}, {.speed = 10, .brake = 1})).velocity, Vec2{});
    }

    void camberDrawsASlideToTheKerbAndBankingToTheLowSide() {
        const auto driftOn = [](const Road& road, double aside) {
            return endOf({{.title = {}, .duration = 3, .friction = 0},
                          {{Vehicle{.speed = 10}, {{0, aside}}}, {road, {{-50, 0}, {100, 0}}}}})
                       .position.y -
                   aside;
        };
        const double drift = gravity * 0.025 * 9 / 2;
        VERIFY_NEAR(driftOn({.laneWidth = 6, .camber = 0.025}, 2), drift, 0.03);
        VERIFY_NEAR(driftOn({.laneWidth = 6, .camber = 0.025}, -2), -drift, 0.03);
        VERIFY_NEAR(driftOn({.laneWidth = 6, .banking = 0.025}, 2), -drift, 0.03);
    }

    void driversKeepGoingOnHills() {
        for (const Vec2 grade : {Vec2{0.12, 0}, Vec2{-0.08, 0.08}}) {
            Scenario scenario = plainCrossroads();
            scenario.settings.grade = grade;
            addTraffic(scenario, 1, 2, 10);
            QCOMPARE(firstMishap(scenario), "");
        }
    }

    void aKerbTakesTheEnergyOfItsHeight() {
        const auto speedPast = [](double speed, double height) {
            Scenario scenario = beforeKerb({.heading = 90, .speed = speed}, height);
            const auto track = tracksOf(scenario).at(0);
            const auto past = std::ranges::find_if(
                track, [](const VehicleSample& each) { return each.position.y > 6; });
            return past == track.end() ? 0
                                       : std::sqrt(squaredLength(past->velocity) +
                                                   2 * rollingDrag * gravity * past->position.y);
        };
        VERIFY_NEAR(speedPast(4, 0), 4, 0.02);
        VERIFY_NEAR(speedPast(4, 0.12), std::sqrt(16 - 2 * gravity * 0.12), 0.05);
        QCOMPARE(speedPast(1.4, 0.12), 0);
    }

    void aCarThatSlidesIntoAKerbTrips() {
        const auto rollAfter = [](double height, double speed) {
            Scenario scenario = beforeKerb({.brake = 1}, height);
            TrafficModel traffic(scenario);
            traffic.bodyOf(0).velocity = {0, speed};
            while (!traffic.isOver() && traffic.time() < 20) {
                traffic.step();
            }
            return traffic.vehicles()[0].sampleAt(0);
        };
        QVERIFY(rollAfter(0.15, 13).hasOverturned());
        QVERIFY(rollAfter(0.15, 13).roll < 0);
        QCOMPARE(rollAfter(0, 13).roll, 0);
        QCOMPARE(rollAfter(0.15, 7).roll, 0);
    }

    void whatIsHighRollsOverAndThenSlides() {
        const auto inAHardTurn = [](VehicleClass kind, double steer) {
            Scenario scenario =
                onGrade({}, {.vehicleClass = kind, .speed = 27.8, .controls = {{0, steer, 0, 0}}});
            scenario.settings.friction = 0.9;
            return scenario;
        };
        for (const VehicleClass kind : {VehicleClass::Truck, VehicleClass::Semitrailer}) {
            const TrafficSummary left = resultOf(inAHardTurn(kind, 15));
            QVERIFY(left.vehicles[0].hasRolledOver && left.verdict().contains("rolled over"));
            VERIFY_NEAR(left.vehicles[0].end.roll, std::numbers::pi / 2, 1e-6);
            VERIFY_NEAR(endOf(inAHardTurn(kind, -15)).roll, -std::numbers::pi / 2, 1e-6);
        }
        QCOMPARE(endOf(inAHardTurn(VehicleClass::Car, 15)).roll, 0);
        const auto track = tracksOf(inAHardTurn(VehicleClass::Truck, 15)).at(0);
        const VehicleSample& down = *std::ranges::find_if(
            track, [](const VehicleSample& each) { return each.roll > 1.57; });
        VERIFY_NEAR(distance(down.position, track.back().position) /
                        (squaredLength(down.velocity) / (2 * 0.5 * gravity)),
                    1, 0.03);
    }

    void aRailGivesAsItIsSetAndTearsUnderATruck() {
        for (const double deflection : {0.3, 0.6, 1.3}) {
            const TrafficSummary result = resultOf(crashes::intoRail(deflection));
            VERIFY_NEAR(result.rails.at(0).deflection / deflection, 1, 0.15);
            QVERIFY(!result.rails[0].isBreached && result.vehicles[0].end.position.y < 0);
        }
        QVERIFY(resultOf(crashes::intoRail(0)).rails.empty());
        QVERIFY(crashes::firstImpactOf(crashes::intoRail(0.92)).effects[0].peakAcceleration <
                0.7 * crashes::firstImpactOf(crashes::intoRail(0)).effects[0].peakAcceleration);
        Scenario heavy = crashes::intoRail(0.92);
        heavy.elements[1] = vehicleAt("truck", {0, -4}, 25, 22, VehicleClass::Semitrailer);
        const TrafficSummary result = resultOf(heavy);
        QVERIFY(result.rails.at(0).isBreached && result.vehicles[0].end.position.y > 2);
        for (const Impact& impact : result.impacts) {
            QCOMPARE(impact.effects[0].crush.intrusion.value_or(0), 0);
        }
        QCOMPARE(resultOf(crashes::intoRail(2)).impacts.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(GroundTest)
#include "ground_test.moc"
