#include "editor/view3d/camera_bar.h"

#include "editor/style/icons.h"

#include <QComboBox>
#include <QKeyEvent>

namespace muster::view3d {

CameraBar::CameraBar(Director& director, const Document& document, QWidget& picture)
    : director_(director), document_(document), picture_(picture) {
    setAccessibleName(tr("Camera"));
    setIconSize({18, 18});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addModes();
    next_ = addAction(tr("Next"), &director, &Director::chooseNextSubject);
    next_->setToolTip(tr("The next person or vehicle (N)"));
    addSeparator();
    QAction* whole = addAction(iconNamed("fit"), tr("Whole"), &director, &Director::showWhole);
    whole->setToolTip(tr("Orbit the whole scenario (0)"));
    whole->setPriority(QAction::LowPriority);

    auto* levels = new QComboBox;
    levels->setAccessibleName(tr("Levels shown"));
    levels->addItems({tr("Cut at this level"), tr("Exploded levels"), tr("All levels")});
    connect(levels, &QComboBox::activated, this,
            [this](int index) { director_.setLevelView(static_cast<LevelView>(index)); });
    levels_ = addWidget(levels);

    connect(this, &QToolBar::actionTriggered, &picture, qOverload<>(&QWidget::setFocus));
    connect(&director, &Director::changed, this, &CameraBar::refresh);
    picture.installEventFilter(this);
    refresh();
}

void CameraBar::addModes() {
    const std::array<std::array<QString, 3>, 4> modes{
        {{"orbit", tr("Orbit"),
          tr("Drag to orbit, drag with the right button to pan, and scroll to zoom.")},
         {"walk", tr("Walk"),
          tr("Walk with W, A, S and D or the arrow keys. Drag to look around.")},
         {"follow", tr("Follow"),
          tr("Follows the selected or nearest person or vehicle. Scroll in for a first-person "
             "view.")},
         {"seat", tr("Driver"), tr("Double-click a vehicle to sit in it. Drag to look about.")}}};
    for (const auto& [icon, name, hint] : modes) {
        const auto mode = static_cast<CameraMode>(modes_.size());
        QAction* action = addAction(iconNamed(icon), name, this, [this, mode] {
            if (mode != director_.rig().mode()) {
                director_.setMode(mode);
            } else {
                refresh();
            }
        });
        action->setCheckable(true);
        action->setToolTip(tr("%1\nPress C to switch to the next camera.").arg(hint));
        modes_.push_back(action);
    }
}

/// These letters choose drawing tools elsewhere in the window, so they cannot be shortcuts.
bool CameraBar::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &picture_ ||
        (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)) {
        return QToolBar::eventFilter(watched, event);
    }
    const int key = static_cast<QKeyEvent*>(event)->keyCombination().toCombined();
    if (key != Qt::Key_C && key != Qt::Key_N && key != Qt::Key_0) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        if (key == Qt::Key_C) {
            chooseNextMode();
        } else if (key == Qt::Key_N) {
            next_->trigger();
        } else {
            director_.showWhole();
        }
    }
    event->accept();
    return true;
}

void CameraBar::chooseNextMode() {
    for (qsizetype step = 1; step < modes_.size(); ++step) {
        QAction* mode = modes_[(static_cast<int>(director_.rig().mode()) + step) % modes_.size()];
        if (mode->isEnabled()) {
            mode->trigger();
            return;
        }
    }
}

void CameraBar::refresh() {
    const CameraMode current = director_.rig().mode();
    for (int index = 0; index < modes_.size(); ++index) {
        const auto mode = static_cast<CameraMode>(index);
        modes_[index]->setChecked(mode == current);
        modes_[index]->setEnabled(mode == current || director_.allows(mode));
    }
    QAction* seat = modes_[static_cast<int>(CameraMode::Seat)];
    const std::shared_ptr<const Set>& set = director_.stage().set();
    seat->setVisible(!set || set->setting == nullptr || set->scenario->hasTraffic());
    next_->setVisible(current >= CameraMode::Follow);
    levels_->setVisible(document_.levels().size() > 1);
}

} // namespace muster::view3d
