#include "core/io/files.h"
#include "core/model/kinds/traffic_source.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"

#include <QImage>
#include <QJsonArray>
#include <QPdfDocument>
#include <QProcess>

using namespace muster;
using namespace muster::scenes;

namespace {

constexpr const char* programs = "/usr/bin:/bin";

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QStringList pagesOf(const QString& path) {
    QPdfDocument document;
    document.load(path);
    QStringList pages;
    for (int page = 0; page < document.pageCount(); ++page) {
        pages << document.getAllText(page).text().simplified();
    }
    return pages;
}

/// From the first dark pixel to the last, in the row that has the most, in millimetres.
double longestLineOn(const QString& path, int page) {
    constexpr double pixelsPerMillimetre = 10;
    QPdfDocument document;
    document.load(path);
    const QImage image = document.render(
        page, (document.pagePointSize(page) * 25.4 / 72 * pixelsPerMillimetre).toSize());
    int longest = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0, run = 0; x < image.width(); ++x) {
            run = qAlpha(image.pixel(x, y)) > 128 && qGray(image.pixel(x, y)) < 128 ? run + 1 : 0;
            longest = std::max(longest, run);
        }
    }
    return longest / pixelsPerMillimetre;
}

} // namespace

class AnalysisCommandTest : public QObject {
    Q_OBJECT

public:
    using Result = Program::Result;

    Program muster;

private Q_SLOTS:
    void initTestCase() {
        muster.store("hall.muster", {{.title = "<b>x & y"},
                                     {room(0, 0, 20, 8, 0.2), exitAt("=1+1", {20, 2}, {20, 3}),
                                      exitAt("<b>x", {0, 2}, {0, 3}),
                                      crowdIn(rectangle(0, 0, 20, 8), 70, "@guests")}});
    }

    void aStudyIsTheSameOnAnyThreadsInShardsAndInAnyLocale() {
        const QString study =
            "study hall.muster --runs 8 --sweep =1+1.width=0.8,1.2 --available-time 100 --json ";
        const Result alone = muster(study + "--threads 1 --csv runs.csv");
        QCOMPARE(alone.status, 0);
        QCOMPARE(alone.json()["runs"], 8);
        const QJsonValue times = alone.json()["evacuation_time"];
        QVERIFY(times["sd"].toDouble() > 0 && times["p95"].toDouble() > times["mean"].toDouble() &&
                times["p95_high"].isNull());
        QVERIFY(alone.json()["variants"][1]["longer_than_first"]["high"].toDouble() < 0);
        QCOMPARE(muster.contents("runs.csv").count('\n'), 17);
        QCOMPARE(muster(study + "--threads 2", "de_DE.UTF-8").out, alone.out);
        QCOMPARE(muster(study + "--shard 3/3 -o parts").status, 0);
        QCOMPARE(muster(study + "--shard 1/3 -o parts").status, 0);
        const Result early = muster("merge parts --json");
        QVERIFY(early.status == 2 && early.out.isEmpty());
        VERIFY_CONTAINS(
            early.errors,
            "shard 2/3 is missing or incomplete. To run it again: muster study parts --shard 2/3");
        QCOMPARE(muster("study parts --shard 2/3").status, 0);
        QCOMPARE(muster("merge parts --json").out, alone.out);
        QCOMPARE(muster("study hall.muster --sweep =1+1.width=0.8,1.2 --json -o parts").out,
                 alone.out);
    }

    void aKilledStudyResumes() {
        const QString study = "study hall.muster --runs 150 --json";
        QProcess process;
        muster.start(process, study + " -o killed");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(muster.path("killed/shard-1-of-1.jsonl")).size() > 1000,
                                 60'000);
        process.kill();
        process.waitForFinished();
        QCOMPARE(muster("merge killed").status, 2);
        const Result resumed = muster(study + " -o killed");
        VERIFY_CONTAINS(resumed.errors, "of the 150 runs already");
        QCOMPARE(resumed.out, muster(study).out);
    }

    void mistakesAreNamedAndPeopleLeftInsideFailAStudy() {
        for (const auto& [command, status, complaint] :
             std::initializer_list<std::tuple<QString, int, QString>>{
                 {"study hall.muster --runs 0", 2, "--runs"},
                 {"study hall.muster --shard 0/3 -o x", 2, "I from 1 to N"},
                 {"study hall.muster --shard 1/3", 2, "--output is needed"},
                 {"study hall.muster --sweep width=1", 2, "write NAME.FIELD"},
                 {"study hall.muster --sweep duration=5,x", 2, "\"x\" is not a number"},
                 {"study hall.muster --against none.muster", 2, "none.muster"},
                 {"study hall.muster --slurm", 1, "needs Slurm's sbatch"},
                 {"study hall.muster --sweep duration=5 --sweep friction=1", 2,
                  "one field at a time"},
                 {"merge .", 2, "not a study folder"},
                 {"study hall.muster --csv hall.muster", 2, "is the input file"},
                 {"optimise hall.muster --count 2 -o x.muster", 2, "the word \"signs\""},
                 {"optimise signs hall.muster --count 2 -o x.muster", 2, "Everyone knows"},
                 {"reconstruct hall.muster", 2, "needs evidence"},
                 {"avoid hall.muster", 2, "nothing to avoid"},
                 {"report hall.muster -o x.png", 2, "must end in .pdf"},
                 {"render hall.muster -o x.mp4", 1, "needs the program ffmpeg"},
                 {"render hall.muster -o x.png --map conflicts", 2, "lacks"}}) {
            const Result result = muster(command);
            QVERIFY2(result.status == status && result.errors.contains(complaint),
                     qPrintable(command + ": " + result.errors));
        }
        QVERIFY(QDir(muster.path({})).entryList({"x*", "hall.study"}).isEmpty());
        const Result late = muster("study hall.muster --runs 3 --sweep duration=5 --json");
        QVERIFY(late.status == 3 && late.json()["evacuation_time"]["mean"].isNull() &&
                late.json()["unfinished_seeds"].toArray().size() == 3);
    }

    void anEvacuationReportIsToScaleAndKeepsNamesAsText() {
        QCOMPARE(
            muster("report hall.muster -o hall.pdf --runs 5 --available-time 20 --paper a4").status,
            0);
        const QStringList pages = pagesOf(muster.path("hall.pdf"));
        const QString all = pages.join(' ');
        for (const char* part :
             {"<b>x & y", MUSTER_VERSION, "seed 1", "Design (cautious)", "Inputs and assumptions",
              "95th percentile", "Peak density", "Fruin", "Travel distance", "Key moments",
              "The model and its limits", "exceeds the available time"}) {
            VERIFY_CONTAINS(all, part);
        }
        const auto chart = std::ranges::find_if(
            pages, [](const QString& page) { return page.contains("The flow through each exit"); });
        QVERIFY(chart != pages.end() && chart->contains("=1+1 <b>x"));
        VERIFY_CONTAINS(pages[1], "Scale 1:200");
        // The wall is 20.2 m from outer face to outer face.
        VERIFY_NEAR(longestLineOn(muster.path("hall.pdf"), 1), 101, 0.2);
    }

    void aReportsMapsKeepTheirColour() {
        muster.store("room.muster", example("imo-4-exit-flow"));
        QCOMPARE(muster("report room.muster -o room.pdf --paper a4").status, 0);
        const QStringList pages = pagesOf(muster.path("room.pdf"));
        QPdfDocument document;
        document.load(muster.path("room.pdf"));
        const auto page = std::ranges::find_if(
            pages, [](const QString& text) { return text.contains("Fruin's levels"); });
        const QImage image = document.render(static_cast<int>(page - pages.begin()), {210, 297});
        int darkRed = 0;
        for (int i = 0; i < 210 * 297; ++i) {
            const QColor colour = image.pixelColor(i % 210, i / 210);
            darkRed += colour.green() < 90 && colour.red() > colour.green() + 50 ? 1 : 0;
        }
        // A pixel is a square millimetre, and the legends have a few dozen.
        VERIFY_BETWEEN(darkRed, 2000, 60'000);
    }

    void aCrashIsReconstructedAndReported() {
        muster.store("found.muster", example("crash-1-reconstruction"));
        const Result found = muster("reconstruct found.muster --json -o fitted.muster");
        QCOMPARE(found.json()["verdict"], "decided");
        VERIFY_NEAR(found.json()["vehicles"]["car"]["speed"].toDouble() * kmPerHour, 62, 3);
        VERIFY_NEAR(muster("run fitted.muster --json")
                            .json()["collisions"][0]["parties"]["van"]["speed"]
                            .toDouble() *
                        kmPerHour,
                    38, 2);
        muster.store("crash.muster", example("street-crash"));
        QVERIFY(muster("avoid crash.muster --vehicle car --json")
                    .json()["vehicles"]["car"]["speed"]["limit"]
                    .toDouble() > 1);
        QCOMPARE(muster("report crash.muster -o crash.pdf").status, 0);
        const QString all = pagesOf(muster.path("crash.pdf")).join(' ');
        for (const char* part : {"CRASH REPORT", "Delta-V", "First contact",
                                 "would have avoided the crash", "RICSAC"}) {
            VERIFY_CONTAINS(all, part);
        }
    }

    void tablesKeepNamesAsText() {
        QCOMPARE(muster("run hall.muster --lines lines.csv").status, 0);
        VERIFY_CONTAINS(QString(muster.contents("lines.csv")), "flow\n'=1+1,exit,0,");
        Scenario street = example("traffic-1-signals");
        street.settings.duration = 600;
        street.elements.front().id = "=1+1";
        named(street, "from west").as<TrafficSource>()->runRed = 90;
        named(street, "from west").id = "+west";
        muster.store("=street.muster", street);
        QCOMPARE(muster("run =street.muster --incidents incidents.csv").status, 0);
        VERIFY_CONTAINS(QString(muster.contents("incidents.csv")), ",'+west.");
        QVERIFY(muster("study =street.muster --runs 2 --places places.csv --json")
                    .json()["traffic"]["conflicts_per_1000"]["low"]
                    .toDouble() > 0);
        VERIFY_CONTAINS(QString(muster.contents("places.csv")),
                        "\n'=street,,junction of =1+1 / street,crossing,");
    }

    /// The queries and the header are those that PedPy reads.
    void trajectoriesComeInJupedsimsFormats() {
        QCOMPARE(muster("run hall.muster --tracks t.csv --jupedsim t.sqlite --jupedsim-text t.txt",
                        "de_DE.UTF-8")
                     .status,
                 0);
        const auto ask = [this](const QString& sql) {
            return outputOf("sqlite3", {muster.path("t.sqlite"), sql});
        };
        const QList<QByteArray> tracks = muster.contents("t.csv").split('\n');
        const QList<QByteArray> first = tracks[1].split(',');
        QCOMPARE(ask("select count(*) from trajectory_data").toInt(), tracks.size() - 2);
        QCOMPARE(ask("select pos_x from trajectory_data where frame = 0 and id = 1").toDouble(),
                 first[2].toDouble());
        QCOMPARE(ask("select value from metadata where key in ('fps', 'version') order by key"),
                 "10\n2");
        QVERIFY(ask("select wkt from geometry").startsWith("POLYGON (("));
        VERIFY_CONTAINS(QString(muster.contents("t.txt")),
                        "\n#framerate: 10\n#ID\tFR\tX/m\tY/m\tZ/m\n1\t0\t" + first[2] + '\t' +
                            first[3] + "\t0.00\n");
        muster.store("tower.muster", tower(3, 10));
        VERIFY_CONTAINS(muster("run tower.muster --jupedsim up.sqlite").errors,
                        "Name one from 0 to 2 with --level");
        QCOMPARE(muster("run tower.muster --jupedsim up.sqlite --level 2").status, 0);
    }

    void aVideoHasItsFramesAndAPictureItsMap() {
        QCOMPARE(muster("render hall.muster -o -clip:1.mp4 --time 2 --until 6 --speed 2 --width "
                        "641 --map density",
                        "C.UTF-8", programs)
                     .status,
                 0);
        QCOMPARE(outputOf("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                                      "stream=width,pix_fmt,nb_read_frames", "-of", "csv=p=0",
                                      muster.path("-clip:1.mp4")}),
                 "642,yuv420p,51");
        QCOMPARE(muster("render hall.muster -o map.png --map distance").status, 0);
        const QImage map(muster.path("map.png"));
        QVERIFY(qGray(map.pixel(map.width() / 2, map.height() / 2)) + 60 <
                qGray(map.pixel(map.width() / 8, map.height() * 6 / 10)));
    }
};

QTEST_MAIN(AnalysisCommandTest)
#include "analysis_command_test.moc"
