#include "core/model/kinds/connection.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"

#include <set>

using namespace muster;
using namespace muster::streets;

namespace {

using Samples = std::vector<VehicleSample>;

/// Its first sample beyond this x.
const VehicleSample& beyond(const Samples& track, double x) {
    return *std::ranges::find_if(track, [x](const auto& each) { return each.position.x > x; });
}

double lowestSpeedOf(const Samples& track) {
    double lowest = Box::far;
    for (const VehicleSample& sample : track) {
        lowest = std::min(lowest, length(sample.velocity));
    }
    return lowest;
}

Element parkedAt(Vec2 place) {
    return {Vehicle{.brake = 1}, {place}, "parked"};
}

Element flowFrom(Vec2 place, double flow) {
    return {TrafficSource{.flow = flow, .period = 300}, {place}};
}

/// Four roads round a block of 100 m, each running on for 100 m.
Scenario roadsRoundABlock() {
    Scenario scenario;
    for (const double place : {0, 100}) {
        scenario.elements.push_back({Road{}, {{-100, place}, {200, place}}});
        scenario.elements.push_back({Road{}, {{place, -100}, {place, 200}}});
    }
    return scenario;
}

} // namespace

class LanesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDriverChangesIntoTheLaneOfTheirTurn() {
        Scenario scenario{.elements = {{Road{3, 3}, {{-300, 0}, {100, 0}}},
                                       {Road{}, {{0, -100}, {0, 100}}},
                                       driven("car", {-290, -8.75}, 0, 12, Route::Left)}};
        const Samples track = tracksOf(scenario).at(0);
        VERIFY_NEAR(beyond(track, -20).position.y, -1.75, 0.2);
        QVERIFY(track.back().position.y > 95);
    }

    void aFasterDriverOvertakesWhereThereIsALaneForIt() {
        for (const int lanes : {1, 2}) {
            const double kerbLane = 1.75 - 3.5 * lanes;
            const auto tracks = tracksOf({.elements = {{Road{lanes, lanes}, {{0, 0}, {900, 0}}},
                                                       driven("slow", {100, kerbLane}, 0, 8),
                                                       driven("fast", {10, kerbLane}, 0, 16)}});
            QCOMPARE(beyond(tracks[1], 800).time() < beyond(tracks[0], 800).time(), lanes == 2);
        }
    }

    void aParkedCarIsPassedOnceTheOncomingLaneIsFree() {
        Scenario scenario{.elements = {{Road{}, {{-150, 0}, {150, 0}}},
                                       driven("car", {-100, -1.75}, 0, 12),
                                       parkedAt({0, -1.75})}};
        const Samples alone = tracksOf(scenario).at(0);
        QVERIFY(beyond(alone, 0).position.y > 0.2);
        VERIFY_NEAR(alone.back().position.y, -1.75, 0.1);
        scenario.elements.push_back(driven("oncoming", {140, 1.75}, 180, 12));
        const auto tracks = tracksOf(scenario);
        const auto isThrough = std::ranges::find_if(
            tracks[2], [](const VehicleSample& sample) { return sample.position.x < -5; });
        QVERIFY(beyond(tracks[0], -5).time() > isThrough->time());
        QVERIFY(resultOf(scenario).impacts.empty());
    }

    void bothDirectionsTakeTurnsOnASingleTrack() {
        const Scenario scenario{{.title = {}, .duration = 1500},
                                {{Road{}, {{-200, 0}, {-40, 0}}},
                                 {Road{.singleTrack = true}, {{-40, 0}, {40, 0}}},
                                 {Road{}, {{40, 0}, {200, 0}}},
                                 flowFrom({-190, -1.75}, 300),
                                 flowFrom({190, 1.75}, 300)}};
        QCOMPARE(networks::firstFault(scenario), QString());
        for (const Samples& track : tracksOf(scenario)) {
            const auto middle = std::ranges::min(
                track, {}, [](const VehicleSample& sample) { return std::abs(sample.position.x); });
            VERIFY_NEAR(middle.position.y, 0, 0.1);
        }
    }

    void aBridgeCrossesWithoutMeeting() {
        Scenario scenario = plainCrossroads();
        scenario.elements.push_back(driven("east", {-60, -1.75}, 0, 12));
        scenario.elements.push_back(driven("north", {1.75, -63}, 90, 12));
        QVERIFY(lowestSpeedOf(tracksOf(scenario).at(0)) < 9);
        scenario.elements[1].as<Road>()->layer = 1;
        for (const Samples& track : tracksOf(scenario)) {
            VERIFY_NEAR(lowestSpeedOf(track), 12, 0.1);
        }
        const TrafficSummary result = resultOf(scenario);
        QVERIFY(result.impacts.empty() && result.nearMisses.empty() && result.encounters.empty());
    }

    void aBannedTurnSendsDriversRoundTheBlock() {
        Scenario scenario = roadsRoundABlock();
        scenario.elements.push_back(driven("car", {-90, -1.75}, 0, 10));
        vehicleNamed(scenario, "car").destination = {{1.75, 180}};
        VERIFY_NEAR(tracksOf(scenario).at(0).back().travelled, 285, 15);
        scenario.elements.push_back({Connection{false}, {{-15, -1.75}, {1.75, 15}}});
        const VehicleSample end = tracksOf(scenario).at(0).back();
        VERIFY_NEAR(end.travelled, 475, 25);
        QVERIFY(end.position.y > 190 && std::abs(end.position.x) < 5);
    }

    void aBusAvoidsACornerThatOnlyCarsGetRound() {
        Scenario scenario = roadsRoundABlock();
        scenario.elements.push_back({Road{}, {{0, -60}, {100, -60}}});
        for (const Box& house : {Box{{-30, -30}, {-4.2, -6}}, Box{{-0.3, -30}, {30, -6}}}) {
            scenario.elements.push_back({Obstacle{}, house.corners()});
        }
        TrafficSource source{.flow = 120, .destinations = {{-1.75, -90, 1}}, .period = 300};
        source.buses = source.cars;
        scenario.elements.push_back({source, {{-90, -1.75}}});
        scenario.settings.duration = 600;
        std::set<bool> wentRound;
        for (const VehicleSummary& vehicle : resultOf(scenario).vehicles) {
            QVERIFY(vehicle.end.position.y < -95);
            wentRound.insert(vehicle.end.travelled > 300);
        }
        QCOMPARE(wentRound.size(), 2U);
    }

    void aBusKeepsItsNoseInAtABendBesideAHouse() {
        const Scenario scenario{
            .elements = {{Road{}, {{-80, 0}, {0, 0}, {0, 80}}},
                         {Obstacle{}, Box{{4.3, -10}, {20, 30}}.corners()},
                         {Obstacle{}, Box{{-30, -20}, {20, -4.3}}.corners()},
                         driven("bus", {-60, -1.75}, 0, 8, Route::Straight, VehicleClass::Bus)}};
        QCOMPARE(firstMishap(scenario), QString());
    }

    void steadyTrafficTakesTurnsAtParkedCarsWhereverTheyStand() {
        for (const auto& [east, west] : {std::pair(-120, -120),
                                         {-120, -105},
                                         {-120, -132},
                                         {-120, -80},
                                         {-95, -120},
                                         {-60, -120},
                                         {-40, 150},
                                         {-18, 150},
                                         {20, -150},
                                         {35, 40}}) {
            Scenario scenario = plainCrossroads(250);
            fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
            scenario.settings.duration = 1200;
            scenario.elements.insert(scenario.elements.end(),
                                     {flowFrom({-240, -1.75}, 250),
                                      flowFrom({240, 1.75}, 250),
                                      flowFrom({1.75, -240}, 150),
                                      {Vehicle{.brake = 1}, {{1.0 * east, -2.5}}},
                                      {Vehicle{.heading = 180, .brake = 1}, {{1.0 * west, 2.5}}}});
            const QString fault = networks::firstFault(scenario);
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString("%1, %2: %3").arg(east).arg(west).arg(fault)));
        }
    }

    void andAtASkipOrTheCornerOfAHouse() {
        for (const Box& solid : {Box{{-66, 1}, {-60, 3}}, Box{{-40, 5.2}, {-5.2, 40}}}) {
            Scenario scenario{{.title = {}, .duration = 900},
                              {{Road{.laneWidth = 3}, {{-120, 0}, {0, 0}, {0, 120}}},
                               {Obstacle{}, solid.corners()},
                               flowFrom({-115, -1.5}, 150),
                               flowFrom({-1.5, 115}, 150)}};
            scenario.elements.back().as<TrafficSource>()->buses = 30;
            QCOMPARE(networks::firstFault(scenario), QString());
        }
    }

    void aLaneDropAndAWeaveCarryWhatTheirLanesDo() {
        const auto motorway = [](int lanes, double offset = 0) {
            return Road{
                .lanesForward = lanes, .lanesBackward = 0, .speedLimit = 30, .offset = offset};
        };
        const Scenario drop{{.title = {}, .duration = 900},
                            {{motorway(2), {{-900, 0}, {0, 0}}},
                             {motorway(1), {{0, 0}, {900, 0}}},
                             flowFrom({-890, 1}, 1600)}};
        const Scenario weave{
            {.title = {}, .duration = 900},
            {{motorway(2), {{-900, 0}, {-200, 0}}},
             {motorway(3, -1.75), {{-200, 0}, {200, 0}}},
             {motorway(2), {{200, 0}, {900, 0}}},
             {motorway(1), {{-600, -70}, {-200, -5.25}}},
             {motorway(1), {{200, -5.25}, {600, -70}}},
             {TrafficSource{
                  .flow = 2400, .destinations = {{880, 0, 2}, {580, -66.8, 1}}, .period = 300},
              {{-890, -1.75}}},
             {TrafficSource{
                  .flow = 900, .destinations = {{880, 0, 3}, {580, -66.8, 1}}, .period = 300},
              {{-590, -68.4}}}}};
        for (const Scenario& scenario : {drop, weave}) {
            const auto run = runs::record(scenario, {.keepFrames = false});
            QVERIFY(TrafficSummary::of(*run).impacts.empty());
            // The last comes in at 300 s, and a slow driver takes 75 s.
            VERIFY_BETWEEN(run->outcome()->time, 340, 395);
        }
    }

    void aDriverCreepsPastSomeoneAtArmsLength() {
        const auto speedAfterAMetre = [](double aside) {
            const Scenario scenario{{.title = {}, .duration = 20},
                                    {{Road{}, {{-50, 0}, {100, 0}}},
                                     driven("car", {0, -1.75}, 0, 0),
                                     {Person{}, {{1, -1.75 - aside}}}}};
            return length(beyond(tracksOf(scenario).at(0), 1).velocity);
        };
        QVERIFY(speedAfterAMetre(1.35) < 0.7);
        QVERIFY(speedAfterAMetre(4) > 1.8);
    }

    void destinationsGetTheirShares() {
        Scenario scenario = roadsRoundABlock();
        scenario.settings.duration = 4000;
        scenario.elements.push_back(
            {TrafficSource{
                 .flow = 400, .destinations = {{101.75, 180, 3}, {-1.75, -80, 1}}, .period = 3600},
             {{-90, -1.75}}});
        const auto vehicles = resultOf(scenario).vehicles;
        const auto leavingAt = [&vehicles](Vec2 place) {
            return std::ranges::count_if(vehicles, [place](const VehicleSummary& each) {
                return distance(each.end.position, place) < 10;
            });
        };
        VERIFY_NEAR(static_cast<double>(leavingAt({100, 200})), 300, 25);
        QCOMPARE(leavingAt({100, 200}) + leavingAt({0, -100}), 400);
    }

    void aDestinationThatCannotBeReachedIsNamed() {
        const auto problemWith = [](Vec2 goal) {
            Scenario scenario = plainCrossroads();
            scenario.elements.push_back({Road{}, {{100, 100}, {200, 100}}});
            scenario.elements.push_back(
                {TrafficSource{.destinations = {{60, -1.75, 1}, {goal.x, goal.y, 1}}},
                 {{-70, -1.75}},
                 "west"});
            return runs::problemsOf(scenario);
        };
        QCOMPARE(problemWith({1.75, 60}), QString());
        for (const Vec2 goal : {Vec2{150, 98.25}, Vec2{50, 50}, Vec2{-65, 1.75}}) {
            VERIFY_CONTAINS(problemWith(goal),
                            "\"west\" cannot send its vehicles: in row 2 of its destinations");
        }
    }

    void aSignalThatNeverTurnsGreenIsNamed() {
        Scenario scenario = plainCrossroads();
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        scenario.elements[scenario.indicesOf<SignalPlan>().at(0)].as<SignalPlan>()->phases.resize(
            1);
        VERIFY_CONTAINS(runs::problemsOf(scenario), "never turns green: it is set to phase 2");
    }

    void greensThatCrossAreNamed() {
        Scenario scenario = plainCrossroads();
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        QVERIFY(Street::of(scenario).problems.empty());
        for (const std::uint32_t line : scenario.indicesOf<StopLine>()) {
            scenario.elements[line].as<StopLine>()->phase = 1;
        }
        VERIFY_CONTAINS(Street::of(scenario).problems.at(0).message, "are green together");
    }

    void aSlipRoadMergesWithoutStoppingTheMainRoad() {
        const Scenario scenario{
            {.title = {}, .duration = 900},
            {{Road{.lanesForward = 2, .lanesBackward = 0, .speedLimit = 25}, {{-400, 0}, {400, 0}}},
             {Road{.lanesBackward = 0, .speedLimit = 20}, {{-250, -45}, {0, 0}}},
             flowFrom({-390, -1.75}, 1500),
             flowFrom({-240, -43.2}, 400)}};
        QCOMPARE(networks::firstFault(scenario), QString());
        for (const Samples& track : tracksOf(scenario)) {
            QVERIFY(track.front().position.y < -20 || lowestSpeedOf(track) > 2);
        }
    }
};

QTEST_GUILESS_MAIN(LanesTest)
#include "lanes_test.moc"
