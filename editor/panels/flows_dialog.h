#pragma once

#include "core/roads/flow_table.h"
#include "editor/document/document.h"

#include <QDialog>

class QLabel;
class QTabBar;
class QTableWidget;

namespace muster {

class PaintingWidget;
class StreetPainter;

/// Edits a street's traffic as turning counts, or as a matrix of origins and destinations.
class FlowsDialog : public QDialog {
    Q_OBJECT

public:
    /// `street` must follow the document.
    FlowsDialog(Document& document, const StreetPainter& street, QWidget* parent);

private:
    /// What was typed or pasted into a cell.
    struct Entry {
        int row = 0, column = 0;
        QString text;
    };

    void createTable();
    [[nodiscard]] FlowTable::Form form() const;
    [[nodiscard]] QStringList rowHeadings() const;
    [[nodiscard]] QStringList columnHeadings() const;
    void showCell(int row, int column, std::optional<double> flow, bool isEditable);
    void refresh();
    void showWay();
    /// Throws InputError.
    [[nodiscard]] std::map<std::size_t, FlowTable::Row> rowsWith(const QList<Entry>& entries) const;
    /// All of them as one step of undo, or none.
    void enter(const QList<Entry>& entries);
    [[nodiscard]] QRect selectedCells() const;
    void copy() const;
    void paste();
    void clear();

    Document& document_;
    const StreetPainter& street_;
    std::optional<FlowTable> flows_;
    QTabBar* tabs_;
    QTableWidget* table_;
    PaintingWidget* map_;
    QLabel* note_;
};

} // namespace muster
