#include "app/training/trainee_window.h"

#include "app/help/help_menu.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/file_menu.h"
#include "app/workflows/file_workflow.h"
#include "app/workflows/language.h"
#include "editor/canvas/plan_view.h"
#include "editor/canvas/space_key.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/style/icons.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QLayout>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace muster {

void TraineeWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeave());
    if (event->isAccepted()) {
        Q_EMIT closed();
    }
}

void TraineeWindow::open(const QString& path) {
    if (!path.isEmpty() && mayLeave()) {
        Q_EMIT wantsFile(path);
    }
}

void TraineeWindow::setUp(const Document& work, const FileWorkflow& files, Player& player,
                          PlanView& view) {
    setWindowIcon(iconNamed("muster"));
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    connect(new SpaceKey(*this, view), &SpaceKey::tapped, &player.runs(), &RunController::toggle);
    const auto showTitle = [this, &work, &files] {
        setWindowTitle(tr("%1[*] – Muster").arg(files.documentName()));
        setWindowModified(work.isModified());
    };
    connect(&work, &Document::statusChanged, this, showTitle);
    showTitle();
}

QWidget* TraineeWindow::createNameForm(Document& work) {
    auto* name = new FieldForm({});
    name->layout()->setContentsMargins({});
    name->addField(
        traineeField(), [&work] { return work.scenario().settings.trainee; },
        [] { return Unset{}; },
        [&work](const FieldValue& value) {
            // Or the next one at this computer would take over that file, and what is in it.
            if (const QString& owner = work.scenario().settings.trainee;
                !work.path().isEmpty() && !owner.isEmpty() && value != FieldValue(owner)) {
                throw InputError(
                    tr("this is the saved work of %1. To start afresh, choose File > Next Trainee")
                        .arg(owner));
            }
            edits::setSetting(work, traineeField(), value);
        });
    name->refresh();
    return name;
}

bool TraineeWindow::hasName(const Document& work) {
    dialogs::finishTyping();
    if (work.scenario().settings.trainee.isEmpty()) {
        dialogs::showError(
            this, tr("Nothing was saved yet."),
            tr("Type your name first, so that your trainer knows whose attempts these are."));
        findChild<QWidget*>("trainee")->setFocus();
    }
    return !work.scenario().settings.trainee.isEmpty();
}

void TraineeWindow::createToolBar(QAction* saving, QMenu& menu, QAction* editor, PlanView& view) {
    menu.addAction(iconNamed("fit"), tr("&Whole Plan"), Qt::CTRL | Qt::Key_0, &view,
                   &PlanView::fitAll);
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(saving);
    bar->addSeparator();
    bar->addActions(menu.actions());
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addAction(editor);
}

QAction* TraineeWindow::createFileMenu(const QList<QAction*>& saving) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(iconNamed("open"), tr("&Open…"), QKeySequence::Open, this, [this] {
        open(QFileDialog::getOpenFileName(this, tr("Open"), dialogs::lastFolder(),
                                          tr("Scenarios and recordings (*.muster *.mrec)")));
    });
    file->addActions(saving);
    file->addSeparator();
    const auto addWayOut = [this, file](const QIcon& icon, const QString& label,
                                        void (TraineeWindow::*wish)()) {
        return file->addAction(icon, label, this, [this, wish] {
            if (mayLeave()) {
                Q_EMIT(this->*wish)();
            }
        });
    };
    addWayOut(iconNamed("person"), tr("&Next Trainee"), &TraineeWindow::wantsNextTrainee)
        ->setShortcut(QKeySequence::New);
    QAction* editor =
        addWayOut(iconNamed("exercise"), tr("&Edit as Trainer"), &TraineeWindow::wantsEditor);
    file->addMenu(createLanguageMenu(*this));
    file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    addWayOut({}, tr("&Quit"), &TraineeWindow::wantsToQuit)->setShortcut(Qt::CTRL | Qt::Key_Q);
    return editor;
}

void TraineeWindow::createLastMenus(const QString& page) {
    QMenu* menu = menuBar()->addMenu(tr("&Train"));
    addScenarios(*menu, ":/exercises", {"*"}, std::bind_front(&TraineeWindow::open, this));
    menu->addSeparator();
    addScenarios(*menu, ":/drills", {"*"}, std::bind_front(&TraineeWindow::open, this));
    menuBar()->addMenu(createHelpMenu(*this, page));
}

} // namespace muster
