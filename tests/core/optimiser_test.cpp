#include "core/geometry/polygon.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"
#include "core/optimise/avoidability.h"
#include "core/optimise/sign_placement.h"
#include "core/study/figures.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::scenes;
using namespace muster::streets;
using checks::errorOf;

namespace {

/// A corridor that bends out of sight at both ends, of which only the east one has an exit.
Scenario forkedCorridor() {
    return {{},
            {enclosure(
                 {{-20, 0}, {20, 0}, {20, 12}, {18, 12}, {18, 2}, {-18, 2}, {-18, 25}, {-20, 25}}),
             exitAt("out", {18, 12}, {20, 12}),
             with(crowdIn(rectangle(-4, 0, 4, 2), 6),
                  [](Occupants& people) { people.familiarity = 0; })}};
}

/// It brakes in full from 1 s on, and meets a wall that is 15 m ahead of it then.
Scenario brakingForAWall() {
    Scenario scenario{{},
                      {vehicleAt("car", {-35 - VehicleSpec::of({}).cgToFront, 0}, 0, 20),
                       {Wall{0}, {{0, -5}, {0, 5}}}}};
    vehicleNamed(scenario, "car").controls = {{1, 0, 1, 0}};
    return scenario;
}

} // namespace

class OptimiserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void signsPointTheWayAndAreJudgedOnOtherSeeds() {
        Scenario scenario = forkedCorridor();
        const SignPlacement found =
            SignPlacement::of(scenario, {.count = 2, .effort = 300, .threads = 2});
        QCOMPARE(found.signs.size(), 2U);
        for (const Element& sign : found.signs) {
            QVERIFY(polygonContains(scenario.elements[0].points, sign.points.front()) &&
                    !sign.id.isEmpty());
            QVERIFY(dot(unitAt(sign.as<Sign>()->heading),
                        sign.points.front().x < -18 ? Vec2{1, -1} : Vec2{1, 1}) > 0.5);
        }
        QVERIFY(VariantFigures::of(found.proof, 1).longer->high < -10);
        QCOMPARE(found.proof.plan().seedOf(0), scenario.settings.seed);
        QCOMPARE(SignPlacement::of(scenario, {.count = 2, .effort = 300, .threads = 1}).scenario,
                 found.scenario);

        scenario.elements.push_back({Sign{180}, {{0, 1}}, "wrong"});
        const auto signsAfter = [&scenario](bool replaces) {
            return SignPlacement::of(scenario, {.replaces = replaces, .effort = 50}).scenario;
        };
        QCOMPARE(signsAfter(false).indicesOf<Sign>().size(), 2U);
        const Scenario replaced = signsAfter(true);
        QVERIFY(replaced.indicesOf<Sign>().size() == 1 &&
                !replaced.elements.back().as<Sign>()->flashing);
        peopleOf(scenario.elements[2]).familiarity = 1;
        VERIFY_CONTAINS(errorOf([&] { signsAfter(false); }), "Everyone knows the building");
    }

    void theLimitsAreThoseOfTheStoppingDistance() {
        const Avoidability::Case found = Avoidability::of(brakingForAWall()).cases.at(0);
        const double slowing = 0.8 * gravity;
        QCOMPARE(found.moment, 1);
        VERIFY_NEAR(*found.speed->limit, std::sqrt(2 * slowing * 15), 0.3);
        VERIFY_NEAR(*found.reaction->limit, (35 - 20 * 20 / (2 * slowing)) / 20, 0.03);
        QVERIFY(resultOf(*found.speed->avoided).impacts.empty() &&
                resultOf(*found.reaction->avoided).impacts.empty());
    }

    void neitherTheTimeLimitNorAnEarlierRowHidesACrash() {
        Scenario scenario = brakingForAWall();
        const Avoidability::Case whole = Avoidability::of(scenario).cases.at(0);
        scenario.settings.duration = 2;
        vehicleNamed(scenario, "car").controls = {{0, 0, 0, 0}, {1, 0, 1, 0}};
        const Avoidability::Case cut = Avoidability::of(scenario).cases.at(0);
        QVERIFY(cut.speed->limit == whole.speed->limit &&
                cut.reaction->limit == whole.reaction->limit);
        VERIFY_CONTAINS(errorOf([] { Avoidability::of(example("crash-1-reconstruction")); }),
                        "starts at the crash");
    }

    void theDangerShowsBeforeTheLatestReactionWouldEnd() {
        Scenario open = example("street-crash");
        std::erase_if(open.elements, std::mem_fn(&Element::is<Obstacle>));
        const Avoidability found = Avoidability::of(open);
        for (const Avoidability::Case& each : found.cases) {
            QVERIFY(each.moment + *each.reaction->limit < found.time);
            VERIFY_NEAR(each.speed->actual, vehicleNamed(open, each.name).speed, 0.1);
        }
    }

    void aDriverIsHeldToWhereTheDangerShowed() {
        const Scenario scenario = example("street-hidden-pedestrian");
        const Avoidability found = Avoidability::of(scenario);
        const Avoidability::Case& car = found.cases.at(0);
        QVERIFY(car.seesDanger && car.moment > found.time - 1.5 &&
                *car.speed->limit < car.speed->actual);
        const auto placeThen = [&car](const Scenario& each) {
            const auto tracks = tracksOf(each);
            const auto moving = std::ranges::max_element(
                tracks, {}, [](const auto& track) { return track.back().travelled; });
            return std::ranges::lower_bound(*moving, car.moment - 1e-6, {}, &VehicleSample::time)
                ->position;
        };
        VERIFY_NEAR(distance(placeThen(*car.speed->avoided), placeThen(scenario)), 0, 0.1);
        VERIFY_CONTAINS(errorOf([&] { Avoidability::of(*car.speed->avoided); }),
                        "nothing to avoid");
    }
};

QTEST_GUILESS_MAIN(OptimiserTest)
#include "optimiser_test.moc"
