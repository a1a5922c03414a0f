#pragma once

#include "core/text.h"
#include "editor/style/icons.h"

#include <QAction>
#include <QUndoStack>
#include <QWidget>

namespace muster {

/// Gives a menu or a dialog the actions Undo and Redo, with their keys.
inline void addUndoKeys(QWidget& widget, QUndoStack& stack) {
    QAction* undo = stack.createUndoAction(&widget, Text::tr("&Undo"));
    undo->setIcon(iconNamed("undo"));
    undo->setIconText(Text::tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = stack.createRedoAction(&widget, Text::tr("&Redo"));
    redo->setIcon(iconNamed("redo"));
    redo->setIconText(Text::tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    widget.addActions({undo, redo});
}

} // namespace muster
