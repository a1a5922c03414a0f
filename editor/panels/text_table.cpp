#include "editor/panels/text_table.h"

#include <QHeaderView>

namespace muster {

TextTable::TextTable(const QString& name, int textColumns) : textColumns_(textColumns) {
    setAccessibleName(name);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
}

void TextTable::display(const Table& table) {
    const QSignalBlocker quiet(this);
    const int row = chosenRow();
    if (columnCount() != table.front().size()) {
        clearSelection();
        setColumnCount(static_cast<int>(table.front().size()));
    }
    while (topLevelItemCount() >= table.size()) {
        delete topLevelItem(topLevelItemCount() - 1);
    }
    for (int index = 0; index < table.size(); ++index) {
        QTreeWidgetItem* item = index == 0                     ? headerItem()
                                : index <= topLevelItemCount() ? topLevelItem(index - 1)
                                                               : new QTreeWidgetItem(this);
        item->setFirstColumnSpanned(index > 0 && table[index].size() < columnCount());
        for (int column = 0; column < columnCount(); ++column) {
            item->setText(column, table[index].value(column));
            item->setTextAlignment(column,
                                   (column < textColumns_ ? Qt::AlignLeft : Qt::AlignRight) |
                                       Qt::AlignVCenter);
        }
    }
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (currentIndex().row() != row || selectedItems().isEmpty()) {
        setCurrentItem(topLevelItem(std::min(row, topLevelItemCount() - 1)));
    }
    // The view misses changes that come while it waits to lay itself out.
    doItemsLayout();
}

void TextTable::fitRows(int most) {
    setFixedHeight(header()->sizeHint().height() +
                   std::min(most, topLevelItemCount()) * std::max(0, sizeHintForRow(0)) +
                   2 * frameWidth() + 2);
}

} // namespace muster
