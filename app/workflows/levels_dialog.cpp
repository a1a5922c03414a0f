#include "app/workflows/levels_dialog.h"

#include "core/model/levels.h"
#include "core/text.h"
#include "editor/style/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace muster::dialogs {

std::vector<int> askLevels(QWidget* parent, const Document& document) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Copy to Levels"));
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Levels"));
    for (const int level : document.levels()) {
        if (level != document.level()) {
            list->insertItem(0, levelName(level, document.scenario().settings));
            list->item(0)->setData(Qt::UserRole, level);
            list->item(0)->setCheckState(Qt::Checked);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QPushButton* toggle = buttons->addButton(Text::tr("&All or None"), QDialogButtonBox::ResetRole);
    toggle->setAutoDefault(false);
    QObject::connect(toggle, &QPushButton::clicked, list, [list] {
        const Qt::CheckState state =
            list->item(0)->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked;
        for (int row = 0; row < list->count(); ++row) {
            list->item(row)->setCheckState(state);
        }
    });
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(faintLabel(Text::tr(
        "The selection goes to the same place on each ticked level. Where a level already has the "
        "same kind of element there, that element is updated and keeps its name.")));
    column->addWidget(list);
    column->addWidget(buttons);
    std::vector<int> levels;
    for (int row = dialog.exec() == QDialog::Accepted ? list->count() : 0; row-- > 0;) {
        if (list->item(row)->checkState() == Qt::Checked) {
            levels.push_back(list->item(row)->data(Qt::UserRole).toInt());
        }
    }
    return levels;
}

} // namespace muster::dialogs
