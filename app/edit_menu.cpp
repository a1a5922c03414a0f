#include "app/edit_menu.h"

#include "editor/document/edits.h"
#include "editor/paint/overlays.h"
#include "editor/panels/types_dialog.h"

#include "editor/document/clipboard.h"
#include "editor/panels/undo_keys.h"
#include "editor/tools/picking.h"

namespace muster {

EditMenu::EditMenu(Document& document, const PlanView& view, QWidget& window)
    : QMenu(tr("&Edit"), &window) {
    addUndoKeys(*this, document.undoStack());
    addSeparator();

    QAction* cut = addAction(tr("Cu&t"), QKeySequence::Cut, this, [&document] {
        edits::copySelection(document);
        edits::removeSelection(document);
    });
    QAction* copy = addAction(tr("&Copy"), QKeySequence::Copy, this,
                              [&document] { edits::copySelection(document); });
    addAction(tr("&Paste"), QKeySequence::Paste, this, [this, &document, &view] {
        try {
            edits::paste(document, view.pointerPosition(), gridStep(view.metresPerPixel()));
            Q_EMIT wantsSelectTool();
        } catch (const InputError& error) {
            Q_EMIT notice(tr("Nothing was pasted. %1").arg(error.message()));
        }
    });
    QAction* remove = addAction(tr("&Delete"), Qt::Key_Delete, this,
                                [&document] { edits::removeSelection(document); });
    addSeparator();
    addAction(tr("Select &All"), QKeySequence::SelectAll, this, [this, &document] {
        Selection all;
        int left = 0;
        for (const Element& element : document.scenario().elements) {
            if (element.level == document.level() && takesClicks(element) && !element.hidden) {
                all.insert(element.key);
            } else if (element.level == document.level()) {
                ++left;
            }
        }
        document.select(all);
        Q_EMIT wantsSelectTool();
        if (left > 0) {
            Q_EMIT notice(
                tr("Left out as hidden, locked or a backdrop: %n element(s).", nullptr, left));
        }
    });
    addAction(tr("Scenario &Settings"), this, [&document] { document.select({}); });
    addAction(tr("&Kinds of People…"), this,
              [&document, &window] { TypesDialog(document, &window).exec(); });

    const auto enable = [&document, cut, copy, remove] {
        for (QAction* action : {cut, copy, remove}) {
            action->setEnabled(!document.selection().isEmpty());
        }
    };
    connect(&document, &Document::selectionChanged, this, enable);
    enable();
}

} // namespace muster
