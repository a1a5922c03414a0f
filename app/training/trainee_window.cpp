#include "app/training/trainee_window.h"

#include "app/dialogs.h"
#include "app/file_menu.h"
#include "editor/style/icons.h"

#include "app/help/help_menu.h"
#include "app/language.h"
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>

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

QAction* TraineeWindow::createFileMenu(const QList<QAction*>& saving) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(iconNamed("open"), tr("&Open…"), QKeySequence::Open, this, [this] {
        open(QFileDialog::getOpenFileName(this, tr("Open"), dialogs::lastFolder(),
                                          tr("Muster scenarios (*.muster)")));
    });
    file->addActions(saving);
    file->addSeparator();
    QAction* editor = file->addAction(iconNamed("exercise"), tr("&Edit as Trainer"), this, [this] {
        if (mayLeave()) {
            Q_EMIT wantsEditor();
        }
    });
    file->addMenu(createLanguageMenu(*this));
    file->addAction(tr("&Close"), this, &QWidget::close)
        ->setShortcuts({Qt::CTRL | Qt::Key_W, Qt::CTRL | Qt::Key_Q});
    return editor;
}

void TraineeWindow::createLastMenus(const QString& page) {
    QMenu* menu = menuBar()->addMenu(tr("E&xercises"));
    addScenarios(*menu, ":/exercises", {"*"}, std::bind_front(&TraineeWindow::open, this));
    menu->addSeparator();
    addScenarios(*menu, ":/drills", {"*"}, std::bind_front(&TraineeWindow::open, this));
    menuBar()->addMenu(createHelpMenu(*this, page));
}

} // namespace muster
