#include "editor/whatif/branch_panel.h"

#include "core/sample_text.h"
#include "core/simulation/verdict.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "editor/document/branch_edits.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace muster {

namespace {

/// A tree by itself measures its rows as if they had any width.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        QStyleOptionViewItem narrow = option;
        narrow.rect = {0, 0, tree_.columnWidth(0) - 2 * tree_.indentation(), 1};
        return QStyledItemDelegate::sizeHint(narrow, index);
    }

private:
    const QTreeWidget& tree_;
};

} // namespace

BranchPanel::BranchPanel(Document& document, Player& player)
    : document_(document), player_(player), comparison_(plainLabel()), tree_(new QTreeWidget),
      edit_(new QPushButton(tr("Edit…"))), remove_(new QPushButton(tr("Delete"))) {
    comparison_->setObjectName("comparison");
    tree_->setObjectName("branches");
    tree_->setAccessibleName(tr("Branches and bookmarks"));
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setIndentation(14);
    tree_->setWordWrap(true);
    tree_->setItemDelegate(new WrappingDelegate(*tree_));
    connect(tree_->header(), &QHeaderView::sectionResized, tree_, &QTreeWidget::doItemsLayout,
            Qt::QueuedConnection);
    tree_->setFrameShape(QFrame::NoFrame);
    auto* grid = new QGridLayout(this);
    grid->addWidget(comparison_, 0, 0, 1, 2);
    grid->addWidget(tree_, 1, 0, 1, 2);
    grid->addWidget(edit_, 2, 0);
    grid->addWidget(remove_, 2, 1);
    connect(tree_, &QTreeWidget::itemClicked, this, &BranchPanel::visit, Qt::QueuedConnection);
    connect(tree_, &QTreeWidget::itemActivated, this, &BranchPanel::visit, Qt::QueuedConnection);
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, &BranchPanel::edit, Qt::QueuedConnection);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this] {
        edit_->setEnabled(chosen() &&
                          (chosen()->is != Row::Is::Branch || !chosen()->branch.isEmpty()));
        remove_->setEnabled(edit_->isEnabled());
    });
    connect(edit_, &QPushButton::clicked, this, &BranchPanel::edit);
    connect(remove_, &QPushButton::clicked, this, [this] {
        try {
            remove();
        } catch (const InputError& error) {
            comparison_->setText(tr("Not changed: %1").arg(error.message()));
        }
    });
    connect(&player.runs(), &RunController::changed, this, &BranchPanel::refresh);
    refresh();
}

std::optional<BranchPanel::Row> BranchPanel::chosen() const {
    const QTreeWidgetItem* item = tree_->currentItem();
    return item != nullptr ? std::optional(rows_.at(item->data(0, Qt::UserRole).toULongLong()))
                           : std::nullopt;
}

void BranchPanel::refresh() {
    const Settings& settings = document_.scenario().settings;
    decltype(listed_) now{settings.branches, player_.runs().branch()};
    now.first.insert(now.first.begin(), edits::branchOf(settings, {}));
    if (std::exchange(listed_, now) != now) {
        list();
    }
    compare();
}

void BranchPanel::list() {
    const std::optional<Row> before = chosen();
    tree_->setCurrentItem(nullptr);
    tree_->clear();
    rows_.clear();
    for (const Branch& branch : listed_.first) {
        const bool isShown = branch.name == player_.runs().branch();
        const auto add = [&](QTreeWidgetItem* parent, const Row& row, const QString& picture,
                             const QString& text) {
            auto* item = new QTreeWidgetItem(parent, {text});
            item->setIcon(0, iconNamed(picture));
            item->setToolTip(0, "<p>" + text.toHtmlEscaped() + "</p>");
            item->setData(0, Qt::UserRole, static_cast<qulonglong>(rows_.size()));
            rows_.push_back(row);
            const bool wasChosen = before && std::tie(before->is, before->branch, before->index) ==
                                                 std::tie(row.is, row.branch, row.index);
            if (isShown && (row.is == Row::Is::Branch || wasChosen)) {
                tree_->setCurrentItem(item);
            }
            return item;
        };
        QTreeWidgetItem* top = add(tree_->invisibleRootItem(), {Row::Is::Branch, branch.name},
                                   branch.name.isEmpty() ? "run" : "branch",
                                   branch.name.isEmpty() ? tr("Original") : shownText(branch.name));
        QFont weight = font();
        weight.setBold(isShown);
        top->setFont(0, weight);
        for (std::size_t i = 0; i < branch.interventions.size() && isShown; ++i) {
            const Intervention& each = branch.interventions[i];
            add(top, {Row::Is::Intervention, branch.name, i, each.time}, actOf(each).icon,
                tr("%1: %2").arg(inSeconds(each.time), each.describe()));
        }
        for (std::size_t i = 0; i < branch.bookmarks.size(); ++i) {
            const Bookmark& each = branch.bookmarks[i];
            add(top, {Row::Is::Bookmark, branch.name, i, each.time}, "bookmark",
                tr("%1: %2").arg(inSeconds(each.time), shownText(each.note)));
        }
        top->setExpanded(true);
    }
}

void BranchPanel::compare() {
    OriginalRun* original = player_.runs().original();
    const std::array runs{player_.runs().recording(),
                          original != nullptr ? original->recording() : nullptr};
    if (original == nullptr || runs.front()->outcome() == nullptr) {
        compared_ = {};
        comparison_->setText(listed_.first.size() == 1
                                 ? tr("Pause a run at any time, and choose a change from the What "
                                      "If menu. The run then continues as a branch.")
                             : player_.runs().branch().isEmpty() || player_.runs().isOutOfDate()
                                 ? tr("Click a branch to see it beside the original.")
                                 : tr("Simulating…"));
    } else if (!std::ranges::equal(compared_, runs, {}, &std::weak_ptr<const Recording>::lock)) {
        compared_ = {runs.front(), runs.back()};
        const EvacuationSummary branch = EvacuationSummary::of(*runs.front());
        const EvacuationSummary before = EvacuationSummary::of(*runs.back());
        QString text =
            tr("Branch: %1\nOriginal: %2").arg(verdictOn(*runs.front()), verdictOn(*runs.back()));
        if (const double more =
                rounded(branch.safeTime.value_or(0), 1) - rounded(before.safeTime.value_or(0), 1);
            branch.safeTime && before.safeTime && more != 0) {
            text += '\n' +
                    (more > 0 ? tr("The branch takes %1 longer.") : tr("The branch takes %1 less."))
                        .arg(inSeconds(std::abs(more)));
        }
        comparison_->setText(withUnitsHeld(text));
    }
}

void BranchPanel::visit() {
    if (const std::optional<Row> row = chosen()) {
        const bool isMoment = row->is != Row::Is::Branch;
        player_.runs().showBranch(row->branch, !isMoment && player_.clock().isPlaying(),
                                  isMoment ? std::optional(row->time) : std::nullopt);
    }
}

template <class Part>
void BranchPanel::addFields(FieldForm& form, Row& row, std::vector<Part> Branch::* parts) {
    const auto now = [this, &row, parts] {
        return (edits::branchOf(document_.scenario().settings, row.branch).*parts).at(row.index);
    };
    const std::vector<Field<Part>>* fields = nullptr;
    if constexpr (std::is_same_v<Part, Intervention>) {
        fields = &actOf(now()).fields;
    } else {
        fields = &fieldsOf<Part>();
    }
    for (const Field<Part>& field : *fields) {
        if (takesField(now(), field.key) &&
            (field.type == FieldType::Number || field.type == FieldType::Text)) {
            form.addField(
                field, [now, &field] { return field.get(now()); }, [] { return Unset{}; },
                [this, &row, parts, &field](const FieldValue& value) {
                    require(field, value);
                    row.branch = edits::changeBranch(
                        document_, row.branch, edits::changeOf(field),
                        [&](Branch& branch) { field.set((branch.*parts).at(row.index), value); });
                });
        }
    }
}

void BranchPanel::edit() {
    std::optional<Row> row = chosen();
    if (!row || !edit_->isEnabled()) {
        return;
    }
    QString& name = row->branch;
    document_.beginTentativeEdits();
    QDialog dialog(this);
    auto* form = new FieldForm({});
    if (row->is == Row::Is::Branch) {
        form->addField(
            fieldsOf<Branch>().front(), [&name] { return name; }, [] { return Unset{}; },
            [&](const FieldValue& value) {
                edits::renameBranch(document_, name, std::get<QString>(value));
                name = std::get<QString>(value);
            });
    } else if (row->is == Row::Is::Bookmark) {
        addFields(*form, *row, &Branch::bookmarks);
    } else {
        addFields(*form, *row, &Branch::interventions);
    }
    form->refresh();
    dialog.setWindowTitle(row->is == Row::Is::Branch     ? tr("Branch")
                          : row->is == Row::Is::Bookmark ? tr("Bookmark")
                                                         : tr("Intervention"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (!form->hasComplaint() || buttons->isAncestorOf(dialog.focusWidget())) {
            dialog.accept();
        }
    });
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    dialog.resize(28 * fontMetrics().height(), 0);
    if (dialog.exec() != QDialog::Accepted) {
        delete form;
        document_.endTentativeEdits(false);
    } else if (document_.endTentativeEdits(true) && row->is == Row::Is::Intervention) {
        player_.runs().showBranch(
            name, true,
            edits::branchOf(document_.scenario().settings, name).interventions.at(row->index).time);
    }
}

void BranchPanel::remove() {
    const Row row = chosen().value_or(Row{});
    const bool isLast =
        row.is == Row::Is::Intervention && !row.branch.isEmpty() &&
        edits::branchOf(document_.scenario().settings, row.branch).interventions.size() == 1;
    if (row.is == Row::Is::Branch || isLast) {
        edits::removeBranch(document_, row.branch);
        return;
    }
    const auto offset = static_cast<std::ptrdiff_t>(row.index);
    edits::changeBranch(document_, row.branch, tr("Delete"), [&](Branch& branch) {
        if (row.is == Row::Is::Bookmark) {
            branch.bookmarks.erase(branch.bookmarks.begin() + offset);
        } else {
            branch.interventions.erase(branch.interventions.begin() + offset);
        }
    });
}

} // namespace muster
