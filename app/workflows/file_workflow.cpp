#include "app/workflows/file_workflow.h"

#include "app/workflows/dialogs.h"
#include "app/workflows/import_workflow.h"
#include "core/import/file_kind.h"
#include "core/recording/file/recording_file.h"
#include "core/sample_text.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSettings>

namespace muster {
namespace {

constexpr const char* recentKey = "recentFiles";

constexpr int mostRecentFiles = 10;

} // namespace

FileWorkflow::FileWorkflow(Document& document, Player& player, Autosave& autosave, QWidget& window)
    : QObject(&window), document_(document), player_(player), autosave_(autosave), window_(window) {
    connect(&document, &Document::replaced, this, [this] { recordingPath_.clear(); });
}

QStringList FileWorkflow::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void FileWorkflow::startAfresh() {
    if (mayLeave()) {
        document_.reset({}, false);
    }
}

void FileWorkflow::start(const QString& path) {
    const QScopedValueRollback starting(isStarting_, true);
    if (!offerRecovery()) {
        if (path.isEmpty()) {
            Q_EMIT wantsStartPage();
        } else {
            open(path);
        }
    } else if (!path.isEmpty() && QFileInfo(path) != QFileInfo(document_.path())) {
        Q_EMIT notice(
            tr("Your recovered work was opened instead of %1.").arg(QFileInfo(path).fileName()));
    }
}

QString FileWorkflow::source() const {
    return document_.path().isEmpty() ? recordingPath_ : document_.path();
}

QString FileWorkflow::documentName() const {
    if (!source().isEmpty()) {
        return QFileInfo(source()).fileName();
    }
    const Settings& settings = document_.scenario().settings;
    const QString title = settings.title.isEmpty() ? tr("Untitled") : shownText(settings.title);
    return settings.attempts.empty() && !(settings.drill && settings.hasOrders())
               ? title
               : tr("%1 - %2").arg(title,
                                   settings.trainee.isEmpty() ? tr("attempts") : settings.trainee);
}

QString FileWorkflow::designName() const {
    const QString& title = document_.scenario().settings.title;
    const QString name = !source().isEmpty() ? QFileInfo(source()).completeBaseName()
                         : title.isEmpty()   ? QStringLiteral("untitled")
                                             : title;
    return player_.runs().branch().isEmpty() ? name : name + " - " + player_.runs().branch();
}

QString FileWorkflow::suggestedPath(const QStringList& parts) const {
    static const QRegularExpression unfit(R"(^[.\s]+|[\\/:*?"<>|]+)");
    QStringList all =
        QStringList{source().isEmpty() ? documentName() : QFileInfo(source()).completeBaseName()} +
        parts;
    all.removeAll(QString());
    return QDir(dialogs::lastFolder()).filePath(all.join(" - ").replace(unfit, " ").simplified());
}

void FileWorkflow::chooseAndOpen(bool importing) {
    const QString title = importing ? tr("Import") : tr("Open");
    const QString filter = importing ? ImportWorkflow::filters().join(";;")
                                     : tr("Scenarios and recordings (*.muster *.mrec)");
    const QString path = QFileDialog::getOpenFileName(&window_, title, dialogs::lastFolder(),
                                                      filter + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path, importing);
    }
}

void FileWorkflow::open(const QString& path, bool importing) {
    const bool isRecording = isRecordingFile(path);
    if (!isRecording && (importing || kindOfFile(path) != FileKind::Muster)) {
        dialogs::finishTyping();
        dialogs::rememberFolderOf(path);
        Q_EMIT wantsImport(path);
    } else if (mayLeave()) {
        if (isRecording) {
            openRecording(path);
        } else {
            openScenario(path);
        }
    }
}

void FileWorkflow::openScenario(const QString& path) {
    StoredFile file;
    if (!dialogs::runWithProgress(&window_, tr("Opening…"), tr("The file was not opened."),
                                  [&](const Task&) { file = StoredFile::load(path); })) {
        return;
    }
    if (path.startsWith(":/")) {
        document_.reset(std::move(file.scenario), false);
    } else {
        document_.open(std::move(file));
        remember(path);
    }
    if (const Settings& settings = document_.scenario().settings;
        settings.exercise || settings.drill) {
        Q_EMIT wantsExercise(isStarting_);
    }
}

void FileWorkflow::openRecording(const QString& path) {
    std::shared_ptr<const Recording> recording;
    if (dialogs::runWithProgress(
            &window_, tr("Opening…"), tr("The recording was not opened."),
            [&](const Task& task) { recording = loadRecording(path, task); })) {
        document_.reset(recording->scenario(), false);
        recordingPath_ = path;
        Q_EMIT document_.statusChanged();
        player_.runs().show(recording);
        remember(path);
        Q_EMIT recordingOpened();
    }
}

bool FileWorkflow::mayLeave() {
    dialogs::finishTyping();
    if (!document_.isModified()) {
        return true;
    }
    const int answer = dialogs::ask(&window_, tr("Save the changes to \"%1\"?").arg(documentName()),
                                    tr("They are lost if you do not."),
                                    {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

bool FileWorkflow::save() {
    dialogs::finishTyping();
    if (document_.path().isEmpty()) {
        return saveAs();
    }
    if (document_.changedOnDisk()) {
        const int answer = dialogs::ask(
            &window_, tr("\"%1\" has changed on disk since you opened it.").arg(documentName()),
            tr("Saving over it would lose those changes."),
            {tr("Save &As…"), tr("&Overwrite"), tr("Cancel")});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return saveTo(document_.path());
}

bool FileWorkflow::saveAs() {
    dialogs::finishTyping();
    const QString path = dialogs::askSavePath(&window_, tr("Save As"), suggestedPath(),
                                              {tr("Muster scenarios (*.muster)")})
                             .path;
    return !path.isEmpty() && saveTo(path);
}

bool FileWorkflow::saveTo(const QString& path) {
    try {
        document_.saveAs(path);
    } catch (const Error& error) {
        dialogs::showError(&window_,
                           tr("The scenario was not saved. Your work is still open, and any "
                              "earlier file is unchanged."),
                           error.message());
        return false;
    }
    remember(path);
    Q_EMIT notice(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool FileWorkflow::offerRecovery() {
    for (std::unique_ptr<SideFile>& sideFile : SideFile::abandoned()) {
        const QString name = sideFile->origin().isEmpty()
                                 ? tr("an untitled scenario")
                                 : QDir::toNativeSeparators(sideFile->origin());
        const QString when =
            QLocale().toString(QFileInfo(sideFile->path()).lastModified(), QLocale::ShortFormat);
        const int answer =
            dialogs::ask(&window_, tr("Recover unsaved work?"),
                         tr("Muster did not close properly. It kept your changes to %1, as of %2.")
                             .arg(name, when),
                         {tr("&Recover"), tr("&Discard"), tr("Ask Next Time")});
        if (answer == 1) {
            sideFile->remove();
        } else if (answer == 0) {
            try {
                autosave_.recover(std::move(sideFile));
                if (const Settings& settings = document_.scenario().settings;
                    settings.exercise ? !settings.attempts.empty()
                                      : settings.drill && !settings.interventions.empty()) {
                    Q_EMIT wantsExercise(true);
                }
                return true;
            } catch (const Error& error) {
                dialogs::showError(
                    &window_,
                    tr("The work could not be recovered. The recovery file has been kept."),
                    error.message());
            }
        }
    }
    return false;
}

void FileWorkflow::remember(const QString& path) {
    const QFileInfo file(path);
    QSettings settings;
    QStringList recent = recentFiles();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    settings.setValue(recentKey, recent.mid(0, mostRecentFiles));
    dialogs::rememberFolderOf(path);
}

} // namespace muster
