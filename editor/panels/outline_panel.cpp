#include "editor/panels/outline_panel.h"

#include "editor/document/edits.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace muster {
namespace {

/// A click on an eye or a lock leaves the selection as it is.
class SwitchTree : public QTreeView {
public:
    explicit SwitchTree(std::function<void(const QModelIndex&)> toggle)
        : toggle_(std::move(toggle)) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const QModelIndex index = indexAt(event->pos());
        if (index.column() > OutlineModel::Name) {
            toggle_(index);
        } else {
            QTreeView::mousePressEvent(event);
        }
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (indexAt(event->pos()).column() > OutlineModel::Name) {
            mousePressEvent(event);
        } else {
            QTreeView::mouseDoubleClickEvent(event);
        }
    }

private:
    std::function<void(const QModelIndex&)> toggle_;
};

} // namespace

OutlinePanel::OutlinePanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), model_(new OutlineModel(this)), search_(new QLineEdit),
      tree_(new SwitchTree([this](const QModelIndex& index) { toggle(index); })) {
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search the outline"));
    search_->setPlaceholderText(tr("Search by name, kind or level"));
    tree_->setObjectName("outlineTree");
    tree_->setAccessibleName(tr("Outline"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->setHeaderHidden(true);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setSelectionMode(QTreeView::ExtendedSelection);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(20);
    tree_->header()->setDefaultSectionSize(26);
    tree_->header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(2);
    column->addWidget(search_);
    column->addWidget(tree_);

    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &OutlinePanel::refill);
    connect(&document, &Document::changed, this, [this] {
        // A long list waits for a pause in the editing.
        constexpr std::size_t manyElements = 5000;
        isStale_ = true;
        delay_.start(document_.scenario().elements.size() > manyElements ? 1500 : 0);
    });
    connect(&document, &Document::replaced, this, [this] { expanded_.clear(); });
    connect(&document, &Document::selectionChanged, this, &OutlinePanel::showSelection);
    connect(search_, &QLineEdit::textChanged, this, &OutlinePanel::refill);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (const QModelIndex first = model_->index(0, 0, model_->index(0, 0, {}));
            first.isValid()) {
            tree_->setFocus();
            goTo(first);
        }
    });
    connect(tree_, &QTreeView::activated, this, &OutlinePanel::goTo);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinePanel::selectChosen);
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(tree_, signal, this, [this](const QModelIndex& index) {
            if (search_->text().isEmpty() && !expanded_.remove(model_->kindAt(index))) {
                expanded_.insert(model_->kindAt(index));
            }
        });
    }
}

void OutlinePanel::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void OutlinePanel::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        delay_.start(0);
    } else {
        showSelection();
    }
}

/// Behind another tab, it counts as shown, but is not painted.
void OutlinePanel::paintEvent(QPaintEvent* /*event*/) {
    if (isStale_ && !delay_.isActive()) {
        delay_.start(0);
    }
}

void OutlinePanel::refill() {
    if (visibleRegion().isEmpty()) {
        isStale_ = true;
        return;
    }
    isStale_ = false;
    const int scrolled = tree_->verticalScrollBar()->value();
    {
        const QScopedValueRollback selecting(isSelecting_, true);
        model_->fill(document_, search_->text());
        const QSignalBlocker quiet(tree_);
        for (int row = 0; row < model_->rowCount({}); ++row) {
            const QModelIndex group = model_->index(row, 0, {});
            tree_->setExpanded(group, !search_->text().isEmpty() ||
                                          expanded_.contains(model_->kindAt(group)));
        }
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
    showSelection();
}

void OutlinePanel::showSelection() {
    constexpr qsizetype mostMarked = 300;
    if (isSelecting_ || isStale_) {
        return;
    }
    const QScopedValueRollback selecting(isSelecting_, true);
    QItemSelection marked;
    for (const QModelIndex& index : model_->indicesOf(
             document_.selection().size() <= mostMarked ? document_.selection() : Selection{})) {
        marked.select(index, index);
    }
    tree_->selectionModel()->select(marked, QItemSelectionModel::ClearAndSelect |
                                                QItemSelectionModel::Rows);
    if (marked.size() == 1 && tree_->isExpanded(marked.front().parent())) {
        tree_->selectionModel()->setCurrentIndex(marked.front().topLeft(),
                                                 QItemSelectionModel::NoUpdate);
    }
}

/// Only one level is edited at a time: the current one, unless none of them is on that.
void OutlinePanel::selectChosen() {
    if (isSelecting_) {
        return;
    }
    QMap<int, Selection> byLevel;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (const OutlineModel::Row& each :
                 model_->rowsAt(model_->index(row, 0, range.parent()))) {
                byLevel[each.level].insert(each.key);
            }
        }
    }
    const QScopedValueRollback selecting(isSelecting_, true);
    if (!byLevel.isEmpty() && !byLevel.contains(document_.level())) {
        document_.setLevel(byLevel.firstKey());
    }
    document_.select(byLevel.value(document_.level()));
}

void OutlinePanel::toggle(const QModelIndex& index) {
    Selection keys;
    for (const OutlineModel::Row& row : model_->rowsAt(index)) {
        keys.insert(row.key);
    }
    (index.column() == OutlineModel::Hidden ? edits::setHidden : edits::setLocked)(
        document_, keys, !model_->isSet(index));
    delay_.start(0);
}

void OutlinePanel::goTo(const QModelIndex& index) {
    if (index.parent().isValid()) {
        const OutlineModel::Row& row = model_->rowsAt(index).front();
        Q_EMIT placeChosen(row.place, row.level, row.key);
    }
}

} // namespace muster
