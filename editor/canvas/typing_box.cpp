#include "editor/canvas/typing_box.h"

#include "core/error.h"
#include "editor/style/labels.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace muster {

TypingBox::TypingBox(QWidget& plan, Enter enter)
    : QFrame(&plan), enter_(std::move(enter)), text_(new QLineEdit), hint_(plainLabel()) {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setFixedWidth(19 * fontMetrics().height());
    text_->setObjectName("typedPoint");
    text_->setAccessibleName(tr("Length or point"));
    text_->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    column->addWidget(text_);
    column->addWidget(hint_);
    hide();
}

void TypingBox::open(const QString& text, QPoint near) {
    hint_->setText(tr("length   @dx,dy   @length<angle   #x,y"));
    hint_->setForegroundRole(QPalette::PlaceholderText);
    adjustSize();
    const QSize room = parentWidget()->size() - size() - QSize(0, 2 * fontMetrics().height());
    move(std::clamp(near.x() + 18, 0, std::max(0, room.width())),
         std::clamp(near.y() + 18, 0, std::max(0, room.height())));
    show();
    text_->setFocus();
    text_->setText(text);
}

void TypingBox::dismiss() {
    if (text_->hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
}

void TypingBox::submit(Qt::KeyboardModifiers modifiers) {
    try {
        enter_(text_->text(), modifiers);
        dismiss();
    } catch (const InputError& error) {
        hint_->setText(error.message());
        hint_->setForegroundRole(QPalette::WindowText);
        adjustSize();
    }
}

bool TypingBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        submit(static_cast<QKeyEvent*>(event)->modifiers());
    } else if (key == Qt::Key_Escape || (key == Qt::Key_Backspace && text_->text().size() <= 1)) {
        dismiss();
    } else {
        if (event->type() == QEvent::FocusOut) {
            hide();
        }
        return false;
    }
    return true;
}

} // namespace muster
