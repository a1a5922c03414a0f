#include "core/error.h"
#include "core/model/kinds/connection.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/tree.h"
#include "core/roads/connection_edits.h"
#include "core/roads/connections.h"
#include "core/roads/flow_table.h"
#include "core/roads/lane_routes.h"
#include "core/roads/road_links.h"
#include "core/roads/side_change.h"
#include "core/roads/signal_timing.h"
#include "core/roads/turn_lane.h"
#include "tests/support/checks.h"
#include "tests/support/streets.h"

#include <QTest>

using namespace muster;
using namespace muster::streets;

namespace {

using Greens = std::vector<double>;

Scenario signalledCrossroads() {
    Scenario scenario = plainCrossroads(150);
    fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
    return scenario;
}

/// That of the phase in which the line nearest to the point is green.
double greenNear(const Scenario& scenario, Vec2 point) {
    const std::vector<ControlLine> lines = Street::of(scenario).lines;
    return std::ranges::min(lines, {},
                            [&](const ControlLine& line) { return line.ends.distanceTo(point); })
        .signal.green;
}

void addTurnLane(Scenario& scenario, Vec2 point) {
    const RoadNetwork network = RoadNetwork::of(scenario);
    TurnLane::at(network, point).value().patch(scenario, network).applyTo(scenario);
}

/// For each lane of the leg under the point, from the kerb, such as "SR L".
QString turnsAt(const Scenario& scenario, Vec2 point) {
    const RoadNetwork network = RoadNetwork::of(scenario);
    const Leg leg = network.lanes[network.laneAt(point).value().lane].leg;
    QStringList lanes;
    for (int number = 0; number < network.laneCount(leg); ++number) {
        QString& text = lanes.emplace_back();
        for (const auto& [way, letter] :
             {std::pair(Route::Left, 'L'), {Route::Straight, 'S'}, {Route::Right, 'R'}}) {
            for (const std::uint32_t next : network.lanes[network.laneOf(leg, number)].next) {
                text += wayOf(turnBetween(network, leg, network.lanes[next].leg)) == way
                            ? QString(letter)
                            : QString();
            }
        }
    }
    return lanes.join(' ');
}

/// How many lanes have a signal or a sign across them.
int heldLanesOf(const Street& street) {
    return static_cast<int>(std::ranges::count_if(street.network.lanes, [&](const Lane& lane) {
        return std::ranges::any_of(street.lines, [&](const ControlLine& line) {
            return !lane.line.crossingsOf(line.ends).empty();
        });
    }));
}

void enterRow(Scenario& scenario, FlowTable::Form form, std::size_t row,
              const FlowTable::Row& cells) {
    const Street street = Street::of(scenario);
    FlowTable(scenario, street, form).patchFor({{row, cells}}).applyTo(scenario);
}

FlowTable::Row rowOf(const Scenario& scenario, FlowTable::Form form, std::size_t row) {
    const Street street = Street::of(scenario);
    FlowTable::Row cells = FlowTable(scenario, street, form).rows().at(row);
    for (std::optional<double>& cell : cells) {
        cell = cell ? std::optional(rounded(*cell, 1)) : cell;
    }
    return cells;
}

} // namespace

class StreetEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void greensFollowWebster() {
        // (1.5 × 10 + 5) / (1 - 0.3 - 0.2) = 40 s, of which 30 s are shared out as 3 to 2.
        QCOMPARE(websterGreens({{570, 5, 7}, {380, 5, 7}}), (Greens{18, 12}));
        // (1.5 × 14 + 5) / (1 - 0.3 - 0.25 - 0.2) = 104 s.
        QCOMPARE(websterGreens({{570, 5, 7}, {475, 5, 7}, {380, 4, 7}}), (Greens{36, 30, 24}));
    }

    void theCycleHasBounds() {
        QCOMPARE(websterGreens({{50, 5, 7}, {50, 5, 7}}), (Greens{10, 10}));
        QCOMPARE(websterGreens({{3000, 5, 7}, {2000, 5, 7}}), (Greens{66, 44}));
        QCOMPARE(websterGreens({{3000, 5, 7}, {0, 5, 20}}), (Greens{90, 20}));
    }

    void aShortestGreenDoesNotSaturateTheOtherPhase() {
        QCOMPARE(websterGreens({{300, 5, 7}, {0, 5, 15}}), (Greens{20, 15}));
        // 0.5 / 0.85 of a cycle that has 25 s besides.
        QCOMPARE(websterGreens({{950, 5, 7}, {0, 5, 15}}), (Greens{36, 15}));
    }

    void aNewPlanIsTimedByItsBusiestApproaches() {
        Scenario scenario = signalledCrossroads();
        const std::size_t plan = scenario.elements.size() - 1;
        QCOMPARE(greenNear(scenario, {-10, -2}), 20);
        scenario.elements.push_back({TrafficSource{.flow = 570}, {{-140, -1.75}}});
        scenario.elements.push_back({TrafficSource{.flow = 200}, {{140, 1.75}}});
        scenario.elements.push_back(
            {TrafficSource{.flow = 380, .destinations = {{140, -1.75, 1}}}, {{1.75, -140}}});
        // It starts beyond the signals.
        scenario.elements.push_back({TrafficSource{.flow = 900}, {{1.75, 40}}});
        QCOMPARE(greenNear(scenario, {-10, -2}), 18);
        QCOMPARE(greenNear(scenario, {2, -10}), 12);
        QCOMPARE(Street::of(scenario).lines.front().signal.cycle, 40);
        scenario.elements[plan].as<SignalPlan>()->timedByFlows = false;
        QCOMPARE(greenNear(scenario, {2, -10}), 20);
    }

    void aTurnLaneTakesItsTrafficOffTheOthers() {
        Scenario scenario = signalledCrossroads();
        scenario.elements.push_back(
            {TrafficSource{.flow = 760, .left = 25, .straight = 75}, {{-140, -1.75}}});
        scenario.elements.push_back({TrafficSource{.flow = 380}, {{1.75, -140}}});
        // 20 / (1 - 0.4 - 0.2) = 50 s.
        QCOMPARE(greenNear(scenario, {-10, -2}), 27);
        addTurnLane(scenario, {-30, 2});
        QCOMPARE(greenNear(scenario, {-10, -2}), 18);
    }

    void peopleHaveTimeToCross() {
        Scenario scenario = fromTemplate("crossroads");
        fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
        scenario.elements.push_back({TrafficSource{.flow = 600}, {{-70, -6.75}}});
        // The avenue's 17 m at 1.2 m/s.
        QCOMPARE(greenNear(scenario, {2, -19}), 15);
    }

    void aConnectionIsToggledWithoutPilingUp() {
        const Scenario plain = plainCrossroads();
        Scenario scenario = plain;
        const auto toggle = [&](const Segment& ends) {
            const RoadNetwork network = RoadNetwork::of(scenario);
            const auto [from, to] = lanesJoinedBy(ends, network).value();
            connectionToggled(scenario, network, from, to).applyTo(scenario);
        };
        const Segment left{{-20, -1.75}, {1.75, 20}};
        toggle(left);
        QCOMPARE(turnsAt(scenario, left.a), "SR");
        toggle(left);
        QCOMPARE(scenario, plain);
        scenario.elements.insert(scenario.elements.end(), 2, {Connection{true}, {left.a, left.b}});
        toggle(left);
        QCOMPARE(turnsAt(scenario, left.a), "SR");
        QCOMPARE(scenario.indicesOf<Connection>().size(), 1U);

        const RoadNetwork network = RoadNetwork::of(scenario);
        scenario.settings.trafficSide = TrafficSide::Left;
        scenario.elements.back() = onTheOtherSide(scenario.elements.back(), network);
        QCOMPARE(turnsAt(scenario, {-20, 1.75}), "SR");
    }

    void everyApproachTakesATurnLaneOnEitherSide() {
        for (const TrafficSide traffic : {TrafficSide::Right, TrafficSide::Left}) {
            for (int choice = 0; choice < 8; ++choice) {
                const Vec2 forward = unitAt(90.0 * (choice % 4));
                const double side = choice < 4 ? 1 : -1;
                const double kerb = traffic == TrafficSide::Left ? 1 : -1;
                Scenario scenario = plainCrossroads(150);
                scenario.settings.trafficSide = traffic;
                fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
                addTurnLane(scenario, turned({-30, 5 * side}, forward));
                const Vec2 through = turned({-30, 1.75 * kerb}, forward);
                const QStringList lanes =
                    side > 0 ? QStringList{"L", "SR"} : QStringList{"R", "LS"};
                QCOMPARE(turnsAt(scenario, through),
                         side == kerb ? lanes.join(' ') : lanes[1] + ' ' + lanes[0]);
                const Street street = Street::of(scenario);
                const LanePlace place = street.network.laneAt(through).value();
                VERIFY_NEAR(place.foot.aside, 0, 0.01);
                VERIFY_NEAR(street.network.lanes[place.lane].line.length(), 50, 4);
                QCOMPARE(heldLanesOf(street), 5);
                QVERIFY(street.problems.empty());
                const Leg entry =
                    street.network
                        .lanes[street.network.laneAt(turned({-140, 1.75 * kerb}, forward))->lane]
                        .leg;
                QCOMPARE(legsTurning(street.network, entry, side > 0 ? Route::Left : Route::Right)
                             .size(),
                         3U);
            }
        }
    }

    void turnLanesAddUpAndFaceEachOther() {
        Scenario scenario = signalledCrossroads();
        scenario.elements.push_back({Connection{false}, {{1.75, -20}, {-20, 1.75}}});
        addTurnLane(scenario, {-30, 2});
        addTurnLane(scenario, {30, -2});
        addTurnLane(scenario, {-30, -5});
        QCOMPARE(turnsAt(scenario, {-30, -1.75}), "R S L");
        QCOMPARE(turnsAt(scenario, {30, 5.25}), "SR L");
        QCOMPARE(turnsAt(scenario, {1.75, -30}), "SR");
        const Street street = Street::of(scenario);
        QCOMPARE(heldLanesOf(street), 7);
        QCOMPARE(street.network.junctions.size(), 3U);
        QVERIFY(street.problems.empty());
    }

    void aTurnLaneGoesIntoTheMedianAndFellsItsTrees() {
        Scenario scenario = fromTemplate("crossroads");
        addTurnLane(scenario, {-30, 0});
        QCOMPARE(turnsAt(scenario, {-30, -3.25}), "SR S L");
        QCOMPARE(scenario.indicesOf<Tree>().size(), 5U);
        addTurnLane(scenario, {5, -30});
        QCOMPARE(turnsAt(scenario, {1.75, -30}), "R LS");
        const Street street = Street::of(scenario);
        QCOMPARE(heldLanesOf(street), 3);
        QCOMPARE(street.crosswalks.at(2).area.half.x, 5.25);
    }

    void aCurvedRoadKeepsItsShapeAndItsTraffic() {
        Scenario scenario{.elements = {{Road{.curved = true}, {{-160, 60}, {0, 0}, {160, 60}}},
                                       {Road{}, {{0, -80}, {0, 80}}}}};
        const Polyline before = centreLineOf(scenario.elements[0]);
        const Polyline inwards = before.shiftedLeft(-1.75);
        const Vec2 source = inwards.at(before.length() / 2 - 70);
        scenario.elements.push_back({TrafficSource{}, {source}});
        addTurnLane(scenario, before.shiftedLeft(-5).at(before.length() / 2 - 30));
        const RoadNetwork network = RoadNetwork::of(scenario);
        QCOMPARE(network.junctions.size(), 2U);
        QVERIFY(network.laneAt(source));
        for (const double along : {5.0, 30.0, before.length() / 2 - 25, before.length() - 40}) {
            VERIFY_NEAR(network.laneAt(inwards.at(along)).value().foot.aside, 0, 0.1);
        }
    }

    void aTurnLaneNeedsATurnAndARoadThatCanTakeIt() {
        Scenario tee{.elements = {{Road{}, {{-150, 0}, {150, 0}}},
                                  {Road{.singleTrack = true}, {{0, -150}, {0, 0}}}}};
        QVERIFY(!TurnLane::at(RoadNetwork::of(tee), {-30, 4}));
        QVERIFY(!TurnLane::at(RoadNetwork::of(tee), {-130, -4}));
        QVERIFY_THROWS_EXCEPTION(InputError, addTurnLane(tee, {3, -30}));
        tee.elements[1].as<Road>()->singleTrack = false;
        addTurnLane(tee, {5, -30});
        QCOMPARE(turnsAt(tee, {1.75, -30}), "R L");
    }

    void countsAndDestinationsAreTwoViewsOfOneTraffic() {
        using enum FlowTable::Form;
        using Row = FlowTable::Row;
        Scenario scenario = plainCrossroads();
        // North, east, south and west.
        enterRow(scenario, Turns, 3, {100, 333, 50});
        QCOMPARE(scenario.elements.back().points.front(), (Vec2{-77, -1.75}));
        QCOMPARE(rowOf(scenario, Destinations, 3), (Row{100, 333, 50, std::nullopt}));
        enterRow(scenario, Destinations, 3, {0, 20, 70, std::nullopt});
        QCOMPARE(rowOf(scenario, Turns, 3), (Row{0, 20, 70}));
        enterRow(scenario, Turns, 3, {5, 40, 0});
        QCOMPARE(scenario.elements.back().as<TrafficSource>()->destinations.size(), 2U);
        QCOMPARE(rowOf(scenario, Destinations, 3), (Row{5, 40, 0, std::nullopt}));
        QCOMPARE(scenario.indicesOf<TrafficSource>().size(), 1U);
        QVERIFY_THROWS_EXCEPTION(InputError, enterRow(scenario, Turns, 3, {-1, 40, 0}));
        QVERIFY_THROWS_EXCEPTION(InputError, enterRow(scenario, Turns, 3, {1, 40'000, 0}));

        scenario.elements.push_back({Connection{false}, {{1.75, -20}, {-20, 1.75}}});
        QCOMPARE(rowOf(scenario, Turns, 2), (Row{std::nullopt, 0, 0}));
        QCOMPARE(rowOf(scenario, Destinations, 2), (Row{0, 0, std::nullopt, std::nullopt}));
    }

    void aSingleTrackTakesFlowsAndLinesForEachDirection() {
        Scenario scenario{.elements = {{Road{.singleTrack = true}, {{-80, 0}, {80, 0}}},
                                       {Road{}, {{0, -80}, {0, 80}}}}};
        enterRow(scenario, FlowTable::Form::Destinations, 1, {0, std::nullopt, 0, 60});
        QCOMPARE(rowOf(scenario, FlowTable::Form::Destinations, 1),
                 (FlowTable::Row{0, std::nullopt, 0, 60}));
        QCOMPARE(rowOf(scenario, FlowTable::Form::Turns, 1), (FlowTable::Row{0, 60, 0}));
        fit(scenario, stopLineAt(Street::of(scenario), {-14, 0}, Control::GiveWay));
        const Street street = Street::of(scenario);
        const Lane& lane = street.network.lanes[street.network.laneAt({-70, 0})->lane];
        VERIFY_NEAR(street.lines.at(0).ends.a.x, lane.end().position.x - 0.3, 0.01);
    }
};

QTEST_GUILESS_MAIN(StreetEditsTest)
#include "street_edits_test.moc"
