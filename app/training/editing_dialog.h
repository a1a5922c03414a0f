#pragma once

#include "editor/document/document.h"

#include <QDialog>

namespace muster {

/// A dialog in which each change is at once a step of the document's undo.
class EditingDialog : public QDialog {
public:
    EditingDialog(Document& document, QWidget& parent);

    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace muster
