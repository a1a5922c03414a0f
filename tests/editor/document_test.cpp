#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/crowd.h"
#include "core/model/schema.h"
#include "editor/document/autosave.h"
#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/style/numbers.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace muster;
using namespace muster::checks;
using namespace muster::scenes;

namespace {

ElementKey keyOf(const Document& document, const QString& id) {
    return std::ranges::find(document.scenario().elements, id, &Element::id)->key;
}

void renameElement(Document& document, const QString& from, const QString& to) {
    edits::setField(document, {keyOf(document, from)}, allKinds().front().fields.front(), to);
}

void editAtRandom(Document& document) {
    Selection some;
    for (const Element& element : document.scenario().elements) {
        if (*rc::gen::resize(100, rc::gen::inRange(0, 4)) == 0) {
            some.insert(element.key);
        }
    }
    document.select(some);
    const std::vector<std::function<void()>> choices{
        [&] { edits::removeSelection(document); },
        [&] { edits::moveSelection(document, {0.1, -0.7}); },
        [&] { edits::add(document, exitAt({}, {0, 0}, {1, 0}), "add"); },
        [&] {
            edits::setSetting(document, fieldsOf<Settings>().front(),
                              static_cast<double>(*rc::gen::inRange(0, 99)));
        },
        [&] {
            edits::copySelection(document);
            edits::paste(document, Vec2{3, 3}, 0.5);
        },
        [&] { document.undoStack().undo(); },
        [&] { document.undoStack().redo(); },
    };
    choices[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, choices.size()))]();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("plan.muster");

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", folder_.path().toLocal8Bit()); }

    void undoingEverythingGivesBackTheFile() {
        QVERIFY(rc::check([] {
            Document document;
            document.reset(example("imo-8-counterflow"), false);
            const QByteArray original = formatScenario(document.scenario());
            for (int i = 0; i < 25; ++i) {
                editAtRandom(document);
                RC_ASSERT(std::cmp_equal(document.selectedElements().size(),
                                         document.selection().size()));
            }
            const Scenario edited = document.scenario();
            const int steps = document.undoStack().index();
            document.undoStack().setIndex(0);
            RC_ASSERT(formatScenario(document.scenario()) == original && !document.isModified());
            document.undoStack().setIndex(steps);
            RC_ASSERT(document.scenario() == edited);
        }));
    }

    void assignmentsFollowARenamedOrPastedExit() {
        Document document;
        document.reset(example("imo-8-counterflow"), false);
        renameElement(document, "east", "yard");
        document.select({keyOf(document, "yard"), keyOf(document, "eastbound")});
        QCOMPARE(document.selectedElements().back().as<Crowd>()->exit, "yard");
        VERIFY_CONTAINS(errorOf([&] { renameElement(document, "yard", "west"); }),
                        "another element is named");
        VERIFY_CONTAINS(errorOf([&] { renameElement(document, "yard", ""); }), "needs a name");

        edits::copySelection(document);
        edits::paste(document, std::nullopt, 1);
        const std::vector<Element> pasted = document.selectedElements();
        QCOMPARE(pasted.at(0).id, "exit-1");
        QCOMPARE(pasted.at(1).as<Crowd>()->exit, "exit-1");
    }

    void noEditLeadsToAFileThatWillNotOpen() {
        Document document;
        edits::add(document, room(0, 0, 5, 5), "add");
        VERIFY_CONTAINS(errorOf([&] { edits::moveSelection(document, {1e9, 0}); }),
                        "from the origin");
        QGuiApplication::clipboard()->setText("shopping list");
        VERIFY_CONTAINS(errorOf([&] { edits::paste(document, std::nullopt, 1); }), "The clipboard");
        QCOMPARE(document.undoStack().count(), 1);
    }

    void savingAHandWrittenFileUnchangedChangesNoByte() {
        const QByteArray byHand = "{ \"version\":1,\r\n\t\"format\":\"muster-scenario\" }";
        writeWholeFile(path_, byHand);
        Document document;
        document.open(StoredFile::load(path_));
        document.saveAs(path_);
        QCOMPARE(readWholeFile(path_), byHand);
        QVERIFY(!document.changedOnDisk());
        writeWholeFile(path_, byHand + ' ');
        QVERIFY(document.changedOnDisk());
    }

    void aFailedSaveLeavesTheDocumentModified() {
        Document document;
        edits::add(document, room(0, 0, 5, 5), "add");
        VERIFY_CONTAINS(errorOf([&] { document.saveAs(folder_.filePath("missing/plan.muster")); }),
                        "cannot be written");
        QVERIFY(document.isModified() && document.path().isEmpty());
    }

    void unsavedWorkOutlivesItsWindow() {
        const QByteArray saved = formatScenario(example("imo-4-exit-flow"));
        writeWholeFile(path_, saved);
        Scenario unsaved;
        {
            Document document;
            const Autosave autosave(document);
            document.open(StoredFile::load(path_));
            edits::add(document, room(0, 0, 5, 5), "add");
            unsaved = document.scenario();
            QTRY_VERIFY(QDirIterator(folder_.path(), {"????????????????*.muster"}, QDir::Files,
                                     QDirIterator::Subdirectories)
                            .hasNext());
            QVERIFY2(SideFile::abandoned().empty(), "a living window's side file is not on offer");
        }
        QCOMPARE(readWholeFile(path_), saved);
        {
            Document document;
            Autosave autosave(document);
            autosave.recover(std::move(SideFile::abandoned().at(0)));
            QCOMPARE(document.scenario(), unsaved);
            QVERIFY(document.isModified() && document.path() == path_);
            document.saveAs(path_);
        }
        QVERIFY(SideFile::abandoned().empty());
    }

    void recoveredWorkNeverOverwritesSomeoneElses() {
        writeWholeFile(path_, formatScenario(example("imo-4-exit-flow")));
        Document document;
        document.open(StoredFile::load(path_));
        writeWholeFile(path_, formatScenario(example("bottleneck")));
        auto sideFile = std::make_unique<SideFile>();
        sideFile->write(document.scenario(), document.path(), document.fileBytes());
        Autosave autosave(document);
        autosave.recover(std::move(sideFile));
        QVERIFY(document.path().isEmpty() && document.scenario() == example("imo-4-exit-flow"));
        autosave.discard();
    }

    void numbersAreReadAsTyped() {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(parseNumber(" 1,25 "), 1.25);
        QCOMPARE(parseNumber("1.25"), 1.25);
        QCOMPARE(parseNumber(localNumber(-1234.567)), -1234.567);
        VERIFY_CONTAINS(errorOf([] { parseNumber("10.000"); }), "could mean 10000 or 10,000");
        QCOMPARE(inSeconds(1234.56), "1234,6 s");
        QLocale::setDefault(QLocale::English);
        QCOMPARE(parseNumber("0,250"), 0.25);
        VERIFY_CONTAINS(errorOf([] { parseNumber("1,500"); }), "could mean 1500 or 1.500");
        VERIFY_CONTAINS(errorOf([] { parseNumber("nan"); }), "not a number");
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
