#include "editor/panels/flows_dialog.h"

#include "core/error.h"
#include "core/model/kinds/traffic_source.h"
#include "core/roads/source_flows.h"
#include "editor/panels/flows_map.h"
#include "editor/panels/painting_widget.h"
#include "editor/panels/undo_keys.h"
#include "editor/style/labels.h"
#include "editor/text/road_names.h"
#include "editor/text/table.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>

namespace muster {
namespace {

/// A spreadsheet may group digits with spaces, and leaves a cell empty or puts a dash for none.
double parseFlow(QString text) {
    text.removeIf([](QChar letter) { return letter.isSpace() || letter == '"'; });
    return text.isEmpty() || text == "-" || text == noFigure() ? 0 : parseNumber(text);
}

} // namespace

FlowsDialog::FlowsDialog(Document& document, const StreetPainter& street, QWidget* parent)
    : QDialog(parent), document_(document), street_(street), tabs_(new QTabBar),
      table_(new QTableWidget), map_(new PaintingWidget(tr("Map of the entries and exits"))),
      note_(plainLabel()) {
    setWindowTitle(tr("Flows"));
    tabs_->setAccessibleName(tr("Form of the table"));
    tabs_->addTab(tr("&Turning Counts"));
    tabs_->addTab(tr("&Origins and Destinations"));
    tabs_->setExpanding(false);
    tabs_->setCurrentIndex(
        std::ranges::any_of(document.scenario().elements,
                            [](const Element& element) {
                                return element.is<TrafficSource>() &&
                                       !element.as<TrafficSource>()->destinations.empty();
                            })
            ? 1
            : 0);
    note_->setObjectName("note");
    createTable();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Enter ends a value, and must not close the dialog.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    addUndoKeys(*this, document.undoStack());

    auto* grid = new QGridLayout(this);
    grid->addWidget(tabs_, 0, 0, 1, 2);
    grid->addWidget(table_, 1, 0);
    grid->addWidget(map_, 1, 1);
    grid->addWidget(note_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 3);
    resize(1020, 480);
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        // This enters a value that is still being typed, into the table that it was meant for.
        if (table_->isAncestorOf(focusWidget())) {
            table_->setFocus();
        }
        refresh();
    });
    connect(&document, &Document::changed, this, &FlowsDialog::refresh);
    refresh();
    table_->setFocus();
}

void FlowsDialog::createTable() {
    table_->setAccessibleName(tr("Vehicles an hour"));
    table_->findChild<QAbstractButton*>()->setAccessibleName(Text::tr("Select all"));
    table_->setSelectionMode(QTableView::ContiguousSelection);
    table_->setEditTriggers(QTableView::DoubleClicked | QTableView::EditKeyPressed |
                            QTableView::AnyKeyPressed);
    table_->horizontalHeader()->setMinimumSectionSize(5 * fontMetrics().height());
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [this](const QString& label, QKeySequence::StandardKey key, auto act) {
        table_->addAction(label, key, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    offer(tr("&Copy"), QKeySequence::Copy, &FlowsDialog::copy);
    offer(tr("&Paste"), QKeySequence::Paste, &FlowsDialog::paste);
    offer(tr("&Delete"), QKeySequence::Delete, &FlowsDialog::clear);
    connect(table_, &QTableWidget::cellChanged, this, [this](int row, int column) {
        enter({{row, column, table_->item(row, column)->text()}});
    });
    connect(table_, &QTableWidget::currentCellChanged, this, &FlowsDialog::showWay);
}

FlowTable::Form FlowsDialog::form() const {
    return tabs_->currentIndex() == 0 ? FlowTable::Form::Turns : FlowTable::Form::Destinations;
}

QStringList FlowsDialog::rowHeadings() const {
    const Scenario& scenario = document_.scenario();
    QStringList headings;
    for (const FlowTable::Place& origin : flows_->origins()) {
        QString name = nameOfPlace(origin, street_.street().network, scenario);
        if (origin.source &&
            std::ranges::count(flows_->origins(), origin.number, &FlowTable::Place::number) > 1) {
            name += " · " + scenario.elements[*origin.source].id;
        }
        headings << fontMetrics().elidedText(tr("From %1").arg(name), Qt::ElideMiddle, 260);
    }
    return headings;
}

QStringList FlowsDialog::columnHeadings() const {
    if (form() == FlowTable::Form::Turns) {
        return {tr("Left"), tr("Straight on"), tr("Right"), tr("Sum")};
    }
    QStringList headings;
    for (const FlowTable::Place& destination : flows_->destinations()) {
        const QString name = tr("To %1").arg(
            nameOfPlace(destination, street_.street().network, document_.scenario()));
        headings << name.section(" · ", 0, 0) + '\n' +
                        fontMetrics().elidedText(name.section(" · ", 1), Qt::ElideRight, 120);
        headings.back() = headings.back().trimmed();
    }
    return headings << tr("Sum");
}

void FlowsDialog::showCell(int row, int column, std::optional<double> flow, bool isEditable) {
    if (table_->item(row, column) == nullptr) {
        table_->setItem(row, column, new QTableWidgetItem);
    }
    QTableWidgetItem& cell = *table_->item(row, column);
    cell.setText(flow ? localNumber(rounded(*flow, 1)) : noFigure());
    cell.setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A cell that takes nothing can still be the corner of a block that is pasted.
    cell.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                  (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags));
    cell.setBackground(isEditable ? QBrush() : palette().window());
    cell.setForeground(palette().brush(flow > 0 ? QPalette::Text : QPalette::PlaceholderText));
    cell.setToolTip(flow ? QString() : tr("No road leads this way."));
}

void FlowsDialog::refresh() {
    const QSignalBlocker quiet(table_);
    flows_.emplace(document_.scenario(), street_.street(), form());
    const QStringList columns = columnHeadings();
    table_->setRowCount(static_cast<int>(flows_->rows().size()));
    table_->setColumnCount(static_cast<int>(columns.size()));
    table_->setHorizontalHeaderLabels(columns);
    table_->setVerticalHeaderLabels(rowHeadings());
    for (int row = 0; row < table_->rowCount(); ++row) {
        double total = 0;
        int column = 0;
        for (const std::optional<double> flow : flows_->rows()[static_cast<std::size_t>(row)]) {
            showCell(row, column++, flow, flow.has_value());
            total += flow.value_or(0);
        }
        showCell(row, column, total, false);
    }
    table_->horizontalHeader()->resizeSections(QHeaderView::ResizeToContents);
    if (table_->currentItem() == nullptr) {
        table_->setCurrentCell(0, 0);
    }
    note_->setStyleSheet({});
    note_->setText(flows_->rows().empty() ? tr("No road has a free end where traffic can come in. "
                                               "Place a source with the Traffic tool.")
                   : form() == FlowTable::Form::Turns
                       ? tr("Vehicles per hour, by the turn they make at their first junction. "
                            "Type the flows, or paste cells from a spreadsheet.")
                       : tr("Vehicles per hour from each entry to each exit. Type the flows, or "
                            "paste cells from a spreadsheet."));
    showWay();
}

void FlowsDialog::showWay() {
    const auto row = static_cast<std::size_t>(table_->currentRow());
    const auto column = static_cast<std::size_t>(table_->currentColumn());
    const Polyline way = row < flows_->rows().size() && column < flows_->rows()[row].size()
                             ? lineThrough(street_.street().network, flows_->legsOf(row, column),
                                           flows_->origins()[row].point)
                             : Polyline();
    map_->display([this, way](QPainter& painter, const QRect& frame) {
        paintFlowsMap(painter, frame, street_, *flows_, way);
    });
}

std::map<std::size_t, FlowTable::Row> FlowsDialog::rowsWith(const QList<Entry>& entries) const {
    std::map<std::size_t, FlowTable::Row> rows;
    for (const auto& [row, column, text] : entries) {
        if (row >= table_->rowCount() || column >= table_->columnCount()) {
            throw InputError(tr("the pasted cells do not fit into the table from this cell"));
        }
        const auto index = static_cast<std::size_t>(row);
        FlowTable::Row& cells = rows.try_emplace(index, flows_->rows()[index]).first->second;
        // A total that is pasted along follows from the rest.
        if (column == std::ssize(cells)) {
            continue;
        }
        const double flow = parseFlow(text);
        if (std::optional<double>& cell = cells[static_cast<std::size_t>(column)]) {
            cell = flow;
        } else if (flow != 0) {
            throw InputError(
                tr("no road leads in the direction given by row \"%1\" and column \"%2\"")
                    .arg(table_->verticalHeaderItem(row)->text(),
                         table_->horizontalHeaderItem(column)->text().simplified()));
        }
    }
    return rows;
}

void FlowsDialog::enter(const QList<Entry>& entries) {
    try {
        Patch patch = flows_->patchFor(rowsWith(entries));
        if (patch.isEmpty()) {
            refresh();
        }
        document_.apply(std::move(patch), tr("Change Flows"));
    } catch (const InputError& error) {
        refresh();
        note_->setStyleSheet(QStringLiteral("color: %1").arg(PlanColours::current().alarm.name()));
        note_->setText(tr("Not changed: %1").arg(error.message()));
    }
}

QRect FlowsDialog::selectedCells() const {
    QRect cells;
    for (const QTableWidgetSelectionRange& range : table_->selectedRanges()) {
        cells |= QRect(range.leftColumn(), range.topRow(), range.columnCount(), range.rowCount());
    }
    return cells.isEmpty() && table_->currentItem() != nullptr
               ? QRect(table_->currentColumn(), table_->currentRow(), 1, 1)
               : cells;
}

void FlowsDialog::copy() const {
    const QRect cells = selectedCells();
    QString text;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            text += table_->item(row, column)->text().remove(noFigure()) +
                    (column < cells.right() ? '\t' : '\n');
        }
    }
    QGuiApplication::clipboard()->setText(text);
}

void FlowsDialog::paste() {
    static const QRegularExpression lineEnd("\r\n|\n|\r"), cellEnd("[\t;]");
    QStringList lines = QGuiApplication::clipboard()->text().split(lineEnd);
    while (!lines.isEmpty() && lines.back().isEmpty()) {
        lines.pop_back();
    }
    const QPoint corner = selectedCells().topLeft();
    QList<Entry> entries;
    for (int row = 0; row < lines.size(); ++row) {
        int column = corner.x();
        for (const QString& text : lines[row].split(cellEnd)) {
            entries.push_back({corner.y() + row, column++, text});
        }
    }
    enter(entries);
}

void FlowsDialog::clear() {
    QList<Entry> entries;
    for (const QTableWidgetItem* cell : table_->selectedItems()) {
        entries.push_back({cell->row(), cell->column(), {}});
    }
    enter(entries);
}

} // namespace muster
