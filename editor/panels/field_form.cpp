#include "editor/panels/field_form.h"

#include "core/error.h"
#include "editor/style/labels.h"
#include "editor/style/theme.h"

#include <QFormLayout>
#include <QScrollArea>

namespace muster {

FieldForm::FieldForm(FieldOptions options)
    : options_(std::move(options)), form_(new QFormLayout(this)), complaint_(plainLabel()) {
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    complaint_->setObjectName("complaint");
    complaint_->setStyleSheet(QStringLiteral("color: %1").arg(PlanColours::current().alarm.name()));
    complaint_->setParent(this);
    complaint_->hide();
}

void FieldForm::addWidget(QWidget* widget) {
    form_->addRow(widget);
}

void FieldForm::addField(const FieldInfo& field, std::function<FieldValue()> value,
                         std::function<FieldValue()> usual,
                         const std::function<void(const FieldValue&)>& change,
                         std::function<bool()> varies) {
    const QString label = Text::tr(field.label);
    const bool isWide = field.type == FieldType::Table || field.type == FieldType::Mix ||
                        field.type == FieldType::Prose || qstrcmp(field.key, "title") == 0;
    const FieldEditor editor =
        makeEditor(field, options_,
                   [this, change, row = form_->rowCount() + (isWide ? 1 : 0)](
                       const std::function<FieldValue()>& read) {
                       if (rows_.empty()) {
                           return;
                       }
                       try {
                           change(read());
                           refresh();
                       } catch (const InputError& error) {
                           refresh();
                           // Under its field, so that the field stays where it is.
                           if (form_->indexOf(complaint_) >= 0) {
                               delete form_->takeRow(complaint_).fieldItem;
                           }
                           form_->insertRow(row + 1, complaint_);
                           complaint_->setText(tr("Not changed: %1").arg(error.message()));
                           complaint_->show();
                       }
                   });
    editor.widget->setObjectName(field.key);
    editor.widget->setAccessibleName(label);
    editor.widget->setToolTip(Text::tr(field.help));
    if (isWide) {
        form_->addRow(plainLabel(label));
        form_->addRow(editor.widget);
    } else {
        form_->addRow(label, editor.widget);
    }
    rows_.push_back({editor, std::move(value), std::move(usual), std::move(varies)});
}

void FieldForm::refresh() {
    complaint_->hide();
    for (const Row& row : rows_) {
        row.editor.show(row.value(), row.usual());
        if (row.varies && row.varies()) {
            showAsVarious(*row.editor.widget);
        }
    }
}

// It may be what is calling, and hears of its field losing the focus as it goes.
void FieldForm::retire() {
    rows_.clear();
    hide();
    deleteLater();
}

void FieldForm::replaceIn(QScrollArea& area) {
    if (auto* old = qobject_cast<FieldForm*>(area.widget())) {
        old->retire();
        area.takeWidget();
    }
    area.setWidget(this);
}

bool FieldForm::hasComplaint() const {
    return !complaint_->isHidden();
}

} // namespace muster
