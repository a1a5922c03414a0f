#include "core/compression.h"
#include "core/export/summary_json.h"
#include "core/export/tracks_csv.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/road.h"
#include "core/recording/file/recording_file.h"
#include "core/systems/crowd/page_codec.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QDataStream>
#include <QTemporaryDir>
#include <QtEndian>

#include <rapidcheck.h>
#include <sys/resource.h>

using namespace muster;
using namespace muster::checks;
using namespace muster::runs;
using namespace muster::scenes;

class RecordingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("run.mrec");

    void save(const Recording& recording) {
        OutputFile file(path_);
        saveRecording(recording, file);
    }

    /// Of a file whose checksums are right, though no run wrote it.
    QString errorOfForged(const Scenario& scenario, const TrafficEvents& events = {}) {
        Recording forged(std::make_shared<const Scenario>(scenario));
        Tables rows;
        rows[tables::skidMarks] = events.skidMarks;
        forged.begin({.channels = {{peopleChannel, 0, 1}}}, rows);
        forged.append({}, 1, {});
        forged.finish({});
        save(forged);
        return errorOf([&] { loadRecording(path_); });
    }

private Q_SLOTS:
    void pagesLoseNothing() {
        QVERIFY(rc::check([] {
            const auto people = *rc::gen::inRange<std::size_t>(1, 20);
            std::vector<Frame> frames(*rc::gen::inRange<std::size_t>(1, 12), Frame(people));
            for (std::size_t person = 0; person < people; ++person) {
                for (Frame& frame : std::span(frames).first(
                         *rc::gen::inRange<std::size_t>(0, frames.size() + 1))) {
                    frame[person] = {
                        *rc::gen::arbitrary<std::int32_t>(), *rc::gen::arbitrary<std::int32_t>(),
                        *rc::gen::inRange<std::uint16_t>(0, 700),
                        *rc::gen::arbitrary<std::uint8_t>(), *rc::gen::arbitrary<std::uint8_t>()};
                }
            }
            std::vector<Frame> decoded(frames.size(), Frame(people, {1, 2, 3, 4, 5}));
            decodePage(encodePage(frames, {0, people}), decoded, {0, people});
            RC_ASSERT(decoded == frames);
        }));
    }

    void aPersonFrameTakesAtMostFourBytes() {
        for (const Scenario& scenario :
             {example("conference-centre"), example("bottleneck"), referenceHall(10'000)}) {
            const auto recording = record(scenario);
            FrameReader reader(recording);
            double personFrames = 0;
            for (std::size_t frame = 0; frame < recording->frameCount(); ++frame) {
                personFrames += static_cast<double>(
                    std::ranges::count_if(reader.frame(frame), &PersonSample::isPresent));
            }
            save(*recording);
            const double bytes = static_cast<double>(QFile(path_).size()) / personFrames;
            qInfo("%.2f bytes of file per person inside and frame", bytes);
            QVERIFY(bytes <= 4);
        }
    }

    void pastItsCapARecordingGoesToDisk() {
        const Scenario scenario = example("imo-9-large-room");
        constexpr std::size_t cap = 500'000;
        const auto capped =
            std::make_shared<Recording>(std::make_shared<const Scenario>(scenario), cap);
        run(*capped);
        QVERIFY(capped->store().bytesInMemory() <= cap && capped->store().bytesInAll() > 2 * cap);
        QVERIFY(sameFrames(capped, record(scenario)));
    }

    void aFullDiskEndsTheRunAndKeepsItsStart() {
        const auto recording = std::make_shared<Recording>(
            std::make_shared<const Scenario>(example("imo-9-large-room")), 0);
        {
            const FullDisk full(2'000'000);
            runInBackground(recording).join();
        }
        QCOMPARE(recording->outcome()->ending, Ending::Failed);
        VERIFY_CONTAINS(recording->outcome()->failure, "outgrown memory");
        QVERIFY(!FrameReader(recording).peopleAt(recording->duration()).empty());
    }

    void aFailedRunOfAnyKindTellsWhy() {
        for (const Scenario& scenario :
             {example("imo-1-corridor"), example("lab-1-projectile"), example("street-signals"),
              loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1-deck.muster")}) {
            const auto recording =
                std::make_shared<Recording>(std::make_shared<const Scenario>(scenario), 0);
            {
                const FullDisk full(0);
                runInBackground(recording).join();
            }
            VERIFY_CONTAINS(verdictOn(*recording),
                            "The run failed. The recording has outgrown memory");
        }
    }

    void readingBetweenFramesInterpolates() {
        const auto recording = record(example("imo-1-corridor"));
        const Points path = pathOf(*recording, 0);
        FrameReader reader(recording);
        VERIFY_NEAR(
            distance(reader.peopleAt(10.025).at(0).position, lerp(path[100], path[101], 0.25)), 0,
            1e-9);
        QCOMPARE(reader.peopleAt(-5).at(0).position, (Vec2{0, 1}));
        QVERIFY(reader.peopleAt(1000).empty());
    }

    void aSavedRecordingReopensWhole() {
        Scenario scenario = referenceHall(3000);
        scenario.settings.duration = 45;
        const auto recording = record(scenario);
        save(*recording);
        const auto reopened = loadRecording(path_);
        QVERIFY(sameFrames(reopened, recording));
        QCOMPARE(reopened->scenario(), scenario);
        QCOMPARE(walkersOf(*reopened), walkersOf(*recording));
        QCOMPARE(*reopened->outcome(), *recording->outcome());
        QCOMPARE(leftBehindOf(*reopened), leftBehindOf(*recording));
    }

    void theSamplesOfARoomAndAStreetOpen() {
        const auto recording = loadRecording(MUSTER_SOURCE_DIR "/tests/samples/version-5.mrec");
        QCOMPARE(recording->scenario(),
                 loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1.muster"));
        QCOMPARE(Summary::of(*recording).evacuated, 6U);
        QCOMPARE(pathOf(*recording, 5).front(), (Vec2{1, 1}));
        QCOMPARE(firstFault(recording), QString());
        const auto street = loadRecording(MUSTER_SOURCE_DIR "/tests/samples/version-5-street.mrec");
        QCOMPARE(street->scenario(),
                 loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1-street.muster"));
        const TrafficSummary traffic = Summary::of(*street).traffic;
        QVERIFY(!traffic.impacts.empty() && !traffic.encounters.empty());
        VERIFY_NEAR(distance(VehicleReader(*street).vehiclesAt(5).at(0).motion.position,
                             traffic.vehicles.at(0).end.position),
                    0, 1e-3);
    }

    void aBuildingSurvivesSaving() {
        for (const char* name : {"building-1-offices", "building-3-museum"}) {
            const auto recording = record(example(name));
            save(*recording);
            const auto reopened = loadRecording(path_);
            QVERIFY(sameFrames(reopened, recording));
            QCOMPARE(decisionsOf(*reopened), decisionsOf(*recording));
            QCOMPARE(walkersOf(*reopened), walkersOf(*recording));
            QCOMPARE(*reopened->outcome(), *recording->outcome());
        }
    }

    void theSampleOfABuildingOpens() {
        const auto recording =
            loadRecording(MUSTER_SOURCE_DIR "/tests/samples/version-5-building.mrec");
        QCOMPARE(recording->scenario(),
                 loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1-building.muster"));
        const Summary summary = Summary::of(*recording);
        QVERIFY(summary.evacuated == 6 && summary.inRefuges == 1 &&
                summary.signs.at(0).encounters > 0);
        QCOMPARE(Track::of(*recording, 0).levels.front(), 1);
        QCOMPARE(firstFault(recording), QString());
    }

    void aReleasedRecordingGivesTheSameInThePresentVersion() {
        const QFileInfoList samples =
            QDir(MUSTER_SOURCE_DIR "/tests/samples").entryInfoList({"version-*.mrec"});
        QVERIFY(samples.size() > 5);
        for (const QFileInfo& sample : samples) {
            const auto old = loadRecording(sample.filePath());
            save(*old);
            const auto reopened = loadRecording(path_);
            QVERIFY2(sameFrames(reopened, old), qPrintable(sample.fileName()));
            QCOMPARE(formatSummaryJson(*reopened), formatSummaryJson(*old));
            QCOMPARE(walkersOf(*reopened), walkersOf(*old));
            QCOMPARE(eventsOf(*reopened), eventsOf(*old));
            QCOMPARE(sourcedVehiclesOf(*reopened), sourcedVehiclesOf(*old));
            QCOMPARE(bodyResultsOf(*reopened), bodyResultsOf(*old));
            QCOMPARE(logOf(*reopened), logOf(*old));
        }
    }

    void aFileIsReadAsItDescribesItself() {
        const auto original = record(example("bottleneck"));
        FrameReader frames(original);
        Recording recut(original->sharedScenario());
        const std::size_t people = walkersOf(*original).size();
        constexpr std::size_t perChunk = 7, perPage = 16;
        const std::size_t pages = (people + perPage - 1) / perPage;
        recut.begin({original->origin(),
                     perChunk,
                     {{"of a later Muster"}, {peopleChannel, pages, perPage}}},
                    original->tables());
        for (std::size_t first = 0; first < original->frameCount(); first += perChunk) {
            std::vector<Frame> chunk;
            for (std::size_t index = first;
                 index < std::min(first + perChunk, original->frameCount()); ++index) {
                chunk.push_back(frames.frame(index));
            }
            std::vector<QByteArray> blocks{"unknown"};
            for (std::size_t page = 0; page < pages; ++page) {
                blocks.push_back(encodePage(chunk, PageRange::of(page, perPage, people)));
            }
            recut.append(blocks, chunk.size(), {});
        }
        recut.finish(*original->outcome());
        save(recut);
        const auto reopened = loadRecording(path_);
        QCOMPARE(reopened->framesPerChunk(), perChunk);
        QVERIFY(sameFrames(reopened, original));
        QCOMPARE(pathOf(*reopened, 20), pathOf(*original, 20));
    }

    void damageIsAlwaysNoticed() {
        const auto recording = record(example("imo-1-corridor"));
        save(*recording);
        const QByteArray whole = readWholeFile(path_);
        const auto errorFor = [&](const QByteArray& bytes) {
            QFile file(path_);
            file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
            file.write(bytes);
            return errorOf([&] { loadRecording(path_); });
        };
        for (qsizetype at = 20; at < whole.size(); at += 3) {
            VERIFY_CONTAINS(errorFor(whole.first(at)), "cut short");
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 0x21);
            QVERIFY(!errorFor(flipped).isEmpty() || sameFrames(loadRecording(path_), recording));
        }
        VERIFY_CONTAINS(errorFor(QByteArray(whole).replace(20, 1, "\x7f")), "newer Muster");
        VERIFY_CONTAINS(errorFor(QByteArray(whole).replace(20, 1, "\x04")), "too old");
    }

    void figuresThatNoRunHasAreRefused() {
        const auto errorWithMarkAt = [&](double time) {
            return errorOfForged({}, {{}, {}, {{time, {{0, 0}, {1, 0}}}}});
        };
        QCOMPARE(errorWithMarkAt(0), "");
        for (const double absurd : {std::nan(""), Box::far, -1e300}) {
            VERIFY_CONTAINS(errorWithMarkAt(absurd), "damaged");
        }
    }

    void aScenarioThatCouldNotHaveRunIsRefused() {
        Scenario street{.elements = {{Road{}, {{0, 0}, {100, 0}}, "high"},
                                     {Label{"High Street"}, {{5, 9}}, "high"}}};
        QCOMPARE(errorOfForged(street), "");
        street.elements.front().points.back().x = limits::coordinate;
        VERIFY_CONTAINS(errorOfForged(street), "damaged");
    }

    void aSmallFileCannotClaimGigabytesOfImpacts() {
        constexpr qsizetype bytesBeforeTheImpacts = 53;
        constexpr quint32 impacts = 8'000'000;
        QByteArray tables(128 << 20, '\0');
        qToBigEndian(impacts, tables.data() + bytesBeforeTheImpacts);
        QByteArray file;
        QDataStream stream(&file, QIODevice::WriteOnly);
        stream << quint32{5} << compressed(tables);
        writeWholeFile(path_, "muster-recording\n" + file);

        const auto peakKilobytes = [] {
            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            return usage.ru_maxrss;
        };
        const auto before = peakKilobytes();
        VERIFY_CONTAINS(errorOf([&] { loadRecording(path_); }), "damaged");
        QVERIFY(peakKilobytes() - before < 500'000);
    }

    void namesInTracksStayText() {
        const auto recording =
            record({.elements = {exitAt("e", {2, -9}, {2, 9}), personAt("=1+1", {0, 0}, 1),
                                 personAt("a,\"b\"", {0, 5}, 1)}});
        OutputFile file(path_);
        saveTracks(recording, file);
        const QByteArrayList rows = readWholeFile(path_).split('\n');
        QCOMPARE(rows.at(0), "time,id,x,y,level,heading,speed");
        QCOMPARE(rows.at(1), "0.0,'=1+1,0.000,0.000,0,0.0,0.00");
        QCOMPARE(rows.at(2), "0.0,\"a,\"\"b\"\"\",0.000,5.000,0,0.0,0.00");
        QVERIFY(rows.at(3).startsWith("0.1,"));
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recording_test.moc"
