#include "editor/table/element_table.h"

#include "core/error.h"
#include "core/model/kinds/door.h"
#include "editor/panels/undo_keys.h"
#include "editor/style/labels.h"
#include "editor/style/theme.h"
#include "editor/style/units.h"
#include "editor/table/spreadsheet_text.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>

namespace muster {

namespace {

/// Edits a cell as text or as a choice, and hands on what was entered.
class CellDelegate : public QStyledItemDelegate {
public:
    using Enter = std::function<void(const QModelIndex&, const QString&)>;

    CellDelegate(Enter enter, QObject* parent)
        : QStyledItemDelegate(parent), enter_(std::move(enter)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList options = index.data(ElementTableModel::optionsRole).toStringList();
        if (options.isEmpty()) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->addItems(options);
        // The signals of a const object, as Qt's own delegates emit them.
        auto* self = const_cast<CellDelegate*>(this);
        connect(box, &QComboBox::activated, self, [self, box] {
            box->setProperty(chosen, true);
            Q_EMIT self->commitData(box);
        });
        return box;
    }

    /// An editor that was only opened must not spread its value over the selection.
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        if (const auto* line = qobject_cast<QLineEdit*>(editor);
            line != nullptr && line->isModified()) {
            enter_(index, line->text());
        } else if (editor->property(chosen).toBool()) {
            enter_(index, static_cast<QComboBox*>(editor)->currentText());
        }
    }

private:
    static constexpr const char* chosen = "wasChosen";

    Enter enter_;
};

} // namespace

ElementTable::ElementTable(Document& document, QWidget& window)
    : QDialog(&window), document_(document), model_(new ElementTableModel(document, this)),
      kinds_(new QComboBox), filter_(new QLineEdit), table_(new QTableView), note_(plainLabel()) {
    setWindowTitle(tr("Element Table"));
    kinds_->setAccessibleName(tr("Kind"));
    kinds_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    filter_->setPlaceholderText(tr("Filter by name or level"));
    filter_->setAccessibleName(filter_->placeholderText());
    note_->setObjectName("note");
    table_->setAccessibleName(windowTitle());
    table_->setModel(model_);
    table_->setCornerButtonEnabled(false);
    table_->findChild<QAbstractButton*>()->setAccessibleName(Text::tr("Select all"));
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->horizontalHeader()->setResizeContentsPrecision(50);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->setSortingEnabled(true);
    table_->setItemDelegate(new CellDelegate(
        [this](const QModelIndex& edited, const QString& text) {
            QModelIndexList cells = table_->selectionModel()->selectedIndexes();
            cells.removeIf(
                [&](const QModelIndex& cell) { return cell.column() != edited.column(); });
            attempt([&] {
                model_->setCells(cells.contains(edited) ? cells : QModelIndexList{edited}, text);
            });
        },
        this));
    addUndoKeys(*this, document.undoStack());
    table_->addAction(tr("Copy"), QKeySequence::Copy, this, [this] { copy(false); })
        ->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(tr("Paste"), QKeySequence::Paste, this, &ElementTable::paste)
        ->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(tr("Show on the Plan"), this, [this] {
        if (const int row = table_->currentIndex().row(); row >= 0) {
            const Element element = model_->elementAt(row);
            Q_EMIT placeChosen(Box::around(element.points).centre(), element.level, element.key);
        }
    });
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* grid = new QGridLayout(this);
    grid->addWidget(kinds_, 0, 0);
    grid->addWidget(filter_, 0, 1);
    grid->addWidget(table_, 1, 0, 1, 2);
    grid->addWidget(note_, 2, 0, 1, 2);
    grid->addWidget(createButtons(), 3, 0, 1, 2);
    resize(60 * fontMetrics().height(), 32 * fontMetrics().height());

    connect(kinds_, &QComboBox::activated, this, [this] {
        table_->sortByColumn(-1, Qt::AscendingOrder);
        refill();
    });
    connect(filter_, &QLineEdit::textChanged, this, &ElementTable::refill);
    connect(model_, &QAbstractItemModel::modelReset, table_, &QTableView::resizeColumnsToContents);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ElementTable::selectOnPlan);
    connect(&document, &Document::changed, this, &ElementTable::listKinds);
    connect(&document, &Document::selectionChanged, this, &ElementTable::showSelection);
    connect(&document, &Document::replaced, this, &QWidget::hide);
    onUnitsChanged(*this, [this] { refill(); });
}

QWidget* ElementTable::createButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("Copy &All"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, [this] { copy(true); });
    connect(buttons->addButton(tr("&Paste"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, &ElementTable::paste);
    // Enter ends a value, and must not press a button.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    return buttons;
}

void ElementTable::present() {
    listKinds();
    const std::vector<std::uint32_t>& selected = document_.selectedIndices();
    if (!selected.empty()) {
        kinds_->setCurrentIndex(kinds_->findData(
            static_cast<int>(document_.scenario().elements[selected.front()].details.index())));
    }
    attempt([] {});
    show();
    refill();
    showSelection();
    raise();
    activateWindow();
    table_->setFocus();
}

void ElementTable::showSelection() {
    if (isSelecting_) {
        return;
    }
    const QScopedValueRollback selecting(isSelecting_, true);
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (document_.selection().contains(model_->elementAt(row).key)) {
            rows.select(model_->index(row, 0), model_->index(row, model_->columnCount() - 1));
        }
    }
    table_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    table_->scrollTo(rows.value(0).topLeft());
}

void ElementTable::listKinds() {
    const QVariant chosen = kinds_->count() > 0 ? kinds_->currentData()
                                                : static_cast<int>(Element{Door{}}.details.index());
    kinds_->clear();
    for (const Kind& kind : allKinds()) {
        if (const int count = document_.census().countOf(kind); count > 0) {
            kinds_->addItem(tr("%1 (%2)").arg(Text::tr(kind.label)).arg(count),
                            static_cast<int>(kind.blank.details.index()));
        }
    }
    kinds_->setCurrentIndex(std::max(0, kinds_->findData(chosen)));
    refill();
}

void ElementTable::refill() {
    model_->fill(isVisible() && kinds_->count() > 0
                     ? &allKinds().at(kinds_->currentData().toULongLong())
                     : nullptr,
                 filter_->text().trimmed());
}

void ElementTable::selectOnPlan() {
    if (isSelecting_) {
        return;
    }
    const QScopedValueRollback selecting(isSelecting_, true);
    Selection keys;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            keys.insert(model_->elementAt(row).key);
        }
    }
    if (keys.size() == 1) {
        document_.setLevel(
            model_->elementAt(table_->selectionModel()->selection().front().top()).level);
    }
    document_.select(keys);
}

void ElementTable::copy(bool everything) {
    const QModelIndexList all =
        model_->rowCount() == 0
            ? QModelIndexList()
            : QItemSelection(model_->index(0, 0),
                             model_->index(model_->rowCount() - 1, model_->columnCount() - 1))
                  .indexes();
    const QModelIndexList cells = everything ? all : table_->selectionModel()->selectedIndexes();
    QGuiApplication::clipboard()->setText(model_->copy(cells, cells.size() == all.size()));
    int named = 0;
    if (std::ranges::any_of(cells, [](const QModelIndex& cell) { return cell.column() == 0; })) {
        attempt([&] { named = model_->pinNames(); });
    }
    if (named > 0) {
        note_->setText(tr("Copied. Elements that had no name of their own now keep the one shown, "
                          "so that their rows can be pasted back."));
    }
}

void ElementTable::paste() {
    const Table pasted = parseSpreadsheetText(QGuiApplication::clipboard()->text());
    const QModelIndexList cells = table_->selectionModel()->selectedIndexes();
    attempt([&] {
        if (pasted.size() == 1 && pasted.front().size() == 1) {
            model_->setCells(cells, pasted.front().front());
        } else {
            model_->paste(pasted, cells.isEmpty() ? QModelIndex()
                                                  : *std::ranges::min_element(cells, std::less{}));
        }
    });
}

void ElementTable::attempt(const std::function<void()>& edit) {
    // An edit may take the plan to another level, and the chosen cells should stay.
    const QScopedValueRollback selecting(isSelecting_, true);
    QPalette colours = palette();
    try {
        edit();
        note_->setText(tr(
            "Click a heading to sort. To edit in bulk, select cells in a column and type a value. "
            "To edit in a spreadsheet, use Copy All, and paste the rows back with their "
            "headings."));
        colours.setColor(QPalette::WindowText, PlanColours::current().faintInk);
    } catch (const InputError& error) {
        note_->setText(tr("Not changed: %1").arg(error.message()));
        colours.setColor(QPalette::WindowText, PlanColours::current().alarm);
    }
    note_->setPalette(colours);
}

} // namespace muster
