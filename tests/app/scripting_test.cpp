#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "editor/document/document.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

using namespace muster;
using namespace muster::scenes;

namespace {

QByteArray fileWith(const QByteArray& element) {
    return "{\"format\": \"muster-scenario\", \"version\": 1,\n\"elements\": [\n" + element +
           "\n]}";
}

/// What an independent validator has against the files. Empty if they fit the schema.
QString objectionsTo(const QStringList& paths, const QString& schema) {
    QStringList arguments;
    for (const QString& path : paths) {
        arguments << "-i" << path;
    }
    QProcess validator;
    validator.start("/usr/bin/jsonschema", arguments << schema);
    return !validator.waitForFinished(300'000) ? "python3-jsonschema did not run"
           : validator.exitCode() == 0         ? QString()
                                               : validator.readAllStandardError().left(2000);
}

} // namespace

class ScriptingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checkGivesCodesPlacesAndLevelNames() {
        const Program muster;
        Scenario scenario{.elements = {room(0, 0, 10, 6),
                                       {Exit{}, {{10, 2}, {10, 3}}, "east"},
                                       room(0, 0, 10, 6),
                                       {Crowd{}, {{1, 1}, {5, 1}, {5, 5}, {1, 5}}, "class", 1}}};
        scenario.elements[2].level = 1;
        scenario.settings.levels = {{1, "Attic", 4.5}};
        muster.store("house.muster", scenario);
        const Program::Result result = muster("check house.muster --json");
        QCOMPARE(result.status, 2);
        const QJsonValue problem = result.json()["problems"][0];
        QCOMPARE(problem["severity"], "error");
        QCOMPARE(problem["code"], "level_cut_off");
        QCOMPARE(problem["level"], 1);
        QCOMPARE(problem["element"], "class");
        VERIFY_BETWEEN(problem["position"][0].toDouble(), 1, 5);
        QCOMPARE(result.json()["levels"][1],
                 QJsonValue(QJsonObject{{"level", 1}, {"name", "Attic"}, {"elevation", 4.5}}));
        for (const char* command : {"check house.muster", "run house.muster"}) {
            const Program::Result told = muster(command);
            VERIFY_CONTAINS(told.out, "on \"Attic\"");
            QVERIFY2(!(told.out + told.errors).contains("level 1", Qt::CaseInsensitive),
                     qPrintable(told.out));
        }
        QCOMPARE(muster("check :/examples/conference-centre.muster --json").json()["problems"],
                 QJsonValue(QJsonArray()));
    }

    void aSlipInTheJsonIsNamed_data() {
        QTest::addColumn<QString>("element");
        QTest::addColumn<QString>("cause");
        QTest::newRow("curly key") << "{“kind”: \"pole\"}" << "curly";
        QTest::newRow("curly value") << "{\"kind\": „pole“}" << "curly";
        QTest::newRow("curly end") << "{\"kind\": \"pole”, \"position\": [0, 0]}" << "curly";
        QTest::newRow("curly end of line") << "{\"kind\": \"pole”" << "curly";
        QTest::newRow("line comment") << "// the lobby" << "comment";
        QTest::newRow("block comment") << "{\"kind\": /* round */ \"pole\"}" << "comment";
        QTest::newRow("hash") << "# the lobby" << "comment";
        QTest::newRow("single quotes") << "{'kind': 'pole'}" << "single";
        QTest::newRow("last comma") << "{\"kind\": \"pole\", }" << "comma before";
        QTest::newRow("curly text")
            << "{\"id\": \"the “big” one\" \"kind\": \"pole\"}" << "comma is missing";
    }

    void aSlipInTheJsonIsNamed() {
        QFETCH(const QString, element);
        QFETCH(const QString, cause);
        const Program muster;
        writeWholeFile(muster.path("a.muster"), fileWith(element.toUtf8()));
        const Program::Result result = muster("check a.muster --json");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.json()["problems"][0]["code"], "invalid_file");
        VERIFY_CONTAINS(result.json()["problems"][0]["text"].toString(), "a.muster, line 3");
        VERIFY_CONTAINS(result.errors, cause);
    }

    void theSchemaTakesEveryScenarioAndRefusesWhatTheReaderDoes() {
        const Program muster;
        const QString schema = muster.path("schema.json");
        writeWholeFile(schema, muster("schema").out.toUtf8());
        QStringList paths;
        for (const char* folder : {"/resources", "/tests/samples", "/tests/solutions"}) {
            for (QDirIterator files(MUSTER_SOURCE_DIR + QString(folder), {"*.muster"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                paths << files.next();
            }
        }
        QVERIFY(paths.size() > 70);
        QCOMPARE(objectionsTo(paths, schema), QString());
        for (const char* element :
             {"{\"kind\": \"pillar\", \"position\": [0, 0]}", "{\"kind\": \"pole\"}",
              "{\"kind\": \"pole\", \"position\": [0, 0], \"radius\": -1}",
              "{\"kind\": \"pole\", \"position\": [0, 0], \"count\": 3}",
              "{\"kind\": \"door\", \"points\": [[0, 0]]}",
              "{\"kind\": \"person\", \"position\": [0, 0], \"speed\": {\"normal\": [1]}}"}) {
            writeWholeFile(muster.path("bad.muster"), fileWith(element));
            QVERIFY_THROWS_EXCEPTION(InputError, loadScenario(muster.path("bad.muster")));
            QVERIFY2(!objectionsTo({muster.path("bad.muster")}, schema).isEmpty(), element);
        }
    }

    void savingKeepsTheLineThatNamesTheSchema() {
        const Program muster;
        writeWholeFile(muster.path("a.muster"),
                       fileWith({}).insert(1, "\"$schema\": \"../muster.schema.json\", "));
        Document document;
        document.open(StoredFile::load(muster.path("a.muster")));
        document.apply(Patch::adding(document.scenario(), {room(0, 0, 4, 4)}), {});
        document.saveAs(muster.path("a.muster"));
        VERIFY_CONTAINS(muster.contents("a.muster"), "\"$schema\": \"../muster.schema.json\",");
        QCOMPARE(loadScenario(muster.path("a.muster")), document.scenario());
    }

    void aMapWithNoSuffixAndATableOfWktImport() {
        const Program muster;
        writeWholeFile(muster.path("interpreter"),
                       readWholeFile(MUSTER_SOURCE_DIR "/tests/fuzz/seeds/crossroads.osm"));
        QCOMPARE(muster("import interpreter -o map.muster").status, 0);
        VERIFY_CONTAINS(muster.contents("map.muster"), "\"kind\": \"road\"");
        writeWholeFile(muster.path("rooms.csv"),
                       "name;WKT\r\nhall;\"POLYGON((0 0, 8 0, 8 5, 0 5, 0 0))\"\r\n");
        QCOMPARE(muster("import rooms.csv -o rooms.muster").status, 0);
        VERIFY_NEAR(loadScenario(muster.path("rooms.muster")).bounds().size().x, 8, 0.5);
    }
};

QTEST_GUILESS_MAIN(ScriptingTest)
#include "scripting_test.moc"
