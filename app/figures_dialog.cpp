#include "app/figures_dialog.h"

#include "core/error.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/panels/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace muster::dialogs {

bool askFigures(QWidget* parent, const QString& title, const QString& advice,
                std::vector<Figure>& figures, const std::function<void()>& preview) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new FieldForm({});
    form->addWidget(faintLabel(advice));
    for (Figure& figure : figures) {
        const bool isFlag = figure.field.type == FieldType::Flag;
        const auto value = [&figure, isFlag] {
            return isFlag ? FieldValue(figure.value != 0) : figure.value;
        };
        form->addField(
            figure.field, value, [] { return Unset{}; },
            [&figure, isFlag, &preview](const FieldValue& typed) {
                edits::require(figure.field, typed);
                const double before =
                    std::exchange(figure.value, isFlag ? static_cast<double>(std::get<bool>(typed))
                                                       : std::get<double>(typed));
                try {
                    preview ? preview() : void();
                } catch (const InputError&) {
                    figure.value = before;
                    throw;
                }
            });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog,
                     [&dialog, form] { form->hasComplaint() ? void() : dialog.accept(); });
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    form->refresh();
    form->setMinimumWidth(20 * form->fontMetrics().height());
    auto* first = form->findChild<QLineEdit*>();
    first->setFocus();
    first->selectAll();
    if (preview) {
        preview();
        // Beside the plan's middle, so that the preview shows.
        dialog.move(parent->mapToGlobal(parent->rect().topRight()) +
                    QPoint(-dialog.sizeHint().width() - 20, 60));
    }
    return dialog.exec() == QDialog::Accepted;
}

} // namespace muster::dialogs
