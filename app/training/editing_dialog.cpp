#include "app/training/editing_dialog.h"

#include "app/workflows/dialogs.h"
#include "editor/panels/undo_keys.h"

#include <QKeyEvent>

namespace muster {

EditingDialog::EditingDialog(Document& document, QWidget& parent) : QDialog(&parent) {
    addUndoKeys(*this, document.undoStack());
}

// Enter ends a value, and must not close the dialog.
void EditingDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void EditingDialog::done(int result) {
    dialogs::finishTyping();
    QDialog::done(result);
}

} // namespace muster
