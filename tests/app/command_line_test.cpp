#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/counter.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSvgRenderer>

using namespace muster;
using namespace muster::scenes;

class CommandLineTest : public QObject {
    Q_OBJECT

public:
    using Result = Program::Result;

    Program muster;

private Q_SLOTS:
    void initTestCase() {
        Scenario scenario = example("imo-4-exit-flow");
        scenario.settings.title = "Hall <b>&";
        scenario.elements.push_back({Counter{}, {{-3, 0}, {-3, 1}}, "unused"});
        muster.store("hall.muster", scenario);
        scenario.elements.push_back(room(-9, 0, -5, 4));
        scenario.elements.push_back(personAt("cleaner", {-7, 2}, 1));
        muster.store("trapped.muster", scenario);
    }

    void aCrashWrittenByHandGivesTheAgreedJsonAndTracks() {
        writeWholeFile(
            muster.path("crash.muster"),
            R"({"format": "muster-scenario", "version": 1, "settings": {"duration": 2, "friction": 0}, "elements": [
            {"kind": "vehicle", "id": "a", "position": [-4, 0], "speed": 10, "mass": 1000},
            {"kind": "vehicle", "id": "=b", "position": [4, 0], "heading": 180, "speed": 10, "mass": 3000, "width": 2.4},
            {"kind": "vehicle", "id": "c", "position": [0, 30], "class": "TRUCK", "drive": "rear"}]})");
        const Result result = muster("run crash.muster --json --tracks crash.csv", "de_DE.UTF-8");
        const QJsonValue json = result.json();
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, QString());
        QCOMPARE(json["collisions"][0]["between"], (QJsonArray{"a", "=b"}));
        VERIFY_NEAR(json["collisions"][0]["time"].toDouble(), 0.19, 0.002);
        VERIFY_NEAR(json["vehicles"]["a"]["delta_v"].toDouble(),
                    3 * json["vehicles"]["=b"]["delta_v"].toDouble(), 0.005);
        VERIFY_NEAR(json["vehicles"]["a"]["speed"].toDouble(),
                    json["vehicles"]["a"]["delta_v"].toDouble() - 10, 0.005);
        QVERIFY(json["vehicles"]["a"]["max_crush"].toDouble() > 0.2 &&
                json["vehicles"]["c"]["delta_v"].isNull() &&
                json["people"]["evacuation_time"].isNull());
        VERIFY_CONTAINS(muster.contents("crash.csv"), "\n0.1,'=b,3.000,0.000,0,180.00,10.000\n");
        QCOMPARE(muster("render crash.muster --time 0.25 -o crash.svg").status, 0);
        QVERIFY(QSvgRenderer(muster.contents("crash.svg")).isValid());
    }

    void verifyListsItsFindings() {
        const Result result = muster("verify vehicles --json");
        const QJsonArray findings = QJsonDocument::fromJson(result.out.toUtf8()).array();
        QCOMPARE(result.status, 0);
        QCOMPARE(findings.at(0).toObject().keys(),
                 (QStringList{"expected", "measured", "name", "passed"}));
        QCOMPARE(muster("verify boats").status, 2);
    }

    void aBuildingIsReportedLevelByLevel() {
        muster.store("offices.muster", example("building-1-offices"));
        const Result result =
            muster("run offices.muster --json --tracks t.csv --people p.csv --decisions d.csv");
        const QJsonValue json = result.json();
        QCOMPARE(result.status, 3);
        QVERIFY(json["ending"] == "in_refuge" && json["people"]["in_refuge"] == 1 &&
                json["people"]["safe_time"].toDouble() > 60 && json["inside"][0]["level"] == 2);
        QCOMPARE(json["lines"]["west stair 2"]["count"].toInt() +
                     json["lines"]["east stair 2"]["count"].toInt(),
                 70);
        VERIFY_CONTAINS(muster.contents("t.csv"), "\n0.0,wheelchair user,14.000,11.000,2,");
        VERIFY_CONTAINS(muster.contents("p.csv"), ",,,20,,in_refuge,,\n");
        VERIFY_CONTAINS(muster.contents("d.csv"), ",wheelchair user,in_refuge,");
        QCOMPARE(muster("render offices.muster --level 2 --coverage --colour type -o a.svg").status,
                 0);
        VERIFY_CONTAINS(muster.contents("a.svg"), "Second floor");
        QCOMPARE(muster("render offices.muster --level 7 -o a.svg").status, 2);
    }

    void runPrintsTheAgreedJson() {
        const Result result = muster("run hall.muster --json");
        const QJsonValue json = result.json();
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, QString());
        QCOMPARE(json["people"]["evacuated"], 100);
        QCOMPARE(json["people"]["remaining"], 0);
        QCOMPARE(json["people"]["evacuation_time"], json["time"]);
        QCOMPARE(json["lines"]["east"]["last"], json["time"]);
        VERIFY_NEAR(json["lines"]["east"]["flow"].toDouble(), 1.32 * (1 - 0.3), 0.05);
        QVERIFY(json["lines"]["unused"]["count"] == 0 &&
                json["lines"]["unused"]["first"].isNull() &&
                json["lines"]["unused"]["flow"].isNull());
        QVERIFY(json["vehicles"].isObject() && json["collisions"].isArray() &&
                json["conflicts"].isArray());
        QCOMPARE(muster("run hall.muster --json", "de_DE.UTF-8").out, result.out);
        QVERIFY(muster("run hall.muster --json --seed 2").json()["time"] != json["time"]);
    }

    void trappedPeopleAreNamedAndGiveStatus3() {
        const Result result = muster("run trapped.muster --json");
        QCOMPARE(result.status, 3);
        QVERIFY(result.json()["people"]["evacuation_time"].isNull());
        QCOMPARE(result.json()["inside"][0], QJsonObject({{"id", "cleaner"},
                                                          {"position", QJsonArray{-7, 2}},
                                                          {"level", 0},
                                                          {"type", "adult"},
                                                          {"in_refuge", false},
                                                          {"arrived", true},
                                                          {"trapped", true},
                                                          {"struck", false}}));
        VERIFY_CONTAINS(muster("run trapped.muster").out,
                        "1 person of \"cleaner\" trapped near (-7, 2)");
    }

    void checkListsProblems() {
        QCOMPARE(muster("check hall.muster").status, 0);
        const Result result = muster("check trapped.muster");
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.out,
                        "trapped.muster: error at (-7, 2): \"cleaner\" has 1 person walled in");
    }

    void importAsksForAnOddUnit() {
        writeWholeFile(muster.path("plan.wkt"), "POLYGON ((0 0, 1200 0, 1200 850, 0 850, 0 0))");
        VERIFY_CONTAINS(muster("import plan.wkt -o plan.muster").errors, "--units");
        QVERIFY(!QFile::exists(muster.path("plan.muster")));
        QCOMPARE(muster("import plan.wkt -o plan.muster --units CM").status, 0);
        QCOMPARE(parseScenario(muster.contents("plan.muster"), "plan").bounds().size(),
                 (Vec2{12, 8.5}));
    }

    void importReplacesNoFinishedScenario() {
        writeWholeFile(muster.path("small.wkt"), "POLYGON ((0 0, 12 0, 12 8, 0 0))");
        muster.store("finished.muster", example("bottleneck"));
        VERIFY_CONTAINS(muster("import small.wkt -o finished.muster").errors, "--force");
        QCOMPARE(muster.contents("finished.muster"), formatScenario(example("bottleneck")));
        QCOMPARE(muster("import small.wkt -o finished.muster --force").status, 0);
        QCOMPARE(muster("import small.wkt -o finished.muster").status, 0);
    }

    void renderDrawsTheMoment() {
        QCOMPARE(muster("run hall.muster --record hall.mrec").status, 0);
        for (const char* command :
             {"hall.muster --time 20 -o a.png", "hall.mrec --time 20 -o b.png",
              "hall.muster --time 50 -o c.PNG", "hall.muster --time 0 -o d.svg"}) {
            QCOMPARE(muster(QString("render ") + command).status, 0);
        }
        QCOMPARE(QImage::fromData(muster.contents("a.png")).width(), 1600);
        QCOMPARE(muster.contents("a.png"), muster.contents("b.png"));
        QVERIFY(muster.contents("a.png") != muster.contents("c.PNG"));
        QVERIFY(QSvgRenderer(muster.contents("d.svg")).isValid());
        QVERIFY(muster.contents("d.svg").count("<ellipse") >= 100 &&
                muster.contents("d.svg").contains("Hall &lt;b&gt;&amp;"));
    }

    void mistakesGetAStatusAndAMessage_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("") << 2 << "no display";
        QTest::newRow("rnu hall.muster") << 2 << "Did you mean \"run\"?";
        QTest::newRow("run") << 2 << "exactly one file";
        QTest::newRow("run nothing.muster") << 2 << "nothing.muster: cannot be read";
        QTest::newRow("run hall.muster --sead 1") << 2 << "Unknown option";
        QTest::newRow("run hall.muster --threads 0") << 2 << "1 to 256";
        QTest::newRow("run hall.muster --seed 1.5") << 2 << "whole number";
        QTest::newRow("run hall.muster --tracks ./hall.muster") << 2 << "is the input file";
        QTest::newRow("run hall.muster --tracks no/such.csv")
            << 1 << "no/such.csv: cannot be written";
        QTest::newRow("run hall.muster --tracks .") << 1 << "not an ordinary file";
        QTest::newRow("render hall.muster -o a.gif") << 2 << ".png or .svg";
        QTest::newRow("render hall.muster") << 2 << "--output is needed";
    }

    void mistakesGetAStatusAndAMessage() {
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Result result = muster(QTest::currentDataTag());
        QCOMPARE(result.status, status);
        QCOMPARE(result.out, QString());
        VERIFY_CONTAINS(result.errors, message);
    }

    void aFullDiskKeepsTheOldOutput() {
        writeWholeFile(muster.path("old"), "old");
        for (const QString command :
             {"run hall.muster --tracks old --force", "run hall.muster --record old --force"}) {
            const Result result = [&] {
                const checks::FullDisk full(1000);
                return muster(command);
            }();
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, "old: cannot be written");
            QCOMPARE(muster.contents("old"), "old");
        }
    }
};

QTEST_MAIN(CommandLineTest)
#include "command_line_test.moc"
