#include "editor/canvas/space_key.h"

#include "editor/canvas/plan_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace muster {
namespace {

bool isIn(const QWidget& window, const QWidget& widget) {
    const QWidget* top = widget.window();
    return (top->inherits("QDockWidget") ? top->parentWidget() : top) == &window;
}

bool needsSpace(const QWidget* widget) {
    const auto* field = qobject_cast<const QLineEdit*>(widget);
    return (field != nullptr && !field->inputMethodHints().testFlag(Qt::ImhFormattedNumbersOnly)) ||
           qobject_cast<const QCheckBox*>(widget) != nullptr;
}

} // namespace

SpaceKey::SpaceKey(QWidget& window, PlanView& view) : QObject(&view), window_(window), view_(view) {
    qApp->installEventFilter(this);
}

bool SpaceKey::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    usedToPan_ = usedToPan_ || type == QEvent::MouseButtonPress;
    if (type == QEvent::WindowDeactivate && watched == &window_ && std::exchange(held_, false)) {
        view_.setPanKeyHeld(false);
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (key->key() != Qt::Key_Space || widget == nullptr || !isIn(window_, *widget) ||
        needsSpace(widget)) {
        return false;
    }
    if (key->isAutoRepeat()) {
        return true;
    }
    const bool wasHeld = std::exchange(held_, type == QEvent::KeyPress);
    view_.setPanKeyHeld(held_);
    if (held_) {
        usedToPan_ = false;
        // Taking the focus enters a number that is still being typed.
        if (!widget->property(keepsFocus).toBool()) {
            view_.setFocus();
        }
    } else if (wasHeld && !usedToPan_) {
        Q_EMIT tapped();
    }
    return true;
}

} // namespace muster
