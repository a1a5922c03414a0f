#include "core/io/scenario_file.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/opening.h"
#include "core/model/kinds/wall.h"
#include "core/model/schema.h"
#include "core/recording/file/recording_file.h"
#include "core/systems/bodies/body_pages.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "tests/support/checks.h"
#include "tests/support/mixed_scenarios.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>

using namespace muster;

namespace {

constexpr int quickCount = 30;

/// On level 0, and not through a door or an exit.
bool crossesAWall(const Scenario& scenario, const Segment& move) {
    const auto isInAnOpening = [&](Vec2 point) {
        return std::ranges::any_of(scenario.elements, [point](const Element& element) {
            return element.level == 0 && element.is<Opening>() &&
                   element.ends().distanceTo(point) < 0.01;
        });
    };
    for (const Element& element : scenario.elements) {
        if (element.level != 0 || !(element.is<Wall>() || element.is<Obstacle>())) {
            continue;
        }
        for (const Segment& edge : element.edges()) {
            const std::optional<double> share = edge.metBy(move);
            if (share && !isInAnOpening(move.at(*share))) {
                return true;
            }
        }
    }
    return false;
}

/// Of the centre of each vehicle and loose body.
std::vector<BodyTrack> tracksOfThings(const Recording& recording) {
    std::vector<BodyTrack> tracks = BodyReader(recording).tracks(1'000'000);
    std::vector<std::uint32_t> vehicles(vehicleElementsOf(recording).size());
    std::iota(vehicles.begin(), vehicles.end(), 0);
    for (const std::vector<VehicleSample>& samples : samplesOf(recording, vehicles)) {
        BodyTrack& track = tracks.emplace_back();
        for (const VehicleSample& sample : samples) {
            track.push_back({sample.time(), sample.position + recording.origin(), sample.velocity});
        }
    }
    return tracks;
}

QString firstFaultOfThings(const Recording& recording) {
    // For what a thing gains and loses again between two samples.
    constexpr double slack = 0.3;
    for (const BodyTrack& track : tracksOfThings(recording)) {
        for (std::size_t i = 1; i < track.size(); ++i) {
            const BodySample& before = track[i - 1];
            const BodySample& after = track[i];
            const Segment move{before.position, after.position};
            const double speed = std::max(length(before.velocity), length(after.velocity));
            const QString where = QString("%1, %2 s").arg(describePlace(move.a)).arg(after.time);
            if (move.length() > speed * (after.time - before.time) + slack) {
                return "something jumps at " + where;
            }
            if (crossesAWall(recording.scenario(), move)) {
                return "something crosses a wall at " + where;
            }
        }
    }
    for (const VehicleSample& end : vehicleEndsOf(recording)) {
        if (!std::isfinite(length(end.position) + length(end.velocity) + end.angle + end.spin)) {
            return "a vehicle ends with a figure that is no number";
        }
    }
    return {};
}

} // namespace

class MixedScenariosTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void theQuickOnesHaveEverySystem() {
        QSet<QString> found;
        for (int seed = 1; seed <= quickCount; ++seed) {
            const Scenario scenario = scenes::mixedScenario(seed);
            for (const Element& element : scenario.elements) {
                found.insert(kindOf(element).key);
            }
            for (const Intervention& each : scenario.settings.interventions) {
                found.insert(QString("do ") + actOf(each).key);
            }
        }
        for (const char* kind : {"stair", "crowd", "source", "sign", "smoke", "door", "road",
                                 "vehicle", "traffic_source", "body", "block", "ship", "zone"}) {
            QVERIFY2(found.contains(kind), kind);
        }
        for (const ActKind& act : allActs()) {
            QVERIFY2(found.contains(QString("do ") + act.key), act.key);
        }
    }

    void runsWithoutAFault_data() {
        QTest::addColumn<int>("seed");
        const int asked = qEnvironmentVariableIntValue("MUSTER_MIXED_SCENARIOS");
        for (int seed = 1; seed <= std::max(asked, quickCount); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void runsWithoutAFault() {
        QFETCH(int, seed);
        const Scenario scenario = scenes::mixedScenario(seed);
        if (const QString kept = qEnvironmentVariable("MUSTER_MIXED_FILE"); !kept.isEmpty()) {
            writeWholeFile(kept, formatScenario(scenario));
        }
        std::shared_ptr<Recording> recording;
        QCOMPARE(checks::errorOf([&] { recording = runs::record(scenario, {.threads = 1}); }), "");
        QCOMPARE(runs::firstFault(recording), "");
        QCOMPARE(firstFaultOfThings(*recording), "");

        const std::vector<LeftBehind>& left = leftBehindOf(*recording);
        QCOMPARE(static_cast<std::int64_t>(Summary::of(*recording).evacuated + left.size()),
                 scenario.headcount());
        for (const LeftBehind& person : left) {
            const Walker& walker = walkersOf(*recording)[person.person];
            QVERIFY(person.fate != Fate::NotArrived || walker.arrival.has_value());
        }

        // The reader refuses a NaN in the tables, on deck or in a loose body.
        OutputFile file(folder_.filePath("run.mrec"));
        saveRecording(*recording, file);
        QCOMPARE(checks::errorOf([&] { loadRecording(folder_.filePath("run.mrec")); }), "");
    }
};

QTEST_GUILESS_MAIN(MixedScenariosTest)
#include "mixed_scenarios_test.moc"
