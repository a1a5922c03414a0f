#include "core/model/kinds/danger_zone.h"
#include "core/model/kinds/person.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/deck/deck_pages.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "tests/support/checks.h"
#include "tests/support/decks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace muster;
using namespace muster::decks;
using namespace muster::runs;
using namespace muster::scenes;

namespace {

/// One person walks at 1 m/s from x = 1 through a zone from x = 10 to 12.
Scenario corridor(const DangerZone& zone) {
    Person person;
    person.speed = Distribution{.first = 1};
    return {.elements = {room(0, 0, 20, 2),
                         exitAt("e", {20, 0}, {20, 2}),
                         {person, {{1, 1}}},
                         {zone, rectangle(10, 0, 12, 2), "crane"}}};
}

Log alarmsOf(const Scenario& scenario) {
    Log log = logOf(*record(scenario));
    std::erase_if(log, std::not_fn(&LogEntry::isAlarm));
    return log;
}

} // namespace

class ZonesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void someoneWhoWalksThroughRaisesOneAlarm() {
        const Log alarms = alarmsOf(corridor({}));
        QCOMPARE(alarms.size(), 1U);
        VERIFY_BETWEEN(alarms.front().time, 8.5, 9.7);
        VERIFY_CONTAINS(Summary::of(*record(corridor({}))).verdict(), "raised 1 alarm");
    }

    void aZoneIsLiveOnlyInItsTimeAndOnItsLevel() {
        QVERIFY(alarmsOf(corridor({.from = 13})).empty());
        QVERIFY(alarmsOf(corridor({.until = 8})).empty());
        VERIFY_NEAR(alarmsOf(corridor({.from = 10})).at(0).time, 10, 0.11);
        Scenario upstairs = corridor({});
        upstairs.elements.back().level = 1;
        QVERIFY(alarmsOf(upstairs).empty());
    }

    void aZoneChangesNobodysWalk() {
        Scenario bare = corridor({});
        bare.elements.pop_back();
        QVERIFY(sameFrames(record(bare), record(corridor({}))));
    }

    void aVehicleMakesItLiveOnlyWhileItMovesThere() {
        Vehicle car;
        car.speed = 5;
        const auto recording =
            record({{.title = {}, .duration = 12},
                    {{car, {{0, 0}}},
                     {DangerZone{DangerZone::Cause::Vehicle}, rectangle(20, -5, 30, 5)}}});
        const Log log = logOf(*recording);
        QCOMPARE(log.size(), 2U);
        QVERIFY(log[0].what == Happening::ZoneLive && log[1].what == Happening::ZoneQuiet);
        // From when its nose comes in until its tail goes out.
        VehicleReader reader(*recording);
        VERIFY_BETWEEN(reader.vehiclesAt(log[0].time).at(0).motion.position.x, 17.5, 18.6);
        VERIFY_BETWEEN(reader.vehiclesAt(log[1].time).at(0).motion.position.x, 32, 33.2);
    }

    void standingByAChainIsAFaultOnlyWhileItRuns() {
        using enum Job;
        Scenario scenario = drill("2-weigh");
        scenario.settings.duration = 90;
        scenario.settings.interventions = {order(0, "seaman", StopperOff, "port-windlass")};
        for (const Job job : {PowerOn, ClutchIn, BrakeOff}) {
            scenario.settings.interventions.push_back(order(0, "bosun", job, "port-windlass"));
        }
        QVERIFY(alarmsOf(scenario).empty());
        scenario.settings.interventions.push_back(order(60, "bosun", Heave, "port-windlass"));
        VERIFY_BETWEEN(alarmsOf(scenario).at(0).time, 60, 64);
    }

    void theCrewWalkRoundALiveZone() {
        Scenario scenario = drill("2-weigh");
        scenario.settings.duration = 40;
        scenario.settings.interventions = {order(1, "officer", Job::Walk, {}, {2, 0})};
        scenario.elements.push_back({DangerZone{}, rectangle(8, -1.5, 10, 1.5)});
        const auto recording = record(scenario);
        QCOMPARE(newsOf(*recording), QStringList());
        VERIFY_NEAR(distance(DeckReader(*recording).stateAt(40).crew[0].position.flat(), {2, 0}), 0,
                    0.3);
    }
};

QTEST_GUILESS_MAIN(ZonesTest)
#include "zones_test.moc"
