#include "core/model/random.h"
#include "core/traffic/mover.h"
#include "tests/support/checks.h"
#include "tests/support/streets.h"

using namespace muster;
using namespace muster::streets;

namespace {

constexpr double toFront = 2.1;
constexpr double toRear = 2.62;
constexpr double halfWidth = 0.89;

/// With no grip, nothing slows.
TrafficSummary gliding(std::vector<Element> elements, double duration) {
    return resultOf({{.title = {}, .duration = duration, .friction = 0}, std::move(elements)});
}

OrientedBox randomBox(Random& random) {
    return {Vec2{random.share(), random.share()} * 12,
            unitAt(360 * random.share()),
            {0.2 + 3 * random.share(), 0.2 + random.share()}};
}

} // namespace

class NearMissTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closestApproachFollowsItsFormula() {
        const ClosestApproach crossing = ClosestApproach::of({30, -40}, {-10, 10});
        VERIFY_NEAR(crossing.time, 3.5, 1e-12);
        VERIFY_NEAR(crossing.distance, std::sqrt(50.0), 1e-12);
        for (const Vec2 velocity : {Vec2{}, Vec2{3, -4}}) {
            QCOMPARE(ClosestApproach::of({3, -4}, velocity).time, 0);
            QCOMPARE(ClosestApproach::of({3, -4}, velocity).distance, 5);
        }
    }

    void sweptBoxesTouchWhereFineStepsFindThem() {
        Random random(1, 0, 0);
        for (int i = 0; i < 300; ++i) {
            const Sweep a{randomBox(random), unitAt(360 * random.share()) * 20};
            const Sweep b{randomBox(random), unitAt(360 * random.share()) * 5};
            double stepped = 2;
            for (int step = 2000; step >= 0; --step) {
                stepped = distance(a.at(step / 2000.0), b.at(step / 2000.0)) == 0 ? step / 2000.0
                                                                                  : stepped;
            }
            VERIFY_NEAR(firstTouch(a, b).value_or(2), stepped, 1e-3);
        }
    }

    void aGridFindsExactlyTheBoxesThatOverlap() {
        Random random(2, 0, 0);
        std::vector<Box> boxes(60);
        std::ranges::generate(boxes, [&] { return randomBox(random).moved({-6, -6}).bounds(); });
        std::vector<BoxGrid::Pair> pairs;
        for (std::uint32_t a = 0; a < boxes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
                if (boxes[a].overlaps(boxes[b])) {
                    pairs.emplace_back(a, b);
                }
            }
        }
        QVERIFY(BoxGrid(boxes, 1.5).pairs() == pairs);
    }

    void postEncroachmentTimeIsExact() {
        for (const double lag : {0.4, 1.23, 4.5}) {
            const double leaves = (20 + toRear + halfWidth) / 10;
            const TrafficSummary result =
                gliding({vehicleAt("a", {-20, 0}, 0, 10),
                         vehicleAt("b", {0, -halfWidth - toFront - 14 * (leaves + lag)}, 90, 14)},
                        10);
            QVERIFY(result.encounters.size() == 1 && result.nearMisses.empty());
            const NearMiss& miss = result.encounters[0];
            VERIFY_NEAR(miss.postEncroachmentTime.value_or(-1), lag, 1e-3);
            QVERIFY(!miss.timeToCollision);
            // From the corner that leaves to the corner that comes.
            const ClosestApproach corners = ClosestApproach::of({0, -14 * lag}, {-10, 14});
            VERIFY_NEAR(miss.distance, corners.distance, 0.01);
            VERIFY_NEAR(miss.time, leaves + corners.time, 0.01);
        }
        QVERIFY(gliding({vehicleAt("a", {-20, 0}, 0, 10), vehicleAt("b", {0, -125}, 90, 14)}, 12)
                    .encounters.empty());
    }

    void aCarThatStartsInTheConflictAreaHasAPostEncroachmentTime() {
        const TrafficSummary result =
            gliding({vehicleAt("a", {0, 0}, 0, 5), vehicleAt("b", {0, -20}, 90, 10)}, 5);
        VERIFY_NEAR(result.encounters.at(0).postEncroachmentTime.value_or(-1),
                    (20 - toFront - halfWidth) / 10 - (toRear + halfWidth) / 5, 1e-3);
    }

    void hardBrakingGivesTheLeastTimeToCollision() {
        Scenario scenario{
            .elements = {
                vehicleAt("a", {0, 0}, 0, 20),
                vehicleAt("b", {400 / (2 * 0.8 * gravity) + toFront + toRear + 2, 0}, 0, 0)}};
        vehicleNamed(scenario, "a").brake = 1;
        const NearMiss miss = resultOf(scenario).encounters.at(0);
        VERIFY_NEAR(miss.timeToCollision.value_or(-1), std::sqrt(2 * 2 / (0.8 * gravity)), 0.005);
        VERIFY_NEAR(miss.distance, 2, 0.01);
        QVERIFY(!miss.postEncroachmentTime);
    }

    void aQueueAtARedLightHasNoNearMiss() {
        Scenario scenario = plainCrossroads(150);
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        for (int i = 0; i < 4; ++i) {
            scenario.elements.push_back(driven({}, {-55 - 28.0 * i, -1.75}, 0, 11,
                                               i % 2 == 0 ? Route::Straight : Route::Right));
            scenario.elements.push_back(vehicleAt({}, {-55 - 4.75 * i, 8}, 0, 0));
        }
        const TrafficSummary result = resultOf(scenario);
        QVERIFY(result.impacts.empty());
        QCOMPARE(result.nearMisses.size() + result.encounters.size(), 0U);
    }

    void aLeftTurnPastACarInTheFarLaneIsNoCollision() {
        Scenario scenario = plainCrossroads();
        scenario.elements.push_back(driven("turner", {-60, -1.75}, 0, 10, Route::Left));
        scenario.elements.push_back(vehicleAt("waiting", {-1.75, 12}, -90, 0));
        scenario.elements.push_back(vehicleAt("beyond", {12, -1.75}, 0, 0));
        const TrafficSummary result = resultOf(scenario);
        QVERIFY(result.impacts.empty() && result.nearMisses.empty() && result.encounters.empty());
        QCOMPARE(result.vehicles[0].end.intent, Intent::Gone);
    }

    void aCloseShaveCountsAndALanesWidthDoesNot() {
        const auto passing = [](double gap) {
            return gliding({vehicleAt("a", {-20, 0}, 0, 25),
                            vehicleAt("b", {21, 2 * halfWidth + gap}, 180, 25)},
                           3);
        };
        VERIFY_NEAR(passing(0.3).encounters.at(0).distance, 0.3, 1e-6);
        QVERIFY(passing(1.5).encounters.empty());
    }

    void anEarlierBumpHidesNoLaterMiss() {
        Scenario scenario{.elements = {vehicleAt("a", {0, 0}, 0, 3), vehicleAt("b", {5, 0}, 0, 0)}};
        vehicleNamed(scenario, "a").controls = {{0.4, 0, 1, 0}, {20, 0, 0, 0.5}, {23.2, 0, 1, 0}};
        vehicleNamed(scenario, "b").controls = {{1, 0, 0, 0.5}, {3.5, 0, 1, 0}};
        const TrafficSummary result = resultOf(scenario);
        QCOMPARE(result.impacts.size(), 1U);
        QVERIFY(result.encounters.at(0).time > 20);
    }

    void aCollisionIsNoNearMiss() {
        const TrafficSummary result = resultOf(crashes::sideImpact());
        QVERIFY(!result.impacts.empty() && result.nearMisses.empty() && result.encounters.empty());
    }
};

QTEST_GUILESS_MAIN(NearMissTest)
#include "near_miss_test.moc"
