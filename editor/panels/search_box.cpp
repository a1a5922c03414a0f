#include "editor/panels/search_box.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QSortFilterProxyModel>

namespace muster {

SearchBox::SearchBox(const QString& prompt) {
    setMaxVisibleItems(24);
    setEditable(true);
    setFocusPolicy(Qt::StrongFocus);
    setInsertPolicy(NoInsert);
    auto* matches = new QSortFilterProxyModel(this);
    matches->setSourceModel(model());
    setCompleter(new QCompleter(matches, this));
    completer()->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer()->popup()->setMinimumWidth(22 * fontMetrics().height());
    view()->setMinimumWidth(completer()->popup()->minimumWidth());
    lineEdit()->setPlaceholderText(prompt);
    lineEdit()->setClearButtonEnabled(true);
    lineEdit()->findChild<QAbstractButton*>()->setAccessibleName(prompt);
    connect(lineEdit(), &QLineEdit::textEdited, matches, [matches](const QString& text) {
        QString pattern = "^";
        for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
            pattern += "(?=.*" + QRegularExpression::escape(word) + ')';
        }
        matches->setFilterRegularExpression(
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    });
    // The name comes first, and the box may be too narrow for the rest.
    connect(
        this, &QComboBox::activated, this, [this] { lineEdit()->home(false); },
        Qt::QueuedConnection);
    // Letters that match nothing must not seem to be chosen.
    connect(lineEdit(), &QLineEdit::editingFinished, this,
            [this] { setEditText(itemText(currentIndex())); });
}

// Enter takes a match. It must not press the dialog's button, which would go on with the old
// choice.
void SearchBox::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || currentText() == itemText(currentIndex())) {
        SteadyComboBox::keyPressEvent(event);
        return;
    }
    const int exact = findText(currentText());
    const int match =
        exact >= 0 ? exact : findText(completer()->model()->index(0, 0).data().toString());
    completer()->popup()->hide();
    if (match >= 0) {
        setCurrentIndex(match);
        setEditText(itemText(match));
        Q_EMIT activated(match);
    } else {
        lineEdit()->selectAll();
    }
}

} // namespace muster
