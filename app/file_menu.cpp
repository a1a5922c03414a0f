#include "app/file_menu.h"

#include "core/io/scenario_file.h"
#include "editor/style/icons.h"

#include <QDir>

namespace muster {
namespace {

void addFile(QMenu& menu, QString label, const QString& path, FileWorkflow& files) {
    menu.addAction(label.replace('&', "&&"), &files, [&files, path] { files.open(path); });
}

/// In the order of their names, with numbers by their value.
void addScenarios(QMenu& menu, const QString& folder, const QStringList& patterns,
                  FileWorkflow& files) {
    QFileInfoList found = QDir(folder).entryInfoList(patterns, QDir::Files);
    std::ranges::stable_sort(found, {}, [](const QFileInfo& file) {
        return std::pair(file.fileName().section('-', 0, 0),
                         file.fileName().section('-', 1, 1).toInt());
    });
    for (const QFileInfo& file : std::as_const(found)) {
        addFile(menu, loadScenario(file.filePath()).settings.title, file.filePath(), files);
    }
}

} // namespace

FileMenu::FileMenu(FileWorkflow& files, const Player& player, QWidget& window)
    : QMenu(tr("&File"), &window) {
    toolBarActions_ << addAction(iconNamed("new"), tr("&New"), QKeySequence::New, &files,
                                 &FileWorkflow::startAfresh);
    addScenarios(*addMenu(tr("New from Te&mplate")), ":/templates", {"*"}, files);
    toolBarActions_ << addAction(iconNamed("open"), tr("&Open…"), QKeySequence::Open, &files,
                                 [&files] { files.chooseAndOpen(false); });
    QMenu* recent = addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, &files, [recent, &files] {
        recent->clear();
        for (const QString& path : FileWorkflow::recentFiles()) {
            addFile(*recent, QDir::toNativeSeparators(path), path, files);
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    toolBarActions_ << addAction(iconNamed("import"), tr("&Import Drawing, Map or Picture…"),
                                 Qt::CTRL | Qt::Key_I, &files,
                                 [&files] { files.chooseAndOpen(true); });
    addSeparator();
    toolBarActions_ << addAction(iconNamed("save"), tr("&Save"), QKeySequence::Save, &files,
                                 &FileWorkflow::save);
    addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, &FileWorkflow::saveAs);
    addSeparator();
    QAction* recording = addAction(tr("Save Re&cording…"), &files, &FileWorkflow::exportRecording);
    QAction* tracks = addAction(tr("Export &Tracks…"), &files, &FileWorkflow::exportTracks);
    addAction(tr("Export &Picture…"), &files, &FileWorkflow::exportPicture);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    const auto enableExports = [&player, recording, tracks] {
        recording->setEnabled(player.recording() && player.recording()->outcome() != nullptr);
        tracks->setEnabled(recording->isEnabled());
    };
    connect(&player, &Player::changed, this, enableExports);
    enableExports();
}

QMenu* createExamplesMenu(FileWorkflow& files, QWidget& window) {
    auto* menu = new QMenu(FileMenu::tr("E&xamples"), &window);
    addScenarios(*menu, ":/examples", {"building-*", "drawing-*", "conference-*", "signs-*"},
                 files);
    menu->addSeparator();
    addScenarios(*menu, ":/examples", {"street-*"}, files);
    addScenarios(*menu, ":/templates", {"crossroads.*", "roundabout.*", "t-junction.*"}, files);
    menu->addSeparator();
    addScenarios(*menu->addMenu(FileMenu::tr("&Verification Cases")), ":/examples",
                 {"imo-*", "rimea-*", "bottleneck*", "test-*"}, files);
    return menu;
}

} // namespace muster
