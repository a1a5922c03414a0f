#include "core/geometry/polygon.h"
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

/// Two vehicles of any classes that are on course to hit, at any angle and up to 110 km/h each.
Scenario randomCrash(int seed) {
    Random random(seed, 0, 0);
    Scenario scenario{{.title = {}, .duration = 3}};
    const double apart = 40 + 280 * random.share();
    for (const double heading : {0.0, apart}) {
        const double speed = 6 + 25 * random.share();
        const Vec2 aim = Vec2{random.share() - 0.5, random.share() - 0.5} * 2;
        scenario.elements.push_back(
            vehicleAt({}, aim - unitAt(heading) * (speed * 2), heading, speed,
                      static_cast<VehicleClass>(random.below(Vehicle::classes.size()))));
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
                                 state.pose().forward));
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
            QVERIFY2(finding.passed, qPrintable(QString("%1: %2, not %3")
                                                    .arg(finding.name)
                                                    .arg(finding.measured)
                                                    .arg(finding.expected)));
        }
    }

    void anyCrashKeepsMomentumAndLosesEnergy() {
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
                QVERIFY2(energyNow <= least * (1 + 1e-4),
                         qPrintable(QString("seed %1: %2").arg(seed).arg(energyNow / least)));
                least = std::min(least, energyNow);
            }
            traffic.finish();
            QVERIFY2(!traffic.takeEvents().impacts.empty(), qPrintable(QString::number(seed)));
        }
    }

    void drawnOutlinesDoNotOverlap() {
        std::vector<Scenario> scenes{carAndTruck(), sideImpact(), offsetHeadOn()};
        std::ranges::transform(ricsac(), std::back_inserter(scenes), &StagedCollision::scenario);
        double deepest = 0;
        for (const Scenario& scenario : scenes) {
            const auto recording = runs::record(scenario);
            VehicleReader reader(*recording);
            for (int millisecond = 0; millisecond < 1000; millisecond += 4) {
                const std::vector<VehicleState> states = reader.vehiclesAt(millisecond / 1000.0);
                const Points first = drawnOutlineOf(*recording, states.at(0));
                const Points second = drawnOutlineOf(*recording, states.at(1));
                deepest = std::max({deepest, deepestOf(first, second), deepestOf(second, first)});
            }
        }
        VERIFY_NEAR(deepest, 0, 0.03);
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

    void wrecksRollAboutAsFarAsMeasured() {
        Scenario third = ricsac().at(1).scenario;
        third.settings.duration = 60;
        const TrafficSummary result = resultOf(third);
        VERIFY_NEAR(result.vehicles.at(0).end.travelled, 31.3, 6);
        VERIFY_NEAR(result.vehicles.at(1).end.travelled, 47.9, 10);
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
        VERIFY_NEAR(occupantRisk(6.954 / 0.1637 * 0.44704).serious.value_or(0), 0.5, 1e-9);
        VERIFY_NEAR(occupantRisk(8.9819 / 0.1603 * 0.44704).fatal, 0.5, 1e-9);
        VERIFY_NEAR(pedestrianRisk(50 / 3.6).fatal, 0.083, 1e-3);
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
