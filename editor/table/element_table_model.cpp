#include "editor/table/element_table_model.h"

#include "core/error.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "editor/table/spreadsheet_text.h"

#include <QCollator>

#include <set>

namespace muster {

void ElementTableModel::fill(const Kind* kind, const QString& filter) {
    const Scenario& scenario = document_.scenario();
    const QStringList names = kind != nullptr ? elementNames(scenario) : QStringList();
    std::vector<Row> rows;
    QHash<ElementKey, std::size_t> places;
    for (std::uint32_t index = 0; index < names.size(); ++index) {
        const Element& element = scenario.elements[index];
        if (&kindOf(element) == kind &&
            (filter.isEmpty() || names[index].contains(filter, Qt::CaseInsensitive) ||
             levelName(element.level, scenario.settings).contains(filter, Qt::CaseInsensitive))) {
            places.insert(element.key, rows.size());
            rows.push_back({element.key, index, names[index]});
        }
    }
    std::vector<TableField> columns =
        kind != nullptr ? TableField::of(*kind, document_) : std::vector<TableField>{};
    if (!rows.empty() && rows.size() == rows_.size() && columns.size() == columns_.size() &&
        std::ranges::all_of(rows_, [&](const Row& row) { return places.contains(row.key); })) {
        for (Row& row : rows_) {
            row = rows[places[row.key]];
        }
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    columns_ = std::move(columns);
    sortRows();
    endResetModel();
}

const Element& ElementTableModel::elementAt(int row) const {
    return document_.scenario().elements.at(rows_.at(static_cast<std::size_t>(row)).index);
}

QString ElementTableModel::textAt(const Row& row, int column) const {
    return column == 0 ? row.name
                       : columnAt(column).textOf(document_.scenario().elements.at(row.index));
}

void ElementTableModel::addChange(std::vector<edits::FieldChange>& changes, int row, int column,
                                  const QString& text) const {
    const Row& own = rows_.at(static_cast<std::size_t>(row));
    // A figure that comes back as it was shown keeps the digits that were not.
    if (text == textAt(own, column)) {
        return;
    }
    try {
        changes.push_back({own.key, &columnAt(column).field(), columnAt(column).parse(text)});
    } catch (const InputError& error) {
        throw InputError(tr("row \"%1\", column \"%2\": %3")
                             .arg(own.name, columnAt(column).heading(), error.message()));
    }
}

void ElementTableModel::setCells(const QModelIndexList& cells, const QString& text) {
    std::vector<edits::FieldChange> changes;
    for (const QModelIndex& cell : cells) {
        addChange(changes, cell.row(), cell.column(), text.trimmed());
    }
    edits::setFields(document_, changes, tr("Edit Table"));
}

std::vector<int> ElementTableModel::columnsCalled(const QStringList& headings) const {
    std::vector<int> found;
    for (const QString& heading : headings) {
        const auto column = std::ranges::find_if(
            columns_, [&](const TableField& each) { return each.isCalled(heading); });
        found.push_back(column != columns_.end() ? static_cast<int>(column - columns_.begin())
                                                 : -1);
    }
    const auto known = std::ranges::count_if(found, [](int column) { return column >= 0; });
    for (qsizetype i = 0; i < headings.size() && (known > 1 || (known == 1 && found.front() == 0));
         ++i) {
        if (found[static_cast<std::size_t>(i)] < 0 && !headings[i].isEmpty()) {
            throw InputError(
                tr("the table has no column \"%1\"").arg(headings[i].left(limits::textLength)));
        }
    }
    return known > 0 && known + headings.count(QString()) == headings.size() ? found
                                                                             : std::vector<int>{};
}

std::vector<int> ElementTableModel::headcountColumnsOf(std::vector<int> columns) const {
    std::erase_if(columns,
                  [this](int column) { return column < 0 || !columnAt(column).setsHeadcount(); });
    return columns;
}

int ElementTableModel::pinNames() {
    std::vector<edits::FieldChange> changes;
    for (const Row& row : rows_) {
        if (document_.scenario().elements[row.index].id.isEmpty()) {
            changes.push_back({row.key, &columnAt(0).field(), row.name});
        }
    }
    edits::setFields(document_, changes, tr("Name Elements"));
    return static_cast<int>(changes.size());
}

void ElementTableModel::paste(Table table, const QModelIndex& corner) {
    std::vector<int> columns = table.isEmpty() ? std::vector<int>{} : columnsCalled(table.front());
    const bool hasHeadings = !columns.empty();
    table.remove(0, hasHeadings ? 1 : 0);
    std::vector<int> filled = columns;
    for (int i = 0; !hasHeadings && i < table.value(0).size() &&
                    std::max(0, corner.column()) + i < columnCount();
         ++i) {
        filled.push_back(std::max(0, corner.column()) + i);
    }
    if (const std::vector<int> counting = headcountColumnsOf(filled); counting.size() > 1) {
        throw InputError(
            tr("\"%1\" and \"%2\" both set the number of people, so paste only one of them")
                .arg(columnAt(counting[0]).heading(), columnAt(counting[1]).heading()));
    }
    const auto nameColumn =
        columns.size() > 1 ? std::ranges::find(columns, 0) - columns.begin() : std::ssize(columns);
    const bool goesByName = nameColumn < std::ssize(columns);
    QHash<QString, int> rowsByName;
    for (int row = 0; row < rowCount(); ++row) {
        rowsByName.insert(rows_[static_cast<std::size_t>(row)].name, row);
    }
    std::vector<edits::FieldChange> changes;
    for (int line = 0; line < table.size(); ++line) {
        const QStringList& cells = table[line];
        if (goesByName && cells.join(QString()).isEmpty()) {
            continue;
        }
        const int row = goesByName ? rowsByName.value(cells.value(nameColumn), -1)
                                   : std::max(0, corner.row()) + line;
        if (row < 0 || row >= rowCount()) {
            throw InputError(goesByName ? tr("no row is named \"%1\"")
                                              .arg(cells.value(nameColumn).left(limits::textLength))
                                        : tr("the clipboard has more rows than the table has from "
                                             "the chosen cell down"));
        }
        for (int i = 0; i < cells.size(); ++i) {
            const int column = !hasHeadings              ? std::max(0, corner.column()) + i
                               : i < std::ssize(columns) ? columns[static_cast<std::size_t>(i)]
                                                         : -1;
            if (column >= 0 && column < columnCount()) {
                addChange(changes, row, column, cells[i]);
            } else if (!cells[i].isEmpty()) {
                throw InputError(
                    tr("\"%1\" has no column to go into").arg(cells[i].left(limits::textLength)));
            }
        }
    }
    edits::setFields(document_, changes, tr("Paste into Table"));
}

QString ElementTableModel::copy(const QModelIndexList& cells, bool withHeadings) const {
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& cell : cells) {
        rows.insert(cell.row());
        columns.insert(cell.column());
    }
    const std::vector<int> counting = headcountColumnsOf({columns.begin(), columns.end()});
    for (const int column : counting) {
        if (withHeadings && column != counting.back()) {
            columns.erase(column);
        }
    }
    QString text;
    const auto addLine = [&](const auto& cellOf) {
        QStringList line;
        std::ranges::transform(columns, std::back_inserter(line), cellOf);
        text += line.join('\t') + '\n';
    };
    if (withHeadings) {
        addLine([this](int column) { return columnAt(column).heading(); });
    }
    for (const int row : rows) {
        addLine([&](int column) {
            const QString cell = textAt(rows_[static_cast<std::size_t>(row)], column);
            return columnAt(column).isNumeric() ? cell : asSpreadsheetText(cell);
        });
    }
    return text;
}

int ElementTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ElementTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ElementTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableField& column = columnAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textAt(rows_.at(static_cast<std::size_t>(index.row())), index.column());
    case Qt::TextAlignmentRole:
        return ((column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    case optionsRole:
        return column.options();
    default:
        return {};
    }
}

QVariant ElementTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return role == Qt::DisplayRole ? columnAt(section).heading() : columnAt(section).help();
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags ElementTableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

void ElementTableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    sortRows();
    endResetModel();
}

void ElementTableModel::sortRows() {
    if (sortColumn_ < 0 || sortColumn_ >= columnCount()) {
        return;
    }
    // So that door-2 comes before door-10. The C locale has no such order.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    struct Ranked {
        std::optional<double> rank;
        QCollatorSortKey text;
        Row row;
    };
    std::vector<Ranked> ranked;
    ranked.reserve(rows_.size());
    for (const Row& row : rows_) {
        const std::optional<double> rank =
            columnAt(sortColumn_).rankOf(document_.scenario().elements[row.index]);
        ranked.push_back(
            {rank, collator.sortKey(rank ? QString() : textAt(row, sortColumn_)), row});
    }
    const auto isBefore = [](const Ranked& a, const Ranked& b) {
        return a.rank ? a.rank < b.rank : a.text < b.text;
    };
    std::ranges::stable_sort(ranked, [&](const Ranked& a, const Ranked& b) {
        return sortOrder_ == Qt::AscendingOrder ? isBefore(a, b) : isBefore(b, a);
    });
    std::ranges::transform(ranked, rows_.begin(), &Ranked::row);
}

} // namespace muster
