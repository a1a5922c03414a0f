#pragma once

#include "editor/text/table.h"

#include <QTreeWidget>

namespace muster {

/// Shows a table of plain text, of which one row can be chosen.
class TextTable : public QTreeWidget {
    Q_OBJECT

public:
    /// The first `textColumns` are set to the left, and the others to the right.
    TextTable(const QString& name, int textColumns);

    /// The chosen row keeps its number. Without one, it is the first. A row of one cell is a
    /// heading.
    void display(const Table& table);
    [[nodiscard]] int chosenRow() const { return std::max(0, currentIndex().row()); }
    /// As tall as its rows, up to this many.
    void fitRows(int most);

private:
    int textColumns_;
};

} // namespace muster
