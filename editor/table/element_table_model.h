#pragma once

#include "editor/document/edits.h"
#include "editor/table/columns.h"
#include "editor/text/table.h"

#include <QAbstractTableModel>

namespace muster {

/// The elements of one kind, on all levels. Rows keep their order as they are edited.
class ElementTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int optionsRole = Qt::UserRole;

    ElementTableModel(Document& document, QObject* parent)
        : QAbstractTableModel(parent), document_(document) {}

    /// Those whose name or level holds `filter`. Call it after each change to the document.
    void fill(const Kind* kind, const QString& filter);
    [[nodiscard]] const Element& elementAt(int row) const;

    /// Each is one step of undo. Each throws InputError with the cell and the cause, and then
    /// changes nothing.
    void setCells(const QModelIndexList& cells, const QString& text);
    /// From a corner. If the first row has headings, those pick the columns and the names the rows.
    void paste(Table table, const QModelIndex& corner);
    /// Makes the names that rows go by their own. Else they shift when an element is deleted, and a
    /// sheet that is pasted back would change other elements. Returns how many it named.
    int pinNames();
    /// The rows and columns that have any of the cells, for a spreadsheet. With headings, it has
    /// only one of the columns that set a number of people.
    [[nodiscard]] QString copy(const QModelIndexList& cells, bool withHeadings) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        ElementKey key = 0;
        std::uint32_t index = 0;
        QString name;
    };

    [[nodiscard]] const TableField& columnAt(int column) const {
        return columns_.at(static_cast<std::size_t>(column));
    }
    [[nodiscard]] QString textAt(const Row& row, int column) const;
    /// Empty unless each of the cells that is filled names a column.
    [[nodiscard]] std::vector<int> columnsCalled(const QStringList& headings) const;
    void addChange(std::vector<edits::FieldChange>& changes, int row, int column,
                   const QString& text) const;
    [[nodiscard]] std::vector<int> headcountColumnsOf(std::vector<int> columns) const;
    void sortRows();

    Document& document_;
    std::vector<TableField> columns_;
    std::vector<Row> rows_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace muster
