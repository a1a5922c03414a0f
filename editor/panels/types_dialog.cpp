#include "editor/panels/types_dialog.h"

#include "core/error.h"
#include "core/model/schema.h"
#include "editor/document/type_edits.h"
#include "editor/panels/field_form.h"
#include "editor/panels/undo_keys.h"
#include "editor/style/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace muster {

TypesDialog::TypesDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), list_(new QListWidget), area_(new QScrollArea),
      note_(faintLabel()) {
    setWindowTitle(tr("Kinds of People"));
    list_->setAccessibleName(tr("Types and mixes"));
    area_->setWidgetResizable(true);
    area_->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto addButton = [&](const QString& label, const std::function<void()>& edit) {
        QPushButton* button = buttons->addButton(label, QDialogButtonBox::ResetRole);
        connect(button, &QPushButton::clicked, this, [this, edit] { attempt(edit); });
        return button;
    };
    addButton(tr("&New Type"), [this] { add({.id = tr("my_type")}); });
    addButton(tr("New &Mix"), [this] {
        add({.id = tr("my_mix"), .mix = {{"adult", 80}, {"child", 10}, {"elderly", 10}}});
    });
    addButton(tr("&Duplicate"), [this] { add(chosen()); });
    remove_ = addButton(tr("&Remove"),
                        [this] { edits::removeType(document_, chosenIndex().value_or(0)); });
    // Enter ends a value, and must not close the dialog.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    addUndoKeys(*this, document.undoStack());

    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0);
    grid->addWidget(area_, 0, 1);
    grid->addWidget(note_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    resize(660, 620);
    connect(list_, &QListWidget::currentRowChanged, this, &TypesDialog::refreshForm);
    connect(&document, &Document::changed, this, &TypesDialog::refreshList);
    refreshList();
}

std::optional<std::size_t> TypesDialog::chosenIndex() const {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < own().size() ? std::optional(row) : std::nullopt;
}

const PersonType& TypesDialog::chosen() const {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < own().size() ? own()[row] : builtInTypes()[row - own().size()].type;
}

void TypesDialog::attempt(const std::function<void()>& edit) {
    try {
        edit();
    } catch (const InputError& error) {
        note_->setText(tr("Not changed: %1").arg(error.message()));
    }
}

void TypesDialog::add(const PersonType& type) {
    edits::addType(document_, type);
    list_->setCurrentRow(static_cast<int>(own().size()) - 1);
}

void TypesDialog::refreshList() {
    const QSignalBlocker quiet(list_);
    const int row = list_->currentRow();
    list_->clear();
    for (const PersonType& type : own()) {
        list_->addItem(type.id);
    }
    for (const BuiltInType& builtIn : builtInTypes()) {
        (new QListWidgetItem(Text::tr(builtIn.label), list_))
            ->setForeground(palette().placeholderText());
    }
    list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
    refreshForm();
}

void TypesDialog::refreshForm() {
    const std::optional<std::size_t> index = chosenIndex();
    std::vector<const Field<PersonType>*> fields;
    for (const Field<PersonType>& field : fieldsOf<PersonType>()) {
        if (chosen().heeds(field.key) && (field.type != FieldType::Mix || !chosen().mix.empty())) {
            fields.push_back(&field);
        }
    }
    std::vector<PersonType> plain = own();
    std::erase_if(plain, [](const PersonType& type) { return !type.mix.empty(); });
    const decltype(builtFor_) wanted{index ? list_->currentRow() : -1, typeIds(plain), fields};
    if (std::exchange(builtFor_, wanted) != wanted) {
        form_ = new FieldForm({.typeIds = typeIds(plain), .unset = tr("None")});
        for (const Field<PersonType>* field : fields) {
            form_->addField(
                *field, [this, field] { return field->get(chosen()); }, [] { return Unset{}; },
                [this, field, index](const FieldValue& value) {
                    edits::setTypeField(document_, index.value_or(0), *field, value);
                });
        }
        form_->setEnabled(index.has_value());
        form_->replaceIn(*area_);
    }
    form_->refresh();
    remove_->setEnabled(index.has_value());
    note_->setText(index ? tr("Choose it as the type of a crowd, a person or a source.")
                         : tr("This one is built in. Duplicate it to change it."));
}

} // namespace muster
