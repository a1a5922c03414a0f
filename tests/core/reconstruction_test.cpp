#include "core/model/kinds/evidence.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/optimise/avoidability.h"
#include "core/optimise/least_squares.h"
#include "core/optimise/reconstruction.h"
#include "core/simulation/validation.h"
#include "core/verification/staged_cases.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::scenes;
using namespace muster::streets;
using checks::errorOf;

namespace {

double byHand(const Reconstruction& found, HandCalculation::Method method, const QString& subject) {
    for (const HandCalculation& each : found.handCalculations) {
        if (each.method == method && each.subject == subject) {
            return each.speed;
        }
    }
    return -1;
}

/// A braking car has thrown someone at 12 m/s, and its own speed is entered wrongly.
Scenario thrownWalker() {
    Scenario scenario = crashes::pedestrian(12);
    const double way = crashes::firstImpactOf(scenario).throwDistance;
    scenario.elements.push_back({PersonRest{"walker"}, {{way, 0}}});
    vehicleNamed(scenario, "car").speed = 3;
    return scenario;
}

} // namespace

class ReconstructionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSearchKeepsToItsBoundsAndPassesFailuresOn() {
        const LeastSquares problem(
            [](const std::vector<double>& at) { return std::vector{at[0] * at[0] - 4, at[1] - 3}; },
            {{0, 5, 0.1}, {-1, 1, 0.1}});
        const std::vector<double> best = problem.descend(problem.at({1, 0}), 20).point;
        VERIFY_NEAR(distance(Vec2{best[0], best[1]}, Vec2{2, 1}), 0, 0.01);
        const LeastSquares failing(
            [](const std::vector<double>& /*at*/) -> std::vector<double> { throw Cancelled(); },
            {{0, 1}});
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = failing.at({0}));
    }

    void realCrashesGiveUpTheirSpeeds() {
        const Findings findings = crashes::reconstructRicsac();
        for (const Finding& finding : findings) {
            QVERIFY2(finding.passed != finding.isKnownMiss, qPrintable(QString("%1: %2, not %3")
                                                                           .arg(finding.name)
                                                                           .arg(finding.measured)
                                                                           .arg(finding.expected)));
        }
        VERIFY_NEAR(findings.back().measured, crashes::meanErrorOfReconstruction, 0.5);
        VERIFY_NEAR(findings.at(findings.size() - 2).measured, crashes::worstErrorOfReconstruction,
                    0.5);
    }

    void aCrashGivesUpItsSpeeds() {
        for (const int seed : {1, 2}) {
            const Scenario crash = brakedCrash(seed);
            const Reconstruction found = Reconstruction::of(asEvidence(crash, seed == 1));
            QVERIFY(found.verdict != Reconstruction::Verdict::NoFit);
            for (std::size_t side = 0; side < 2; ++side) {
                const double speed = resultOf(crash).impacts.at(0).effects[side].speed;
                const Reconstruction::Finding& finding = found.findings[side];
                VERIFY_NEAR(finding.atImpact.best / speed, 1, 0.05);
                // The grip alone allows a few per cent either way.
                QVERIFY(finding.atImpact.least < 0.98 * speed &&
                        finding.atImpact.most > 1.02 * speed);
            }
        }
    }

    void aCrashThatIsDrawnFromAfarIsTakenAtItsImpact() {
        const Scenario crash = example("street-crash");
        Scenario evidence = asEvidence(crash, true);
        std::ranges::copy(crash.elements, evidence.elements.begin());
        const Reconstruction found = Reconstruction::of(evidence);
        VERIFY_NEAR(found.findings[0].atImpact.best * kmPerHour, 50, 2.5);
        VERIFY_NEAR(found.findings[1].atImpact.best * kmPerHour, 40, 2);
        QVERIFY(resultOf(found.scenario).impacts.at(0).time < 0.02);
        vehicleNamed(evidence, "car").speed = 3;
        VERIFY_CONTAINS(errorOf([&] { Reconstruction::of(evidence); }),
                        "do not collide as they are drawn");
        VERIFY_CONTAINS(errorOf([&] { Reconstruction::of(crash); }), "needs evidence");
    }

    /// Two cars that meet head-on stop where they met, however fast both were.
    void evidenceThatCannotDecideSaysSo() {
        Scenario crash{{}, {vehicleAt("a", {-2.3, 0}, 0, 12), vehicleAt("b", {2.3, 0}, 180, 12)}};
        vehicleNamed(crash, "a").brake = vehicleNamed(crash, "b").brake = 1;
        const Reconstruction blind = Reconstruction::of(asEvidence(crash, false));
        QCOMPARE(blind.verdict, Reconstruction::Verdict::Undecided);
        QVERIFY(blind.findings[0].atImpact.least < 12 && blind.findings[0].atImpact.most > 12);
        Scenario evidence = asEvidence(crash, true);
        evidence.elements[2].as<RestPosition>()->crushTolerance =
            evidence.elements[3].as<RestPosition>()->crushTolerance = 0.03;
        vehicleNamed(evidence, "a").stiffnessTolerance =
            vehicleNamed(evidence, "b").stiffnessTolerance = 1.1;
        const Reconstruction dented = Reconstruction::of(evidence);
        QCOMPARE(dented.verdict, Reconstruction::Verdict::Decided);
        VERIFY_NEAR(dented.findings[0].atImpact.best, 12, 0.6);
        evidence.elements[2].points = {{0, 25}};
        QCOMPARE(Reconstruction::of(evidence).verdict, Reconstruction::Verdict::NoFit);
    }

    void aSpeedWithNoEvidenceIsNamedAsGiven() {
        Scenario scenario = example("crash-1-reconstruction");
        std::erase_if(scenario.elements, [](const Element& element) {
            return element.is<RestPosition>() && element.as<RestPosition>()->vehicle == "van";
        });
        QCOMPARE(Reconstruction::of(scenario).givenSpeeds.at(0).first, "van");
    }

    void aWrongPointOfImpactIsSearchedFor() {
        const Scenario crash = brakedCrash(3);
        const Impact truth = crashes::firstImpactOf(crash);
        Scenario evidence = asEvidence(crash, false);
        Element& second = evidence.elements[1];
        second.points.front() = second.points.front() - unitAt(second.as<Vehicle>()->heading) * 0.3;
        const Reconstruction found = Reconstruction::of(evidence, 1);
        QVERIFY(found.verdict <= Reconstruction::Verdict::Undecided);
        const TrafficSummary rerun = resultOf(found.scenario);
        for (std::size_t side = 0; side < 2; ++side) {
            VERIFY_NEAR(found.findings[side].atImpact.best / truth.effects[side].speed, 1, 0.1);
            VERIFY_NEAR(distance(rerun.vehicles[side].end.position,
                                 evidence.elements[2 + side].points.front()),
                        found.errorOf(found.findings[side], Deviation::Kind::Position).value_or(-1),
                        0.05);
        }
        QCOMPARE(Reconstruction::of(evidence, 2).scenario, found.scenario);
    }

    void aThrowAloneTellsTheSpeed() {
        const Scenario scenario = thrownWalker();
        const Reconstruction found = Reconstruction::of(scenario);
        VERIFY_NEAR(found.findings.at(0).atImpact.best, 12, 0.2);
        VERIFY_NEAR(crashes::firstImpactOf(found.scenario).throwDistance,
                    scenario.elements.back().points.front().x, 0.15);
        QVERIFY(byHand(found, HandCalculation::Method::ThrowLeast, "walker") < 12);
        VERIFY_NEAR(byHand(found, HandCalculation::Method::ThrowEmpirical, "walker"), 12, 1.2);
    }

    void brakingMarksGiveTheSpeedBeforeAndWhatWouldHaveAvoidedIt() {
        Scenario scenario = thrownWalker();
        const double axle =
            scenario.elements[0].points.front().x + VehicleSpec::of({}).cgToFrontAxle;
        scenario.elements.push_back(
            {RoadMark{"car", RoadMark::Type::Braking}, {{axle - 10, 0.7}, {axle - 1, 0.7}}});
        const Reconstruction found = Reconstruction::of(scenario);
        const double slowing = 0.8 * gravity;
        const double before = std::sqrt(12 * 12 + 2 * slowing * 10);
        VERIFY_NEAR(found.findings.at(0).beforeBraking->best, before, 0.2);
        VERIFY_NEAR(crashes::firstImpactOf(found.approach()).effects[0].speed, 12, 0.3);
        const double room = 1.25 * before + 10;
        VERIFY_NEAR(*Avoidability::of(found).cases.at(0).speed->limit,
                    std::sqrt(std::pow(1.25 * slowing, 2) + 2 * slowing * room) - 1.25 * slowing,
                    0.4);
    }

    void aRecorderDecidesWhatTheRestPositionsCannot() {
        Scenario crash{{}, {vehicleAt("a", {-2.3, 0}, 0, 12), vehicleAt("b", {2.3, 0}, 180, 12)}};
        vehicleNamed(crash, "a").brake = vehicleNamed(crash, "b").brake = 1;
        Scenario evidence = asEvidence(crash, false);
        evidence.elements.push_back(
            {RecorderData{"a", {}, length(crashes::firstImpactOf(crash).effects[0].deltaV)},
             {{0, 5}}});
        const Reconstruction found = Reconstruction::of(evidence);
        QCOMPARE(found.verdict, Reconstruction::Verdict::Decided);
        VERIFY_NEAR(found.findings[1].atImpact.best, 12, 0.5);
    }

    void marksAndHandCalculationsAgreeWithASimpleCrash() {
        Scenario crash{{}, {vehicleAt("a", {-3.02, 0}, 0, 14), vehicleAt("b", {0, 0}, 90, 9)}};
        for (const char* name : {"a", "b"}) {
            vehicleNamed(crash, name).brake = 1;
            vehicleNamed(crash, name).abs = false;
        }
        Scenario evidence = asEvidence(crash, true);
        Points skid;
        const auto tracks = tracksOf(crash);
        for (const VehicleSample& sample : tracks[1]) {
            if (sample.millisecond % 200 == 0 && sample.time() > 0.1 &&
                length(sample.velocity) > 1) {
                skid.push_back(sample.position +
                               turned(VehicleSpec::of({}).wheels()[3], sample.pose().forward));
            }
        }
        evidence.elements.push_back({RoadMark{"b"}, skid});
        const Reconstruction found = Reconstruction::of(evidence);
        QCOMPARE(found.deviations.back().kind, Deviation::Kind::Mark);
        VERIFY_NEAR(found.deviations.back().error, 0, 0.1);
        VERIFY_NEAR(byHand(found, HandCalculation::Method::Momentum, "a") / 14, 1, 0.15);
        VERIFY_NEAR(byHand(found, HandCalculation::Method::Momentum, "b") / 9, 1, 0.15);
        VERIFY_NEAR(byHand(found, HandCalculation::Method::CrushEnergy, "a") /
                        *crashes::firstImpactOf(crash).effects[0].ees,
                    1, 0.3);
        evidence.elements.back() = evidence.elements.back().moved({0, -12});
        QVERIFY(Reconstruction::of(evidence).verdict >= Reconstruction::Verdict::PoorFit);
    }

    void aVehicleThatWasFoundOverturnedMustOverturn() {
        Scenario scenario{{},
                          {vehicleAt("car", {}, 0, 5),
                           {RestPosition{.vehicle = "car", .isOverturned = true}, {{20, 0}}}}};
        vehicleNamed(scenario, "car").brake = 1;
        QCOMPARE(Reconstruction::of(scenario).verdict, Reconstruction::Verdict::NoFit);
    }

    void impossibleEvidenceIsNamed() {
        const auto check = [](const std::vector<Element>& evidence, const char* words) {
            Scenario scenario{{},
                              {vehicleAt("a", {-2.3, 0}, 0, 12),
                               vehicleAt("b", {2.3, 0}, 180, 12),
                               {Obstacle{}, rectangle(20, -5, 30, 5), "house"}}};
            std::ranges::copy(evidence, std::back_inserter(scenario.elements));
            const Validation validation = Validation::of(scenario);
            VERIFY_CONTAINS(validation.problems.at(0).message, words);
            VERIFY_CONTAINS(errorOf([&] { Reconstruction::of(scenario); }), words);
        };
        check({{RestPosition{"a"}, {{25, 0}}}}, "lies in \"house\"");
        check({{RestPosition{"a"}, {{5, 5}}}, {RestPosition{"b"}, {{5.2, 5}}}}, "on the same spot");
        check({{RestPosition{"a", 0, 2.9}, {{5, 5}}}}, "deeper than its vehicle can take");
        check({{RestPosition{.vehicle = "a", .crushProfile = {{0.1}, {0.2}}}, {{5, 5}}}},
              "needs a width");
        check({{RestPosition{.vehicle = "a", .crushWidth = 3, .crushProfile = {{0.1}, {0.2}}},
                {{5, 5}}}},
              "wider than that face");
        check({{PersonRest{"a"}, {{5, 5}}}}, "names no person, bicycle or motorcycle");
        check({{RecorderData{"a"}, {{5, 5}}}}, "neither a speed nor a delta-V");
        check({{RoadMark{"a", RoadMark::Type::Braking}, {{-3, 0}, {-9, 0}}}},
              "runs against the heading");
        check({{RoadMark{"a", RoadMark::Type::Braking}, {{-9, 30}, {-3, 30}}}}, "far to the side");
        check({{RoadMark{"a", RoadMark::Type::Braking}, {{30, 30}, {60, 30}}}}, "far to the side");
        check({{RoadMark{"c"}, {{-3, 0}, {-9, 0}}}}, "names no vehicle");
    }
};

QTEST_GUILESS_MAIN(ReconstructionTest)
#include "reconstruction_test.moc"
