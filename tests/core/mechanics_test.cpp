#include "core/geometry/polygon.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/tie.h"
#include "core/model/random.h"
#include "core/recording/file/recording_file.h"
#include "core/systems/bodies/body_pages.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/frame_reader.h"
#include "core/verification/mechanics_cases.h"
#include "core/verification/mechanics_scenes.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::scenes;
using checks::errorOf;

namespace {

Element ballAt(Vec2 position, const LooseBody& body, double radius = 0.5) {
    return {LooseDisc{body, radius}, {position}};
}

Scenario onEarth(double duration, std::vector<Element> elements) {
    elements.push_back({Obstacle{}, rectangle(-50, -1, 50, 0)});
    return {{.title = {}, .duration = duration, .gravity = {0, -lab::earth}}, std::move(elements)};
}

std::vector<BodySummary> bodiesOf(const Scenario& scenario) {
    return BodySummary::of(*runs::record(scenario, {.keepFrames = false}));
}

Scenario parsed(const char* elements) {
    return parseScenario(
        QByteArray(
            R"({"format": "muster-scenario", "version": 1, "settings": {"gravity": [0,-10]}, "elements": [)") +
            elements + "]}",
        "lab");
}

Scenario randomBox(int seed) {
    Random random(seed, 0, 0);
    const auto about = [&random](double size) { return size * (2 * random.share() - 1); };
    Scenario scenario{{.title = {}, .duration = 4, .gravity = {0, -10 * random.share()}},
                      {enclosure(rectangle(0, 0, 10, 8)), {Pole{0.2}, {{4, 4}}}}};
    for (int i = 0; i < 20; ++i) {
        const Vec2 spot{1.0 + 2 * (i % 5), 1 + 2 * std::floor(i / 5.0)};
        const LooseBody body{
            {about(30), about(30)}, std::exp(about(2)), random.share(), random.share(), about(500)};
        scenario.elements.push_back(
            i % 3 == 0
                ? ballAt(spot, body)
                : Element{
                      LooseBlock{body},
                      translated(
                          i % 3 == 1
                              ? rectangle(-0.6, -0.2, 0.6, 0.2)
                              : Points{{-0.5, -0.5}, {-0.5, 0.5}, {0, 0}, {0.5, 0.5}, {0.5, -0.5}},
                          spot)});
    }
    return scenario;
}

} // namespace

class MechanicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theVerificationCasesPassAndAreExamples() {
        for (const VerificationCase& each : mechanicsCases()) {
            for (const Finding& finding : each.run()) {
                QVERIFY2(finding.passed,
                         qPrintable(finding.name + ": " + plainNumber(finding.measured)));
            }
        }
        for (const auto& [name, scenario] : {std::pair("lab-1-projectile", lab::projectile()),
                                             {"lab-2-box", lab::billiard(5, false)},
                                             {"lab-3-post", lab::billiard(5, true)},
                                             {"lab-4-circle", lab::circle()},
                                             {"lab-5-pendulum", lab::pendulum()},
                                             {"lab-6-slope", lab::slopes()},
                                             {"lab-7-spring", lab::spring()}}) {
            QCOMPARE(example(name), scenario);
        }
    }

    void theClosedFormsAgreeWithWhatIsMeasured() {
        for (const double speed : {0.3, 5.0, 8.0, 12.0}) {
            const BodySummary bob = bodiesOf(onEarth(30, {ballAt({1, 9}, {{speed, speed}}),
                                                          {Rod{}, {{0, 10}, {1, 9}}}}))
                                        .front();
            VERIFY_NEAR(*bob.period / bob.closedForm->period, 1, 2e-4);
        }
        const BodySummary hung =
            bodiesOf(
                onEarth(20, {ballAt({0, 9}, {}), {CoilSpring{{}, 20, {}, 1}, {{0, 9}, {0, 12}}}}))
                .front();
        VERIFY_NEAR(*hung.period / hung.closedForm->period, 1, 1e-3);
        VERIFY_NEAR(hung.end.position.y, 9 - lab::earth / 20, 0.002);
    }

    void anImpactKeepsMomentumAndRunsThroughARow() {
        const auto pair = bodiesOf({{.title = {}, .duration = 2},
                                    {ballAt({}, {{4, 0}, 1, 0.5}), ballAt({3, 0}, {{}, 3, 0.9})}});
        VERIFY_NEAR(pair[0].end.velocity.x, -0.5, 1e-9);
        VERIFY_NEAR(pair[1].end.velocity.x, 1.5, 1e-9);
        const auto row = bodiesOf({{.title = {}, .duration = 2},
                                   {ballAt({5, 0}, {{}, 1, 1}), ballAt({4, 0}, {{}, 1, 1}),
                                    ballAt({3, 0}, {{}, 1, 1}), ballAt({}, {{4, 0}, 1, 1})}});
        VERIFY_NEAR(row[0].end.velocity.x, 4, 1e-9);
        VERIFY_NEAR(length(row[1].end.velocity) + length(row[2].end.velocity) +
                        length(row[3].end.velocity),
                    0, 1e-9);
    }

    void whatSlidesDoesNotTripOverJointsAndStopsWhereItShould() {
        const auto bodies = bodiesOf(
            onEarth(20, {{LooseBlock{{{20, 0}, 1, 0.8, 0.4}}, rectangle(-40, 0, -39, 0.5)}}));
        QCOMPARE(bodies[0].rebounds, 0U);
        VERIFY_NEAR(bodies[0].end.position.x + 39.5, 20 * 20 / (2 * 0.4 * lab::earth), 0.01);
        const BodySummary disc =
            bodiesOf(onEarth(5, {ballAt({-40, 0.5}, {{15, 0}, 1, 1, 0.3})})).front();
        QCOMPARE(disc.rebounds, 0U);
        VERIFY_NEAR(disc.end.velocity.x, 10, 1e-3);
        VERIFY_NEAR(bodiesOf({{}, {ballAt({}, {.velocity = {0, 3}, .floorFriction = 0.1})}})
                        .front()
                        .end.position.y,
                    9 / (0.2 * gravity), 0.01);
    }

    void aStackAndADroppedBallComeToRest() {
        std::vector<Element> stack{ballAt({5, 3}, {})};
        stack.reserve(7);
        for (const double height : {0, 1, 2, 3, 4, 5}) {
            stack.push_back({LooseBlock{{.friction = 0.5}}, rectangle(0, height, 1, height + 1)});
        }
        const Summary summary = Summary::of(*runs::record(onEarth(60, stack)));
        QVERIFY(summary.ending == Ending::AtRest && summary.time < 9);
        VERIFY_NEAR(summary.bodies.front().end.position.y, 0.5, 2e-4);
        VERIFY_NEAR(distance(summary.bodies.back().end.position, {0.5, 5.5}), 0, 0.002);
    }

    void aSpringElsewhereChangesNoRebound() {
        const auto bodies = bodiesOf({{.title = {}, .duration = 10},
                                      {scenes::room(0, 0, 5, 5),
                                       ballAt({2, 2}, {{2, 0}, 1, 1, 0}),
                                       ballAt({35, 0}, {}),
                                       {CoilSpring{{}, 400, 1}, {{30, 0}, {35, 0}}}}});
        VERIFY_NEAR(length(bodies.at(0).end.velocity), 2, 1e-6);
    }

    void aDoublePendulumKeepsItsEnergyWhateverItsMasses() {
        for (const double mass : {1, 30, 1000}) {
            const auto bodies = bodiesOf({{.title = {}, .duration = 20, .gravity = {0, -10}},
                                          {{LooseDisc{{}, 0.01}, {{1, 0}}},
                                           {LooseDisc{{.mass = mass}, 0.01}, {{2, 0}}},
                                           {Rod{}, {{0, 0}, {1, 0}}},
                                           {Rod{}, {{1, 0}, {2, 0}}}}});
            VERIFY_NEAR(length(bodies.at(0).end.position), 1, 1e-5);
            VERIFY_NEAR((bodies[0].end.energy() + bodies.at(1).end.energy()) / (10 + 20 * mass), 0,
                        1e-3);
        }
    }

    void rodsInAStraightLineGainNoEnergy() {
        const auto bodies = bodiesOf({{.title = {}, .duration = 2, .gravity = {0, -10}},
                                      {ballAt({1, 0}, {{0, -20}}, 0.1),
                                       ballAt({2, 0}, {}, 0.1),
                                       {Rod{}, {{0, 0}, {1, 0}}},
                                       {Rod{}, {{1, 0}, {2, 0}}},
                                       {Rod{}, {{2, 0}, {3, 0}}}}});
        VERIFY_BETWEEN(bodies.at(0).end.energy() + bodies.at(1).end.energy(), -1, 200.01);
        VERIFY_NEAR(distance(bodies[0].end.position, {1, 0}), 0, 0.05);
    }

    void bothEndsOfACradleHaveThePendulumsPeriod() {
        const auto bodies = bodiesOf({{.title = {}, .duration = 12, .gravity = {0, -9.81}},
                                      {ballAt({-2.5, 5}, {.restitution = 1}, 0.25),
                                       ballAt({0, 3}, {.restitution = 1}, 0.25),
                                       {Rod{}, {{-0.5, 5}, {-2.5, 5}}},
                                       {Rod{}, {{0, 5}, {0, 3}}}}});
        VERIFY_NEAR(bodies.at(0).period.value_or(0), 3.3486, 0.001);
        VERIFY_NEAR(bodies.at(1).period.value_or(0), 3.3486, 0.001);
    }

    void nothingEscapesOrGainsEnergy() {
        for (int seed = 1; seed <= 8; ++seed) {
            const auto recording = runs::record(randomBox(seed));
            BodyReader reader(*recording);
            double last = Box::far;
            double scale = 0;
            for (std::size_t frame = 0; frame < recording->frameCount(); ++frame) {
                double energy = 0;
                for (const BodySample& body :
                     reader.bodiesAt(static_cast<double>(frame) * frameTime)) {
                    QVERIFY(Box({{0, 0}, {10, 8}}).grown(-0.19).contains(body.position));
                    energy += body.energy();
                }
                scale = std::max(scale, energy);
                VERIFY_NEAR(std::max(0.0, energy - std::exchange(last, energy)), 0, 1e-4 * scale);
            }
        }
    }

    void aRunIsTheSameAnywhereOnTheMapAndInItsRecording() {
        Scenario there = lab::billiard(50, true);
        const auto here = runs::record(there);
        there = there.relativeTo({-500'000, -5'400'000});
        QCOMPARE(bodyResultsOf(*runs::record(there)), bodyResultsOf(*here));
        const QTemporaryDir folder;
        OutputFile file(folder.filePath("run.mrec"));
        saveRecording(*here, file);
        const auto loaded = loadRecording(folder.filePath("run.mrec"));
        QCOMPARE(*loaded->outcome(), *here->outcome());
        QCOMPARE(BodyReader(*loaded).bodiesAt(3.21), BodyReader(*here).bodiesAt(3.21));
        const auto sample =
            loadRecording(MUSTER_SOURCE_DIR "/tests/samples/version-5-projectile.mrec");
        VERIFY_NEAR(BodyReader(*sample).bodiesAt(1.05).front().position.y,
                    0.4 + 14.142136 * 1.05 - lab::earth * 1.05 * 1.05 / 2, 1e-6);
    }

    void peopleWalkRoundABodyAndItReboundsFromThem() {
        const Scenario hall{{},
                            {room(0, 0, 20, 8), exitAt("out", {20, 3.5}, {20, 4.5}),
                             crowdIn(rectangle(1, 2, 5, 6), 20),
                             ballAt({12, 4}, {.mass = 1e5, .floorFriction = 1}, 1.5)}};
        const auto run = runs::record(hall);
        QCOMPARE(run->outcome()->ending, Ending::EveryoneOut);
        FrameReader people(run);
        for (std::size_t frame = 0; frame < run->frameCount(); ++frame) {
            for (const PersonState& person :
                 people.peopleAt(static_cast<double>(frame) * frameTime)) {
                VERIFY_BETWEEN(distance(person.position, {12, 4}), 1.55, 100);
            }
        }
        const BodySummary ball = bodiesOf({{.title = {}, .duration = 2},
                                           {{Person{}, {{3, 0}}}, ballAt({}, {{5, 0}}, 0.1)}})
                                     .front();
        QVERIFY(ball.rebounds == 1 && ball.end.velocity.x < 0);
    }

    void peopleShoveALightBodyAlongButNoHeavyOne() {
        const auto endingWith = [](double mass) {
            return runs::summarise({{.title = {}, .duration = 200},
                                    {room(0, 0, 8, 1), exitAt("out", {8, 0}, {8, 1}),
                                     personAt("one", {1, 0.5}, 1),
                                     ballAt({4, 0.5}, {.mass = mass, .floorFriction = 0.5}, 0.4)}},
                                   1)
                .ending;
        };
        QCOMPARE(endingWith(5), Ending::EveryoneOut);
        QCOMPARE(endingWith(500), Ending::Stuck);
    }

    void aVehicleSharesItsMomentumWithABody() {
        Scenario scenario{
            {.title = {}, .duration = 0.5},
            {streets::vehicleAt("car", {}, 0, 10),
             ballAt({4, 0}, {.mass = VehicleSpec::of({}).mass, .restitution = 0}, 1)}};
        const Summary summary = Summary::of(*runs::record(scenario));
        VERIFY_NEAR(summary.bodies[0].end.velocity.x, 5, 0.05);
        VERIFY_NEAR(summary.traffic.vehicles[0].end.velocity.x, 5, 0.15);
        VERIFY_NEAR(summary.bodies[0].end.position.x - summary.traffic.vehicles[0].end.position.x,
                    1 + VehicleSpec::of({}).cgToFront, 0.03);
    }

    void filesNameTheEndsOfTiesAndCallABlockABody() {
        const Scenario scenario = parsed(
            R"({"kind": "rod", "from": [0,5], "to": "b"}, {"kind": "body", "id": "b", "position": [3,1], "points": [[-1,-1],[1,-1],[1,1],[-1,1]]})");
        QCOMPARE(scenario.elements[0].points, (Points{{0, 5}, {3, 1}}));
        QCOMPARE(scenario.elements[1].points, rectangle(2, 0, 4, 2));
        VERIFY_CONTAINS(QString(formatScenario(scenario)),
                        R"({"kind": "rod", "from": [0,5], "to": "b"},)");
        VERIFY_CONTAINS(QString(formatScenario(scenario)),
                        R"({"kind": "body", "id": "b", "points")");
        VERIFY_CONTAINS(
            errorOf([] {
                parsed(
                    R"({"kind": "body", "id": "bob", "position": [0,0]}, {"kind": "rod", "from": [0,5], "to": "bop"})");
            }),
            R"("to": no loose body has the id "bop")");
        VERIFY_CONTAINS(errorOf([] { parsed(R"({"kind": "spring", "from": [0,5]})"); }),
                        "\"to\" is missing");
        VERIFY_CONTAINS(
            errorOf([] { parsed(R"({"kind": "body", "position": [0,5], "velocity": [2000,0]})"); }),
            "2000 is outside the allowed range");
    }

    void whatCannotMoveIsNamed() {
        const auto problemOf = [](std::vector<Element> elements) {
            return runs::problemsOf(onEarth(1, std::move(elements)));
        };
        QCOMPARE(problemOf({ballAt({0, 0.5}, {}), {LooseBlock{}, rectangle(0.5, 0, 2, 1)}}),
                 QString());
        VERIFY_CONTAINS(problemOf({ballAt({0, 0.3}, {})}), "is in a wall");
        VERIFY_CONTAINS(problemOf({ballAt({0, -0.5}, {}, 0.1)}), "is in a wall");
        VERIFY_CONTAINS(problemOf({{LooseBlock{}, rectangle(0, -2, 1, 1)}}), "is in a wall");
        VERIFY_CONTAINS(
            problemOf({ballAt({0, 2}, {}, 0.1), {LooseBlock{}, rectangle(-1, 1, 2, 4)}}),
            "overlaps another");
        VERIFY_CONTAINS(problemOf({{LooseBlock{}, {{0, 1}, {2, 3}, {2, 1}, {0, 4}}}}),
                        "crosses itself");
        VERIFY_CONTAINS(problemOf({ballAt({0, 2}, {}), {CoilSpring{{}, 1e8}, {{0, 2}, {0, 5}}}}),
                        "too stiff");
        VERIFY_CONTAINS(problemOf({ballAt({0, 2}, {}), {Rod{}, {{3, 2}, {0, 5}}}}),
                        "holds nothing");
    }
};

QTEST_GUILESS_MAIN(MechanicsTest)
#include "mechanics_test.moc"
