#include "app/workflows/file_menu.h"

#include "core/io/scenario_file.h"
#include "core/sample_text.h"
#include "core/systems/zones/log_text.h"
#include "editor/style/icons.h"
#include "editor/tools/toolbox.h"

#include <QDir>

namespace muster {
namespace {

void addFile(QMenu& menu, QString label, const QString& path, const Opener& open) {
    menu.addAction(label.replace('&', "&&"), &menu, [open, path] { open(path); });
}

Opener openerOf(FileWorkflow& files) {
    return [&files](const QString& path) { files.open(path); };
}

void addExports(QMenu& menu, ExportWorkflow& exports, const Player& player) {
    std::vector<std::pair<QAction*, decltype(RunExport::appliesTo)>> ofARun;
    const std::vector<RunExport> formats = runExports();
    const auto add = [&](QMenu& to, const QString& label, const RunExport& format) {
        ofARun.emplace_back(
            to.addAction(label, &exports, [&exports, format] { exports.exportRun(format); }),
            format.appliesTo);
    };
    add(menu, FileMenu::tr("Save Re&cording…"), formats.front());
    menu.addAction(FileMenu::tr("Export &Picture…"), &exports, &ExportWorkflow::exportPicture);
    ofARun.emplace_back(
        menu.addAction(FileMenu::tr("Export &Video…"), &exports, &ExportWorkflow::exportVideo),
        formats.front().appliesTo);
    QMenu* data = menu.addMenu(FileMenu::tr("Export &Data"));
    for (const RunExport& format : std::span(formats).subspan(1)) {
        add(*data, FileMenu::tr("%1…").arg(format.label), format);
    }
    const auto enable = [&player, ofARun] {
        const Recording* run = player.runs().recording().get();
        for (const auto& [action, appliesTo] : ofARun) {
            action->setEnabled(run != nullptr && run->outcome() != nullptr && appliesTo(*run));
        }
    };
    QObject::connect(&player.runs(), &RunController::changed, &menu, enable);
    enable();
}

} // namespace

void addScenarios(QMenu& menu, const QString& folder, const QStringList& patterns,
                  const Opener& open) {
    QFileInfoList found = QDir(folder).entryInfoList(patterns, QDir::Files);
    std::ranges::stable_sort(found, {}, [](const QFileInfo& file) {
        return std::pair(file.fileName().section('-', 0, 0),
                         file.fileName().section('-', 1, 1).toInt());
    });
    for (const QFileInfo& file : std::as_const(found)) {
        addFile(menu, shownText(loadScenario(file.filePath()).settings.title), file.filePath(),
                open);
    }
}

FileMenu::FileMenu(FileWorkflow& files, ExportWorkflow& exports, const Player& player,
                   QWidget& window)
    : QMenu(tr("&File"), &window) {
    toolBarActions_ << addAction(iconNamed("new"), tr("&New"), QKeySequence::New, &files,
                                 &FileWorkflow::startAfresh);
    QMenu* templates = addMenu(tr("New from Te&mplate"));
    connect(
        templates, &QMenu::aboutToShow, this,
        [templates, &files] { addScenarios(*templates, ":/templates", {"*"}, openerOf(files)); },
        Qt::SingleShotConnection);
    addAction(iconNamed("home"), tr("Start Pa&ge"), &files, &FileWorkflow::wantsStartPage);
    toolBarActions_ << addAction(iconNamed("open"), tr("&Open…"), QKeySequence::Open, &files,
                                 [&files] { files.chooseAndOpen(false); });
    QMenu* recent = addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, &files, [recent, &files] {
        recent->clear();
        for (const QString& path : FileWorkflow::recentFiles()) {
            addFile(*recent, QDir::toNativeSeparators(path), path, openerOf(files));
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
    addExports(*this, exports, player);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

QMenu* createExamplesMenu(FileWorkflow& files, const Toolbox& toolbox, QWidget& window) {
    auto* menu = new QMenu(FileMenu::tr("E&xamples"), &window);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, &files, &toolbox, filledFor = std::optional<Workspace>()]() mutable {
                         if (std::exchange(filledFor, toolbox.workspace()) == toolbox.workspace()) {
                             return;
                         }
                         qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
                         menu->clear();
                         const auto addSets = [&files](QMenu& to, Workspace workspace) {
                             for (const auto& [title, folder, patterns] :
                                  WorkspaceInfo::of(workspace).examples) {
                                 addScenarios(*to.addMenu(title), folder, patterns,
                                              openerOf(files));
                             }
                         };
                         addSets(*menu, toolbox.workspace());
                         menu->addSeparator();
                         for (const Workspace other : allWorkspaces) {
                             if (const WorkspaceInfo info = WorkspaceInfo::of(other);
                                 other != toolbox.workspace()) {
                                 addSets(*menu->addMenu(iconNamed(info.icon), info.name), other);
                             }
                         }
                     });
    return menu;
}

} // namespace muster
