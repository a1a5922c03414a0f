#include "core/export/summary_json.h"
#include "core/export/tracks_csv.h"
#include "core/io/json_number.h"
#include "core/io/scenario_file.h"
#include "core/model/describe_kind.h"
#include "core/model/names.h"
#include "core/recording/file/recording_file.h"
#include "core/simulation/simulation.h"
#include "core/simulation/system_type.h"
#include "core/simulation/validation.h"
#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/document/level_edits.h"
#include "editor/playback/player.h"
#include "editor/report/pdf/report.h"
#include "editor/text/run_text.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QTemporaryDir>

using namespace muster;

// A kind and a system of which the rest of the program knows nothing. docs/architecture.md tells
// how they are made.
namespace {

/// A snail creeps east until it has gone its way, or until the exit that it watches is blocked.
struct Snail {
    static constexpr KindInfo info{
        .key = "snail", .label = "Snail", .traits = Trait::Moves | Trait::Named};

    double speed = 0.1;
    double way = 1;
    QString watches{};
    int dreamsOf = 0;

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Snail::speed, {.key = "speed", .min = 0.01, .max = 1}},
            MemberField{&Snail::way, {.key = "way", .max = 100}},
            MemberField{&Snail::watches,
                        {.key = "watches", .type = FieldType::ElementId, .refersTo = "exit"}},
            MemberField{
                &Snail::dreamsOf,
                {.key = "dreams_of", .type = FieldType::Integer, .max = 9, .isLevel = true}}};
    }

    bool operator==(const Snail&) const = default;
};

struct Rest {
    std::uint32_t element = 0;
    double time = 0;
};

constexpr TableKey<Rest> rests{"snail_rests"};
constexpr QLatin1String snailChannel("snails");

class SnailSystem : public System {
public:
    explicit SnailSystem(const Scenario& scenario) {
        for (const std::uint32_t element : scenario.indicesOf<Snail>()) {
            snails_.push_back({element, *scenario.elements[element].as<Snail>()});
        }
    }

    [[nodiscard]] std::unique_ptr<System> clone() const override {
        return std::make_unique<SnailSystem>(*this);
    }
    std::size_t pack() override { return bytesOf(snails_); }

    bool heed(const Intervention& intervention, Simulation& /*simulation*/) override {
        for (Creeping& snail : snails_) {
            if (intervention.is<acts::Block>() && intervention.target() == snail.settings.watches) {
                snail.settings.way = 0;
            }
        }
        return true;
    }

    void step(Stage stage, Simulation& /*simulation*/) override {
        for (Creeping& snail : snails_) {
            snail.gone +=
                stage == Stage::Follow && !snail.rests ? snail.settings.speed * stepTime : 0;
        }
    }

    void endFrame(Simulation& simulation) override {
        for (Creeping& snail : snails_) {
            if (snail.gone >= snail.settings.way - 1e-9 && !std::exchange(snail.rests, true)) {
                fresh_.push_back({snail.element, simulation.time()});
            }
        }
    }

    [[nodiscard]] Activity activity(const Simulation& /*simulation*/) const override {
        return std::ranges::all_of(snails_, &Creeping::rests) ? Activity::Idle : Activity::Busy;
    }
    std::optional<Channel> begin(Tables& /*rows*/) const override { return Channel{snailChannel}; }

    void sample(const Simulation& /*simulation*/, bool /*keepsFrames*/) override {
        for (const Creeping& snail : snails_) {
            page_ += QByteArray::number(snail.gone) + ' ';
        }
    }

    std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) override {
        rows[rests] = std::exchange(fresh_, {});
        return std::vector(keepsFrames ? 1 : 0, std::exchange(page_, {}));
    }

private:
    struct Creeping {
        std::uint32_t element = 0;
        Snail settings;
        double gone = 0;
        bool rests = false;
    };

    std::vector<Creeping> snails_;
    std::vector<Rest> fresh_;
    QByteArray page_;
};

class SnailType : public SystemType {
public:
    [[nodiscard]] QLatin1String name() const override { return snailChannel; }

    void check(const Scenario& scenario, Validation& validation,
               const Task& /*task*/) const override {
        if (scenario.indicesOf<Snail>().size() > 3) {
            validation.problems.push_back(
                {Problem::Severity::Blocking, "beacon", "Too many snails."});
        }
    }

    [[nodiscard]] std::unique_ptr<System> start(Simulation& simulation, Validation& /*validation*/,
                                                const Task& /*task*/) const override {
        return simulation.scenario().has<Snail>()
                   ? std::make_unique<SnailSystem>(simulation.scenario())
                   : nullptr;
    }

    [[nodiscard]] std::vector<TableFormat> tableFormats() const override {
        return {{rests, +[](Rest& rest, RowCodec& codec) {
                     codec("element", rest.element);
                     codec("time", rest.time);
                 }}};
    }

    void addVerdict(const Recording& recording, VerdictText& verdict) const override {
        verdict.findings << QString("%1 snails rest.").arg(recording.rows(rests).size());
    }
    void addJson(const Recording& recording, OrderedJson& json) const override {
        json["snails"] = recording.rows(rests).size();
    }

    [[nodiscard]] ResultSection section(const Recording& recording) const override {
        ResultSection section{"Snails at rest", {{"Snail", "Time"}}};
        for (const auto& [element, time] : recording.rows(rests)) {
            section.table.push_back(
                {recording.scenario().elements[element].id, QString::number(time)});
        }
        return section;
    }

    [[nodiscard]] Tracks tracks(const std::shared_ptr<const Recording>& recording) const override {
        const std::vector<std::uint32_t> snails = recording->scenario().indicesOf<Snail>();
        Tracks tracks{
            {}, [recording, snails](std::size_t frame, std::vector<Tracks::Point>& points) {
                const std::size_t size = recording->framesPerChunk();
                const QByteArrayList ways = recording->page(snailChannel, frame / size).split(' ');
                for (std::size_t snail = 0; snail < snails.size(); ++snail) {
                    const double gone =
                        ways.at(static_cast<qsizetype>(frame % size) * std::ssize(snails) +
                                static_cast<qsizetype>(snail))
                            .toDouble();
                    points.push_back({snail, 0,
                                      recording->scenario().elements[snails[snail]].points.front() +
                                          Vec2{gone, 0}});
                }
            }};
        for (const std::uint32_t element : snails) {
            tracks.names << recording->scenario().elements[element].id;
        }
        return tracks;
    }
};

Scenario garden() {
    return parseScenario(R"({"format": "muster-scenario", "version": 1, "elements": [
        {"kind": "exit", "id": "gate", "points": [[0, 5], [2, 5]]},
        {"kind": "snail", "id": "quick", "position": [0, 0], "speed": 0.5, "way": 2},
        {"kind": "snail", "id": "slow", "position": [0, 1], "way": 12, "watches": "gate", "dreams_of": 1}]})",
                         "garden");
}

} // namespace

class ExtensionTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::shared_ptr<const Recording> reopened(const Recording& recording) {
        OutputFile file(folder_.filePath("run.mrec"));
        saveRecording(recording, file);
        return loadRecording(folder_.filePath("run.mrec"));
    }

private Q_SLOTS:
    static void initTestCase() {
        static const SnailType type;
        addKind(describeKind<Snail>);
        addSystemType(type);
    }

    void aNewKindIsReadWrittenAndChecked() {
        Scenario scenario = garden();
        QCOMPARE(parseScenario(formatScenario(scenario), "again"), scenario);
        QCOMPARE(runs::problemsOf(scenario), "");
        VERIFY_CONTAINS(checks::errorOf([&] {
                            parseScenario(formatScenario(scenario).replace("0.5", "5"), "fast");
                        }),
                        "\"speed\"");
        scenario.elements.erase(scenario.elements.begin());
        VERIFY_CONTAINS(runs::problemsOf(scenario), "\"slow\" names \"gate\"");
        scenario.elements.assign(4, {Snail{}, {{0, 0}}});
        VERIFY_CONTAINS(runs::problemsOf(scenario), "Too many snails.");
    }

    void editsFollowItsReferences() {
        Document document;
        document.reset(garden(), false);
        const auto slow = [&document] { return *document.scenario().elements.at(2).as<Snail>(); };
        const Element gate = document.scenario().elements.front();
        edits::setField(document, {gate.key}, *kindOf(gate).find("id"), QString("door"));
        QCOMPARE(slow().watches, "door");

        document.select({gate.key, document.scenario().elements.back().key});
        edits::copySelection(document);
        edits::paste(document, std::nullopt, 1);
        QCOMPARE(document.scenario().elements.back().as<Snail>()->watches,
                 document.scenario().elements.at(3).id);
        QVERIFY(document.scenario().elements.at(3).id != "door");

        edits::duplicateLevel(document);
        QCOMPARE(slow().dreamsOf, 2);
    }

    void itRunsRecordsAndReplays() {
        const auto recording = reopened(*runs::record(garden()));
        QCOMPARE(recording->outcome()->ending, Ending::AtRest);
        VERIFY_NEAR(recording->outcome()->time, 120, 1e-6);
        QCOMPARE(QJsonDocument::fromJson(formatSummaryJson(*recording))["snails"].toInt(), 2);
        OutputFile file(folder_.filePath("tracks.csv"));
        saveTracks(recording, file);
        VERIFY_CONTAINS(QString(readWholeFile(folder_.filePath("tracks.csv"))),
                        "\n100.0,slow,10.000,1.000,");

        Document document;
        document.reset(garden(), false);
        Player player(document);
        player.runs().show(recording);
        VERIFY_NEAR(player.clock().end(), 120, 1e-6);
        QVERIFY(player.runs().showsRun());
    }

    void itsBranchResumesFromACheckpoint() {
        Scenario scenario = garden();
        const auto original = runs::record(scenario, {.checkpoints = CheckpointOptions::usual()});
        scenario.settings.interventions = {{60, acts::Block{"gate"}}};
        int frames = 0;
        const auto branch = runs::record(
            scenario, {.onFrame = [&frames](double /*time*/, std::size_t /*inside*/) { ++frames; },
                       .earlier = {original}});
        VERIFY_NEAR(branch->outcome()->time, 60.1, 1e-6);
        QCOMPARE(frames, 601 - 511);
        QCOMPARE(branch->rows(rests).size(), 2U);
    }

    void itIsReported() {
        const auto recording = reopened(*runs::record(garden()));
        const QString text = describeRun(*recording).simplified();
        VERIFY_CONTAINS(text, "2 snails rest.");
        VERIFY_CONTAINS(text, "Snails at rest Snail Time quick 4 slow 120");

        QByteArray bytes = composeReport({recording, recording->scenario()});
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        QPdfDocument report;
        report.load(&buffer);
        QString pages;
        for (int page = 0; page < report.pageCount(); ++page) {
            pages += report.getAllText(page).text() + ' ';
        }
        VERIFY_CONTAINS(pages.simplified(), "2 snails rest.");
        VERIFY_CONTAINS(pages.simplified(), "slow 120");
    }
};

QTEST_MAIN(ExtensionTest)
#include "extension_test.moc"
