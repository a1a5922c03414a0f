#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/person.h"
#include "core/model/schema.h"
#include "core/simulation/validation.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTemporaryFile>

using namespace muster;
using namespace muster::checks;

namespace {

QByteArray fileWith(const QByteArray& element) {
    return "{\"format\": \"muster-scenario\", \"version\": 1,\n\"elements\": [\n" + element +
           "\n]}";
}

FieldValue unusualValueFor(const FieldInfo& field) {
    switch (field.type) {
    case FieldType::Number:
        return (field.min + field.max) / 3;
    case FieldType::Integer:
        return field.max;
    case FieldType::Flag:
        return true;
    case FieldType::Choice:
        return 1.0;
    case FieldType::Text:
    case FieldType::TypeId:
    case FieldType::ElementId:
        return QStringLiteral("Süd \"1\" \\ %1 <b>出口");
    case FieldType::Prose:
        return QStringLiteral("One\n\n\t%2 <b>two");
    case FieldType::Mix:
        return Shares{{"Süd \"1\"", 0.5}, {"adult", 3}};
    case FieldType::Bytes:
        return QByteArray("\x89PNG\0\xFF\n", 7);
    case FieldType::LineList:
        return Lines{{{0, 0.25}, {-0.5, 1e-7}}, {{0, 0}, {1, 1}, {0, 0}}};
    case FieldType::Spread:
        return Distribution{Distribution::Form::Lognormal, 0.1, 0.25};
    case FieldType::Table: {
        Rows rows(field.choices.empty() ? 2 : field.choices.size());
        for (const TableColumn& column : field.columns) {
            rows[0].push_back(column.min);
            rows[1].push_back(column.max);
        }
        return rows;
    }
    case FieldType::Vector:
        return Points{{0.5, -0.1}};
    case FieldType::Position:
    case FieldType::PointList:
        break;
    }
    Points points{{5'400'000.123, -0.1}, {0.1 + 0.2, 1e-7}, {-3, 4}};
    points.resize(static_cast<std::size_t>(std::max(1.0, field.min)));
    return points;
}

} // namespace

class ScenarioFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldOfEveryKindSurvives() {
        Scenario scenario;
        titleField().set(scenario.settings, unusualValueFor(titleField()));
        for (const Field<Settings>& field : fieldsOf<Settings>()) {
            field.set(scenario.settings, unusualValueFor(field));
        }
        const auto addUnusual = []<class Owner>(std::vector<Owner>& list) {
            list.resize(2);
            for (const Field<Owner>& field : fieldsOf<Owner>()) {
                field.set(list.back(), unusualValueFor(field));
            }
        };
        addUnusual(scenario.settings.levels);
        addUnusual(scenario.settings.types);
        for (const Kind& kind : allKinds()) {
            Element& element = scenario.elements.emplace_back(kind.blank);
            for (const Field<Element>& field : kind.fields) {
                field.set(element, unusualValueFor(field));
                QCOMPARE(field.get(element), unusualValueFor(field));
            }
        }
        const QByteArray saved = formatScenario(scenario);
        QCOMPARE(parseScenario(saved, "saved"), scenario);
        QCOMPARE(formatScenario(parseScenario(saved, "saved")), saved);
    }

    void examplesAreSoundAndInTheSavedLayout() {
        const QFileInfoList files =
            QDir(MUSTER_SOURCE_DIR "/resources/examples").entryInfoList(QDir::Files) +
            QDir(MUSTER_SOURCE_DIR "/resources/templates").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Scenario scenario = loadScenario(file.filePath());
            QCOMPARE(formatScenario(scenario), readWholeFile(file.filePath()));
            // A template only lacks something that moves.
            QVERIFY2(Validation::of(scenario).problems.size() ==
                         (file.path().endsWith("templates") && !scenario.has<Ship>() ? 1 : 0),
                     qPrintable(file.fileName()));
        }
    }

    void omittedFieldsTakeTheirDefaults() {
        const Scenario scenario =
            parseScenario(fileWith(R"({"kind": "person", "position": [1, 2]})"), "a");
        QCOMPARE(scenario.settings.crowdProfile, CrowdProfile::Design);
        QCOMPARE(scenario.elements.at(0), (Element{Person{}, {{1, 2}}}));
    }

    void filesAsPeopleSaveThemReadTheSame() {
        const Scenario clean = scenes::example("imo-4-exit-flow");
        const QByteArray bytes = formatScenario(clean);
        const QByteArray utf16 = QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(bytes));
        for (const QByteArray& variant :
             {QByteArray("\xEF\xBB\xBF" + bytes), QByteArray(bytes).replace("\n", "\r\n\r\n"),
              utf16,
              QByteArray(bytes)
                  .replace("\"kind\": \"wall\"", "\"Kind\": \"WALL\"")
                  .replace("uniform", "Uniform")
                  .replace("design", "Design"),
              QByteArray(bytes).replace("\"count\": 100", "\"count\": 100.0")}) {
            QCOMPARE(parseScenario(variant, "variant"), clean);
        }
    }

    void badInputNamesFilePlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const char* expected) {
            QTest::newRow(name) << bytes << QString(expected);
        };
        const auto vehicleWith = [](const QByteArray& field) {
            return fileWith(R"({"kind": "vehicle", "position": [0, 0], )" + field + '}');
        };
        row("control key", vehicleWith(R"("controls": [{"time": 0, "break": 1}])"),
            "Did you mean \"brake\"?");
        row("control range", vehicleWith(R"("controls": [{"time": 0}, {"time": 1, "steer": 90}])"),
            "row 2, \"steer\": 90 is outside");
        row("stiffness face", vehicleWith(R"("stiffness": {"back": [1, 2]})"),
            "unknown key \"back\"");
        row("stiffness pair", vehicleWith(R"("stiffness": {"side": 5})"), "two numbers, [A, B]");
        row("negative mass", vehicleWith(R"("mass": -5)"),
            "\"mass\": -5 is outside the allowed range");
        const QByteArray pole = R"({"kind": "pole", "position": [0,0], )";
        const QByteArray person = R"({"kind": "person", "position": [0,0], )";
        row("empty", "", "plan.muster: the file is empty");
        row("other JSON", "[1]", "line 1: this is not a Muster scenario");
        row("Latin-1",
            fileWith(pole + "\"id\": \"S\xFC"
                            "d\"}"),
            "line 3: is not UTF-8");
        row("newer", R"({"format": "muster-scenario", "version": 2, "new": 1})",
            "version 2, and this Muster reads up to version 1");
        row("unknown kind", fileWith(R"({"kind": "wal"})"),
            R"(line 3: element 1: unknown kind "wal". Did you mean "wall"?)");
        row("unknown key", fileWith(pole + "\n\"raduis\": 1}"),
            R"(line 4: element 1 (pole): unknown key "raduis". Did you mean "radius"?)");
        row("unknown setting",
            R"({"format": "muster-scenario", "version": 1, "settings": {"sead": 1}})",
            R"(Did you mean "seed"?)");
        row("unknown distribution", fileWith(person + R"("speed": {"norml": [1, 0.1]}})"),
            R"(Did you mean "normal"?)");
        row("wrong type", fileWith(pole + R"("radius": "0,2"})"),
            R"("radius": expected a number, but found "0,2")");
        row("decimal comma", fileWith(pole + R"("radius": 0,2})"), "decimal comma");
        row("decimal comma in a point", fileWith(R"({"kind": "pole", "position": [1,5, 2]})"),
            "expected a point such as [1.5, 2]");
        row("repeated key", fileWith(pole + R"("radius": 1, "Radius": 2})"),
            R"("Radius" is given twice)");
        row("missing", fileWith(R"({"kind": "crowd", "points": [[0,0],[1,0],[1,1]]})"),
            R"("count" is missing)");
        row("too few points", fileWith(R"({"kind": "floor", "points": [[0,0],[1,0]]})"),
            "at least 3 points, but has 2");
        row("absurd count",
            fileWith(R"({"kind": "crowd", "points": [[0,0],[1,0],[1,1]], "count": 1e12})"),
            "outside the allowed range, 0 to 500000");
        row("half a person",
            fileWith(R"({"kind": "crowd", "points": [[0,0],[1,0],[1,1]], "count": 1.5})"),
            "not a whole number");
        row("absurd place", fileWith(R"({"kind": "pole", "position": [1e30,0]})"),
            "from the origin");
        row("overflow", fileWith(pole + R"("radius": 1e999})"), "line 3");
        row("reversed range", fileWith(person + R"("speed": {"uniform": [2, 1]}})"),
            "is above the upper end");
        row("median as mu", fileWith(person + R"("premovement": {"lognormal": [30, 1]}})"),
            "logarithm of the median");
        row("a level too high", fileWith(pole + R"("level": 201})"), R"("level": 201 is outside)");
        row("nesting", QByteArray(1'000'000, '['), "nested more than 16 deep");
    }

    void badInputNamesFilePlaceAndCause() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        const QString message = errorOf([&] { parseScenario(bytes, "plan.muster"); });
        QVERIFY(message.startsWith("plan.muster"));
        VERIFY_CONTAINS(message, expected);
    }

    void everyTruncationSaysSo() {
        const QByteArray whole = formatScenario(scenes::example("imo-4-exit-flow")).trimmed();
        for (qsizetype size = 1; size < whole.size(); ++size) {
            VERIFY_CONTAINS(errorOf([&] { parseScenario(whole.first(size), "cut"); }), "cut short");
        }
    }

    void aHugeFileIsRefused() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(static_cast<qint64>(limits::fileBytes) + 1));
        VERIFY_CONTAINS(errorOf([&] { loadScenario(file.fileName()); }),
                        "larger than the limit of 64 MB");
    }

    void aFullDiskKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plan.muster");
        writeWholeFile(path, "old");
        for (const std::size_t room : {0U, 50U}) {
            const QString message = errorOf([&] {
                const FullDisk full(room);
                writeWholeFile(path, QByteArray(100, 'x'));
            });
            VERIFY_CONTAINS(message, path + ": cannot be written: File too large");
            QCOMPARE(readWholeFile(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"plan.muster"});
        }
    }
};

QTEST_GUILESS_MAIN(ScenarioFileTest)
#include "scenario_file_test.moc"
