#include "app/workflows/findings_dialog.h"

#include "editor/panels/painting_widget.h"
#include "editor/panels/text_table.h"
#include "editor/style/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace muster::dialogs {

std::optional<int> showFindings(QWidget* parent, const QString& title, const FindingsText& findings,
                                const QString& action, const Scenario* picture,
                                const std::function<bool(int)>& isOffered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(10);
    QLabel* headline = plainLabel(withUnitsHeld(findings.headline), true);
    headline->setObjectName("headline");
    column->addWidget(headline);
    auto* table = new TextTable(title, isOffered ? 2 : 1);
    table->display(findings.table);
    table->fitRows(picture != nullptr ? 8 : 20);
    table->setSelectionMode(isOffered ? QAbstractItemView::SingleSelection
                                      : QAbstractItemView::NoSelection);
    if (!isOffered) {
        table->clearSelection();
        table->setFocusPolicy(Qt::NoFocus);
    }
    column->addWidget(table);
    if (!findings.details.empty()) {
        auto* tabs = new QTabWidget;
        for (const auto& [heading, rows, textColumns] : findings.details) {
            auto* detail = new TextTable(heading, textColumns);
            detail->display(rows);
            detail->fitRows(8);
            tabs->addTab(detail, heading);
        }
        column->addWidget(tabs);
    }
    if (picture != nullptr) {
        auto* plan = new PaintingWidget(Text::tr("Plan"));
        plan->setMinimumHeight(360);
        plan->display(*picture, Snapshot::atStartOf(*picture));
        column->addWidget(plan, 1);
    }
    column->addWidget(faintLabel(withUnitsHeld(findings.remarks.join(' '))));
    auto* buttons = new QDialogButtonBox(action.isEmpty() || isOffered ? QDialogButtonBox::Close
                                                                       : QDialogButtonBox::Cancel);
    if (!action.isEmpty()) {
        QPushButton* take = buttons->addButton(action, QDialogButtonBox::AcceptRole);
        take->setDefault(true);
        const auto offer = [take, table, &isOffered] {
            take->setEnabled(!isOffered || isOffered(table->chosenRow()));
        };
        QObject::connect(table, &QTreeWidget::currentItemChanged, take, offer);
        offer();
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);
    const int width = (findings.details.empty() ? 44 : 58) * dialog.fontMetrics().height();
    dialog.resize(width, dialog.heightForWidth(width));
    return dialog.exec() == QDialog::Accepted ? std::optional(table->chosenRow()) : std::nullopt;
}

} // namespace muster::dialogs
