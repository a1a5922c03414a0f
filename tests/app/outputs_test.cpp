#include "core/export/run_exports.h"
#include "core/io/files.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

#include <unistd.h>

using namespace muster;
using namespace muster::scenes;

namespace {

Scenario smallHall() {
    return {{},
            {room(0, 0, 8, 5), exitAt("east", {8, 2}, {8, 3}), crowdIn(rectangle(0, 0, 8, 5), 5)}};
}

/// With everything that it needs in its folder.
struct Workplace : Program {
    Workplace() {
        store("hall.muster", smallHall());
        store("other.muster", example("bottleneck"));
        writeWholeFile(path("plan.wkt"), "POLYGON ((0 0, 9 0, 9 6, 0 6, 0 0))");
    }

    /// A shell script that stands in for a program.
    void install(const QString& name, const QByteArray& script) const {
        writeWholeFile(path(name), QByteArray("#!/bin/sh\n" + script));
        QFile::setPermissions(path(name), QFile::ReadOwner | QFile::ExeOwner);
    }

    [[nodiscard]] bool spares(const QString& name, const QString& command) const {
        const QByteArray before = contents(name);
        const Result result = (*this)(command, "C.UTF-8", qEnvironmentVariable("PATH"));
        return result.status == 2 && result.out.isEmpty() && contents(name) == before;
    }
    [[nodiscard]] int statusOf(const QString& command) const {
        return (*this)(command, "C.UTF-8", qEnvironmentVariable("PATH")).status;
    }
};

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOutputReplacesOnlyItsOwnKind_data() {
        QTest::addColumn<QString>("name");
        for (const RunExport& format : runExports()) {
            QTest::addRow("run hall.muster --%s", format.option) << "out";
        }
        QTest::newRow("study hall.muster --runs 2 --csv") << "out.csv";
        QTest::newRow("study hall.muster --runs 2 --places") << "out.csv";
        QTest::newRow("mark :/drills/2-weigh.muster --csv") << "out.csv";
        QTest::newRow("render hall.muster --width 600 -o") << "out.png";
        QTest::newRow("render hall.muster -o") << "out.svg";
        QTest::newRow("report hall.muster -o") << "out.pdf";
        QTest::newRow("import plan.wkt -o") << "out.muster";
        if (!QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QTest::newRow("render hall.muster --until 0.2 --width 600 -o") << "out.mp4";
        }
    }

    void anOutputReplacesOnlyItsOwnKind() {
        QFETCH(const QString, name);
        const Workplace muster;
        const QString command = QTest::currentDataTag() + (' ' + name);
        for (const QByteArray& work : {muster.contents("other.muster"), QByteArray("a,b\n1,2\n")}) {
            writeWholeFile(muster.path(name), work);
            QVERIFY(muster.spares(name, command));
        }
        QCOMPARE(muster.statusOf(command + " --force"), 0);
        QVERIFY(!muster.contents(name).startsWith("a,b"));
        QCOMPARE(muster.statusOf(command), 0);
    }

    void aUsersOwnFileOfTheSameFormatIsKept() {
        const Workplace muster;
        QImage scan(8, 8, QImage::Format_RGB32);
        scan.fill(Qt::white);
        QVERIFY(scan.save(muster.path("scan.png")));
        {
            QPdfWriter writer(muster.path("letter.pdf"));
            QPainter(&writer).drawLine(0, 0, 9, 9);
        }
        writeWholeFile(muster.path("flow-width.svg"), "<?xml version=\"1.0\"?><svg/>");
        QCOMPARE(muster.statusOf("run hall.muster --people people.csv"), 0);
        QVERIFY(muster.spares("scan.png", "render hall.muster -o scan.png"));
        QVERIFY(muster.spares("letter.pdf", "report hall.muster -o letter.pdf"));
        QVERIFY(muster.spares("flow-width.svg", "verify crowd --plots ."));
        QVERIFY(muster.spares("people.csv", "run hall.muster --tracks people.csv"));
    }

    void optimisersRefuseBeforeTheySearch() {
        const Workplace muster;
        for (const QString verb : {"reconstruct", "optimise signs --count 1"}) {
            VERIFY_CONTAINS(muster(verb + " hall.muster -o other.muster").errors, "--force");
        }
    }

    void linksAreFollowed() {
        const Workplace muster;
        QVERIFY(QFile::link("other.muster", muster.path("to-other.csv")) &&
                QFile::link("hall.muster", muster.path("to-input.csv")) &&
                QFile::link("new.csv", muster.path("to-new.csv")));
        QVERIFY(muster.spares("other.muster", "run hall.muster --tracks to-other.csv"));
        QVERIFY(muster.spares("hall.muster", "run hall.muster --tracks to-input.csv --force"));
        VERIFY_CONTAINS(muster("run hall.muster --tracks to-new.csv --people new.csv").errors,
                        "name the same file");
    }

    void aStudysFilesAreKept() {
        const Workplace muster;
        QCOMPARE(muster.statusOf("study hall.muster --runs 2 -o s --csv runs.csv"), 0);
        for (const QString name : {"s/design-1.muster", "s/study.json", "s/shard-1-of-1.jsonl"}) {
            QVERIFY(muster.spares(name, "merge s --csv " + name));
            QVERIFY(muster.spares(name, "run hall.muster --lines " + name));
            QVERIFY(muster.spares(name, "study hall.muster -o s --force --csv " + name));
            QVERIFY(muster.spares(name, "study hall.muster --seed 9 -o s"));
        }
        QVERIFY(muster.spares("s/design-1.muster",
                              "import " MUSTER_SOURCE_DIR
                              "/docs/samples/clinic.dxf --add -o s/design-1.muster"));
        QCOMPARE(muster.statusOf("run hall.muster --lines s/shard-2-of-2.jsonl"), 2);
        QCOMPARE(muster.statusOf("merge s --csv s/runs.csv"), 0);
        QCOMPARE(muster.statusOf("study hall.muster --seed 9 --runs 1 -o s --force"), 0);
        QCOMPARE(muster("merge s --json").json()["first_seed"], 9);
        QCOMPARE(muster.contents("s/runs.csv"), muster.contents("runs.csv"));
    }

    void anEditedJobScriptIsKept() {
        const Workplace muster;
        muster.install("sbatch", "echo 7\n");
        const auto submit = [&muster](const QString& more) {
            return muster("study hall.muster --runs 2 --slurm -o s" + more, "C.UTF-8",
                          muster.path({}))
                .status;
        };
        QVERIFY(submit({}) == 0 && submit({}) == 0);
        const QByteArray edited = muster.contents("s/shard.sh") + "# mine\n";
        writeWholeFile(muster.path("s/shard.sh"), edited);
        QVERIFY(submit({}) == 2 && muster.contents("s/shard.sh") == edited);
        QVERIFY(submit(" --force") == 0 && muster.contents("s/shard.sh") != edited);
    }

    void filesAreWrittenThoughNobodyReads() {
        const Workplace muster;
        QCOMPARE(muster.statusOf("run hall.muster --tracks expected.csv"), 0);
        for (const bool isClosed : {false, true}) {
            QProcess process;
            process.setChildProcessModifier([isClosed] {
                std::array<int, 2> ends{};
                if (isClosed) {
                    close(STDOUT_FILENO);
                } else if (pipe(ends.data()) == 0) {
                    dup2(ends[1], STDOUT_FILENO);
                    close(ends[0]);
                }
            });
            QFile::remove(muster.path("tracks.csv"));
            muster.start(process, "run hall.muster --tracks tracks.csv");
            QVERIFY(process.waitForFinished());
            QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
            QCOMPARE(muster.contents("tracks.csv"), muster.contents("expected.csv"));
        }
    }

    void anInterruptionLeavesNothingBehind() {
        for (const int signal : {SIGINT, SIGTERM}) {
            const Workplace muster;
            // An encoder that is slow, and tells where it was to write.
            muster.install("ffmpeg", "for last; do :; done\n: >\"${last#file:}\"\n"
                                     "echo \"$$ ${last#file:}\" >started\nexec /bin/sleep 60\n");
            QProcess process;
            process.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
            muster.start(process, "render hall.muster -o film.mp4", "C.UTF-8", muster.path({}));
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(muster.path("started")).size() > 0, 30'000);
            const QString started = QString::fromLocal8Bit(muster.contents("started")).trimmed();
            QCOMPARE(kill(static_cast<pid_t>(process.processId()), signal), 0);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
            QVERIFY(kill(started.section(' ', 0, 0).toInt(), 0) != 0);
            QVERIFY(!QFileInfo(started.section(' ', 1)).dir().exists());
            QCOMPARE(QDir(muster.path({})).entryList({"film*"}), QStringList());
        }
    }
};

QTEST_MAIN(OutputsTest)
#include "outputs_test.moc"
