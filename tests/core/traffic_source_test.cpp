#include "core/recording/file/recording_file.h"
#include "core/roads/side_change.h"
#include "core/study/figures.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::streets;

namespace {

/// Sources at the west and the south end of the plain crossroads.
Scenario crossroadsWith(const TrafficSource& west, double southFlow = 0, double duration = 300) {
    Scenario scenario = plainCrossroads();
    scenario.settings.duration = duration;
    scenario.elements.push_back({west, {{-77, -1.75}}, "west"});
    scenario.elements.push_back({TrafficSource{.flow = southFlow}, {{1.75, -77}}, "south"});
    return scenario;
}

Scenario withSignals(Scenario scenario) {
    fit(scenario, signalsAt(scenario, Street::of(scenario), {}));
    return scenario;
}

std::vector<Incident> incidentsIn(const Scenario& scenario) {
    return incidentsOf(resultOf(scenario));
}

} // namespace

class TrafficSourceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flowsSharesAndDriversAreAsEntered() {
        const auto run =
            runs::record(crossroadsWith({.flow = 500,
                                         .left = 10,
                                         .straight = 60,
                                         .right = 30,
                                         .reaction = {Distribution::Form::Uniform, 1, 2},
                                         .runRed = 10,
                                         .reckless = 20,
                                         .cars = 3,
                                         .suvs = 0,
                                         .vans = 0,
                                         .trucks = 1,
                                         .buses = 0,
                                         .period = 7200},
                                        0, 7500),
                         {.keepFrames = false});
        const std::vector<SourcedVehicle>& sent = sourcedVehiclesOf(*run);
        const TrafficSummary traffic = Summary::of(*run).traffic;
        QVERIFY(sent.size() == 1000 && traffic.entered == 1000 && traffic.heldBack == 0 &&
                traffic.impacts.empty());
        QCOMPARE(run->outcome()->ending, Ending::AtRest);
        QCOMPARE(traffic.vehicles.back().name, "west.1000");
        const auto share = [&sent](const auto& holds) {
            return static_cast<double>(
                       std::ranges::count_if(sent, holds, &SourcedVehicle::settings)) /
                   10;
        };
        VERIFY_NEAR(
            share([](const Vehicle& each) { return each.vehicleClass == VehicleClass::Truck; }), 25,
            4);
        VERIFY_NEAR(share([](const Vehicle& each) { return each.driver == Conduct::RunsRed; }), 10,
                    3);
        VERIFY_NEAR(share([](const Vehicle& each) { return each.driver == Conduct::Reckless; }), 20,
                    4);
        VERIFY_NEAR(share([](const Vehicle& each) { return each.reaction < 1.25; }), 25, 4);
        VERIFY_NEAR(
            share([](const Vehicle& each) { return each.cruiseSpeed > 1.1 * Road{}.speedLimit; }),
            15.9, 3.5);
        const auto leaving = [&traffic](Vec2 way) {
            return static_cast<double>(std::ranges::count_if(traffic.vehicles,
                                                             [way](const VehicleSummary& each) {
                                                                 return dot(each.end.position,
                                                                            way) > 70;
                                                             })) /
                   10;
        };
        VERIFY_NEAR(leaving({0, 1}), 10, 3);
        VERIFY_NEAR(leaving({0, -1}), 30, 4.5);
        QCOMPARE(leaving({0, 1}) + leaving({0, -1}) + leaving({1, 0}), 100);
        // At random times, a gap is under the mean with a chance of 1 - 1/e.
        int shortGaps = 0;
        for (std::size_t i = 1; i < sent.size(); ++i) {
            shortGaps += sent[i].due - sent[i - 1].due < 7.2 ? 1 : 0;
        }
        VERIFY_NEAR(shortGaps, 632, 40);
    }

    void carefulDriversDoNotCrashInAnyWeather() {
        for (const char* name : {"traffic-1-signals", "traffic-2-roundabout"}) {
            for (const Weather weather : {Weather::Dry, Weather::Snow}) {
                Scenario scenario = scenes::example(name);
                scenario.settings.weather = weather;
                scenario.settings.duration = 400;
                for (const std::uint32_t index : scenario.indicesOf<TrafficSource>()) {
                    TrafficSource& source = *scenario.elements[index].as<TrafficSource>();
                    source.runRed = source.reckless = 0;
                }
                const TrafficSummary traffic = resultOf(scenario);
                QVERIFY2(traffic.impacts.empty() && traffic.entered > 60,
                         qPrintable(name + (' ' + traffic.verdict())));
            }
        }
    }

    void aQueueBacksUpToItsSourceAndIsReported() {
        const TrafficSummary traffic = resultOf(withSignals(crossroadsWith({.flow = 3000})));
        QVERIFY(traffic.impacts.empty());
        // No more than the lane takes in 300 s of green.
        VERIFY_BETWEEN(static_cast<double>(traffic.entered), 100, 1900.0 / 12);
        // All of the 250, but for those of the last 10 s.
        VERIFY_BETWEEN(static_cast<double>(traffic.entered + traffic.heldBack), 234, 249);
        VERIFY_CONTAINS(traffic.verdict(), "A queue kept");
    }

    void ruleBreakersWhoEndUpNoseToNoseLockNothing() {
        Scenario scenario = crossroadsWith({.left = 70, .straight = 30, .reckless = 100}, 500, 600);
        scenario.elements.push_back({TrafficSource{.flow = 500}, {{77, 1.75}}});
        for (int seed = 1; seed <= 12; ++seed) {
            scenario.settings.seed = seed;
            QVERIFY2(!resultOf(scenario).gridlock, qPrintable(QString::number(seed)));
        }
    }

    void onlyThoseWhoRunRedCrossOnRed() {
        for (const Conduct conduct : {Conduct::Careful, Conduct::RunsRed}) {
            Scenario scenario = withSignals(plainCrossroads());
            scenario.elements.push_back(driven("a", {-60, -1.75}, 0, 12));
            scenario.elements.push_back(driven("b", {1.75, -60}, 90, 12));
            vehicleNamed(scenario, "a").driver = vehicleNamed(scenario, "b").driver = conduct;
            const std::vector<Incident> incidents = incidentsIn(scenario);
            QCOMPARE(std::ranges::any_of(incidents,
                                         [](const Incident& each) {
                                             return each.severity != Severity::Conflict &&
                                                    each.kind == IncidentKind::Crossing;
                                         }),
                     conduct == Conduct::RunsRed);
        }
    }

    void wrecksAreClearedAndAStudyCountsByPlaceAndKind() {
        const Scenario scenario =
            withSignals(crossroadsWith({.flow = 400, .runRed = 50}, 500, 600));
        const StudyPlan plan{{{{}, std::make_shared<const Scenario>(scenario)}},
                             5,
                             ParameterName{{"west"}, "run_red"},
                             {0, 50}};
        const Study study = conduct(plan);
        const RoadFigures careful = *VariantFigures::of(study, 0).road;
        const RoadFigures running = *VariantFigures::of(study, 1).road;
        QVERIFY(careful.crashes.value == 0 && careful.crashes.high > 0 && running.crashes.low > 0);
        QVERIFY(running.moreConflicts->low > 0);
        QVERIFY(running.vehicles > 0.85 * static_cast<double>(careful.vehicles));
        VERIFY_NEAR(running.crashes.value,
                    1000.0 * static_cast<double>(running.incidents.crashes) /
                        static_cast<double>(running.vehicles),
                    1e-9);
        const auto& places = study.totalsOf(1).byPlace;
        const auto worst = std::ranges::max_element(
            places, {}, [](const auto& place) { return place.second.crashes; });
        QVERIFY(worst->first.first.name.startsWith("junction of") &&
                worst->first.second == IncidentKind::Crossing);
    }

    void incidentsHaveTheirKindAndSpot() {
        const auto only = [](const Scenario& scenario) { return incidentsIn(scenario).at(0); };
        QCOMPARE(only(crashes::sideImpact()).kind, IncidentKind::Crossing);
        QCOMPARE(only(crashes::offsetHeadOn()).kind, IncidentKind::Opposing);
        QCOMPARE(only(crashes::intoPole(0, 10)).kind, IncidentKind::Object);
        QCOMPARE(only(crashes::pedestrian(10)).kind, IncidentKind::Pedestrian);
        QCOMPARE(only({{}, {vehicleAt("a", {}, 0, 10), vehicleAt("b", {9, 0}, 0, 0)}}).kind,
                 IncidentKind::RearEnd);
        // The second comes over the same ground 3 s after the first, when that is far away.
        QVERIFY(incidentsIn({{.title = {}, .duration = 10},
                             {vehicleAt("a", {-10, 0}, 0, 15), vehicleAt("b", {0, -55}, 90, 15)}})
                    .empty());
        // The second is on course to hit the first, and slows to pass behind it.
        Scenario braking{{.title = {}, .duration = 10},
                         {vehicleAt("a", {-30, 0}, 0, 15), vehicleAt("b", {0, -30}, 90, 15)}};
        vehicleNamed(braking, "b").controls = {{0.6, 0, 1, 0}, {1.7, 0, 0, 0}};
        const Incident near = only(braking);
        QVERIFY(near.severity != Severity::Crash && near.kind == IncidentKind::Crossing &&
                length(near.place) < 2);
    }

    void aRecordingKeepsWhoCameAndWhen() {
        const auto run = runs::record(crossroadsWith({.flow = 600, .left = 50}, 300, 150));
        const QTemporaryDir folder;
        OutputFile file(folder.filePath("run.mrec"));
        saveRecording(*run, file);
        const auto reopened = loadRecording(folder.filePath("run.mrec"));
        QVERIFY(!eventsOf(*run).nearMisses.empty() && eventsOf(*reopened) == eventsOf(*run));
        VehicleReader reader(*reopened);
        for (const std::uint32_t vehicle : {3U, 20U, 30U}) {
            QCOMPARE(vehicleOf(*reopened, vehicle).vehicleClass,
                     vehicleOf(*run, vehicle).vehicleClass);
            const std::vector<VehicleSample> track =
                samplesOf(*reopened, std::array{vehicle}).front();
            const auto isThere = [&](double time) {
                return std::ranges::count(reader.vehiclesAt(time), vehicle,
                                          &VehicleState::vehicle) == 1;
            };
            QVERIFY(track.front().time() >= sourcedVehicleOf(*reopened, vehicle)->due);
            QVERIFY(!isThere(track.front().time() - 0.05) && isThere(track.front().time() + 0.15));
            QCOMPARE(isThere(track.back().time() + 0.2),
                     vehicleEndsOf(*reopened)[vehicle].intent != Intent::Gone);
        }
        const auto sample =
            loadRecording(MUSTER_SOURCE_DIR "/tests/samples/version-5-traffic.mrec");
        QVERIFY(sourcedVehiclesOf(*sample).size() > 0 &&
                !VehicleReader(*sample).vehiclesAt(20).empty());
    }

    void whatCannotBeSentIsNamed() {
        const auto problemWith = [](const TrafficSource& source, Vec2 place = {-77, -1.75}) {
            Scenario scenario = crossroadsWith(source);
            scenes::named(scenario, "west").points = {place};
            return runs::problemsOf(scenario);
        };
        QCOMPARE(problemWith({}), QString());
        VERIFY_CONTAINS(problemWith({}, {-40, -30}),
                        "\"west\" cannot send its vehicles: it is not on a lane");
        VERIFY_CONTAINS(problemWith({.left = 1}, {40, -1.75}), "no turn to the left");
        VERIFY_CONTAINS(problemWith({.straight = 0}), "all its turning shares are 0");
        VERIFY_CONTAINS(problemWith({.runRed = 60, .reckless = 60}), "more than 100");
        VERIFY_CONTAINS(runs::problemsOf(crossroadsWith({.flow = 20'000}, 0, 86'400)),
                        "would send 480000 vehicles");
    }

    void theToolOffersOnlyTheWaysThatExist() {
        const Scenario scenario = fromTemplate("t-junction");
        const Street street = Street::of(scenario);
        for (const Lane& lane : street.network.lanes) {
            Scenario fed = scenario;
            fit(fed, trafficSourceAt(street, lane.line.at(5)));
            QCOMPARE(runs::problemsOf(fed), QString());
            const Element moved = onTheOtherSide(fed.elements.back(), street.network);
            QVERIFY(distance(moved.points.front(), fed.elements.back().points.front()) > 3);
        }
    }
};

QTEST_GUILESS_MAIN(TrafficSourceTest)
#include "traffic_source_test.moc"
