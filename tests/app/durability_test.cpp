#include "app/workflows/file_workflow.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/backdrop.h"
#include "core/model/kinds/label.h"
#include "core/model/random.h"
#include "core/recording/file/recording_file.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace muster;
using namespace muster::scenes;

namespace {

Scenario version(int seed) {
    Scenario scenario = example("conference-centre");
    scenario.settings.seed = seed;
    scenario.settings.duration = 1;
    return scenario;
}

/// What the process that is to be killed does: it writes two versions in turn, as Muster does.
[[noreturn]] void keepWriting(const QString& what, const QString& path) {
    const std::array versions{version(1), version(2)};
    const std::array recordings{runs::record(versions[0]), runs::record(versions[1])};
    SideFile sideFile;
    for (std::size_t round = 0;; ++round) {
        if (what == "save") {
            Document document;
            document.reset(versions.at(round % 2), true);
            document.saveAs(path);
        } else if (what == "autosave") {
            sideFile.write(versions.at(round % 2), path, {});
        } else {
            OutputFile file(path);
            saveRecording(*recordings.at(round % 2), file);
        }
        if (round == 0) {
            std::puts("ready");
            std::fflush(stdout);
        }
    }
}

/// Kills it at a moment when it has a file of that folder open, other than a lock.
void killInMidWrite(QProcess& process, const QString& folder, Random& random) {
    const auto id = static_cast<pid_t>(process.processId());
    const auto isWriting = [&] {
        return std::ranges::any_of(
            QDir(QString("/proc/%1/fd").arg(id)).entryInfoList(QDir::Files | QDir::System),
            [&](const QFileInfo& open) {
                return open.symLinkTarget().startsWith(folder) &&
                       !open.symLinkTarget().endsWith(".lock");
            });
    };
    do {
        kill(id, SIGCONT);
        usleep(static_cast<useconds_t>(random.below(8000)));
        kill(id, SIGSTOP);
        siginfo_t stopped{};
        waitid(P_PID, id, &stopped, WSTOPPED | WEXITED | WNOWAIT);
        QCOMPARE(stopped.si_code, CLD_STOPPED);
    } while (!isWriting());
    process.kill();
    QVERIFY(process.waitForFinished());
}

/// Root may write anywhere, so it becomes another user for that long.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : path_(std::move(path)) {
        QFile::setPermissions(path_, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther |
                                         QFile::ExeOther);
        constexpr uid_t nobody = 65534;
        wasRoot_ = geteuid() == 0 && seteuid(nobody) == 0;
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder() {
        std::ignore = wasRoot_ && seteuid(0) == 0;
        QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

private:
    QString path_;
    bool wasRoot_ = false;
};

void addPole(const User& user, Vec2 place) {
    user.activate();
    user.press(Qt::Key_P);
    user.click(place);
}

QByteArray scenarioWith(const QByteArray& rest) {
    return "{\"format\": \"muster-scenario\", \"version\": 1, " + rest + '}';
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillLeavesTheOldFileOrTheNew_data() {
        QTest::addColumn<QString>("what");
        QTest::addColumn<int>("kills");
        QTest::newRow("save") << "save" << 70;
        QTest::newRow("autosave") << "autosave" << 70;
        QTest::newRow("recording") << "recording" << 60;
    }

    void aKillLeavesTheOldFileOrTheNew() {
        QFETCH(const QString, what);
        QFETCH(const int, kills);
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        const QString path = folder.filePath("mine");
        Random random(1, 0, 0);
        QSet<int> seeds;
        for (int round = 0; round < kills; ++round) {
            QProcess writer;
            writer.start(QCoreApplication::applicationFilePath(), {"--keep-writing", what, path});
            QVERIFY(writer.waitForReadyRead());
            killInMidWrite(writer, folder.path(), random);
            const std::vector<std::unique_ptr<SideFile>> left = SideFile::abandoned();
            QCOMPARE(left.size(), what == "autosave" ? 1U : 0U);
            const Scenario found = what == "recording"
                                       ? loadRecording(path)->scenario()
                                       : loadScenario(left.empty() ? path : left.front()->path());
            QVERIFY(found == version(1) || found == version(2));
            seeds << found.settings.seed;
            if (!left.empty()) {
                left.front()->remove();
            }
        }
        QCOMPARE(seeds.size(), 2);
    }

    void twoWindowsOnOneFileLoseNothing() {
        User first, second;
        const QString path = first.path("hall.muster");
        writeWholeFile(path, formatScenario(example("imo-4-exit-flow")));
        first.window().files().open(path);
        second.window().files().open(path);
        addPole(first, {2, 2});
        first.choose("Save");
        addPole(second, {4, 4});
        second.willAnswer("Cancel");
        second.choose("Save");
        VERIFY_CONTAINS(second.lastMessage(), "has changed on disk");
        QVERIFY(second.window().isWindowModified());
        second.willAnswer("Save As…");
        second.willPick(first.path("other.muster"));
        second.choose("Save");
        QCOMPARE(loadScenario(path).elements.back().points, (Points{{2, 2}}));
        QCOMPARE(loadScenario(first.path("other.muster")).elements.back().points, (Points{{4, 4}}));
    }

    void aFileThatWasChangedOrDeletedIsNotOverwrittenUnasked() {
        User user;
        const QString path = user.path("hall.muster");
        const QByteArray saved = formatScenario(example("imo-4-exit-flow"));
        writeWholeFile(path, saved);
        user.window().files().open(path);
        addPole(user, {2, 2});
        // Of the same size, within the same second.
        const QByteArray theirs = QByteArray(saved).replace("\"seed\": 1", "\"seed\": 7");
        QVERIFY(theirs != saved);
        writeWholeFile(path, theirs);
        user.willAnswer("Cancel");
        user.choose("Save");
        QCOMPARE(readWholeFile(path), theirs);
        QFile::remove(path);
        user.choose("Save");
        QCOMPARE(loadScenario(path).elements.back().points, (Points{{2, 2}}));
    }

    void aReadOnlyFolderLosesNothing() {
        User user;
        const QTemporaryDir folder;
        const QByteArray saved = formatScenario(example("imo-4-exit-flow"));
        writeWholeFile(folder.filePath("hall.muster"), saved);
        QFile::setPermissions(folder.filePath("hall.muster"), QFile::ReadOwner | QFile::WriteOwner |
                                                                  QFile::ReadOther |
                                                                  QFile::WriteOther);
        user.window().files().open(folder.filePath("hall.muster"));
        addPole(user, {2, 2});
        {
            const ReadOnlyFolder locked(folder.path());
            user.willAnswer("OK");
            user.choose("Save");
        }
        VERIFY_CONTAINS(user.lastMessage(), "cannot be written");
        QCOMPARE(readWholeFile(folder.filePath("hall.muster")), saved);
        QVERIFY(user.window().isWindowModified());
    }

    void inputPastALimitIsRefusedInLittleMemory_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const QByteArray pole = "{\"kind\": \"pole\", \"position\": [1,1]},";
        const QByteArray crowd =
            "{\"kind\": \"crowd\", \"points\": [[0,0],[900,0],[900,900]], \"count\": 400000}";
        QTest::newRow("file size") << QByteArray(65 << 20, ' ') << "limit of 64 MB";
        QTest::newRow("nesting") << scenarioWith("\"elements\": " + QByteArray(60 << 20, '['))
                                 << "nested";
        QTest::newRow("elements") << scenarioWith("\"elements\": [" + pole.repeated(1'500'000) +
                                                  "1]")
                                  << "at most 200000 elements";
        QTest::newRow("points") << scenarioWith(
                                       "\"elements\": [{\"kind\": \"wall\", \"points\": [" +
                                       QByteArray("[1,2],").repeated(10'000'000) + "[0,0]]}]")
                                << "limit";
        QTest::newRow("people") << scenarioWith("\"elements\": [" + crowd + ',' + crowd + ']')
                                << "limit";
        QTest::newRow("extent")
            << scenarioWith(
                   "\"elements\": [{\"kind\": \"wall\", \"points\": [[0,0],[90000,90000]]}, " +
                   crowd + ']')
            << "limit";
        QTest::newRow("duration") << scenarioWith(
                                         "\"settings\": {\"duration\": 1e9}, \"elements\": []")
                                  << "duration";
    }

    void inputPastALimitIsRefusedInLittleMemory() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, cause);
        const Program muster;
        writeWholeFile(muster.path("big.muster"), file);
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit cap{512 << 20, 512 << 20};
            setrlimit(RLIMIT_DATA, &cap);
        });
        QElapsedTimer clock;
        clock.start();
        muster.start(process, "run big.muster");
        process.waitForFinished(-1);
        qInfo("%lld ms", clock.elapsed());
        const QString errors = process.readAllStandardError();
        VERIFY_CONTAINS(errors, cause);
        QVERIFY(errors.startsWith("big.muster"));
        QCOMPARE(process.exitCode(), 2);
    }

    void aStrangersScenarioReadsWritesAndRunsNothing() {
        const Program muster;
        QImage secret(40, 40, QImage::Format_RGB32);
        secret.fill(Qt::magenta);
        QVERIFY(secret.save(muster.path("secret.png")));
        const QString tag = QString("<img src=\"%1\">").arg(muster.path("secret.png"));
        Scenario scenario = example("imo-4-exit-flow");
        scenario.settings.duration = 20;
        scenario.settings.title = "$(touch a); `touch b` ../c " + tag;
        named(scenario, "east").id = "../d; touch e";
        scenario.elements.push_back({Label{.text = tag}, {{2, 2}}});
        Scenario withSvg = scenario;
        const QString svg = "<svg><image xlink:href=\"" + muster.path("secret.png") + "\"/></svg>";
        withSvg.elements.push_back({Backdrop{.picture = svg.toUtf8()}, {{4, 2}}});
        muster.store("in.muster", withSvg);
        VERIFY_CONTAINS(muster("render in.muster -o out.png").errors, "neither a PNG nor a JPEG");
        muster.store("in.muster", scenario);
        for (const char* command :
             {"run in.muster --record out.mrec", "render in.muster -o out.png",
              "render in.muster -o out.svg", "render in.muster --until 1 -o out.mp4",
              "report in.muster --runs 2 -o out.pdf"}) {
            const Program::Result result = muster(command, "C.UTF-8", qEnvironmentVariable("PATH"));
            QVERIFY2(result.status == 0 || result.status == 3, qPrintable(result.errors));
        }
        QCOMPARE(QDir(muster.path({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).join(' '),
                 "in.muster out.mp4 out.mrec out.pdf out.png out.svg secret.png");
        QVERIFY(!muster.contents("out.svg").contains("<image") &&
                !muster.contents("out.svg").contains("<img"));
        QVERIFY(!muster.contents("out.pdf").contains("/Width 40\n"));
        const QImage picture(muster.path("out.png"));
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            const QRgb colour = picture.pixel(pixel % picture.width(), pixel / picture.width());
            QVERIFY(std::min(qRed(colour), qBlue(colour)) < qGreen(colour) + 100);
        }
    }
};

int main(int argc, char** argv) {
    if (argc == 4 && qstrcmp(argv[1], "--keep-writing") == 0) {
        const QCoreApplication application(argc, argv);
        keepWriting(argv[2], argv[3]);
    }
    const QApplication application(argc, argv);
    DurabilityTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "durability_test.moc"
