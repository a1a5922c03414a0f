#include "editor/panels/rows_table.h"

#include "core/text.h"
#include "editor/style/numbers.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace muster {
namespace {

class RowsEditor : public QWidget {
public:
    RowsEditor(const FieldInfo& field, const Commit& commit)
        : field_(field), table_(new QTableWidget(0, static_cast<int>(field.columns.size()))) {
        QStringList headings;
        for (const TableColumn& column : field.columns) {
            headings.push_back(*column.unit == '\0'
                                   ? Text::tr(column.label)
                                   : Text::tr("%1, %2", "a quantity and its unit")
                                         .arg(Text::tr(column.label), Text::tr(column.unit)));
        }
        table_->setHorizontalHeaderLabels(headings);
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        table_->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked |
                                QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
        table_->setSelectionMode(QTableView::SingleSelection);
        table_->findChild<QAbstractButton*>()->setAccessibleName(Text::tr("Select all"));
        table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        table_->setAccessibleName(Text::tr(field.label));
        connect(table_, &QTableWidget::cellChanged, this, [this, commit](int row, int column) {
            commit([&] { return withTyped(row, column); });
        });
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->addWidget(table_, 0, 0, 1, 2);
        if (field.choices.empty()) {
            auto* add = new QPushButton(Text::tr("Add Row"));
            remove_ = new QPushButton(Text::tr("Remove Row"));
            connect(add, &QPushButton::clicked, this,
                    [this, commit] { commit([this] { return withNewRow(); }); });
            connect(remove_, &QPushButton::clicked, this,
                    [this, commit] { commit([this] { return withoutRow(); }); });
            for (QPushButton* button : {add, remove_}) {
                button->setFocusPolicy(Qt::TabFocus);
                grid->addWidget(button, 1, button == add ? 0 : 1);
            }
        }
    }

    void display(const Rows& rows, const Rows& usual) {
        constexpr int mostRows = 6;
        const QSignalBlocker quiet(table_);
        rows_ = rows;
        usual_ = usual;
        table_->setRowCount(static_cast<int>(rows.size()));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < field_.columns.size(); ++column) {
                QTableWidgetItem& cell = cellAt(static_cast<int>(row), static_cast<int>(column));
                const double value = (rows[row].empty() ? usual : rows)[row][column];
                if (field_.columns[column].isFlag) {
                    cell.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                                  Qt::ItemIsUserCheckable);
                    cell.setCheckState(value != 0 ? Qt::Checked : Qt::Unchecked);
                } else {
                    cell.setText(localNumber(value));
                }
                cell.setForeground(palette().brush(rows[row].empty() ? QPalette::PlaceholderText
                                                                     : QPalette::Text));
            }
            if (!field_.choices.empty()) {
                table_->setVerticalHeaderItem(
                    static_cast<int>(row),
                    new QTableWidgetItem(Text::tr(field_.choices[row].label)));
            }
        }
        table_->setVisible(!rows.empty());
        table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                               2 * table_->frameWidth() +
                               std::min(mostRows, table_->rowCount()) *
                                   table_->verticalHeader()->defaultSectionSize());
        if (remove_ != nullptr) {
            remove_->setEnabled(static_cast<double>(rows.size()) > field_.min);
        }
    }

private:
    QTableWidgetItem& cellAt(int row, int column) {
        if (table_->item(row, column) == nullptr) {
            table_->setItem(row, column, new QTableWidgetItem);
            table_->item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        return *table_->item(row, column);
    }

    /// Emptying a cell of a named row gives the row back its usual values.
    [[nodiscard]] Rows withTyped(int row, int column) const {
        const auto index = static_cast<std::size_t>(row);
        const QString text = table_->item(row, column)->text().trimmed();
        Rows rows = rows_;
        if (text.isEmpty() && !field_.choices.empty()) {
            rows[index].clear();
            return rows;
        }
        rows[index] = rows[index].empty() ? usual_[index] : rows[index];
        rows[index][static_cast<std::size_t>(column)] =
            field_.columns[static_cast<std::size_t>(column)].isFlag
                ? static_cast<double>(table_->item(row, column)->checkState() == Qt::Checked)
                : parseNumber(text);
        return rows;
    }

    /// A timed row comes after the last, by as much as that did, and turns its flags over.
    [[nodiscard]] Rows withNewRow() const {
        Rows rows = rows_;
        std::ranges::transform(field_.columns, std::back_inserter(rows.emplace_back()),
                               &TableColumn::initial);
        if (!rows_.empty() && qstrcmp(field_.columns.front().key, "time") == 0) {
            const double gap =
                rows_.back().front() - (rows_.size() > 1 ? rows_[rows_.size() - 2].front() : 0);
            rows.back().front() = std::min(field_.columns.front().max,
                                           rounded(rows_.back().front() + std::max(1.0, gap), 6));
            for (std::size_t i = 0; i < field_.columns.size(); ++i) {
                rows.back()[i] = field_.columns[i].isFlag ? 1 - rows_.back()[i] : rows.back()[i];
            }
        }
        return rows;
    }

    [[nodiscard]] Rows withoutRow() const {
        Rows rows = rows_;
        rows.erase(table_->currentRow() >= 0 ? rows.begin() + table_->currentRow()
                                             : rows.end() - 1);
        return rows;
    }

    FieldInfo field_;
    QTableWidget* table_;
    QPushButton* remove_ = nullptr;
    Rows rows_, usual_;
};

} // namespace

FieldEditor rowsEditor(const FieldInfo& field, const Commit& commit) {
    auto* editor = new RowsEditor(field, commit);
    return {editor, [editor](const FieldValue& value, const FieldValue& usual) {
                editor->display(std::get<Rows>(value), std::get<Rows>(usual));
            }};
}

} // namespace muster
