#include "app/workflows/figures_dialog.h"

#include "core/error.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/style/labels.h"
#include "editor/style/units.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace muster::dialogs {
namespace {

void previewTyped(Figure& figure, const QString& text, const std::function<void()>& preview) {
    try {
        const QScopedValueRollback trial(figure.value,
                                         ShownUnit::of(figure.field.unit).parse(text));
        require(figure.field, figure.value);
        preview();
    } catch (const InputError&) {
        // It is only half typed. If it stays so, the form says why.
        return;
    }
}

} // namespace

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
                require(figure.field, typed);
                const double before =
                    std::exchange(figure.value, isFlag ? static_cast<double>(std::get<bool>(typed))
                                                       : std::get<double>(typed));
                try {
                    if (preview) {
                        preview();
                    }
                } catch (const InputError&) {
                    figure.value = before;
                    throw;
                }
            });
    }
    for (Figure& figure : preview ? std::span(figures) : std::span<Figure>()) {
        QObject::connect(form->findChild<QWidget*>(figure.field.key)->findChild<QLineEdit*>(),
                         &QLineEdit::textEdited, form, [&figure, &preview](const QString& text) {
                             previewTyped(figure, text, preview);
                         });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&dialog, form] {
        if (!form->hasComplaint()) {
            dialog.accept();
        }
    });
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
