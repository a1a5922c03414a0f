#include "core/geometry/polygon.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/random.h"
#include "core/recording/file/recording_file.h"
#include "core/traffic/traffic_model.h"
#include "core/verification/vehicle_cases.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"

#include <QTemporaryDir>
#include <set>

using namespace muster;
using namespace muster::crashes;
using namespace muster::streets;

namespace {

/// Two rigid vehicles on four wheels that are on course to hit, at any angle and up to 110 km/h
/// each.
Scenario randomCrash(int seed) {
    Random random(seed, 0, 0);
    Scenario scenario{{.title = {}, .duration = 3}};
    const double apart = 40 + 280 * random.share();
    for (const double heading : {0.0, apart}) {
        const double speed = 6 + 25 * random.share();
        const Vec2 aim = Vec2{random.share() - 0.5, random.share() - 0.5} * 2;
        scenario.elements.push_back(
            vehicleAt({}, aim - unitAt(heading) * (speed * 2), heading, speed,
                      static_cast<VehicleClass>(
                          random.below(static_cast<std::size_t>(VehicleClass::Bus) + 1))));
    }
    scenario.settings.duration = 4;
    return scenario;
}

Points drawnOutlineOf(const Recording& recording, const VehicleState& state) {
    const ShellShape shape(VehicleSpec::of(
        *recording.scenario().elements[vehicleElementsOf(recording)[state.vehicle]].as<Vehicle>()));
    Points outline;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        outline.push_back(state.motion.position +
                          turned(shape.pointAt(i, state.travels.empty() ? 0 : state.travels[i]),
                                 state.motion.pose().forward));
    }
    return outline;
}

double deepestOf(const Points& points, const Points& polygon) {
    double deepest = 0;
    for (const Vec2 point : points) {
        if (polygonContains(polygon, point)) {
            const auto depthUnder = [point](const Segment& edge) { return edge.distanceTo(point); };
            deepest = std::max(deepest,
                               depthUnder(std::ranges::min(polygonEdges(polygon), {}, depthUnder)));
        }
    }
    return deepest;
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void verificationCasePasses_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const VerificationCase& verification : vehicleCases()) {
            QTest::newRow(verification.key) << index++;
        }
    }

    void verificationCasePasses() {
        QFETCH(int, index);
        const Findings findings = vehicleCases().at(static_cast<std::size_t>(index)).run();
        QVERIFY(!findings.empty());
        for (const Finding& finding : findings) {
            QVERIFY2(finding.passed != finding.isKnownMiss, qPrintable(QString("%1: %2, not %3")
                                                                           .arg(finding.name)
                                                                           .arg(finding.measured)
                                                                           .arg(finding.expected)));
        }
    }

    void anyCrashKeepsMomentumAndLosesEnergy() {
        QSet<int> gaining;
        for (int seed = 0; seed < 80; ++seed) {
            Scenario scenario = randomCrash(seed);
            scenario.settings.friction = 0;
            TrafficModel traffic(scenario);
            const auto totals = [&traffic] {
                std::tuple<Vec2, double, double> sums;
                auto& [momentum, turning, energy] = sums;
                for (const MovingVehicle& vehicle : traffic.vehicles()) {
                    const RigidBody& body = vehicle.body;
                    momentum = momentum + body.velocity * body.mass;
                    turning +=
                        cross(body.position, body.velocity * body.mass) + body.inertia * body.spin;
                    energy += body.kineticEnergy() + vehicle.elasticEnergy;
                }
                return sums;
            };
            const auto [momentum, turning, energy] = totals();
            for (double least = energy; traffic.time() < 4;) {
                traffic.step();
                const auto [momentumNow, turningNow, energyNow] = totals();
                QVERIFY2(distance(momentumNow, momentum) < 1, qPrintable(QString::number(seed)));
                QVERIFY2(std::abs(turningNow - turning) < 0.01 * length(momentum),
                         qPrintable(QString::number(seed)));
                if (energyNow > least * (1 + 1e-4)) {
                    gaining << seed;
                }
                QVERIFY2(energyNow <= energy * (1 + 1e-3), qPrintable(QString::number(seed)));
                least = std::min(least, energyNow);
            }
            traffic.finish();
            QVERIFY2(!traffic.takeEvents().impacts.empty(), qPrintable(QString::number(seed)));
        }
        // A known miss, which the manual lists.
        QCOMPARE(gaining, QSet<int>{65});
    }

    void drawnOutlinesDoNotOverlap() {
        std::vector<Scenario> scenes{carAndTruck(), sideImpact(), offsetHeadOn()};
        std::ranges::transform(ricsac(), std::back_inserter(scenes), &StagedCollision::scenario);
        for (const Scenario& scenario : scenes) {
            double deepest = 0;
            const auto recording = runs::record(scenario);
            VehicleReader reader(*recording);
            for (int millisecond = 0; millisecond < 1000; millisecond += 4) {
                const std::vector<VehicleState> states = reader.vehiclesAt(millisecond / 1000.0);
                const Points first = drawnOutlineOf(*recording, states.at(0));
                const Points second = drawnOutlineOf(*recording, states.at(1));
                deepest = std::max({deepest, deepestOf(first, second), deepestOf(second, first)});
            }
            if (&scenario == &scenes.back() || &scenario == &scenes[scenes.size() - 3]) {
                QEXPECT_FAIL("", "RICSAC 10 and 12 are known misses, which the manual lists.",
                             Continue);
            }
            VERIFY_NEAR(deepest, 0, 0.03);
        }
    }

    void theBarrierTakesTheEnergyAndLeavesAFlatDent() {
        const auto recording = runs::record(camryBarrier());
        const Impact impact = eventsOf(*recording).impacts.at(0);
        const ImpactEffect& effect = impact.effects[0];
        QCOMPARE(Parties(*recording).namesOf(impact.parties), "camry and barrier");
        VERIFY_NEAR(
            effect.energy,
            1719 * (effect.speed * effect.speed - std::pow(effect.speed + effect.deltaV.x, 2)) / 2,
            1000);
        VERIFY_NEAR(directionOfForce(effect), 0, 0.01);
        QCOMPARE(effect.crush.face, Face::Front);
        VERIFY_NEAR(effect.crush.width, 1.837, 1e-6);
        VERIFY_NEAR(effect.crush.profile.front(), effect.crush.profile.back(), 1e-6);

        const std::vector<VehicleSample> samples = samplesOf(*recording, std::array{0U}).at(0);
        const auto isWithin = [&](const VehicleSample& sample) {
            return sample.time() >= impact.time && sample.time() < impact.time + impact.duration;
        };
        VERIFY_NEAR(static_cast<double>(std::ranges::count_if(samples, isWithin)),
                    impact.duration * 1000, 1);
        const VehicleState end = VehicleReader(*recording).vehiclesAt(5).at(0);
        const Box dented = Box::around(drawnOutlineOf(*recording, end));
        VERIFY_NEAR(dented.size().x, 4.896 - effect.crush.residual, 0.01);
    }

    void offsetEndsInterlockAndOnlyEdgesGlanceOff() {
        const auto shareStopped = [](double overlap, double speed) {
            const Scenario scenario{{.title = {}, .duration = 1},
                                    {vehicleAt("a", {-3, 0}, 0, speed),
                                     vehicleAt("b", {3, 1.78 * (1 - overlap)}, 180, speed)}};
            return length(resultOf(scenario).impacts.at(0).effects[0].deltaV) / speed;
        };
        for (const double speed : {10, 14, 18}) {
            for (const double overlap : {0.3, 0.4, 0.5}) {
                QVERIFY2(shareStopped(overlap, speed) > 0.8,
                         qPrintable(QString::number(shareStopped(overlap, speed))));
            }
            QVERIFY(shareStopped(0.05, speed) < 0.2);
            QVERIFY(length(resultOf(intoPole(0.5, speed)).impacts.at(0).effects[0].deltaV) >
                    0.85 * speed);
        }
    }

    void aProfileRunsFromLeftToRight() {
        const Crush crush = resultOf(intoPole(0.6, 12)).impacts.at(0).effects[0].crush;
        QVERIFY(crush.profile[1] > 2 * crush.profile[4]);
    }

    /// NHTSA's seven barrier tests of the Chevrolet Astro, which no constant was fitted to.
    void aVanReboundsAsMeasured() {
        for (const double speed : {13.1, 15.6}) {
            const ImpactEffect effect =
                resultOf(intoWall(speed, 0, 1, VehicleClass::Van)).impacts.at(0).effects[0];
            VERIFY_NEAR(-effect.deltaV.x / effect.speed - 1, (0.111 + 0.188) / 2,
                        (0.188 - 0.111) / 2);
        }
    }

    void aWrecksRunOutHasNoCliff() {
        double last = 0;
        for (double speed = 3; speed < 12; speed += 0.25) {
            Scenario scenario =
                sceneOf({vehicleAt("a", {-5, 0}, 0, speed), vehicleAt("b", {0, 0}, 0, 0)});
            scenario.settings.duration = 60;
            const double way = resultOf(scenario).vehicles.at(1).end.travelled;
            QVERIFY2(last == 0 || std::abs(way / last - 1) < 0.25,
                     qPrintable(QString::number(speed)));
            last = way;
        }
    }

    void aWheelDragsAsItIsSet() {
        const auto endOf = [](const std::array<double, 4>& drags, bool fromStart) {
            Scenario scenario = sceneOf({vehicleAt("a", {}, 0, 10)});
            scenario.settings.duration = 90;
            Vehicle& vehicle = vehicleNamed(scenario, "a");
            for (std::size_t wheel = 0; wheel < drags.size(); ++wheel) {
                vehicle.*Vehicle::wheelDrags.at(wheel) = drags.at(wheel);
            }
            vehicle.dragsFromStart = fromStart;
            return resultOf(scenario).vehicles.at(0).end;
        };
        VERIFY_NEAR(endOf({0.18, 0.18, 0.18, 0.18}, true).position.x, 100 / (2 * 0.2 * gravity),
                    0.1);
        VERIFY_NEAR(endOf({1, 1, 1, 1}, true).position.x, 100 / (2 * 0.8 * gravity), 0.1);
        VERIFY_NEAR(endOf({1, 1, 1, 1}, false).position.x, 100 / (2 * rollingDrag * gravity), 1);
        QVERIFY(endOf({0, 0, 1, 0}, true).angle > 0.01 && endOf({0, 0, 0, 1}, true).angle < -0.01);
    }

    void nothingPassesAPoleOrAnotherVehicleAtTopSpeed() {
        for (int i = 0; i < 10; ++i) {
            Scenario scenario{
                {.title = {}, .duration = 0.5},
                {vehicleAt("a", {-10 - 0.17 * i, 0}, 0, 100), vehicleAt("b", {10, 0}, 180, 100)}};
            const TrafficSummary headOn = resultOf(scenario);
            QVERIFY(headOn.vehicles[0].end.position.x < headOn.vehicles[1].end.position.x);
            scenario.elements[1] = {Pole{0.01}, {{0, 0}}};
            QVERIFY(resultOf(scenario).vehicles[0].end.position.x < 0);
        }
    }

    void aLightCornerTouchIsFoundWheneverItFalls() {
        for (int i = 0; i < 20; ++i) {
            const Scenario scenario{
                {.title = {}, .duration = 1, .friction = 0},
                {vehicleAt("a", {-10 - 0.037 * i, 0}, 0, 30), vehicleAt("b", {10, 1.76}, 180, 30)}};
            QCOMPARE(resultOf(scenario).impacts.empty(), false);
        }
    }

    void aPileUpNamesEachPair() {
        const Scenario scenario{{.title = {}, .duration = 3},
                                {vehicleAt("a", {0, 0}, 0, 0), vehicleAt("b", {-5.5, 0}, 0, 0),
                                 vehicleAt("c", {-14, 0}, 0, 15, VehicleClass::Truck)}};
        const auto recording = runs::record(scenario);
        const std::vector<Impact> impacts = Summary::of(*recording).traffic.impacts;
        QCOMPARE(Parties(*recording).namesOf(impacts.at(0).parties), "b and c");
        QCOMPARE(Parties(*recording).namesOf(impacts.at(1).parties), "a and b");
        QCOMPARE(impacts[0].effects[0].crush.face, Face::Rear);
    }

    void blowsFromTwoSidesAreToldApart() {
        const TrafficSummary result =
            resultOf({{.title = {}, .duration = 1},
                      {vehicleAt("middle", {0, 0}, 0, 0), vehicleAt("behind", {-6, 0}, 0, 15),
                       vehicleAt("ahead", {5.5, 0}, 180, 15)}});
        double absorbed = 0;
        std::set<Face> faces;
        for (const Impact& impact : std::span(result.impacts).first(2)) {
            VERIFY_NEAR(length(impact.effects[0].deltaV), length(impact.effects[1].deltaV), 1e-6);
            absorbed += impact.effects[0].energy + impact.effects[1].energy;
            faces.insert(impact.effects[0].crush.face);
        }
        QVERIFY(faces == (std::set{Face::Front, Face::Rear}));
        VERIFY_NEAR(absorbed / (1565 * 15 * 15), 0.98, 0.03);
    }

    void aPoleDoesNotHideTheWallBehindIt() {
        Scenario scenario = intoWall(25, 0, 1);
        scenario.elements[1].points = {{-6, 0}};
        scenario.elements.push_back({Pole{0.03}, {{-1.5, 0.9}}, "post"});
        const auto recording = runs::record(scenario);
        const std::vector<Impact> impacts = Summary::of(*recording).traffic.impacts;
        QCOMPARE(Parties(*recording).namesOf(impacts.at(0).parties), "car and post");
        QCOMPARE(Parties(*recording).namesOf(impacts.at(1).parties), "car and wall");
    }

    void risksFollowTheirCurves() {
        Impact impact;
        impact.parties[1].type = Party::Type::Scenery;
        impact.effects[0] = {50 / 3.6, {-6.9774 / 0.1620 * 0.44704, 0}};
        VERIFY_NEAR(std::get<InjuryRisk>(occupantRisk(impact, 0, {})).serious.value_or(0), 0.5,
                    1e-9);
        VERIFY_NEAR(std::get<InjuryRisk>(pedestrianRisk(impact, {}, 1.75)).fatal, 0.083, 1e-3);
        impact.effects[0].deltaV = {8.0329 / 0.1793 * 0.44704, 0};
        impact.effects[0].crush.face = Face::Rear;
        VERIFY_NEAR(std::get<InjuryRisk>(occupantRisk(impact, 0, {})).serious.value_or(0), 0.5,
                    1e-9);
    }

    void noRiskIsStatedOutsideItsCurve() {
        const auto reasonIn = [](const Scenario& scenario, std::size_t side) {
            const auto recording = runs::record(scenario);
            const RiskFinding risk =
                Parties(*recording).riskIn(TrafficSummary::of(*recording).impacts.at(0), side);
            return QString(std::holds_alternative<NoRisk>(risk) ? std::get<NoRisk>(risk).key : "");
        };
        QCOMPARE(reasonIn(sideImpact(), 0), "");
        QCOMPARE(reasonIn(sideImpact(), 1), "side_impact");
        QCOMPARE(reasonIn(carAndTruck(), 1), "heavy_vehicle");
        QVERIFY(!reasonIn(intoWall(30, 0, 0.2), 0).isEmpty());
        QCOMPARE(reasonIn(pedestrian(12), 1), "");
        QCOMPARE(reasonIn(pedestrian(12, VehicleClass::Bus), 1), "not_a_car_front");
        Scenario child = pedestrian(12);
        child.elements[1].as<Person>()->type = "child";
        QCOMPARE(reasonIn(child, 1), "child");
    }

    void fasterIsNeverSaferHeadOn() {
        for (const double overlap : {0.15, 0.25, 0.4, 0.6, 1.0}) {
            double risk = 0;
            Crush crush;
            for (const double speed : {30, 45, 64, 80, 100, 120}) {
                const Impact impact = firstImpactOf(
                    sceneOf({vehicleAt("a", {-2.6, 0}, 0, speed / kmPerHour),
                             vehicleAt("b", {2.6, 1.78 * (1 - overlap)}, 180, speed / kmPerHour)}));
                const QByteArray where = QString("%1 at %2 km/h").arg(overlap).arg(speed).toUtf8();
                const RiskFinding finding = occupantRisk(impact, 0, {});
                if (const auto* known = std::get_if<InjuryRisk>(&finding)) {
                    QVERIFY2(known->fatal > std::exchange(risk, known->fatal), where);
                }
                const Crush before = std::exchange(crush, impact.effects[0].crush);
                // With so little overlap, faster cars glance off each other.
                QVERIFY2(overlap < 0.2 || (crush.residual > before.residual &&
                                           crush.intrusion >= before.intrusion),
                         where);
            }
            QVERIFY(overlap < 0.2 || crush.intrusion > 0.3);
        }
    }

    void aCheckWithNoImpactFails() {
        VERIFY_CONTAINS(checks::errorOf([] { firstImpactOf(intoWall(0, 0, 0.2)); }), "has none");
    }

    void aSecondRunAndASavedOneAreTheSame() {
        const auto first = runs::record(sideImpact());
        const QTemporaryDir folder;
        OutputFile file(folder.filePath("crash.mrec"));
        saveRecording(*first, file);
        for (const auto& other : {runs::record(sideImpact(), {.threads = 3}),
                                  loadRecording(folder.filePath("crash.mrec"))}) {
            QVERIFY(eventsOf(*other) == eventsOf(*first) && *other->outcome() == *first->outcome());
            QVERIFY(VehicleReader(*other).chunk(0) == VehicleReader(*first).chunk(0));
        }
        QVERIFY(!eventsOf(*first).skidMarks.empty());
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
