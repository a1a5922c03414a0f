#include "app/start_page.h"
#include "app/train_menu.h"
#include "app/workflows/language.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/schema.h"
#include "editor/style/theme.h"
#include "editor/tools/toolbox.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <QToolBar>
#include <QToolButton>
#include <QXmlStreamReader>

using namespace muster;

namespace {

QSet<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%\d|%n|\{\w+\}|\[\*\])");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

/// Standard output, and then every file that was written.
QMap<QString, QByteArray> outputsIn(const QString& language, const QString& locale) {
    Program muster;
    muster.language = language;
    writeWholeFile(muster.path("room.wkt"), "POLYGON((0 0, 8.5 0, 8.5 5, 0 5, 0 0))");
    QMap<QString, QByteArray> outputs;
    for (const QString command :
         {"run :/examples/building-1-offices.muster --people p.csv --decisions d.csv --lines l.csv",
          "run :/examples/street-crash.muster --incidents i.csv --tracks t.csv --record r.mrec",
          "run :/examples/street-crash.muster --json",
          "run " MUSTER_SOURCE_DIR "/tests/samples/version-1-deck.muster --log log.csv",
          "study :/examples/imo-4-exit-flow.muster --runs 1 --sweep east.width=0.9,1.5 --csv "
          "runs.csv",
          "study :/examples/traffic-1-signals.muster --runs 1 --places places.csv -o study",
          "merge study --json",
          "mark :/drills/2-weigh.muster :/drills/2-weigh.muster :/drills/3-berth.muster --csv "
          "marks.csv",
          "verify deck --json", "import room.wkt -o room.muster",
          "import " MUSTER_SOURCE_DIR "/docs/samples/clinic.dxf -o clinic.muster"}) {
        const Program::Result result = muster(command, locale);
        outputs[command] = result.status == 0 || result.status == 3 || command.startsWith("mark")
                               ? (command.contains("--json") ? result.out.toUtf8() : QByteArray())
                               : "failed: " + result.errors.toUtf8();
    }
    for (QDirIterator files(muster.path({}), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        outputs[files.fileName()] = readWholeFile(path);
    }
    return outputs;
}

/// The buttons, the choices and the labels of one line that are narrower than their text.
QStringList clippedIn(const QWidget& window) {
    constexpr int arrowWidth = 24;
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* tool = qobject_cast<const QToolButton*>(widget);
        const bool isIcon = tool != nullptr && !tool->icon().isNull() &&
                            (tool->toolButtonStyle() == Qt::ToolButtonIconOnly ||
                             (tool->defaultAction() != nullptr &&
                              tool->defaultAction()->priority() == QAction::LowPriority));
        const auto* choice = qobject_cast<const QComboBox*>(widget);
        const QString text = button != nullptr && !isIcon             ? button->text()
                             : choice != nullptr                      ? choice->currentText()
                             : label != nullptr && !label->wordWrap() ? label->text()
                                                                      : QString();
        const int room =
            std::min(widget->width(), widget->visibleRegion().isEmpty()
                                          ? widget->width()
                                          : widget->visibleRegion().boundingRect().width());
        if (widget->isVisible() && !text.isEmpty() &&
            widget->fontMetrics().size(Qt::TextShowMnemonic, text).width() +
                    (choice != nullptr ? arrowWidth : 0) >
                room) {
            clipped << text;
        }
        if (widget->isVisible() && widget->objectName() == "qt_toolbar_ext_button") {
            clipped << "toolbar " + widget->parentWidget()->windowTitle();
        }
        if (const auto* area = qobject_cast<const QScrollArea*>(widget);
            area != nullptr && area->isVisible() && area->horizontalScrollBar()->maximum() > 0) {
            clipped << area->metaObject()->className();
        }
    }
    return clipped;
}

/// In each dialog that a menu leads to.
QStringList clippedInDialogsOf(const QMainWindow& window, int& dialogs) {
    QStringList clipped;
    const auto look = [&] {
        for (QDialog* dialog : window.findChildren<QDialog*>()) {
            if (dialog->isVisible() && !dialog->inherits("QFileDialog")) {
                ++dialogs;
                clipped << clippedIn(*dialog);
            }
            if (dialog->isVisible()) {
                dialog->reject();
            }
        }
    };
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, look);
    watch.start(100);
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && action->text().contains(u'…')) {
                action->trigger();
                look();
            }
        }
    }
    return clipped;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("German") << "de" << "de_DE.UTF-8" << "Datei";
        QTest::newRow("Russian") << "ru" << "ru_RU.UTF-8" << "Файл";
        QTest::newRow("Chinese") << "zh_CN" << "zh_CN.UTF-8" << "文件";
    }

    void everyTranslationKeepsItsPlaceholders() {
        QFETCH_GLOBAL(const QString, language);
        QXmlStreamReader reader(
            readWholeFile(MUSTER_SOURCE_DIR "/translations/muster_" + language + ".ts"));
        QString source;
        int checked = 0;
        for (bool isPlural = false; !reader.atEnd();) {
            if (reader.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (reader.name() == u"message") {
                isPlural = reader.attributes().hasAttribute("numerus");
            } else if (reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.name() == (isPlural ? u"numerusform" : u"translation")) {
                const QString text = reader.readElementText();
                QVERIFY2(!text.isEmpty() && placeholdersOf(text) == placeholdersOf(source),
                         qPrintable(source));
                ++checked;
            }
        }
        QVERIFY(checked > 2000);
    }

    void errorsFollowTheSystemsLanguage() {
        QFETCH_GLOBAL(const QString, locale);
        Program muster;
        muster.language.clear();
        const QString errors = muster("run missing.muster", locale).errors;
        QVERIFY2(errors.startsWith("missing.muster") && !errors.contains("cannot be read"),
                 qPrintable(errors));
        VERIFY_CONTAINS(muster("run missing.muster", "fr_FR.UTF-8").errors, "cannot be read");
    }

    void filesAndJsonAreTheSameAsInEnglish() {
        QFETCH_GLOBAL(const QString, language);
        QFETCH_GLOBAL(const QString, locale);
        static const QMap<QString, QByteArray> english = outputsIn("en", "C.UTF-8");
        const QMap<QString, QByteArray> other = outputsIn(language, locale);
        QCOMPARE(other.keys(), english.keys());
        QStringList differing;
        for (const QString& name : english.keys()) {
            QVERIFY2(!english[name].startsWith("failed"), english[name]);
            if (other[name] != english[name]) {
                differing << name;
            }
        }
        QCOMPARE(differing.join("; "), QString());
    }

    void theSettingChangesTheWindowsAndNothingIsClipped() {
        QFETCH_GLOBAL(const QString, language);
        QFETCH_GLOBAL(const QString, fileMenu);
        User chooser;
        chooser.willAnswer("Close");
        chooser.choose(QHash<QString, QString>{
            {"de", "Deutsch"}, {"ru", "Русский"}, {"zh_CN", "简体中文"}}[language]);
        installLanguage();
        QStringList clipped;
        int dialogs = 0;
        for (const char* file :
             {"examples/conference-centre", "examples/street-crash", "exercises/signs-1-corridor",
              "drills/1-let-go", "templates/mooring-deck"}) {
            MainWindow window;
            window.resize(1366, 768);
            window.show();
            window.files().open(QString(":/%1.muster").arg(file));
            const QMainWindow* trainee = window.findChild<TrainMenu*>()->traineeWindow();
            const QMainWindow& shown = trainee != nullptr ? *trainee : window;
            QVERIFY(QTest::qWaitForWindowExposed(shown.windowHandle()));
            QTest::qWait(300);
            VERIFY_CONTAINS(shown.menuBar()->actions().front()->text().remove('&'), fileMenu);
            QVERIFY2(!shown.windowTitle().contains(window.document().scenario().settings.title),
                     file);
            QCOMPARE(shown.width(), 1366);
            clipped << clippedIn(shown) << clippedInDialogsOf(shown, dialogs);
        }
        QVERIFY(dialogs >= 15);
        clipped.removeDuplicates();
        QCOMPARE(clipped.join("; "), QString());
    }

    void onALaptopThePlanHasThreeFifthsOfTheWindowAndEveryFieldFits() {
        QFETCH_GLOBAL(const QString, language);
        const User user;
        QStringList clipped;
        for (const QString& each :
             QStringList{language} + QStringList(language == "de" ? 1 : 0, "en")) {
            QSettings().setValue("language", each);
            installLanguage();
            MainWindow window;
            window.resize(1366, 768);
            window.show();
            window.files().start({});
            QTest::qWait(50);
            clipped << clippedIn(window);
            for (const auto& [file, tool] : {std::pair("examples/building-1-offices", "wall"),
                                             std::pair("examples/street-crash", "road"),
                                             std::pair("templates/mooring-deck", "winch"),
                                             std::pair("examples/lab-5-pendulum", "rod")}) {
                window.files().open(QString(":/%1.muster").arg(file));
                window.player().runs().run();
                QTRY_VERIFY_WITH_TIMEOUT(window.player().runs().recording() &&
                                             !window.player().runs().isSimulating(),
                                         60'000);
                window.player().clock().pause();
                QTest::qWait(50);
                clipped << clippedIn(window);
                window.findChild<Toolbox*>()->chooseTool(tool);
                QTest::qWait(50);
                QCOMPARE(window.size(), QSize(1366, 768));
                const double share =
                    window.view().width() * window.view().height() / (1366.0 * 768);
                QVERIFY2(share >= 0.6,
                         qPrintable(QString("%1, %2: %3").arg(each, file).arg(share)));
            }
            Q_EMIT window.view().pointerMoved({-100, -100});
            for (const Toolbox::Group& group : window.findChild<Toolbox*>()->groups()) {
                for (QAction* tool : group.actions) {
                    tool->trigger();
                    QTest::qWait(1);
                    clipped << clippedIn(window);
                }
            }
            for (const Kind& kind : allKinds()) {
                Element element = kind.blank;
                element.points = Points{{0, 0}, {4, 0}, {4, 4}};
                element.points.resize(static_cast<std::size_t>(kind.geometry().min));
                window.document().reset({.elements = {element}}, false);
                window.document().select({window.document().scenario().elements[0].key});
                QTest::qWait(10);
                for (const QString& text : clippedIn(window)) {
                    clipped << kind.key + (": " + text);
                }
            }
        }
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join("; ")));
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
